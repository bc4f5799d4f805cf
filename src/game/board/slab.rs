//! The camera, the backdrop and the wooden slab, fitted to the window.

use bevy::prelude::*;

use super::carving::{SLAB_MARGIN, paint_slab};
use super::{Layout, Root, depth};
use crate::game::theme::{Art, Shape};
use crate::game::ui::Viewport;

/// Pixels to a board unit. The slab is painted anew only when it needs another of these.
const SHARPNESS: [f32; 5] = [64.0, 100.0, 150.0, 210.0, 300.0];

#[derive(Component)]
pub struct Backdrop;

#[derive(Component, Default)]
pub struct Slab {
    /// Whether it was painted upright, and how sharply.
    painted: Option<(bool, f32)>,
}

pub fn spawn_table(mut commands: Commands, root: Res<Root>, art: Res<Art>) {
    commands.spawn((Camera2d, Msaa::Off));
    let backdrop = art.sprite(Shape::Backdrop, Vec2::ONE, Color::WHITE);
    commands.spawn((Backdrop, backdrop, Transform::from_xyz(0.0, 0.0, depth::BACKDROP)));
    commands.spawn((Slab::default(), Sprite::default(), ChildOf(root.0)));
}

pub fn fit_table(
    layout: Res<Layout>,
    root: Res<Root>,
    slab: Single<(&mut Slab, &mut Sprite), Without<Backdrop>>,
    mut backdrop: Single<&mut Sprite, With<Backdrop>>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let Viewport { scale, pixel_ratio, size } = layout.viewport;
    backdrop.custom_size = Some(size * scale);
    let (unit, centre) = (layout.unit * scale, (layout.board.center() - size / 2.0) * scale);
    let pose = Transform::from_xyz(centre.x, -centre.y, 0.0).with_scale(Vec3::new(unit, unit, 1.0));
    commands.entity(root.0).insert(pose);

    let (mut slab, mut sprite) = slab.into_inner();
    let needed = SHARPNESS.into_iter().find(|&step| step >= unit * pixel_ratio * 0.95);
    let needed = needed.unwrap_or(SHARPNESS[SHARPNESS.len() - 1]);
    let good_enough = |(upright, sharpness)| {
        upright == layout.plan.upright && (needed..needed * 1.6).contains(&sharpness)
    };
    if !slab.painted.is_some_and(good_enough) {
        slab.painted = Some((layout.plan.upright, needed));
        sprite.image = images.add(paint_slab(layout.plan, needed));
        sprite.custom_size = Some((layout.plan.reach() + SLAB_MARGIN) * 2.0);
    }
}
