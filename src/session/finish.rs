//! The rest of a game that is won, which the computer plays for both sides.

use super::{Animation, Session, TurnPhase};

impl Session {
    /// Whether there are moves left, and nobody has yet asked for them to be sown.
    pub fn can_finish(&self) -> bool {
        !self.has_ended() && self.phase != TurnPhase::Finishing
    }

    /// Asks for the rest of the game or the round to be sown, with the computer playing both sides.
    pub fn finish(&mut self) {
        if self.can_finish() {
            self.phase = TurnPhase::Finishing;
        }
    }

    /// Whether the AI has given the rest of the moves, and they wait to be played.
    pub fn has_finishing_moves(&self) -> bool {
        !self.finishing_moves.is_empty()
    }

    pub fn play_finish(&mut self) {
        let from = self.game.ply();
        for pit in std::mem::take(&mut self.finishing_moves) {
            self.game.play(pit).expect("the AI plays legal moves");
        }
        self.animation = Some(Animation::Finish { from });
        self.begin_turn(self.game.last_round_end());
        self.make_result_due();
    }
}
