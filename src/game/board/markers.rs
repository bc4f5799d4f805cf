//! Weg markers: a ring and an emblem, which drop onto a pit and lift away from it.

use bevy::prelude::*;

use super::motion::Progress;
use super::plan::PIT_RADIUS;
use super::{Layout, depth};
use crate::game::theme::{Art, Shape};
use crate::rules::Side;

/// A marker, which is a child of its pit.
#[derive(Component)]
#[require(Transform, Visibility)]
pub struct Weg {
    pub maker: Side,
}

/// The weg is gone, and its marker is on its way out.
#[derive(Component)]
pub struct Leaving;

#[derive(Component, Clone, Copy)]
pub enum Part {
    Tint,
    Ring,
    Emblem,
}

pub fn marker(maker: Side) -> impl Bundle {
    let parts = [Part::Tint, Part::Ring, Part::Emblem].map(|part| (part, Sprite::default()));
    (Weg { maker }, Children::spawn(SpawnIter(parts.into_iter())))
}

type Marker<'a> = (Entity, &'a Weg, Has<Leaving>, Ref<'a, Progress>, &'a Children);

pub fn pose_markers(
    mut commands: Commands,
    (layout, art): (Res<Layout>, Res<Art>),
    markers: Query<Marker>,
    mut parts: Query<(&Part, &mut Transform, &mut Sprite)>,
) {
    for (entity, weg, is_leaving, progress, children) in &markers {
        if is_leaving && progress.is_done() {
            commands.entity(entity).despawn();
            continue;
        }
        if !progress.is_changed() && !layout.is_changed() {
            continue;
        }
        let seat = layout.plan.seat(weg.maker);
        let (opacity, height) = if is_leaving {
            (1.0 - progress.0, progress.eased(EaseFunction::QuadraticIn))
        } else {
            ((progress.0 * 4.0).min(1.0), 1.0 - progress.eased(EaseFunction::BounceOut))
        };
        let ring = (PIT_RADIUS * 2.0 + 0.1) * (1.0 + height * 0.6);
        let emblem = 0.26_f32.max(18.0 / layout.unit) * (1.0 + height * 1.6);
        let corner = Vec3::new(-0.32, 0.32 + height * 0.4, depth::EMBLEM);
        let mut parts = parts.iter_many_mut(children);
        while let Some((part, mut transform, mut sprite)) = parts.fetch_next() {
            let (shape, size, alpha, at) = match part {
                Part::Tint => (Shape::Disc, PIT_RADIUS * 2.06, 0.045, Vec3::Z * depth::WEG),
                Part::Ring => (seat.ring(), ring, 1.0, Vec3::Z * (depth::WEG + 0.1)),
                Part::Emblem => (seat.emblem(), emblem, 1.0, corner),
            };
            transform.translation = at;
            *sprite =
                art.sprite(shape, Vec2::splat(size), seat.colour().with_alpha(alpha * opacity));
        }
    }
}
