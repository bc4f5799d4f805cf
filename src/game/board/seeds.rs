//! The 54 seeds: where each lies, its flight from place to place, and its roll when it lands.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::geometry::BoardGeometry;
use super::highlight::Glow;
use super::holders::Count;
use super::motion::MotionProgress;
use super::packing::{self, FLAT, FLAT_IN_BARN, SEED_RADIUS};
use super::pictures::{BoardPictures, SEED_CELL, SEED_SHEET};
use super::{Layout, SeedHolder, SeedPile, depth};
use crate::game::frame::Pace;
use crate::game::theme::{Art, Shape};
use crate::game::view::Place;

/// The share of a seed's motion that is spent in the air. For the rest it rolls.
const AIRBORNE: f32 = 0.4;
/// How far above the board a hand holds its seeds.
const IN_HAND: f32 = 0.1;

/// One of the 54 seeds.
#[derive(Component)]
#[require(MotionProgress, Sprite)]
pub struct Seed {
    /// Where it lies, or is flying to.
    pub place: Place,
    slot: u8,
    /// The number of seeds in its pile, which decides their pattern.
    pile_size: u8,
    /// Its row in the seed sheet.
    variant: u32,
    /// A number from 0 to 1 that differs for each seed, so that no two fly or lie quite alike.
    variation: f32,
    pose: SeedPose,
    shadow: Entity,
}

#[derive(Clone, Copy, Default)]
struct SeedPose {
    /// Where it is over the board, whatever its height.
    ground: Vec2,
    height: f32,
    angle: f32,
}

/// A seed's current motion. The component is removed once the seed is at rest.
#[derive(Component, Clone, Copy)]
pub struct Flight {
    from: SeedPose,
    /// The top of its arc. `None` for a seed that is only jostled by another.
    arc: Option<f32>,
}

impl Seed {
    pub fn spawn(
        commands: &mut Commands,
        root: Entity,
        art: &Art,
        nth: u8,
        place: Place,
    ) -> Entity {
        let shadow = art.sprite(Shape::Blur, Vec2::splat(SEED_RADIUS * 3.3), Color::BLACK);
        let shadow = commands.spawn((shadow, ChildOf(root))).id();
        let variant = u32::from(nth) % SEED_SHEET.y;
        let variation = (f32::from(nth) * 0.618_034).fract();
        let pose = SeedPose { angle: variation * 40.0, ..default() };
        let seed = Seed { place, slot: nth % 3, pile_size: 3, variant, variation, pose, shadow };
        commands.spawn((seed, ChildOf(root))).id()
    }

    /// Throws the seed to another place, where it lands after about `seconds`.
    pub(super) fn launch(&mut self, entity: &mut EntityCommands, to: Place, seconds: f32) {
        let (stretch, arc) = match (self.place, to) {
            (_, Place::Barn(_)) => (0.9 + 0.25 * self.variation, 0.55),
            (_, Place::Hand(_)) => (0.65 + 0.35 * self.variation, 0.05),
            (Place::Hand(_), _) => (1.0, 0.16),
            _ => (0.8 + 0.2 * self.variation, 0.3),
        };
        self.place = to;
        let flight = Flight { from: self.pose, arc: Some(arc) };
        MotionProgress::start(entity.insert(flight), seconds * stretch / AIRBORNE);
    }

    fn offset(&self, geometry: BoardGeometry) -> Vec2 {
        match self.place {
            Place::Pit(pit) => packing::in_pit(self.slot, self.pile_size, pit.index()),
            Place::Barn(_) => {
                let scatter = Vec2::from_angle(self.variation * 40.0) * 0.016;
                geometry.turned(packing::in_barn(self.slot).yx() * Vec2::new(0.92, 1.06)) + scatter
            }
            Place::Hand(_) => packing::in_hand(self.slot, self.pile_size),
        }
    }

    fn pose_in_flight(&self, Flight { from, arc }: Flight, progress: f32, goal: Vec2) -> SeedPose {
        let is_held = matches!(self.place, Place::Hand(_));
        let flown = (progress / AIRBORNE).min(1.0);
        let rolled = ((progress - AIRBORNE) / (1.0 - AIRBORNE)).max(0.0);
        // The seed comes down short of its place, rolls past it, and rocks back.
        let shortfall = match arc {
            _ if is_held => Vec2::ZERO,
            Some(_) => (from.ground - goal).clamp_length_max(0.09),
            None => from.ground - goal,
        };
        let rocking = (1.0 - rolled).powi(2) * (rolled * TAU).cos();
        let eased = EaseFunction::SineInOut.sample_clamped(flown);
        let ground = from.ground.lerp(goal + shortfall * rocking, eased);
        let bounce = if is_held || arc.is_none() { 0.0 } else { (rolled * 3.5).min(1.0) };
        let height = FloatExt::lerp(from.height, f32::from(is_held) * IN_HAND, flown * flown)
            + arc.unwrap_or(0.0) * (flown * PI).sin()
            + 0.06 * (bounce * PI).sin();
        let (spin, spun) = if arc.is_some() { (9.0, progress) } else { (1.6, rolled) };
        let angle = from.angle
            + spin * (self.variation - 0.5) * EaseFunction::CubicOut.sample_clamped(spun);
        SeedPose { ground, height: height.max(0.0), angle }
    }
}

/// Gives the seeds that have changed places their slots, and jostles their new and old neighbours.
pub fn assign_slots(
    mut commands: Commands,
    pace: Res<Pace>,
    piles: Query<&SeedPile, Changed<SeedPile>>,
    mut seeds: Query<(&mut Seed, Option<Ref<Flight>>, &MotionProgress)>,
) {
    for pile in &piles {
        for (slot, &entity) in (0..).zip(&pile.0) {
            let Ok((mut seed, flight, progress)) = seeds.get_mut(entity) else { continue };
            match (flight, seed.place) {
                (Some(flight), _) if flight.is_changed() => {}
                _ if seed.is_added() => {}
                // The seeds that are left in a hand keep their slots, and move with it.
                (_, Place::Hand(_)) => continue,
                (_, Place::Pit(_)) if seed.pile_size != pile.count() && progress.0 >= AIRBORNE => {
                    let jostled = Flight { from: seed.pose, arc: None };
                    MotionProgress::start(commands.entity(entity).insert(jostled), 0.45 * pace.0);
                }
                _ => {}
            }
            seed.slot = slot;
            seed.pile_size = pile.count();
        }
    }
}

pub fn pose_seeds(
    mut commands: Commands,
    layout: Res<Layout>,
    pictures: Res<BoardPictures>,
    mut holders: Query<
        (Ref<SeedPile>, Ref<Transform>, Option<Ref<Glow>>, &mut Count),
        With<SeedHolder>,
    >,
    mut seeds: Query<(&mut Seed, Option<&Flight>, &MotionProgress)>,
    mut sprites: Query<(&mut Transform, &mut Sprite), Without<SeedHolder>>,
) {
    let are_all_stale = layout.is_changed() || pictures.is_changed();
    for (pile, centre, glow, mut count) in &mut holders {
        let is_in_motion = seeds.iter_many(&pile.0).any(|(_, flight, _)| flight.is_some());
        let has_changed =
            pile.is_changed() || centre.is_changed() || glow.as_ref().is_some_and(Ref::is_changed);
        if !(are_all_stale || is_in_motion || has_changed) {
            continue;
        }
        let mut landed = 0;
        for &entity in &pile.0 {
            let Ok((mut seed, flight, progress)) = seeds.get_mut(entity) else { continue };
            let Ok((mut transform, mut sprite)) = sprites.get_mut(entity) else { continue };
            let goal = centre.translation.xy() + seed.offset(layout.geometry);
            let is_held = matches!(seed.place, Place::Hand(_));
            seed.pose = match flight {
                Some(&flight) => seed.pose_in_flight(flight, progress.0, goal),
                None => SeedPose { ground: goal, ..seed.pose },
            };
            if flight.is_some() && progress.is_done() {
                commands.entity(entity).remove::<Flight>();
            }
            let is_flying = flight.is_some_and(|it| it.arc.is_some()) && progress.0 < AIRBORNE;
            landed += u8::from(!is_flying);

            // The sheet has each seed lit at twelve rotations, and the sprite turns by the rest.
            let SeedPose { ground, height, angle } = seed.pose;
            let step = TAU / SEED_SHEET.x as f32;
            let turn = (angle / step).round();
            let cell =
                UVec2::new((turn as i32).rem_euclid(SEED_SHEET.x as i32) as u32, seed.variant);
            *sprite = pictures.seeds.cell(cell, SEED_SHEET, SEED_CELL);
            let flat = if let Place::Barn(_) = seed.place { FLAT_IN_BARN } else { FLAT };
            let piled = f32::from(seed.slot / flat);
            // A seed at the bottom of a pile is in its shade.
            let buried = if seed.slot < flat && pile.count() > flat { 0.86 } else { 1.0 };
            let light = glow.as_ref().map_or(1.0, |glow| glow.brightness() * buried);
            sprite.color = super::brightness_tint(if is_flying { 1.0 } else { light });
            let layer = if is_flying || is_held { depth::AIR } else { depth::SEED + piled };
            transform.set_if_neq(Transform {
                translation: ground.extend(layer + 0.1 + f32::from(seed.slot) * 0.01),
                rotation: Quat::from_rotation_z(angle - turn * step),
                scale: Vec3::splat(1.0 + height * 0.8 + piled.min(1.0) * 0.08),
            });

            if let Ok((mut shadow, mut sprite)) = sprites.get_mut(seed.shadow) {
                let above = if is_held { (height - IN_HAND).max(0.0) } else { height };
                let offset = Vec2::new(0.024, -0.029) * (1.0 + above * 15.0);
                shadow.set_if_neq(Transform::from_translation((ground + offset).extend(layer)));
                sprite.color.set_alpha(0.92 / (1.0 + above * 1.5));
            }
        }
        count.set_if_neq(Count(landed));
    }
}
