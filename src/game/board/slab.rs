//! The camera, the cloth and the slab, fitted to the window.

use bevy::prelude::*;

use super::highlight::Glow;
use super::motion::{DespawnWhenDone, MotionProgress};
use super::pictures::{BoardPictures, SLAB_MARGIN};
use super::{BoardRoot, Effect, EffectKind, Layout, depth};
use crate::game::frame::Pace;
use crate::game::view::Views;

/// Marks the background sprite.
#[derive(Component)]
pub struct Cloth;

/// Marks the sprite of the board itself.
#[derive(Component)]
pub struct Slab;

/// The board's move to a new place in the same window.
#[derive(Component, Default)]
#[require(MotionProgress)]
pub struct Glide {
    from: Transform,
    window: Vec2,
}

/// A jolt of the whole board, of this many board units, at the rarest moments.
#[derive(Component)]
#[require(DespawnWhenDone)]
pub struct Shake(f32);

pub fn spawn_board(mut commands: Commands, root: Res<BoardRoot>) {
    commands.spawn((Camera2d, Msaa::Off));
    commands.spawn((Cloth, Sprite::default(), Transform::from_xyz(0.0, 0.0, depth::CLOTH)));
    commands.spawn((Slab, Sprite::default(), ChildOf(root.0)));
    commands.entity(root.0).insert(Glide::default());
}

pub fn start_glide(
    mut commands: Commands,
    layout: Res<Layout>,
    pace: Res<Pace>,
    root: Single<(Entity, &mut Glide, &Transform)>,
) {
    let (entity, mut glide, &from) = root.into_inner();
    let is_same_window = glide.window == layout.viewport.size;
    *glide = Glide { from, window: layout.viewport.size };
    let seconds = if is_same_window { 0.3 * pace.0.min(1.0) } else { 0.0 };
    MotionProgress::start(&mut commands.entity(entity), seconds);
}

pub fn start_shake(mut commands: Commands, mut effects: MessageReader<Effect>, pace: Res<Pace>) {
    for &Effect(_, kind) in effects.read() {
        let strength = match kind {
            EffectKind::Capture { size, .. } => size.min(4),
            EffectKind::LongRelay { laps: 7.., .. } => 2,
            EffectKind::Win(_) => 3,
            _ => continue,
        };
        let mut shake = commands.spawn(Shake(0.022 * f32::from(strength)));
        MotionProgress::start(&mut shake, 0.35 * pace.0.min(1.0));
    }
}

pub fn pose_board(
    layout: Res<Layout>,
    pictures: Res<BoardPictures>,
    root: Single<(&Glide, &MotionProgress, &mut Transform)>,
    mut cloth: Single<&mut Sprite, With<Cloth>>,
    mut slab: Single<&mut Sprite, (With<Slab>, Without<Cloth>)>,
    glows: Query<&Glow>,
    shakes: Query<(&Shake, &MotionProgress)>,
) {
    let (Glide { from, .. }, progress, mut transform) = root.into_inner();
    let to = layout.in_world(layout.board.center(), layout.unit);
    let share = progress.eased(EaseFunction::QuarticOut);
    let jolt = |(shake, progress): (&Shake, &MotionProgress)| {
        shake.0 * (1.0 - progress.0).powi(2) * (progress.0 * 20.0).sin()
    };
    let jolt = Vec3::new(0.4, -1.0, 0.0) * to.scale * shakes.iter().map(jolt).sum::<f32>();
    let translation = from.translation.lerp(to.translation, share) + jolt;
    let scale = from.scale.lerp(to.scale, share);
    transform.set_if_neq(Transform { translation, scale, ..to });

    if layout.is_changed() || pictures.is_changed() {
        **cloth = pictures.cloth.whole(layout.viewport.size * layout.viewport.scale);
        **slab = pictures.slab.whole((layout.geometry.half_size() + SLAB_MARGIN) * 2.0);
    }
    let tint = super::brightness_tint(glows.iter().map(Glow::brightness).fold(1.0, f32::min));
    slab.reborrow().map_unchanged(|slab| &mut slab.color).set_if_neq(tint);
}

pub fn show_or_hide_board(views: Views, mut root: Single<&mut Visibility, With<Glide>>) {
    root.set_if_neq(super::visible_if(views.front().presentation.has_board));
}
