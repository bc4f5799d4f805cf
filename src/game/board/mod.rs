//! The board as entities: the slab, 18 pits, 2 barns, two hands, 54 seeds and the weg markers.
//!
//! It is handed what to show, and decides nothing.

mod carving;
mod effects;
mod hands;
mod highlight;
mod hollows;
mod layout;
mod markers;
mod motion;
mod packing;
mod plan;
mod seeds;
mod slab;
mod stage;
mod tracer;

use bevy::prelude::*;

pub use effects::{Effect, Flourish};
pub use hands::Hand;
pub use highlight::{Highlight, Way};
pub use hollows::{Heap, Hollow, Owner};
pub use layout::{Form, Layout};
pub use markers::{Leaving, Weg};
pub use plan::Seat;
#[cfg(test)]
pub use seeds::Seed;
pub use stage::{Shown, Stage};
pub use tracer::Preview;

use super::frame::Phase;

/// Drawing order, from the table up.
mod depth {
    pub const BACKDROP: f32 = -10.0;
    pub const MARK: f32 = 1.0;
    pub const WEG: f32 = 3.0;
    pub const SEED: f32 = 5.0;
    pub const EMBLEM: f32 = 12.0;
    pub const HAND: f32 = 20.0;
    pub const AIR: f32 = 30.0;
    pub const EFFECT: f32 = 40.0;
}

/// The parent of everything on the board. It turns board units into pixels, so that a resize in
/// mid-flight disturbs nothing below it.
#[derive(Resource)]
struct Root(Entity);

pub fn plugin(app: &mut App) {
    let root = app.world_mut().spawn((Transform::default(), Visibility::default())).id();
    let launch =
        (seeds::make_room, hands::start_moves, effects::spawn_effects, tracer::follow_preview);
    let draw = (
        (slab::fit_table, hollows::place_hollows).run_if(resource_changed::<Layout>),
        highlight::draw_highlights,
        hands::pose_hands,
        seeds::pose_seeds,
        markers::pose_markers,
        effects::pose_effects,
        tracer::pose_tracer,
    );
    app.insert_resource(Root(root))
        .init_resource::<Layout>()
        .init_resource::<Preview>()
        .add_message::<Effect>()
        .add_systems(Startup, (slab::spawn_table, hollows::spawn_hollows, hands::spawn_hands))
        .add_systems(Update, layout::lay_out.in_set(Phase::Save))
        .add_systems(Update, launch.chain().in_set(Phase::Launch))
        .add_systems(Update, draw.chain().in_set(Phase::Draw));
}
