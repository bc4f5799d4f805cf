//! Stepping through a game, with or without the AI's verdict on each move.

use std::cmp::Reverse;

use super::Game;
use crate::ai::advisor::{Question, Value, Verdict};
use crate::record::Player;
use crate::rules::{Pit, Side};

#[derive(Clone, Debug)]
pub struct Review {
    /// One for each move, filled in from the end. `None` for the plain move list.
    verdicts: Option<Vec<Option<Verdict>>>,
}

impl Review {
    pub fn new(game: &Game, judged: bool) -> Review {
        Review { verdicts: judged.then(|| vec![None; game.length()]) }
    }

    pub fn is_judged(&self) -> bool {
        self.verdicts.is_some()
    }

    /// The verdict on the move that is played from `ply`.
    pub fn verdict(&self, ply: usize) -> Option<Verdict> {
        *self.verdicts.as_ref()?.get(ply)?
    }

    pub fn better_move(&self, ply: usize) -> Option<Pit> {
        self.verdict(ply).filter(|verdict| verdict.lost > 0).map(|verdict| verdict.best)
    }

    /// The final margin for `side` under best play from `ply`.
    pub fn margin(&self, game: &Game, ply: usize, side: Side) -> Option<Value> {
        let position = game.record.position_at(ply);
        if position.is_over() {
            return Some(Value { margin: position.score().margin(side), exact: true });
        }
        // The last position of an unfinished game has no verdict, but follows from the one before.
        let (judged, lost) = match self.verdict(ply) {
            None if ply == game.length() => (ply.checked_sub(1)?, true),
            _ => (ply, false),
        };
        let verdict = self.verdict(judged)?;
        let margin =
            verdict.value.margin.saturating_sub_unsigned(if lost { verdict.lost } else { 0 });
        let sign = if game.record.position_at(judged).turn() == side { 1 } else { -1 };
        Some(Value {
            margin: margin * sign,
            exact: if lost { verdict.exact } else { verdict.value.exact },
        })
    }

    /// The three moves that cost most, in the order of the game. Against the computer, the person's own.
    pub fn costliest(&self, game: &Game) -> Vec<(usize, Verdict)> {
        let matters = |&ply: &usize| {
            game.person_and_level().is_none()
                || game.players[game.record.position_at(ply).turn()] == Player::Human
        };
        let judged =
            (0..game.length()).filter(matters).filter_map(|ply| Some((ply, self.verdict(ply)?)));
        let mut costly: Vec<_> = judged.filter(|(_, verdict)| verdict.lost > 0).collect();
        costly.sort_by_key(|(_, verdict)| Reverse((verdict.exact, verdict.lost)));
        costly.truncate(3);
        costly.sort_by_key(|&(ply, _)| ply);
        costly
    }

    fn next_ply(&self) -> Option<usize> {
        self.verdicts.as_ref()?.iter().rposition(Option::is_none)
    }

    pub fn is_complete(&self) -> bool {
        self.next_ply().is_none()
    }

    pub(super) fn question(&self, game: &Game) -> Option<Question> {
        let ply = self.next_ply()?;
        Some(Question::Review {
            position: *game.record.position_at(ply),
            played: game.record.moves()[ply],
        })
    }

    pub(super) fn accept(&mut self, verdict: Verdict) {
        if let (Some(ply), Some(verdicts)) = (self.next_ply(), &mut self.verdicts) {
            verdicts[ply] = Some(verdict);
        }
    }
}
