//! The 54 seeds: where each lies, and its flight from place to place.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::motion::Progress;
use super::packing::{self, SEED_RADIUS};
use super::plan::Plan;
use super::{Heap, Layout, depth};
use crate::game::frame::Pace;
use crate::game::table::Place;
use crate::game::theme::{Art, SEED_LOOKS, Shape};

/// The share of a flight spent in the air. The rest is a small bounce.
const AIRBORNE: f32 = 0.72;

#[derive(Component)]
#[require(Progress, Transform)]
pub struct Seed {
    /// Where it lies, or is flying to.
    pub place: Place,
    slot: u8,
    /// How many lie with it, which decides their pattern.
    among: u8,
    /// Where it is over the board now, whatever its height.
    ground: Vec2,
    /// From 0 to 1 and its own, so that no two fly or lie quite alike.
    quirk: f32,
    shadow: Entity,
}

/// On a seed for as long as it moves.
#[derive(Component, Clone, Copy, Default)]
pub struct Flight {
    from: Vec2,
    /// The top of its arc. 0 for a seed that only makes room for another.
    arc: f32,
}

impl Seed {
    pub fn spawn(commands: &mut Commands, on: Entity, art: &Art, nth: u8, at: Place) -> Entity {
        let shadow = art.sprite(Shape::Blur, Vec2::splat(SEED_RADIUS * 3.1), Color::BLACK);
        let shadow = commands.spawn((shadow, ChildOf(on))).id();
        let quirk = (f32::from(nth) * 0.618_034).fract();
        let seed = Seed { place: at, slot: nth % 3, among: 3, ground: Vec2::ZERO, quirk, shadow };
        let look = Shape::Seed((nth + nth / SEED_LOOKS * 5) % SEED_LOOKS);
        let sprite =
            art.sprite(look, Vec2::splat(SEED_RADIUS * (2.12 + 0.24 * quirk)), Color::WHITE);
        commands.spawn((seed, sprite, ChildOf(on))).id()
    }

    pub(super) fn launch(&mut self, entity: &mut EntityCommands, to: Place, seconds: f32) {
        let (stretch, arc) = match to {
            Place::Barn(_) => (1.0 + 0.2 * self.quirk, 0.7),
            Place::Pit(_) => (1.0, 0.26),
            Place::Hand(_) => (0.8 + 0.4 * self.quirk, 0.12),
        };
        self.place = to;
        Progress::start(entity.insert(Flight { from: self.ground, arc }), seconds * stretch);
    }

    fn offset(&self, plan: Plan) -> Vec2 {
        let stray = Vec2::from_angle(self.quirk * 40.0) * 0.007;
        let packed = match self.place {
            Place::Pit(pit) => Vec2::from_angle(pit.index() as f32 * 1.9)
                .rotate(packing::in_pit(self.slot, self.among)),
            Place::Barn(_) if plan.upright => packing::in_barn(self.slot) + stray * 2.0,
            Place::Barn(_) => packing::in_barn(self.slot).yx() + stray * 2.0,
            Place::Hand(_) => packing::in_hand(self.slot, self.among),
        };
        stray + packed
    }
}

/// Gives the seeds that have changed places their slots, and nudges their new and old neighbours.
pub fn make_room(
    mut commands: Commands,
    pace: Res<Pace>,
    heaps: Query<&Heap, Changed<Heap>>,
    mut seeds: Query<(&mut Seed, Option<Ref<Flight>>)>,
) {
    for heap in &heaps {
        for (slot, &entity) in (0..).zip(&heap.0) {
            let Ok((mut seed, flight)) = seeds.get_mut(entity) else { continue };
            match (flight, seed.place) {
                (Some(flight), _) if flight.is_changed() => {}
                // What is left in a hand stays as it lies, and moves with it.
                (_, Place::Hand(_)) => continue,
                (None, _) if seed.among != heap.count() => {
                    let roll = Flight { from: seed.ground, arc: 0.0 };
                    Progress::start(commands.entity(entity).insert(roll), 0.3 * pace.0);
                }
                _ => {}
            }
            (seed.slot, seed.among) = (slot, heap.count());
        }
    }
}

pub fn pose_seeds(
    mut commands: Commands,
    layout: Res<Layout>,
    heaps: Query<(&Heap, &Transform), Without<Sprite>>,
    mut seeds: Query<(&mut Seed, Option<&Flight>, &Progress, &mut Transform), With<Sprite>>,
    mut shadows: Query<(&mut Transform, &mut Sprite), Without<Seed>>,
) {
    let heaped = heaps.iter().flat_map(|(heap, at)| heap.0.iter().map(move |&seed| (seed, at)));
    for (entity, centre) in heaped {
        let Ok((mut seed, flight, progress, mut transform)) = seeds.get_mut(entity) else {
            continue;
        };
        if flight.is_some() && progress.is_done() {
            commands.entity(entity).remove::<Flight>();
        }
        let Flight { from, arc } = flight.copied().unwrap_or_default();
        let flown = (progress.0 / AIRBORNE).min(1.0);
        let bounced = ((progress.0 - AIRBORNE) / (1.0 - AIRBORNE)).max(0.0);
        let goal = centre.translation.xy() + seed.offset(layout.plan);
        seed.ground = from.lerp(goal, EaseFunction::SineInOut.sample_clamped(flown));
        let height = arc * ((flown * PI).sin() + 0.14 * (bounced * PI).sin()).max(0.0);

        let aloft = matches!(seed.place, Place::Hand(_)) || (arc > 0.0 && flown < 1.0);
        let layer = if aloft { depth::AIR } else { depth::SEED } + f32::from(seed.slot) * 0.01;
        let tumble = arc * (1.0 - progress.0) * progress.0 * 40.0 * (seed.quirk - 0.5);
        *transform =
            Transform::from_translation((seed.ground + Vec2::Y * height * 0.55).extend(layer))
                .with_rotation(Quat::from_rotation_z(tumble))
                .with_scale(Vec3::splat(1.0 + height * 1.1));

        if let Ok((mut shadow, mut sprite)) = shadows.get_mut(seed.shadow) {
            let fall = Vec2::new(0.016, -0.026) * (1.0 + height * 8.0);
            let beneath = if seed.slot >= 12 { 0.005 } else { 1.0 };
            shadow.translation = (seed.ground + fall).extend(layer - beneath);
            sprite.color.set_alpha(0.85 / (1.0 + height * 3.0));
        }
    }
}
