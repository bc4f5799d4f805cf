//! Weg markers: a basket that coils up inside a pit, and unravels when the weg is emptied.

use bevy::prelude::*;

use super::highlight::Glow;
use super::motion::{DespawnWhenDone, MotionProgress};
use super::pictures::{BASKET_CELL, BoardPictures};
use super::{Layout, depth};
use crate::rules::Side;

/// The marker of a weg. It is a child of its pit.
#[derive(Component)]
#[require(Sprite)]
pub struct Weg {
    pub maker: Side,
}

/// Marks the marker of a cleared weg while it unravels.
#[derive(Component)]
#[require(DespawnWhenDone)]
pub struct Leaving;

pub fn pose_markers(
    layout: Res<Layout>,
    pictures: Res<BoardPictures>,
    mut markers: Query<(
        &Weg,
        Has<Leaving>,
        Ref<MotionProgress>,
        &ChildOf,
        &mut Transform,
        &mut Sprite,
    )>,
    glows: Query<Ref<Glow>>,
) {
    for (weg, is_leaving, progress, pit, mut transform, mut sprite) in &mut markers {
        let is_relit = glows.get(pit.0).is_ok_and(|glow| glow.is_changed());
        if !(progress.is_changed() || is_relit || layout.is_changed() || pictures.is_changed()) {
            continue;
        }
        let (size, unwound, alpha) = if is_leaving {
            let gone = progress.eased(EaseFunction::QuadraticIn);
            (1.0 - 0.6 * gone, -gone, 1.0 - gone)
        } else {
            let unwound = 1.0 - progress.eased(EaseFunction::CubicOut);
            let size = 0.25 + 0.75 * progress.eased(EaseFunction::BackOut);
            (size, unwound, (progress.0 * 6.0).min(1.0))
        };
        let pose = Transform::from_xyz(0.0, 0.0, depth::WEG).with_scale(Vec3::new(size, size, 1.0));
        transform.set_if_neq(pose.with_rotation(Quat::from_rotation_z(unwound * 3.0)));
        let cell = UVec2::X * layout.geometry.seat(weg.maker).pick(0, 1);
        let light = glows.get(pit.0).map_or(1.0, |glow| glow.brightness() + 0.7 * glow.strength());
        *sprite = pictures.baskets.cell(cell, UVec2::new(2, 1), BASKET_CELL);
        sprite.color = super::brightness_tint(light).with_alpha(alpha);
    }
}
