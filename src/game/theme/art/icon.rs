//! The app's icon: a weg, with its four seeds. `cargo icons` writes it to `assets`.

use bevy::prelude::*;

use super::canvas::{cover, hash, noise, paint, ramp, rgb, to_rounded_box};
use crate::game::theme::palette;

const LAMP: Vec3 = Vec3::new(-0.36, 0.56, 0.746);
const WOOD: Color = Color::srgb_u8(142, 91, 48);
const BOWL: Color = Color::srgb_u8(96, 56, 36);
const TONES: [[u8; 3]; 4] = [[176, 196, 178], [240, 228, 200], [224, 184, 130], [196, 204, 198]];

fn seed_colour(variant: u8, point: Vec2, pixel: f32) -> Vec4 {
    let variation = |index| hash(variant.into(), index);
    let tone = Vec3::from(TONES[usize::from(variant)].map(|part| f32::from(part) / 255.0));
    let turn = Vec2::from_angle(f32::from(variant) * 2.4);
    let width = 0.70 + 0.14 * variation(1);
    let taper = 0.18 * variation(2);
    let local = turn.rotate(point);
    let round = Vec2::new(local.x / 0.94, local.y / (width * (1.0 + taper * local.x)));
    let radius = round.length();
    let facing = Vec2::new(turn.x, -turn.y).rotate(round);
    let normal = facing.extend((1.0 - radius * radius).max(0.0).sqrt()).normalize();

    let bands = noise(local.x * 5.0 + f32::from(variant) * 7.0, local.y * 1.2) - 0.5;
    let scar = ramp(0.16, 0.04, local.distance(Vec2::new(0.62, 0.0))) * variation(3);
    let light = 0.52 + 0.54 * normal.dot(LAMP).max(0.0);
    let gloss = ramp(0.93, 1.0, normal.dot((LAMP + Vec3::Z).normalize())) * 0.24;
    let colour = tone * light * (1.0 + 0.16 * bands - 0.4 * scar) + gloss;
    (colour * (1.0 - 0.3 * ramp(0.8, 1.0, radius))).extend(cover((radius - 1.0) * 0.85, pixel))
}

/// Everything lies within the middle four fifths, which no launcher's mask cuts into.
fn icon(at: Vec2, pixel: f32) -> Vec4 {
    let wood = rgb(WOOD) * (0.92 + 0.14 * at.y);
    let bowl = rgb(BOWL) * (0.62 - 0.3 * ramp(-0.2, 0.7, at.dot(Vec2::new(-0.5, 0.85))));
    let mut colour = wood.lerp(bowl, cover(at.length() - 0.7, pixel));
    colour = colour.lerp(rgb(palette::AMBER), cover((at.length() - 0.72).abs() - 0.05, pixel));
    let seeds = (0..4_u8).map(|variant| {
        (variant, (at - Vec2::from_angle(0.5 + f32::from(variant) * 1.571) * 0.32) / 0.24)
    });
    for (_, on_seed) in seeds.clone() {
        colour *= 1.0 - 0.6 * ramp(1.2, 0.6, on_seed.distance(Vec2::new(0.12, -0.2)));
    }
    for (variant, on_seed) in seeds {
        let seed = seed_colour(variant, on_seed, pixel / 0.24);
        colour = colour.lerp(seed.truncate(), seed.w);
    }
    colour.extend(1.0)
}

/// A square of RGBA bytes, `size` pixels wide.
pub fn paint_icon(size: u32) -> Vec<u8> {
    paint(UVec2::splat(size), Vec2::ONE, |at| icon(at, 2.0 / size as f32)).data.unwrap_or_default()
}

/// The same with round corners, which desktops do not cut by themselves, and with a `margin` on each
/// side, as a share of the size.
pub fn paint_desktop_icon(size: u32, margin: f32) -> Vec<u8> {
    let half_size = 1.0 / (1.0 - 2.0 * margin);
    let pixel = 2.0 * half_size / size as f32;
    let rounded = |at| icon(at, pixel).with_w(cover(to_rounded_box(at, Vec2::ONE, 0.44), pixel));
    paint(UVec2::splat(size), Vec2::splat(half_size), rounded).data.unwrap_or_default()
}
