//! Seeds: glossy nickernuts in grey-green, ivory and tan.

use bevy::prelude::*;

use super::canvas::{LAMP, cover, noise, paint_square, ramp, speck};

/// How many different seeds are painted.
pub const SEED_LOOKS: u8 = 18;

const TONES: [[u8; 3]; 6] = [
    [176, 196, 178],
    [240, 228, 200],
    [224, 184, 130],
    [196, 204, 198],
    [232, 210, 168],
    [160, 178, 148],
];

pub fn paint_seed(look: u8) -> Image {
    paint_square(64, |point, pixel| seed_colour(look, point, pixel))
}

pub fn seed_colour(look: u8, point: Vec2, pixel: f32) -> Vec4 {
    let trait_of = |index| speck(look.into(), index);
    let tone =
        Vec3::from(TONES[usize::from(look) % TONES.len()].map(|part| f32::from(part) / 255.0));
    let turn = Vec2::from_angle(f32::from(look) * 2.4);
    let (width, taper) = (0.70 + 0.14 * trait_of(1), 0.18 * trait_of(2));
    let own = turn.rotate(point);
    let round = Vec2::new(own.x / 0.94, own.y / (width * (1.0 + taper * own.x)));
    let radius = round.length();
    let facing = Vec2::new(turn.x, -turn.y).rotate(round);
    let normal = facing.extend((1.0 - radius * radius).max(0.0).sqrt()).normalize();

    let bands = noise(own.x * 5.0 + f32::from(look) * 7.0, own.y * 1.2) - 0.5;
    let scar = ramp(0.16, 0.04, own.distance(Vec2::new(0.62, 0.0))) * trait_of(3);
    let light = 0.52 + 0.54 * normal.dot(LAMP).max(0.0);
    let gloss = ramp(0.93, 1.0, normal.dot((LAMP + Vec3::Z).normalize())) * 0.24;
    let colour = tone * light * (1.0 + 0.16 * bands - 0.4 * scar) + gloss;
    (colour * (1.0 - 0.3 * ramp(0.8, 1.0, radius))).extend(cover((radius - 1.0) * 0.85, pixel))
}
