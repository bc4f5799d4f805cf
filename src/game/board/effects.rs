//! The flourishes that give a relay, a weg, a capture, a bonus move and a won pit their own moments.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::motion::Progress;
use super::{Layout, Root, depth};
use crate::game::frame::Pace;
use crate::game::theme::palette::CREAM;
use crate::game::theme::{Art, Shape};
use crate::rules::{Pit, PitSet, Side};

#[derive(Message, Clone, Copy)]
pub struct Effect(pub Side, pub Flourish);

#[derive(Clone, Copy)]
pub enum Flourish {
    /// A ring closes on the pit where the hand picks up again.
    Relay(Pit),
    Weg(Pit),
    /// `link` is its number in a chain of captures, from 1. Each is grander than the last.
    Capture {
        pit: Pit,
        link: u8,
        chain_seeds: u8,
    },
    /// A light shoots along a column, from the pit that captures.
    Strike {
        by: Pit,
        at: Pit,
    },
    /// The pit changes hands in a flash.
    Claim(Pit),
    /// The basket falls to bits.
    Emptied(Pit),
    /// A wave along the pits of the player who moves again.
    Bonus(PitSet),
}

#[derive(Component, Clone, Copy)]
pub struct Spark {
    from: Vec2,
    /// How far it flies, and how far it then falls.
    throw: Vec2,
    fall: f32,
    spin: f32,
    sizes: (f32, f32),
    /// The share of its life for which it waits unseen.
    delay: f32,
}

fn ripple(from: Vec2, sizes: (f32, f32), delay: f32) -> Spark {
    Spark { from, throw: Vec2::ZERO, fall: 0.0, spin: 0.0, sizes, delay }
}

/// Sparks that leave a rim of the given `radius`, each a little differently.
fn burst(
    centre: Vec2,
    count: u8,
    (radius, reach): (f32, f32),
    size: f32,
) -> impl Iterator<Item = Spark> {
    (0..count).map(move |index| {
        let [scatter, luck] = [0.618_034, 0.754_878].map(|step| (f32::from(index) * step).fract());
        let way = Vec2::from_angle(TAU * f32::from(index) / f32::from(count));
        let (throw, size) = (way * reach * (0.25 + 0.75 * scatter), size * (0.6 + 0.4 * luck));
        Spark {
            throw,
            spin: 9.0 * (luck - 0.5),
            ..ripple(centre + way * radius, (size * 0.6, size), 0.15 * luck)
        }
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
            Progress::start(&mut spark, seconds * pace.0.clamp(0.7, 1.3));
        };
        let (plan, seat) = (layout.plan, layout.plan.seat(side));
        let colour = seat.colour();
        match flourish {
            Flourish::Relay(pit) => {
                spawn(ripple(plan.pit(pit), (1.5, 0.8), 0.0), Shape::Ring, CREAM, 0.4)
            }
            Flourish::Weg(pit) => {
                for delay in [0.25, 0.4] {
                    spawn(ripple(plan.pit(pit), (1.15, 2.3), delay), Shape::Ring, colour, 1.1);
                }
            }
            Flourish::Capture { pit, link, .. } => {
                let link = link.min(5);
                let glints = |from, delay| {
                    let glints =
                        burst(from, 12 + 6 * link, (0.3, 0.35 + 0.25 * f32::from(link)), 0.13);
                    glints.map(move |spark| Spark { delay: spark.delay + delay, ..spark })
                };
                let glints = glints(plan.pit(pit), 0.0).chain(glints(plan.barn(seat), 0.45));
                for (spark, colour) in glints.zip([colour, CREAM].into_iter().cycle()) {
                    spawn(spark, Shape::Blur, colour, 0.7 + 1.3 * spark.delay);
                }
                for ring in 0..link {
                    let spark = ripple(
                        plan.pit(pit),
                        (1.1, 1.8 + 0.5 * f32::from(ring)),
                        0.1 * f32::from(ring),
                    );
                    spawn(spark, Shape::Ring, colour, 0.8);
                }
            }
            Flourish::Emptied(pit) => {
                for straw in burst(plan.pit(pit), 22, (0.42, 0.4), 0.07) {
                    spawn(Spark { fall: 0.25, ..straw }, Shape::Notch, CREAM, 0.9);
                }
            }
            Flourish::Strike { by, at } => {
                spawn(ripple(plan.pit(by), (1.0, 1.5), 0.0), Shape::Ring, colour, 0.9);
                for share in (0..=24_u8).map(|step| f32::from(step) / 24.0) {
                    let from = plan.pit(by).lerp(plan.pit(at), share);
                    spawn(ripple(from, (0.5, 0.3), 0.3 * share), Shape::Blur, colour, 1.1);
                }
            }
            Flourish::Claim(pit) => {
                spawn(ripple(plan.pit(pit), (1.9, 2.6), 0.0), Shape::Blur, colour, 1.0);
                spawn(ripple(plan.pit(pit), (1.1, 2.6), 0.1), Shape::Ring, colour, 1.2);
                for glint in burst(plan.pit(pit), 26, (0.45, 0.6), 0.13) {
                    spawn(glint, Shape::Blur, CREAM, 0.9);
                }
            }
            Flourish::Bonus(pits) => {
                for (order, pit) in (0_u8..).zip(pits) {
                    let delay = 0.1 + 0.54 * f32::from(order) / pits.len() as f32;
                    let spark = ripple(plan.pit(pit), (1.05, 1.25), delay);
                    spawn(spark, Shape::Ring, colour, 1.0);
                }
            }
        }
    }
}

pub fn pose_effects(
    mut commands: Commands,
    mut sparks: Query<(Entity, &Spark, &Progress, &mut Transform, &mut Sprite)>,
) {
    for (entity, spark, progress, mut transform, mut sprite) in &mut sparks {
        if progress.is_done() {
            commands.entity(entity).despawn();
            continue;
        }
        let age = (progress.0 - spark.delay) / (1.0 - spark.delay);
        let spread = EaseFunction::QuarticOut.sample_clamped(age);
        let at = spark.from + spark.throw * spread - Vec2::Y * spark.fall * age * age;
        *transform = Transform::from_translation(at.extend(depth::EFFECT))
            .with_rotation(Quat::from_rotation_z(spark.spin * age));
        let is_ripple = spark.throw == Vec2::ZERO;
        let left = if is_ripple { 1.0 } else { 1.0 - age.powi(6) };
        sprite.custom_size =
            Some(Vec2::splat(left * FloatExt::lerp(spark.sizes.0, spark.sizes.1, spread)));
        sprite.color.set_alpha(if age < 0.0 {
            0.0
        } else if is_ripple {
            (1.0 - age).powi(2)
        } else {
            1.0
        });
    }
}
