//! The camera, the backdrop and the wooden slab, fitted to the window.

use bevy::prelude::*;

use super::seeds::{Hollow, Place};
use super::{Root, depth};
use crate::game::art::{Art, SLAB_MARGIN, Shape, paint_slab};
use crate::game::ui::Layout;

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
    for place in Place::on_board() {
        commands.spawn((Hollow(place), Transform::default(), ChildOf(root.0)));
    }
}

pub fn fit_table(
    layout: Res<Layout>,
    root: Res<Root>,
    slab: Single<(&mut Slab, &mut Sprite), Without<Backdrop>>,
    mut backdrop: Single<&mut Sprite, With<Backdrop>>,
    mut transforms: Query<(Entity, &mut Transform, Option<&Hollow>)>,
    mut images: ResMut<Assets<Image>>,
) {
    backdrop.custom_size = Some(layout.size * layout.scale);
    let unit = layout.unit * layout.scale;
    for (entity, mut transform, hollow) in &mut transforms {
        if let Some(Hollow(place)) = hollow {
            transform.translation = place.centre(layout.plan).extend(0.0);
        } else if entity == root.0 {
            let centre = (layout.board.center() - layout.size / 2.0) * layout.scale;
            *transform = Transform::from_xyz(centre.x, -centre.y, 0.0)
                .with_scale(Vec3::new(unit, unit, 1.0));
        }
    }

    let (mut slab, mut sprite) = slab.into_inner();
    let needed = SHARPNESS.into_iter().find(|&step| step >= unit * layout.pixel_ratio * 0.95);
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
