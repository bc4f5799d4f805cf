//! What a session asks of the AI: a hint, or the moves that finish a game.

use super::{HintState, Session, TurnPhase};
use crate::ai::advisor::{Answer, Hint, Question};

impl Session {
    /// Asks for a hint, or for the move of one whose idea has been told.
    pub fn ask_hint(&mut self, idea_first: bool) {
        self.refusal = None;
        self.hint = match self.hint {
            HintState::Unasked | HintState::Offered => HintState::Asked { idea_first },
            HintState::Idea(hint) => HintState::Given(hint),
            unchanged @ (HintState::Asked { .. } | HintState::Given(_)) => unchanged,
        };
    }

    /// What the AI must be asked, while a hint or the rest of the game is awaited.
    pub fn question(&self) -> Option<Question> {
        let position = *self.game.position();
        match (self.phase, self.hint) {
            (TurnPhase::Finishing, _) => {
                (!self.has_finishing_moves()).then_some(Question::Finish { position })
            }
            (_, HintState::Asked { .. }) => Some(Question::Hint { position }),
            _ => None,
        }
    }

    /// Takes the answer to [`Session::question`].
    pub fn accept(&mut self, answer: &Answer) {
        match answer {
            Answer::Hint(hint) => self.receive_hint(*hint),
            Answer::Finish(moves) => self.finishing_moves.clone_from(moves),
            _ => {}
        }
    }

    fn receive_hint(&mut self, hint: Hint) {
        let idea_first = self.hint == HintState::Asked { idea_first: true };
        self.hint = if idea_first && hint.reason.is_clue() {
            HintState::Idea(hint)
        } else {
            HintState::Given(hint)
        };
    }
}
