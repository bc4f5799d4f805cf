//! The small pictures. Most are white, and take their colour from the sprite.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::canvas::{cover, paint, paint_square, ramp, rgb, rounded_box, speck, to_polyline};
use super::hand::{paint_hand, to_hand};
use super::seed::{SEED_LOOKS, paint_seed};
use crate::game::theme::palette;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Disc,
    Blur,
    Halo,
    ThinRing,
    /// The near player's weg ring and emblem: whole and round.
    Ring,
    Coin,
    /// The far player's: broken and angular.
    DashedRing,
    Diamond,
    Chevron,
    Tick,
    Cross,
    Burger,
    Bin,
    Return,
    Hand,
    HandShadow,
    Cuff,
    Weave,
    Backdrop,
    Seed(u8),
}

impl Shape {
    pub fn all() -> impl Iterator<Item = Shape> {
        use Shape::*;
        [Disc, Blur, Halo, ThinRing, Ring, Coin, DashedRing, Diamond, Chevron, Tick]
            .into_iter()
            .chain([Cross, Burger, Bin, Return, Hand, HandShadow, Cuff, Weave, Backdrop])
            .chain((0..SEED_LOOKS).map(Seed))
    }

    pub(super) fn paint(self) -> Image {
        match self {
            Shape::Disc => solid(128, |at| at.length() - 0.96),
            Shape::Blur => soft(|at| ramp(1.0, 0.25, at.length())),
            Shape::Halo => {
                soft(|at| ramp(1.0, 0.76, at.length()).powi(2) * ramp(0.72, 0.8, at.length()))
            }
            Shape::ThinRing => solid(256, |at| (at.length() - 0.95).abs() - 0.026),
            Shape::Ring => solid(256, |at| (at.length() - 0.92).abs() - 0.058),
            Shape::DashedRing => solid(256, |at| {
                ((at.length() - 0.92).abs() - 0.058).max(along_ring(at, 12.0).abs() - 0.175)
            }),
            Shape::Coin => emblem(|at| at.length() - 0.8),
            Shape::Diamond => emblem(|at| (at.x.abs() + at.y.abs() - 0.98) * 0.707),
            Shape::Chevron => {
                stroke(|at| to_polyline(at, &[(-0.3, 0.65), (0.35, 0.0), (-0.3, -0.65)]))
            }
            Shape::Tick => stroke(|at| to_polyline(at, &[(-0.7, 0.0), (-0.2, -0.5), (0.7, 0.55)])),
            Shape::Cross => stroke(|at| to_polyline(at.abs(), &[(0.0, 0.0), (0.62, 0.62)])),
            Shape::Burger => stroke(|at| {
                let bar = |y| to_polyline(at.abs(), &[(0.0, y), (0.75, y)]);
                bar(0.0).min(bar(0.6)) + 0.05
            }),
            Shape::Bin => stroke(|at| {
                let mirrored = Vec2::new(at.x.abs(), at.y);
                let can = to_polyline(mirrored, &[(0.58, 0.5), (0.46, -0.82), (0.0, -0.82)]);
                let lid = to_polyline(mirrored, &[(0.8, 0.54), (0.0, 0.54)]);
                let handle = to_polyline(mirrored, &[(0.24, 0.56), (0.2, 0.84), (0.0, 0.84)]);
                can.min(lid).min(handle) + 0.08
            }),
            Shape::Return => stroke(|at| {
                let head = to_polyline(at, &[(-0.36, 0.78), (-0.78, 0.36), (-0.36, -0.06)]);
                let bend = [(-0.7, 0.36), (0.3, 0.36), (0.64, 0.2), (0.78, -0.15)];
                let tail = [(0.78, -0.15), (0.64, -0.5), (0.3, -0.66), (-0.2, -0.66)];
                head.min(to_polyline(at, &bend)).min(to_polyline(at, &tail)) + 0.06
            }),
            Shape::Hand => paint_hand(),
            Shape::HandShadow => soft(|at| ramp(0.09, -0.12, to_hand(at))),
            Shape::Cuff => emblem(|at| rounded_box(at, Vec2::new(0.96, 0.36), 0.3).0),
            Shape::Weave => paint_square(64, weave),
            Shape::Backdrop => paint(UVec2::splat(256), Vec2::ONE, backdrop),
            Shape::Seed(look) => paint_seed(look),
        }
    }
}

fn solid(pixels: u32, distance: fn(Vec2) -> f32) -> Image {
    paint_square(pixels, |at, pixel| Vec3::ONE.extend(cover(distance(at), pixel)))
}

fn stroke(distance: fn(Vec2) -> f32) -> Image {
    paint_square(64, |at, pixel| Vec3::ONE.extend(cover(distance(at) - 0.19, pixel)))
}

fn soft(alpha: fn(Vec2) -> f32) -> Image {
    paint_square(128, |at, _| Vec3::ONE.extend(alpha(at)))
}

/// A token with a dark edge and an engraved line, which reads on wood of any tone.
fn emblem(distance: fn(Vec2) -> f32) -> Image {
    paint_square(128, |at, pixel| {
        let distance = distance(at);
        let face = 0.94 + 0.08 * at.y - 0.3 * cover((distance + 0.42).abs() - 0.04, pixel);
        let tone = FloatExt::lerp(0.12, face, cover(distance + 0.12, pixel));
        Vec3::splat(tone).extend(cover(distance, pixel))
    })
}

/// How far round a ring `at` lies from the nearest of `marks` evenly spaced marks.
fn along_ring(at: Vec2, marks: f32) -> f32 {
    ((at.to_angle() / TAU * marks).rem_euclid(1.0) - 0.5) * TAU / marks
}

/// One repeat of a woven border of nested lozenges.
fn weave(at: Vec2, pixel: f32) -> Vec4 {
    let from_centre = at.x.abs() + at.y.abs();
    let threads = [
        (1.55, palette::INK),
        (1.0, palette::MADDER),
        (0.62, palette::AMBER),
        (0.24, palette::INK),
    ];
    let colour = threads.into_iter().fold(rgb(palette::LEAF), |under, (reach, thread)| {
        under.lerp(rgb(thread), cover(from_centre - reach, pixel * 1.4))
    });
    (colour * 0.9).extend(1.0)
}

fn backdrop(at: Vec2) -> Vec4 {
    let colour = rgb(palette::GLOW).lerp(rgb(palette::NIGHT), ramp(0.1, 1.3, at.length()));
    // A little grain hides the bands of so dark a gradient.
    let grain = (speck((at.x * 999.0) as i32, (at.y * 999.0) as i32) - 0.5) / 200.0;
    (colour + grain).extend(1.0)
}
