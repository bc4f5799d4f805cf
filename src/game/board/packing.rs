//! How seeds lie in a pit, a barn or a hand.

use std::sync::LazyLock;

use bevy::prelude::*;

use super::geometry::PIT_RADIUS;

pub const SEED_RADIUS: f32 = 0.088;
/// Up to this many seeds lie side by side in a pit. More are piled on top.
pub const FLAT: u8 = 12;
pub const FLAT_IN_BARN: u8 = 28;
const GOLDEN_ANGLE: f32 = 2.399_963;
/// Seeds are longer than they are wide, so they keep a little further apart than balls would.
const SPACING: f32 = 2.1 * SEED_RADIUS;
/// How many ways there are for the same number of seeds to lie.
const PATTERNS: usize = 5;

/// The offset of seed number `slot` of `count` from the middle of a pit. Pits differ by `pattern`.
pub fn in_pit(slot: u8, count: u8, pattern: usize) -> Vec2 {
    static PILES: LazyLock<[Vec<Vec<Vec2>>; PATTERNS]> =
        LazyLock::new(|| std::array::from_fn(piles));
    if slot >= FLAT {
        return spiral(slot - FLAT + 1, 0.095).clamp_length_max(0.26);
    }
    PILES[pattern % PATTERNS][usize::from(count.clamp(slot + 1, FLAT)) - 1][usize::from(slot)]
}

/// The piles of each size. Each adds a seed to the one before, so the others barely move.
fn piles(pattern: usize) -> Vec<Vec<Vec2>> {
    let mut seeds = Vec::new();
    let add_seed = |index: u8| {
        seeds.push(Vec2::from_angle(f32::from(index) * GOLDEN_ANGLE + pattern as f32 * 1.3) * 0.26);
        for round in 0..70 {
            settle(&mut seeds, if round < 50 { 0.06 } else { 0.0 });
        }
        seeds.clone()
    };
    (0..FLAT).map(add_seed).collect()
}

/// Seeds roll towards the bottom, and push each other apart.
fn settle(seeds: &mut [Vec2], roll: f32) {
    let push = |gap: Vec2, least: f32| gap.normalize_or(Vec2::X) * (least - gap.length()).max(0.0);
    for index in 0..seeds.len() {
        let mut seed = seeds[index].lerp(Vec2::ZERO, roll);
        for other in &mut seeds[..index] {
            let half = push(seed - *other, SPACING) / 2.0;
            seed += half;
            *other -= half;
        }
        seeds[index] = seed.clamp_length_max(PIT_RADIUS - 0.105);
    }
}

/// A seed's offset in a barn, with `x` along it. Rows of three and two fill from the middle.
pub fn in_barn(slot: u8) -> Vec2 {
    let layer = f32::from(slot / FLAT_IN_BARN);
    let slot = slot % FLAT_IN_BARN;
    let (row, across) = if slot < 3 {
        (0.0, [0.0, 1.0, -1.0][usize::from(slot)])
    } else {
        let index = usize::from((slot + 7) % 10);
        let inner_rows = f32::from((slot - 3) / 10 * 2);
        let end = if index % 2 == 0 { -1.0 } else { 1.0 };
        let (row, across) =
            [(1.0, 0.5), (1.0, -0.5), (2.0, 0.0), (2.0, 1.0), (2.0, -1.0)][index / 2];
        ((inner_rows + row) * end, across)
    };
    Vec2::new(row * (0.165 + layer * 0.02) - layer * 0.08, across * (0.195 - layer * 0.045))
}

/// A handful packs tighter the bigger it is.
pub fn in_hand(slot: u8, count: u8) -> Vec2 {
    let spacing = (0.24 / f32::from(count).sqrt()).min(0.105);
    Vec2::from_angle(f32::from(slot) * GOLDEN_ANGLE) * (f32::from(slot) + 0.4).sqrt() * spacing
}

fn spiral(index: u8, spacing: f32) -> Vec2 {
    Vec2::from_angle(f32::from(index) * GOLDEN_ANGLE) * f32::from(index).sqrt() * spacing
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::SEEDS;

    fn closest(places: &[Vec2]) -> f32 {
        let pairs = (0..places.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
        pairs.map(|(a, b)| places[a].distance(places[b])).fold(f32::MAX, f32::min)
    }

    #[test]
    fn twelve_seeds_lie_apart_and_any_number_stays_in_the_pit() {
        for count in 1..=SEEDS {
            for pattern in 0..PATTERNS {
                let places = Vec::from_iter((0..count).map(|slot| in_pit(slot, count, pattern)));
                assert!(places.iter().all(|at| at.length() + SEED_RADIUS <= PIT_RADIUS));
                assert!(count > FLAT || closest(&places) >= 1.85 * SEED_RADIUS, "{count} overlap");
            }
        }
    }

    #[test]
    fn every_seed_has_its_own_place_in_a_barn() {
        let places: Vec<Vec2> = (0..SEEDS).map(in_barn).collect();
        assert!(closest(&places[..28]) >= 2.0 * SEED_RADIUS);
        assert!(places.iter().all(|place| place.x.abs() < 1.08 && place.y.abs() < 0.24));
    }
}
