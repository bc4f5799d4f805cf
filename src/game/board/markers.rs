//! Weg markers: a ring and an emblem, which drop onto a pit and lift away from it.

use bevy::prelude::*;

use super::motion::{Pace, Progress};
use super::{PIT_RADIUS, Root, Stage, depth};
use crate::game::art::{Art, Shape};
use crate::game::ui::Layout;
use crate::rules::{Pit, Side};

#[derive(Component)]
#[require(Transform, Visibility)]
pub struct WegMarker {
    pub pit: Pit,
    pub maker: Side,
    /// The weg is gone, and its marker is on its way out.
    pub leaving: bool,
}

#[derive(Component, Clone, Copy)]
pub enum Part {
    Tint,
    Ring,
    Emblem,
}

pub fn follow_stage(
    mut commands: Commands,
    stage: Res<Stage>,
    pace: Res<Pace>,
    root: Res<Root>,
    mut markers: Query<(Entity, &mut WegMarker)>,
) {
    let mut unmarked = stage.wegs;
    for (entity, mut marker) in markers.iter_mut().filter(|(_, marker)| !marker.leaving) {
        if unmarked[marker.pit.index()].take_if(|maker| *maker == marker.maker).is_none() {
            marker.leaving = true;
            Progress::start(&mut commands.entity(entity), 0.5 * pace.0);
        }
    }
    for (pit, maker) in Pit::all().zip(unmarked).filter_map(|(pit, maker)| Some((pit, maker?))) {
        let parts = [Part::Tint, Part::Ring, Part::Emblem].map(|part| (part, Sprite::default()));
        let marker = WegMarker { pit, maker, leaving: false };
        let mut marker = commands.spawn((
            marker,
            ChildOf(root.0),
            Children::spawn(SpawnIter(parts.into_iter())),
        ));
        Progress::start(&mut marker, 0.6 * pace.0);
    }
}

pub fn pose_markers(
    mut commands: Commands,
    layout: Res<Layout>,
    art: Res<Art>,
    mut markers: Query<(Entity, &WegMarker, Ref<Progress>, &mut Transform, &Children)>,
    mut parts: Query<(&Part, &mut Transform, &mut Sprite), Without<WegMarker>>,
) {
    for (entity, marker, progress, mut transform, children) in &mut markers {
        if marker.leaving && progress.is_done() {
            commands.entity(entity).despawn();
            continue;
        }
        if !progress.is_changed() && !layout.is_changed() {
            continue;
        }
        let seat = layout.plan.seat(marker.maker);
        let (opacity, height) = if marker.leaving {
            (1.0 - progress.0, progress.eased(EaseFunction::QuadraticIn))
        } else {
            ((progress.0 * 4.0).min(1.0), 1.0 - progress.eased(EaseFunction::BounceOut))
        };
        transform.translation = layout.plan.pit(marker.pit).extend(0.0);
        let emblem_size = 0.26_f32.max(18.0 / layout.unit);
        let mut parts = parts.iter_many_mut(children);
        while let Some((part, mut transform, mut sprite)) = parts.fetch_next() {
            let (shape, size, alpha, at) = match part {
                Part::Tint => (Shape::Disc, PIT_RADIUS * 2.06, 0.045, Vec3::Z * depth::WEG),
                Part::Ring => (
                    seat.ring(),
                    (PIT_RADIUS * 2.0 + 0.1) * (1.0 + height * 0.6),
                    1.0,
                    Vec3::Z * (depth::WEG + 0.1),
                ),
                Part::Emblem => (
                    seat.emblem(),
                    emblem_size * (1.0 + height * 1.6),
                    1.0,
                    Vec3::new(-0.32, 0.32 + height * 0.4, depth::EMBLEM),
                ),
            };
            transform.translation = at;
            *sprite =
                art.sprite(shape, Vec2::splat(size), seat.colour().with_alpha(alpha * opacity));
        }
    }
}
