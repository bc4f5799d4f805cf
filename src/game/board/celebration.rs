//! The celebration of a win: daisies fall, and lie round the winner's barn until the game goes on.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::geometry::BoardGeometry;
use super::motion::MotionProgress;
use super::{BoardRoot, Layout, depth};
use crate::game::frame::Pace;
use crate::game::theme::{Art, Shape};
use crate::game::view::{Place, ViewStack};
use crate::rules::Side;

const DAISIES: u8 = 26;
/// The share of the whole shower for which one daisy falls.
const FALL_SHARE: f32 = 0.6;

/// The side whose win is being celebrated, if any.
#[derive(Resource, Default, PartialEq)]
pub struct Celebration(pub Option<Side>);

/// One daisy of the celebration, or its shadow.
#[derive(Component, Clone, Copy)]
pub struct Daisy {
    winner: Side,
    index: u8,
    is_shadow: bool,
}

impl Daisy {
    /// Three numbers from 0 to 1 that differ from those of the neighbouring daisies.
    fn variation(self) -> [f32; 3] {
        [0.618_034, 0.754_878, 0.414_214].map(|step| (f32::from(self.index) * step).fract())
    }

    /// Where the daisy comes to rest, on the rim of the barn.
    fn resting_place(self, geometry: BoardGeometry) -> Vec2 {
        let barn = Place::Barn(self.winner);
        let [scatter, ..] = self.variation();
        let radius = geometry.bowl(barn).min_element();
        let length = geometry.bowl(barn).max_element();
        let straight = length - radius;
        // The rim is two straight sides and two round ends. Each half gets half the daisies.
        let turn = f32::from(self.index) / f32::from(DAISIES) * 2.0;
        let along = turn.fract() * (2.0 * straight + 1.5);
        let round_end = Vec2::from_angle((along - 2.0 * straight).max(0.0) / 1.5 * TAU / 2.0);
        let at = Vec2::Y * (along - straight).min(straight)
            + round_end * (radius + 0.06 + 0.07 * scatter);
        geometry.centre(barn) + geometry.turned(at) * if turn < 1.0 { 1.0 } else { -1.0 }
    }
}

/// It has no run condition, so that `stack` tells only of a change in this frame.
pub fn spawn_daisies(
    mut commands: Commands,
    celebration: Res<Celebration>,
    root: Res<BoardRoot>,
    art: Res<Art>,
    pace: Res<Pace>,
    stack: Res<ViewStack>,
    daisies: Query<Entity, With<Daisy>>,
) {
    if !celebration.is_changed() {
        return;
    }
    super::despawn_all(&mut commands, daisies);
    let Some(winner) = celebration.0 else { return };
    // A player who comes back from another view has seen them fall.
    let seconds = if stack.is_changed() { 0.0 } else { 3.2 * pace.0.min(1.0) };
    for (index, is_shadow) in (0..DAISIES).flat_map(|index| [(index, false), (index, true)]) {
        let sprite = art.sprite(Shape::Daisy, Vec2::ONE, Color::NONE);
        let mut daisy =
            commands.spawn((Daisy { winner, index, is_shadow }, sprite, ChildOf(root.0)));
        MotionProgress::start(&mut daisy, seconds);
    }
}

pub fn pose_daisies(
    layout: Res<Layout>,
    mut daisies: Query<(&Daisy, &MotionProgress, &mut Transform, &mut Sprite)>,
) {
    for (daisy, progress, mut transform, mut sprite) in &mut daisies {
        let geometry = layout.geometry;
        let [first, second, third] = daisy.variation();
        let age = ((progress.0 - (1.0 - FALL_SHARE) * third * third) / FALL_SHARE).clamp(0.0, 1.0);
        let height = 1.0 - EaseFunction::SineInOut.sample_clamped(age);
        let start = (Vec2::new(first, second) - 0.5) * geometry.half_size() * 1.7;
        let swing = Vec2::from_angle(TAU * (second + 1.5 * age));
        let at = daisy.resting_place(geometry).lerp(start, height) + swing * 0.3 * height;
        let (at, layer, colour) = if daisy.is_shadow {
            let offset = Vec2::new(0.024, -0.029) * (1.0 + 12.0 * height);
            (at + offset, 0.0, Color::BLACK.with_alpha(0.6 - 0.35 * height))
        } else {
            (at, 0.1 + height, super::brightness_tint(0.8 + 0.2 * first))
        };
        let opened = EaseFunction::BackOut.sample_clamped(age * 6.0);
        let tumble = Vec3::new(1.0 - 0.5 * height.sqrt() * swing.x.abs(), 1.0, 1.0);
        *transform = Transform::from_translation(at.extend(depth::EFFECT + layer))
            .with_rotation(Quat::from_rotation_z(TAU * first + 4.0 * height * (second - 0.5)))
            .with_scale(tumble * (0.19 + 0.11 * second) * (1.0 + 1.5 * height) * opened);
        sprite.color = colour;
    }
}
