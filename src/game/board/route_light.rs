//! A light that runs once along a previewed move, pausing at each relay, to show the laps in order.

use bevy::prelude::*;

use super::geometry::BoardGeometry;
use super::highlight::Glow;
use super::motion::{DespawnWhenDone, MotionProgress};
use super::{BoardRoot, Layout, SeedHolder, depth};
use crate::game::frame::Pace;
use crate::game::theme::{Art, Shape, palette};
use crate::game::view::Place;
use crate::rules::{MoveSummary, Pit};

const DOTS: u8 = 28;
/// How many pits the light's tail lags behind its head.
const TAIL: f32 = 1.7;

/// The move that the board previews, if any.
#[derive(Resource, Default, PartialEq)]
pub struct PreviewedMove(pub Option<MoveSummary>);

/// The light, with the pits that it passes, one per step. It waits at a pit that is listed twice.
#[derive(Component)]
#[require(Transform, Visibility, DespawnWhenDone)]
pub struct RouteLight(Vec<Pit>);

impl RouteLight {
    fn place(&self, geometry: BoardGeometry, step: f32) -> Option<Vec2> {
        if step < 0.0 {
            return None;
        }
        let &[from, to, ..] = self.0.get(step as usize..)? else { return None };
        let route =
            if from == to { vec![geometry.pit(from); 2] } else { geometry.route_from(from) };
        let along = step.fract() * (route.len() - 1) as f32;
        Some(route[along as usize].lerp(*route.get(along as usize + 1)?, along.fract()))
    }

    /// How strongly a pit is lit: fully as the light arrives, and less and less afterwards.
    fn strength_at(&self, pit: Pit, step: f32) -> f32 {
        let visits = (0_u16..).zip(&self.0).filter(|&(_, &it)| it == pit);
        let since = visits.map(|(visit, _)| step - f32::from(visit));
        since.map(|since| (1.0 + 2.0 * since).min(1.0 - since / TAIL)).fold(0.0, f32::max)
    }
}

pub fn spawn_route_light(
    mut commands: Commands,
    preview: Res<PreviewedMove>,
    root: Res<BoardRoot>,
    art: Res<Art>,
    pace: Res<Pace>,
    lights: Query<Entity, With<RouteLight>>,
) {
    super::despawn_all(&mut commands, lights);
    if let Some(summary) = &preview.0
        && pace.0 > 0.0
    {
        let laps = summary.laps().flat_map(|lap| [lap.from].into_iter().chain(lap.pits()));
        let pits = Vec::from_iter(laps);
        let seconds = ((pits.len() as f32 + TAIL) * 0.13).min(6.0);
        let mut light = commands.spawn((RouteLight(pits), ChildOf(root.0)));
        for index in 0..DOTS {
            let strength = 1.0 - f32::from(index) / f32::from(DOTS);
            let size = Vec2::splat(0.08 + 0.2 * strength.powi(3));
            light.with_child(art.sprite(
                Shape::Blur,
                size,
                palette::CREAM.with_alpha(0.9 * strength),
            ));
        }
        MotionProgress::start(&mut light, seconds);
    }
}

pub fn pose_route_light(
    layout: Res<Layout>,
    light: Option<Single<(&RouteLight, &MotionProgress, &Children)>>,
    mut dots: Query<(&mut Transform, &mut Visibility)>,
    mut glows: Query<(&SeedHolder, &mut Glow)>,
) {
    let mut running = None;
    if let Some(light) = light {
        let (light, progress, children) = light.into_inner();
        let head = progress.0 * (light.0.len() as f32 - 1.0 + TAIL);
        for (index, dot) in (0_u8..).zip(children) {
            let Ok((mut transform, mut visibility)) = dots.get_mut(*dot) else { continue };
            let lag = TAIL * f32::from(index) / f32::from(DOTS);
            let at = light.place(layout.geometry, head - lag);
            transform.translation = at.unwrap_or_default().extend(depth::ROUTE);
            visibility.set_if_neq(super::visible_if(at.is_some()));
        }
        running = Some((light, head));
    }
    for (&SeedHolder(place), glow) in &mut glows {
        let passing = match (running, place) {
            (Some((light, head)), Place::Pit(pit)) => light.strength_at(pit, head),
            _ => 0.0,
        };
        glow.map_unchanged(|glow| &mut glow.passing).set_if_neq(passing);
    }
}
