//! The words for a win that is called before the end.

use super::Narrator;
use crate::game::theme::say;
use crate::rules::Side;

/// A called win, in words.
pub struct CalledWin {
    pub winner: Side,
    pub headline: String,
    /// Why the remaining seeds still matter, if they do.
    pub stake: Option<String>,
}

impl Narrator<'_, '_> {
    pub fn call(&self) -> Option<CalledWin> {
        let winner = self.called_winner.0?;
        let session = self.views.session();
        let (headline, stake) = match (session.is_contest_won(), session.game.record.is_match()) {
            (true, _) => ("wins", None),
            (false, true) => ("wins-round", Some("stake-match")),
            (false, false) => ("wins-game", Some("stake-series")),
        };
        Some(CalledWin {
            winner,
            headline: self.about(headline, winner),
            stake: stake.map(|key| say!(self.words, key)),
        })
    }
}
