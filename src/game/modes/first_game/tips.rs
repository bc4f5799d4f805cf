//! The ideas that a first game teaches. Each is told just after the player has done or seen it.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::game::view::Explanation;
use crate::rules::{Ending, GameEnd, MoveSummary, Pit, PitSet, Side};
use crate::session::{Prospect, Session};

/// The subject of a tip. If several are due at once, the first is shown.
///
/// Saves hold the names that are given here, so a player who has switched the tips off sees none.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
pub enum Idea {
    /// This tip stays until the first move is made, and explains each preview meanwhile.
    Opening,
    Count,
    Weg,
    /// The player's turn has ended with nothing to show.
    #[serde(rename = "enough")]
    TurnEnd,
    Capture,
    /// The Guide has captured.
    #[serde(rename = "their-own")]
    Loss,
    /// Its previews tell of it too, so it gives way to the tips above.
    Relay,
    SafeWeg,
    #[serde(rename = "half")]
    Toll,
    Threat,
}

impl Idea {
    /// The key of the tip's text.
    pub fn key(self) -> &'static str {
        match self {
            Idea::Opening => "tip-opening",
            Idea::Count => "tip-count",
            Idea::Weg => "tip-weg",
            Idea::Capture => "tip-capture",
            Idea::Loss => "tip-loss",
            Idea::Relay => "tip-relay",
            Idea::TurnEnd => "tip-turn-end",
            Idea::SafeWeg => "tip-safe-weg",
            Idea::Toll => "tip-toll",
            Idea::Threat => "tip-threat",
        }
    }

    /// How the board illustrates this idea, or `None` if it is not due now.
    pub fn explanation(self, session: &Session, person: Side) -> Option<Explanation> {
        // A won game needs no more tips, and a close one only that on its count.
        match session.prospect() {
            Prospect::Open => {}
            Prospect::Close if self == Idea::Count => {}
            Prospect::Close | Prospect::Won(_) => return None,
        }
        let position = session.game.position();
        let is_choosing = !position.is_over() && position.turn() == person;
        let pits = self.pits(session, person, is_choosing)?;
        Some(Explanation { pits, pauses_game: !is_choosing, example: None })
    }

    /// The pits to light, which are never those that the Guide plays from.
    fn pits(self, session: &Session, person: Side, is_choosing: bool) -> Option<PitSet> {
        let position = session.game.position();
        let last = session.game.last_move();
        let where_ended = |side, matches: &dyn Fn(&MoveSummary) -> bool| {
            let played = last.filter(|it| it.mover() == side && matches(it))?;
            Some(PitSet::from_iter([played.last]))
        };
        match self {
            Idea::Opening => {
                (is_choosing && position.setup().first_move[person]).then(|| position.moves())
            }
            Idea::Count => {
                let is_due =
                    position.end() == Some(GameEnd::AllInWegs) && session.phase().is_result_due();
                is_due.then(|| Pit::all().filter(|&pit| position.weg(pit).is_some()).collect())
            }
            Idea::Weg => where_ended(person, &MoveSummary::makes_weg),
            Idea::Capture => where_ended(person, &MoveSummary::captures),
            Idea::Loss => where_ended(!person, &MoveSummary::captures),
            // The pits that it picked up from are empty now, so there is nothing to point at.
            Idea::Relay => last.filter(|it| it.lap_count > 1).map(|_| PitSet::default()),
            Idea::TurnEnd => where_ended(person, &|it| {
                matches!(it.ending, Some(Ending::EmptyPit | Ending::WegOnOwnHalf))
            }),
            Idea::SafeWeg => where_ended(person, &|it| it.makes_weg() && it.last.half() != person),
            Idea::Toll => {
                let MoveSummary { before, after, .. } = last?;
                let has_grown = |&pit: &Pit| after.seeds(pit) > before.seeds(pit);
                let own = Pit::all().filter(|&pit| before.weg(pit) == Some(person));
                Some(own.filter(has_grown).collect()).filter(|&it: &PitSet| !it.is_empty())
            }
            Idea::Threat => {
                Some(position.threatened_pits(person)).filter(|&it| is_choosing && !it.is_empty())
            }
        }
    }
}
