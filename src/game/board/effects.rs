//! The flourishes that give a relay, a weg, a capture, a bonus move and a win their own moments.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::motion::{Pace, Progress};
use super::{Place, Root, depth};
use crate::game::art::{Art, Shape};
use crate::game::theme::palette;
use crate::game::ui::Layout;
use crate::rules::{Pit, Side};

#[derive(Message, Clone, Copy)]
pub enum Effect {
    /// A ripple where the hand picks up.
    Lift(Pit),
    Weg(Pit, Side),
    Capture(Pit, Side),
    /// A wave along the half of the player who moves again.
    Bonus(Side),
    Win(Side),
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
        let throw = Vec2::from_angle(TAU * f32::from(index) / f32::from(count))
            * reach
            * (0.6 + 0.4 * scatter);
        Spark {
            origin,
            throw,
            fall,
            sizes: (0.14 + 0.1 * scatter, 0.09 + 0.08 * scatter),
            delay: scatter * fall * 0.25,
        }
    })
}

pub fn spawn_effects(
    mut commands: Commands,
    mut effects: MessageReader<Effect>,
    (root, art, pace, layout): (Res<Root>, Res<Art>, Res<Pace>, Res<Layout>),
) {
    for &effect in effects.read().filter(|_| pace.0 > 0.0) {
        let mut spawn = |spark: Spark, shape, colour, seconds: f32| {
            let mut spark =
                commands.spawn((spark, art.sprite(shape, Vec2::ZERO, colour), ChildOf(root.0)));
            Progress::start(&mut spark, seconds * pace.0.max(0.7));
        };
        let seat = |side| layout.plan.seat(side);
        let half = |side| Pit::all().filter(move |pit| pit.half() == side).map(Place::Pit);
        match effect {
            Effect::Lift(pit) => {
                spawn(ripple(Place::Pit(pit), 1.15, 0.0), Shape::ThinRing, palette::CREAM, 0.45)
            }
            Effect::Weg(pit, side) => {
                for delay in [0.2, 0.4] {
                    spawn(
                        ripple(Place::Pit(pit), 1.9, delay),
                        seat(side).ring(),
                        seat(side).colour(),
                        1.0,
                    );
                }
            }
            Effect::Capture(pit, side) => {
                for spark in burst(Place::Pit(pit), 12, 0.85, 0.1) {
                    spawn(spark, seat(side).emblem(), seat(side).colour(), 0.7);
                }
                spawn(ripple(Place::Barn(side), 1.5, 0.5), Shape::Halo, seat(side).colour(), 1.1);
            }
            Effect::Bonus(side) => {
                for (order, place) in (0_u8..).zip(half(side)) {
                    spawn(
                        ripple(place, 1.3, 0.2 + f32::from(order) * 0.055),
                        Shape::Halo,
                        seat(side).colour(),
                        1.1,
                    );
                }
            }
            Effect::Win(side) => {
                let colours =
                    [seat(side).colour(), palette::CREAM, palette::CORAL].into_iter().cycle();
                let sparks = half(side)
                    .step_by(2)
                    .chain([Place::Barn(side)])
                    .flat_map(|place| burst(place, 16, 1.9, 1.2));
                for (spark, colour) in sparks.zip(colours) {
                    spawn(spark, seat(side).emblem(), colour, 1.9);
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
        let at = spark.origin.centre(layout.plan) + spark.throw * spread
            - Vec2::Y * spark.fall * age * age;
        *transform = Transform::from_translation(at.extend(depth::EFFECT))
            .with_rotation(Quat::from_rotation_z(spark.throw.x * age * 4.0));
        sprite.custom_size =
            Some(Vec2::splat(FloatExt::lerp(spark.sizes.0, spark.sizes.1, spread)));
        let fade = if spark.throw == Vec2::ZERO { (1.0 - age).powi(2) } else { 1.0 - age.powi(3) };
        sprite.color.set_alpha(if age < 0.0 { 0.0 } else { fade });
    }
}
