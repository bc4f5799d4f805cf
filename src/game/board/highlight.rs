//! Flat marks on the wood, which each pit and barn draws for itself: its way on, and its lights.

use bevy::prelude::*;

use super::plan::{PIT_RADIUS, Plan, crosses};
use super::{Hollow, Layout, Owner, depth};
use crate::game::table::Place;
use crate::game::theme::palette::CREAM;
use crate::game::theme::{Art, Shape};
use crate::rules::Pit;

#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct Highlight {
    pub playable: bool,
    /// Seeds are being taken from it by hand.
    pub is_source: bool,
    /// The previewed move drops a seed in it, picks up from it, ends in it.
    pub sown: bool,
    pub lifted: bool,
    pub last: bool,
    pub way: Way,
}

/// How the arrow to the next pit is drawn.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Way {
    #[default]
    Plain,
    Dim,
    Lit,
}

#[derive(Component, Clone, Copy)]
pub struct Decal {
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
    let mark =
        move |shape, share, size| decal(shape, plan.route(pit, share), size * weight, colour);
    let dots = (0..dots).map(move |dot| mark(Shape::Disc, f32::from(dot) / 17.8, 0.034));
    dots.chain([Decal { angle, ..mark(Shape::Chevron, tip, 0.14) }])
}

fn decals(layout: &Layout, place: Place, Owner(owner): Owner, lit: Highlight) -> Vec<Decal> {
    let (plan, seat) = (layout.plan, layout.plan.seat(owner));
    // Marks keep a readable size on a small board.
    let weight = (80.0 / layout.unit).clamp(1.0, 1.35);
    let mut decals: Vec<Decal> = match (place, lit.way) {
        (Place::Pit(pit), Way::Plain) => route(plan, pit, weight, seat.colour()).collect(),
        (Place::Pit(pit), Way::Dim) => {
            route(plan, pit, weight, seat.colour().with_alpha(0.3)).collect()
        }
        (Place::Pit(pit), Way::Lit) => route(plan, pit, weight * 1.3, CREAM).collect(),
        _ => vec![decal(seat.emblem(), plan.barn_ends(seat)[0], 0.26 * weight, seat.colour())],
    };
    let rings = [
        (lit.is_source, Shape::Halo, 0.5, 1.0),
        (lit.sown, Shape::ThinRing, 0.06, 0.45),
        (lit.lifted || lit.playable, Shape::ThinRing, 0.06, 1.0),
        (lit.last, Shape::Halo, 0.4, 0.45),
        (lit.last, Shape::Ring, 0.14, 1.0),
        (lit.playable, Shape::Halo, 0.27, 0.5),
    ];
    decals.extend(rings.into_iter().filter(|ring| ring.0).map(|(_, shape, margin, alpha)| {
        decal(shape, plan.centre(place), PIT_RADIUS * 2.0 + margin, CREAM.with_alpha(alpha))
    }));
    decals
}

pub fn draw_highlights(
    mut commands: Commands,
    (layout, art): (Res<Layout>, Res<Art>),
    hollows: Query<(Entity, &Hollow, Ref<Owner>, Ref<Highlight>)>,
    drawn: Query<(Entity, &ChildOf), With<Decal>>,
) {
    for (hollow, &Hollow(place), owner, highlight) in &hollows {
        if !(layout.is_changed() || owner.is_changed() || highlight.is_changed()) {
            continue;
        }
        for (old, _) in drawn.iter().filter(|(_, parent)| parent.0 == hollow) {
            commands.entity(old).despawn();
        }
        for decal in decals(&layout, place, *owner, *highlight) {
            // One layer to a shape, so that each shape is drawn in one batch.
            let layer = Shape::all().take_while(|&shape| shape != decal.shape).count() as f32;
            let at = (decal.at - layout.plan.centre(place)).extend(depth::MARK + layer * 0.01);
            let pose =
                Transform::from_translation(at).with_rotation(Quat::from_rotation_z(decal.angle));
            let sprite = art.sprite(decal.shape, Vec2::splat(decal.size), decal.colour);
            commands.spawn((decal, sprite, pose, ChildOf(hollow)));
        }
    }
}
