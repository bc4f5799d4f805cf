//! A guess at the final margin: the count so far, plus a fitted sum of what the board shows.
//!
//! It is whole-number arithmetic throughout, so that every device makes the same guess.

#[rustfmt::skip]
mod weights;

use crate::rules::{Pit, Position, Rules, SEEDS, Side, WEG_SEEDS, WegOwner};

/// A margin in hundredths of a seed.
pub type Centiseeds = i32;
/// One seed of margin.
pub const SEED: Centiseeds = 100;
/// Each feature's worth: a fixed part, and a part for each seed of the position's [`Share`].
pub type Weights = [[i16; 2]; FEATURES];
/// How many features there are.
pub const FEATURES: usize = LANDING + 2 * LANDINGS;

// Where each group of features begins. Pits and halves are counted from the side to move.
const TEMPO: usize = 0;
/// A weg, by maker and pit.
const WEG: usize = TEMPO + 1;
/// The seeds that captures could still drain from a weg, by maker and half.
const EXPOSED: usize = WEG + 2 * Pit::COUNT;
/// Loose seeds, by pit.
const LOOSE: usize = EXPOSED + 4;
/// A playable pit, by half and size.
const HEAP: usize = LOOSE + Pit::COUNT;
const HEAP_SIZES: usize = 6;
/// Where a playable pit's first lap ends, by half and [`landing`].
const LANDING: usize = HEAP + 2 * HEAP_SIZES;
const LANDINGS: usize = 10;

/// The loose seeds that each weg can expect to collect, as a fraction.
#[derive(Clone, Copy, Debug)]
pub struct Share {
    /// The seeds outside wegs and barns.
    pub loose: i32,
    /// The wegs, and two more for those yet to be made.
    pub takers: i32,
}

/// The weights fitted for a rule set. The opening makes no difference to them.
pub fn weights_for(rules: Rules) -> &'static Weights {
    match rules {
        Rules::Selus { wegs: WegOwner::Maker, .. } => &weights::SELUS,
        Rules::Selus { wegs: WegOwner::Half, .. } => &weights::SELUS_BY_HALF,
        Rules::Massawa => &weights::MASSAWA,
        Rules::Adowa => &weights::ADOWA,
    }
}

/// Barns and wegs as they stand, for the side to move. It is final once the game is over.
pub fn count(position: &Position) -> Centiseeds {
    Centiseeds::from(position.score().margin(position.turn())) * SEED
}

/// The seeds outside wegs and barns.
pub fn loose_seeds(position: &Position) -> u8 {
    Pit::all().filter(|&pit| position.weg(pit).is_none()).map(|pit| position.seeds(pit)).sum()
}

/// The expected final margin for the side to move in a game that is not over.
pub fn evaluate(position: &Position, weights: &Weights) -> Centiseeds {
    let (mut fixed, mut shared) = (0, 0);
    let share = features(position, |feature, amount| {
        fixed += i32::from(weights[feature][0]) * amount;
        shared += i32::from(weights[feature][1]) * amount;
    });
    let count = position.setup().count(position.rules(), false).margin(position.turn());
    let most = Centiseeds::from(SEEDS) * SEED;
    (Centiseeds::from(count) * SEED + fixed + shared * share.loose / share.takers)
        .clamp(-most, most)
}

/// Reports each feature that the position has, with its amount.
pub fn features(position: &Position, mut report: impl FnMut(usize, i32)) -> Share {
    let mover = position.turn();
    let theirs = |side: Side| usize::from(side != mover);
    let loose = i32::from(loose_seeds(position));
    let mut share = Share { loose, takers: 2 };

    report(TEMPO, 1);
    for place in 0..Pit::COUNT {
        let pit = Pit::from_index(Pit::first_of(mover).index() + place);
        let (seeds, half) = (position.seeds(pit), theirs(pit.half()));
        if let Some(maker) = position.weg(pit) {
            share.takers += 1;
            report(WEG + theirs(maker) * Pit::COUNT + place, 1);
            report(EXPOSED + theirs(maker) * 2 + half, loose.min(seeds.into()));
        } else if seeds > 0 {
            report(LOOSE + place, seeds.into());
            report(HEAP + half * HEAP_SIZES + usize::from(seeds).min(HEAP_SIZES) - 1, 1);
            report(LANDING + half * LANDINGS + landing(position, pit), 1);
        }
    }
    share
}

/// What the first lap from `pit` ends in (either side's weg, a three, an empty pit or a relay),
/// and on which half.
fn landing(position: &Position, pit: Pit) -> usize {
    let sower = pit.half();
    let last = Pit::from_index(pit.index() + usize::from(position.seeds(pit)));
    let kind = match (position.weg(last), position.seeds(last) + 1) {
        (Some(maker), _) => usize::from(maker != sower),
        (None, WEG_SEEDS) => 2,
        (None, 1) => 3,
        (None, _) => 4,
    };
    kind * 2 + usize::from(last.half() != sower)
}
