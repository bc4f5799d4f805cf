//! What the board shows in a game of wegs.

use super::Share;
use crate::rules::{Pit, Position, Side, WEG_SEEDS};

// Where each group of features begins. Pits and owners are counted from the side to move.
const TEMPO: usize = 0;
/// A weg, by maker and pit.
const WEG: usize = TEMPO + 1;
/// The seeds that captures could still drain from a weg, by maker and the pit's owner.
const EXPOSED: usize = WEG + 2 * Pit::COUNT;
/// Loose seeds, by pit.
const LOOSE: usize = EXPOSED + 4;
/// A playable pit, by owner and size.
const HEAP: usize = LOOSE + Pit::COUNT;
const HEAP_SIZES: usize = 6;
/// Where a playable pit's first lap ends, by owner and [`landing`].
const LANDING: usize = HEAP + 2 * HEAP_SIZES;
const LANDINGS: usize = 10;
pub const FEATURES: usize = LANDING + 2 * LANDINGS;

pub fn features(position: &Position, mut report: impl FnMut(usize, i32)) -> Share {
    let mover = position.turn();
    let theirs = |side: Side| usize::from(side != mover);
    let loose = i32::from(position.loose_seeds());
    // The wegs, and two more for those yet to be made.
    let mut share = Share { loose, takers: 2 };

    report(TEMPO, 1);
    for place in 0..Pit::COUNT {
        let pit = Pit::from_index(Pit::first_of(mover).index() + place);
        let (seeds, owner) = (position.seeds(pit), theirs(position.owner(pit)));
        if let Some(maker) = position.weg(pit) {
            share.takers += 1;
            report(WEG + theirs(maker) * Pit::COUNT + place, 1);
            report(EXPOSED + theirs(maker) * 2 + owner, loose.min(seeds.into()));
        } else if seeds > 0 {
            report(LOOSE + place, seeds.into());
            report(HEAP + owner * HEAP_SIZES + usize::from(seeds).min(HEAP_SIZES) - 1, 1);
            report(LANDING + owner * LANDINGS + landing(position, pit), 1);
        }
    }
    share
}

/// What the first lap from `pit` ends in (either side's weg, a three, an empty pit or a relay),
/// and in whose pit.
fn landing(position: &Position, pit: Pit) -> usize {
    let sower = position.owner(pit);
    let last = Pit::from_index(pit.index() + usize::from(position.seeds(pit)));
    let kind = match (position.weg(last), position.seeds(last) + 1) {
        (Some(maker), _) => usize::from(maker != sower),
        (None, WEG_SEEDS) => 2,
        (None, 1) => 3,
        (None, _) => 4,
    };
    kind * 2 + usize::from(position.owner(last) != sower)
}
