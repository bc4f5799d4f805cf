//! The app's icon: a weg, with its four seeds. `cargo icons` writes it to `assets/web`.

use bevy::prelude::*;

use super::canvas::{cover, paint, ramp, rgb};
use super::seed::seed_colour;
use crate::game::theme::palette;

/// Everything lies within the middle four fifths, which no launcher's mask cuts into.
fn icon(at: Vec2, pixel: f32) -> Vec4 {
    let wood = rgb(palette::NEAR_WOOD) * (0.92 + 0.14 * at.y);
    let bowl =
        rgb(palette::FAR_WOOD) * (0.62 - 0.3 * ramp(-0.2, 0.7, at.dot(Vec2::new(-0.5, 0.85))));
    let mut colour = wood.lerp(bowl, cover(at.length() - 0.7, pixel));
    colour = colour.lerp(rgb(palette::AMBER), cover((at.length() - 0.72).abs() - 0.05, pixel));
    let seeds = (0..4_u8)
        .map(|look| (look, (at - Vec2::from_angle(0.5 + f32::from(look) * 1.571) * 0.32) / 0.24));
    for (_, on_seed) in seeds.clone() {
        colour *= 1.0 - 0.6 * ramp(1.2, 0.6, on_seed.distance(Vec2::new(0.12, -0.2)));
    }
    for (look, on_seed) in seeds {
        let seed = seed_colour(look, on_seed, pixel / 0.24);
        colour = colour.lerp(seed.truncate(), seed.w);
    }
    colour.extend(1.0)
}

/// A square of RGBA bytes, `size` pixels wide.
pub fn paint_icon(size: u32) -> Vec<u8> {
    paint(UVec2::splat(size), Vec2::ONE, |at| icon(at, 2.0 / size as f32)).data.unwrap_or_default()
}
