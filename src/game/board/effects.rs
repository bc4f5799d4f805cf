//! The flourishes that give a relay, a weg, a capture, a bonus move and a win their own moments.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::motion::Progress;
use super::{Layout, Root, depth};
use crate::game::frame::Pace;
use crate::game::table::Place;
use crate::game::theme::palette::{CORAL, CREAM};
use crate::game::theme::{Art, Shape};
use crate::rules::{Pit, Side};

#[derive(Message)]
pub struct Effect(pub Side, pub Flourish);

#[derive(Clone, Copy)]
pub enum Flourish {
    /// A ripple where the hand picks up.
    Lift(Pit),
    Weg(Pit),
    Capture(Pit),
    /// A wave along the half of the player who moves again.
    Bonus,
    Win,
}

#[derive(Component, Clone, Copy)]
pub struct Spark {
    origin: Place,
    /// How far it flies, and how far it then falls.
    throw: Vec2,
    fall: f32,
    sizes: (f32, f32),
    /// The share of its life for which it waits unseen.
    delay: f32,
}

fn ripple(origin: Place, to_size: f32, delay: f32) -> Spark {
    Spark { origin, throw: Vec2::ZERO, fall: 0.0, sizes: (0.82, to_size), delay }
}

fn burst(origin: Place, count: u8, reach: f32, fall: f32) -> impl Iterator<Item = Spark> {
    (0..count).map(move |index| {
        let scatter = (f32::from(index) * 0.618_034).fract();
        let way = Vec2::from_angle(TAU * f32::from(index) / f32::from(count));
        let throw = way * reach * (0.6 + 0.4 * scatter);
        let sizes = (0.14 + 0.1 * scatter, 0.09 + 0.08 * scatter);
        Spark { origin, throw, fall, sizes, delay: scatter * fall * 0.25 }
    })
}

pub fn spawn_effects(
    mut commands: Commands,
    mut effects: MessageReader<Effect>,
    (root, art, pace, layout): (Res<Root>, Res<Art>, Res<Pace>, Res<Layout>),
) {
    for &Effect(side, flourish) in effects.read().filter(|_| pace.0 > 0.0) {
        let mut spawn = |spark: Spark, shape, colour, seconds: f32| {
            let mut spark =
                commands.spawn((spark, art.sprite(shape, Vec2::ZERO, colour), ChildOf(root.0)));
            Progress::start(&mut spark, seconds * pace.0.max(0.7));
        };
        let seat = layout.plan.seat(side);
        let (colour, half) = (seat.colour(), Pit::all().filter(|pit| pit.half() == side));
        match flourish {
            Flourish::Lift(pit) => {
                spawn(ripple(Place::Pit(pit), 1.15, 0.0), Shape::ThinRing, CREAM, 0.45)
            }
            Flourish::Weg(pit) => {
                for delay in [0.2, 0.4] {
                    spawn(ripple(Place::Pit(pit), 1.9, delay), seat.ring(), colour, 1.0);
                }
            }
            Flourish::Capture(pit) => {
                for spark in burst(Place::Pit(pit), 12, 0.85, 0.1) {
                    spawn(spark, seat.emblem(), colour, 0.7);
                }
                spawn(ripple(Place::Barn(side), 1.5, 0.5), Shape::Halo, colour, 1.1);
            }
            Flourish::Bonus => {
                for (order, pit) in (0_u8..).zip(half) {
                    let delay = 0.2 + f32::from(order) * 0.055;
                    spawn(ripple(Place::Pit(pit), 1.3, delay), Shape::Halo, colour, 1.1);
                }
            }
            Flourish::Win => {
                let places = half.map(Place::Pit).step_by(2).chain([Place::Barn(side)]);
                let sparks = places.flat_map(|place| burst(place, 16, 1.9, 1.2));
                for (spark, colour) in sparks.zip([colour, CREAM, CORAL].into_iter().cycle()) {
                    spawn(spark, seat.emblem(), colour, 1.9);
                }
            }
        }
    }
}

pub fn pose_effects(
    mut commands: Commands,
    layout: Res<Layout>,
    mut sparks: Query<(Entity, &Spark, &Progress, &mut Transform, &mut Sprite)>,
) {
    for (entity, spark, progress, mut transform, mut sprite) in &mut sparks {
        if progress.is_done() {
            commands.entity(entity).despawn();
            continue;
        }
        let age = (progress.0 - spark.delay) / (1.0 - spark.delay);
        let spread = EaseFunction::CubicOut.sample_clamped(age);
        let at = layout.plan.centre(spark.origin) + spark.throw * spread
            - Vec2::Y * spark.fall * age * age;
        *transform = Transform::from_translation(at.extend(depth::EFFECT))
            .with_rotation(Quat::from_rotation_z(spark.throw.x * age * 4.0));
        sprite.custom_size =
            Some(Vec2::splat(FloatExt::lerp(spark.sizes.0, spark.sizes.1, spread)));
        let fade = if spark.throw == Vec2::ZERO { (1.0 - age).powi(2) } else { 1.0 - age.powi(3) };
        sprite.color.set_alpha(if age < 0.0 { 0.0 } else { fade });
    }
}
