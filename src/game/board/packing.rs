//! How seeds lie in a pit, a barn or a hand.

use std::f32::consts::TAU;

use bevy::prelude::*;

pub const SEED_RADIUS: f32 = 0.092;
/// Up to this many lie side by side in a pit. More are piled on top.
const FLAT: u8 = 12;
const GOLDEN_ANGLE: f32 = 2.399_963;

/// The place of seed number `slot` of `count`, from the middle of a pit.
pub fn in_pit(slot: u8, count: u8) -> Vec2 {
    if slot >= FLAT {
        return spiral(slot - FLAT + 1, 0.1).clamp_length_max(0.25);
    }
    let count = count.min(FLAT);
    let inner = match count {
        1 | 6..=9 => 1,
        10 => 2,
        11.. => 3,
        _ => 0,
    };
    let on_ring = |index: u8, of: u8, radius| {
        Vec2::from_angle(TAU * f32::from(index) / f32::from(of)) * radius
    };
    let snug = |of: u8| if of > 1 { 0.096 / (TAU / 2.0 / f32::from(of)).sin() } else { 0.0 };
    if slot < inner {
        on_ring(slot, inner, snug(inner))
    } else {
        let clear_of_inner = if inner > 0 { snug(inner) + 0.19 } else { 0.0 };
        let radius = snug(count - inner).max(clear_of_inner).min(0.285);
        Vec2::from_angle(0.35).rotate(on_ring(slot - inner, count - inner, radius))
    }
}

/// Rows of three and two, filling from the middle. `x` runs along the barn.
pub fn in_barn(slot: u8) -> Vec2 {
    const LAYER: u8 = 28;
    let (layer, slot) = (f32::from(slot / LAYER), slot % LAYER);
    let (row, across) = match (slot + 7) % 10 {
        _ if slot < 3 => (0.0, [0.0, 1.0, -1.0][usize::from(slot)]),
        index => {
            let pair = f32::from((slot - 3) / 10 * 2);
            let end = if index % 2 == 0 { 1.0 } else { -1.0 };
            let (row, across) = [(1.0, 0.5), (1.0, -0.5), (2.0, 0.0), (2.0, 1.0), (2.0, -1.0)]
                [usize::from(index / 2)];
            ((pair + row) * end, across)
        }
    };
    Vec2::new(row * 0.165 + layer * 0.08, across * (0.195 - layer * 0.03))
}

/// A handful packs tighter the bigger it is.
pub fn in_hand(slot: u8, count: u8) -> Vec2 {
    if count <= 5 {
        in_pit(slot, count) * 0.9
    } else {
        spiral(slot, 0.19 / f32::from(count).sqrt())
    }
}

fn spiral(index: u8, spacing: f32) -> Vec2 {
    Vec2::from_angle(f32::from(index) * GOLDEN_ANGLE) * f32::from(index).sqrt() * spacing
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::board::plan::PIT_RADIUS;
    use crate::rules::SEEDS;

    fn closest(places: &[Vec2]) -> f32 {
        let pairs = (0..places.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
        pairs.map(|(a, b)| places[a].distance(places[b])).fold(f32::MAX, f32::min)
    }

    #[test]
    fn twelve_seeds_lie_apart_and_any_number_stays_in_the_pit() {
        for count in 1..=SEEDS {
            let places: Vec<Vec2> = (0..count).map(|slot| in_pit(slot, count)).collect();
            assert!(places.iter().all(|place| place.length() + SEED_RADIUS <= PIT_RADIUS));
            assert!(count > FLAT || closest(&places) >= 1.85 * SEED_RADIUS, "{count} overlap");
        }
    }

    #[test]
    fn every_seed_has_its_own_place_in_a_barn() {
        let places: Vec<Vec2> = (0..SEEDS).map(in_barn).collect();
        assert!(closest(&places[..28]) >= 2.0 * SEED_RADIUS);
        assert!(places.iter().all(|place| place.x.abs() < 1.08 && place.y.abs() < 0.24));
    }
}
