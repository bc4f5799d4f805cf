//! What the board shows in a game of column captures. Its pits never change hands.

use super::Share;
use crate::rules::{Pit, Position, Side};

const HALF: usize = Pit::COUNT / 2;
const COLUMNS: usize = 6;

// One side's features. The mover's come first, then the other's. Pits count from the side's first.
/// Seeds, by pit.
const SEEDS: usize = 0;
/// A pit that holds any, by pit.
const FILLED: usize = SEEDS + HALF;
/// The seeds that face an empty pit, by that pit.
const FACING: usize = FILLED + HALF;
/// A playable pit, by size.
const HEAP: usize = FACING + HALF;
const HEAP_SIZES: usize = 6;
/// How many pits are playable, since the game ends when none is.
const CHOICE: usize = HEAP + HEAP_SIZES;
const CHOICES: usize = 4;
/// A first lap that ends in an empty pit or a relay, on either half.
const LANDING: usize = CHOICE + CHOICES;
/// The seeds that first laps would capture, all together.
const ALL_PREY: usize = LANDING + 4;
/// The most that one of them would.
const BEST_PREY: usize = ALL_PREY + 1;
const EACH_SIDE: usize = BEST_PREY + 1;
pub const FEATURES: usize = 2 * EACH_SIDE;

pub fn features(position: &Position, mut report: impl FnMut(usize, i32)) -> Share {
    let mover = position.turn();
    features_of(position, mover, &mut report);
    features_of(position, !mover, |feature, amount| report(EACH_SIDE + feature, amount));
    Share { loose: position.loose_seeds().into(), takers: Pit::COUNT as i32 }
}

fn features_of(position: &Position, side: Side, mut report: impl FnMut(usize, i32)) {
    let half = |side| (0..HALF).map(move |at| Pit::from_index(Pit::first_of(side).index() + at));
    let mut prey = [0; COLUMNS];
    half(!side).for_each(|pit| prey[usize::from(pit.column())] += i32::from(position.seeds(pit)));
    let facing = |pit: Pit| prey[usize::from(pit.column())];

    let (mut playable, mut best_prey) = (0, 0);
    for (place, pit) in half(side).enumerate() {
        let seeds = position.seeds(pit);
        if seeds == 0 {
            report(FACING + place, facing(pit));
            continue;
        }
        playable += 1;
        report(SEEDS + place, seeds.into());
        report(FILLED + place, 1);
        report(HEAP + usize::from(seeds).min(HEAP_SIZES) - 1, 1);

        let last = Pit::from_index(pit.index() + usize::from(seeds));
        let (relays, crosses) = (position.seeds(last) > 0, last.half() != side);
        report(LANDING + 2 * usize::from(relays) + usize::from(crosses), 1);
        if !relays && !crosses {
            report(ALL_PREY, facing(last));
            best_prey = best_prey.max(facing(last));
        }
    }
    report(CHOICE + playable.clamp(1, CHOICES) - 1, 1);
    report(BEST_PREY, best_prey);
}
