//! The four characters, each as the moves that it will consider.

use serde::{Deserialize, Serialize};

use crate::ai::preview::Preview;
use crate::rules::{Position, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Trade {
    /// Grabs every capture.
    Farmer,
    /// Hoards in wegs.
    Potter,
    /// Loves long relays.
    Weaver,
    /// Defends.
    Mason,
}

impl Trade {
    pub const ALL: [Trade; 4] = [Trade::Farmer, Trade::Potter, Trade::Weaver, Trade::Mason];

    /// Its name in a record and in a save.
    pub fn word(self) -> &'static str {
        match self {
            Trade::Farmer => "farmer",
            Trade::Potter => "potter",
            Trade::Weaver => "weaver",
            Trade::Mason => "mason",
        }
    }

    /// The moves that are in character. There is one unless the game is over.
    pub(super) fn favourites(self, position: &Position) -> Vec<Preview> {
        let moves =
            Vec::from_iter(Preview::all(position).map(|it| (self.merit(position, &it), it)));
        let most = moves.iter().map(|&(merit, _)| merit).max().unwrap_or_default();
        // Insisting on the very most would leave skill nothing to choose.
        let enough = match self {
            Trade::Farmer => most,
            Trade::Potter => most - most / 3,
            Trade::Weaver => most / 2 + 1,
            Trade::Mason => most.saturating_sub(1),
        };
        moves.into_iter().filter(|&(merit, _)| merit >= enough).map(|(_, it)| it).collect()
    }

    fn merit(self, before: &Position, played: &Preview) -> u8 {
        match self {
            Trade::Farmer => played.captures().into(),
            Trade::Potter => {
                hoard(&played.next, played.mover).saturating_sub(hoard(before, played.mover))
            }
            Trade::Weaver => played.laps,
            Trade::Mason => u8::MAX - most_taken_by(!played.mover, &played.next),
        }
    }
}

fn hoard(position: &Position, side: Side) -> u8 {
    position.score().of(side).wegs
}

/// The most that one move of `side` could capture, were it on turn.
fn most_taken_by(side: Side, position: &Position) -> u8 {
    Preview::all_of(position, side).map(|it| it.taken).max().unwrap_or(0)
}
