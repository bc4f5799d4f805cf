//! The sower's hand: open, palm up, with the fingers pointing away from its owner.

use bevy::prelude::*;

use super::canvas::{cover, from_segment, lit, paint_square, ramp};

/// Each finger's root, tip and half width, the thumb last.
const FINGERS: [(Vec2, Vec2, f32); 5] = [
    (Vec2::new(-0.33, 0.02), Vec2::new(-0.42, 0.50), 0.100),
    (Vec2::new(-0.14, 0.12), Vec2::new(-0.19, 0.72), 0.110),
    (Vec2::new(0.07, 0.14), Vec2::new(0.06, 0.80), 0.115),
    (Vec2::new(0.27, 0.10), Vec2::new(0.30, 0.69), 0.110),
    (Vec2::new(0.32, -0.40), Vec2::new(0.68, 0.06), 0.130),
];
const PALM: Vec2 = Vec2::new(0.0, -0.16);

/// The distance to the hand's outline, negative inside.
pub fn to_hand(point: Vec2) -> f32 {
    let palm = point.distance(PALM) - 0.47;
    let wrist = from_segment(point, PALM, Vec2::new(0.0, -0.62)).length() - 0.29;
    let finger =
        |&(root, tip, width): &(Vec2, Vec2, f32)| from_segment(point, root, tip).length() - width;
    let fingers = FINGERS.iter().map(finger).fold(wrist, f32::min);
    // Blended, so that the fingers grow out of the palm.
    let blend = (0.1 - (palm - fingers).abs()).max(0.0);
    palm.min(fingers) - blend * blend * 2.5
}

pub fn paint_hand() -> Image {
    paint_square(256, |point, pixel| {
        let distance = to_hand(point);
        let change = |step: Vec2| to_hand(point + step * 0.02) - distance;
        let outwards = Vec2::new(change(Vec2::X), change(Vec2::Y)) / 0.02;
        let hollow = ramp(0.42, 0.05, point.distance(PALM));
        let skin = Vec3::new(0.78, 0.54, 0.38).lerp(Vec3::new(0.56, 0.34, 0.23), hollow);
        let shaded = skin * (0.55 + 0.45 * lit(outwards * ramp(-0.13, 0.0, distance) * 0.9));
        let outline = cover(-distance - 0.012, pixel);
        shaded.lerp(Vec3::new(0.2, 0.1, 0.06), outline).extend(cover(distance - 0.012, pixel))
    })
}
