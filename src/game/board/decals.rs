//! Flat marks on the wood: the route, the playable pits and a previewed move.

use bevy::prelude::*;

use super::plan::crosses;
use super::{PIT_RADIUS, Plan, Root, depth};
use crate::game::art::{Art, Shape};
use crate::game::table::{Mode, Report, Table};
use crate::game::theme::palette;
use crate::game::turn::{Preview, Sowing};
use crate::game::ui::Layout;
use crate::rules::{Pit, Side};

const PIT: f32 = PIT_RADIUS * 2.0;

struct Decal {
    shape: Shape,
    at: Vec2,
    size: f32,
    angle: f32,
    colour: Color,
}

fn decal(shape: Shape, at: Vec2, size: f32, colour: Color) -> Decal {
    Decal { shape, at, size, angle: 0.0, colour }
}

/// An arrow from a pit to the next, at the end of a dotted line where that is a long way.
fn route(plan: Plan, pit: Pit, weight: f32, colour: Color) -> impl Iterator<Item = Decal> {
    let (dots, tip) = if crosses(pit) { (17_u8, 0.96) } else { (0, 0.5) };
    let angle = (plan.route(pit, tip + 0.01) - plan.route(pit, tip - 0.01)).to_angle();
    (0..dots)
        .map(move |dot| {
            decal(Shape::Disc, plan.route(pit, f32::from(dot) / 17.8), 0.034 * weight, colour)
        })
        .chain([Decal {
            angle,
            ..decal(Shape::Chevron, plan.route(pit, tip), 0.14 * weight, colour)
        }])
}

fn path(plan: Plan, report: &Report, weight: f32, decals: &mut Vec<Decal>) {
    for pit in Pit::all().filter(|&pit| report.sows(pit.next())) {
        decals.extend(route(plan, pit, weight * 1.3, palette::CREAM));
        decals.push(decal(
            Shape::ThinRing,
            plan.pit(pit.next()),
            PIT + 0.06,
            palette::CREAM.with_alpha(0.45),
        ));
    }
    for lap in &report.laps {
        decals.push(decal(Shape::ThinRing, plan.pit(lap.from), PIT + 0.06, palette::CREAM));
    }
    decals.push(decal(
        Shape::Halo,
        plan.pit(report.last),
        PIT + 0.4,
        palette::CREAM.with_alpha(0.45),
    ));
    decals.push(decal(Shape::Ring, plan.pit(report.last), PIT + 0.14, palette::CREAM));
}

fn decals(layout: &Layout, table: &Table, sowing: &Sowing, preview: &Preview) -> Vec<Decal> {
    let plan = layout.plan;
    // Marks keep a readable size on a small board.
    let weight = (80.0 / layout.unit).clamp(1.0, 1.35);
    let mut decals = Vec::new();
    for pit in
        Pit::all().filter(|&pit| !preview.0.as_ref().is_some_and(|shown| shown.sows(pit.next())))
    {
        let colour = plan.seat(pit.half()).colour();
        decals.extend(route(
            plan,
            pit,
            weight,
            colour.with_alpha(if preview.0.is_some() { 0.3 } else { 1.0 }),
        ));
    }
    for seat in Side::BOTH.map(|side| plan.seat(side)) {
        decals.push(decal(seat.emblem(), plan.barn_ends(seat)[0], 0.26 * weight, seat.colour()));
    }
    if let Mode::Editor(editor) = &table.mode {
        decals.extend(
            editor
                .source
                .map(|place| decal(Shape::Halo, place.centre(plan), PIT + 0.5, palette::CREAM)),
        );
    }
    if sowing.is_active() {
        return decals;
    }
    if let Some(report) = &preview.0 {
        path(plan, report, weight, &mut decals);
        // A lesson's wrong move leaves the other choices lit.
        if !matches!(&table.mode, Mode::Lesson(lesson) if lesson.wrong == Some(report.start())) {
            return decals;
        }
    }
    for pit in table.playable() {
        decals.push(decal(Shape::Halo, plan.pit(pit), PIT + 0.27, palette::CREAM.with_alpha(0.5)));
        decals.push(decal(Shape::ThinRing, plan.pit(pit), PIT + 0.06, palette::CREAM));
    }
    decals
}

pub fn draw_decals(
    mut commands: Commands,
    (root, art): (Res<Root>, Res<Art>),
    (layout, table, sowing, preview): (Res<Layout>, Res<Table>, Res<Sowing>, Res<Preview>),
    mut pool: Local<Vec<Entity>>,
) {
    if !(layout.is_changed() || table.is_changed() || sowing.is_changed() || preview.is_changed()) {
        return;
    }
    let decals = decals(&layout, &table, &sowing, &preview);
    let kept = decals.len().min(pool.len());
    for spare in pool.drain(kept..) {
        commands.entity(spare).despawn();
    }
    pool.resize_with(decals.len(), || commands.spawn(ChildOf(root.0)).id());
    for (decal, &entity) in decals.into_iter().zip(pool.iter()) {
        // One layer to a shape, so that each shape is drawn in one batch.
        let layer = depth::MARK
            + Shape::all().take_while(|&shape| shape != decal.shape).count() as f32 * 0.01;
        commands.entity(entity).insert((
            art.sprite(decal.shape, Vec2::splat(decal.size), decal.colour),
            Transform::from_translation(decal.at.extend(layer))
                .with_rotation(Quat::from_rotation_z(decal.angle)),
        ));
    }
}
