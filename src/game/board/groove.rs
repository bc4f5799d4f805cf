//! The light in the groove from each pit to the next. It draws a previewed move's whole route, the
//! fading trail of a sowing, and the opponent's last move. It lies beneath the seeds and the baskets.

use bevy::prelude::*;

use super::geometry::BoardGeometry;
use super::{BoardRoot, Effect, EffectKind, LastMove, Layout, PreviewedMove, depth};
use crate::game::frame::{Pace, WakeTimer};
use crate::game::theme::{Art, Shape, palette};
use crate::game::view::ViewStack;
use crate::rules::{Lap, MoveSummary, Pit, PitSet};

/// The width of the light, with its halo, in a preview.
const PREVIEW_WIDTH: f32 = 0.18;
const THIN_WIDTH: f32 = 0.11;

/// The stretch of the route that leads to a pit. Its children are its straight pieces.
#[derive(Component)]
#[require(Transform, Visibility)]
pub struct Groove {
    pub to: Pit,
    /// The colour and the width of the light that stays, if there is one.
    steady: Option<(Color, f32)>,
    trail: Option<Trail>,
}

/// The fading light that a passing hand has left. It has no tween, as one for each groove would slow
/// every frame of a long relay.
#[derive(Clone, Copy)]
struct Trail {
    colour: Color,
    /// The lap that has left it. A later lap's trail is brighter, wider and lasts longer, up to the sixth.
    lap: u8,
    seconds: f32,
    age: f32,
}

impl Trail {
    fn colour_and_width(self) -> (Color, f32) {
        let lap = f32::from(self.lap);
        let strength = (0.2 + 0.2 * lap).min(1.0);
        let alpha = strength * (1.0 - (self.age / self.seconds).powi(2));
        (self.colour.with_alpha(alpha), 0.1 + 0.028 * lap)
    }
}

/// The route from a pit to the next, with its half of a rounded corner at either end.
fn rounded_route(geometry: BoardGeometry, pit: Pit) -> Vec<Vec2> {
    // The corner at a pit begins and ends this far from its middle.
    const RADIUS: f32 = 0.3;
    let corner = |pit: Pit, share: f32| {
        let middle = geometry.pit(pit);
        let entry = geometry.route_from(Pit::from_index(pit.index() + Pit::COUNT - 1));
        let entry = entry.into_iter().rev().find(|it| it.distance(middle) > RADIUS);
        let exit = geometry.route_from(pit).into_iter().find(|it| it.distance(middle) > RADIUS);
        let [entry, exit] =
            [entry, exit].map(|it| middle.move_towards(it.unwrap_or(middle), RADIUS));
        entry.lerp(middle, share).lerp(middle.lerp(exit, share), share)
    };
    let is_between =
        |at: &Vec2| [pit, pit.next()].iter().all(|&end| at.distance(geometry.pit(end)) > RADIUS);
    let points = [0.5, 0.75, 1.0]
        .map(|share| corner(pit, share))
        .into_iter()
        .chain(geometry.route_from(pit).into_iter().filter(is_between))
        .chain([0.0, 0.25, 0.5].map(|share| corner(pit.next(), share)));
    // A nearly straight stretch needs only one piece.
    points.fold(Vec::new(), |mut route: Vec<Vec2>, point| {
        if let [.., before, last] = route[..]
            && (last - before).angle_to(point - last).abs() < 0.1
        {
            route.pop();
        }
        route.push(point);
        route
    })
}

/// Lays the grooves anew, as their pieces depend on how the board is turned.
pub fn spawn_grooves(
    mut commands: Commands,
    layout: Res<Layout>,
    root: Res<BoardRoot>,
    art: Res<Art>,
    old: Query<Entity, With<Groove>>,
    mut laid_for: Local<Option<BoardGeometry>>,
) {
    if laid_for.replace(layout.geometry) == Some(layout.geometry) {
        return;
    }
    super::despawn_all(&mut commands, old);
    for pit in Pit::all() {
        let groove = Groove { to: pit.next(), steady: None, trail: None };
        let mut groove = commands.spawn((groove, ChildOf(root.0)));
        for ends in rounded_route(layout.geometry, pit).windows(2) {
            let way = ends[1] - ends[0];
            let place =
                Transform::from_translation(ends[0].midpoint(ends[1]).extend(depth::GROOVE))
                    .with_rotation(Quat::from_rotation_z(way.to_angle()));
            groove.with_child((
                art.sprite(Shape::Beam, Vec2::X * (way.length() + 0.004), Color::NONE),
                place,
            ));
        }
    }
}

pub fn light_grooves(
    mut effects: MessageReader<Effect>,
    preview: Res<PreviewedMove>,
    last_move: Res<LastMove>,
    layout: Res<Layout>,
    pace: Res<Pace>,
    stack: Res<ViewStack>,
    mut grooves: Query<&mut Groove>,
) {
    let colour = |side| layout.geometry.seat(side).route_colour();
    if preview.is_changed()
        || last_move.is_changed()
        || grooves.iter_mut().any(|groove| groove.is_added())
    {
        let shown = preview.0.or(last_move.0);
        let laps = Vec::from_iter(shown.iter().flat_map(MoveSummary::laps));
        let route: PitSet = laps.iter().copied().flat_map(Lap::pits).collect();
        let last_lap: PitSet = laps.last().copied().into_iter().flat_map(Lap::pits).collect();
        // The laps before the last are fainter, so that the eye finds the end.
        let [ending, earlier] = match preview.0 {
            Some(_) => [(1.0, PREVIEW_WIDTH), (0.6, THIN_WIDTH)],
            None => [(0.75, THIN_WIDTH), (0.35, THIN_WIDTH)],
        };
        for mut groove in &mut grooves {
            let (alpha, width) = if last_lap.contains(groove.to) { ending } else { earlier };
            let passing = shown.filter(|_| route.contains(groove.to));
            groove.steady = passing.map(|it| (colour(it.mover()).with_alpha(alpha), width));
        }
    }
    if stack.is_changed() {
        // A trail belongs to the board on which it was sown.
        for mut groove in &mut grooves {
            groove.trail = None;
        }
    }
    for &Effect(side, kind) in effects.read() {
        if let EffectKind::Trail { to, lap } = kind
            && let Some(mut groove) = grooves.iter_mut().find(|it| it.to == to)
        {
            let lap = lap.min(6);
            let seconds = (0.5 + 0.3 * f32::from(lap)) * pace.0.min(1.3);
            groove.trail = Some(Trail { colour: colour(side), lap, seconds, age: 0.0 });
        }
    }
}

pub fn fade_trails(time: Res<Time>, mut timer: ResMut<WakeTimer>, mut grooves: Query<&mut Groove>) {
    for mut groove in &mut grooves {
        let Some(trail) = groove.trail else { continue };
        let age = trail.age + time.delta_secs();
        groove.trail = (age < trail.seconds).then_some(Trail { age, ..trail });
        timer.request_frames();
    }
}

pub fn pose_grooves(
    mut grooves: Query<(&Groove, &Children, &mut Visibility), Changed<Groove>>,
    mut sprites: Query<&mut Sprite>,
) {
    for (groove, pieces, mut visibility) in &mut grooves {
        let light = groove.steady.or(groove.trail.map(Trail::colour_and_width));
        visibility.set_if_neq(super::visible_if(light.is_some()));
        let Some((colour, width)) = light else { continue };
        let colour = palette::for_drawing(colour);
        let mut pieces = sprites.iter_many_mut(pieces);
        while let Some(mut sprite) = pieces.fetch_next() {
            sprite.color = colour;
            sprite.custom_size = sprite.custom_size.map(|size| size.with_y(width));
        }
    }
}
