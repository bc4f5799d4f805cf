//! A light that runs once along a previewed move, pausing at each relay, to show the laps in order.

use bevy::prelude::*;

use super::motion::Progress;
use super::{Layout, Root, depth};
use crate::game::frame::Pace;
use crate::game::table::Report;
use crate::game::theme::{Art, Shape, palette};
use crate::rules::Pit;

/// The move that the board shows ahead.
#[derive(Resource, Default, PartialEq)]
pub struct Preview(pub Option<Report>);

/// The pits that it passes, one a beat. It waits at a pit that is named more than once.
#[derive(Component)]
pub struct Tracer(Vec<Pit>);

pub fn follow_preview(
    mut commands: Commands,
    preview: Res<Preview>,
    (root, art, pace): (Res<Root>, Res<Art>, Res<Pace>),
    tracers: Query<Entity, With<Tracer>>,
) {
    if !preview.is_changed() {
        return;
    }
    tracers.iter().for_each(|tracer| commands.entity(tracer).despawn());
    let Some(report) = preview.0.as_ref().filter(|_| pace.0 > 0.0) else { return };
    let beats: Vec<Pit> =
        report.laps.iter().flat_map(|lap| [lap.from; 2].into_iter().chain(lap.pits())).collect();
    let seconds = (beats.len() as f32 * 0.09).min(6.0);
    let light = art.sprite(Shape::Halo, Vec2::splat(1.15), palette::CREAM);
    Progress::start(&mut commands.spawn((Tracer(beats), light, ChildOf(root.0))), seconds);
}

pub fn pose_tracer(
    mut commands: Commands,
    layout: Res<Layout>,
    mut tracers: Query<(Entity, &Tracer, &Progress, &mut Transform)>,
) {
    for (entity, Tracer(beats), progress, mut transform) in &mut tracers {
        let beat = progress.0 * (beats.len() - 1) as f32;
        match beats[beat as usize..] {
            [from, to, ..] => {
                let at = layout.plan.pit(from).lerp(layout.plan.pit(to), beat.fract());
                transform.translation = at.extend(depth::EFFECT);
            }
            _ => commands.entity(entity).despawn(),
        }
    }
}
