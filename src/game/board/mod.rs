//! The board as entities: the slab, 18 pits, 2 barns, 54 seeds, the weg markers and two hands.

mod decals;
mod effects;
mod hands;
mod heap;
mod markers;
mod motion;
mod plan;
mod seeds;
mod slab;
mod tracer;

use bevy::prelude::*;

pub use effects::Effect;
pub use hands::Hand;
#[cfg(test)]
pub use markers::WegMarker;
pub use motion::Pace;
pub use plan::{PIT_RADIUS, Plan, Seat};
pub use seeds::{Place, Stage};

use super::Phase;
use super::ui::Layout;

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

impl FromWorld for Root {
    fn from_world(world: &mut World) -> Self {
        Root(world.spawn((Name::new("Board"), Transform::default(), Visibility::default())).id())
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Root>()
        .init_resource::<Stage>()
        .init_resource::<Pace>()
        .add_message::<Effect>()
        .add_systems(Startup, (slab::spawn_table, seeds::spawn_seeds, hands::spawn_hands))
        .add_systems(
            Update,
            (
                (
                    markers::follow_stage,
                    seeds::follow_stage,
                    hands::start_moves,
                    effects::spawn_effects,
                    tracer::follow_preview,
                )
                    .chain()
                    .in_set(Phase::Launch),
                (
                    slab::fit_table.run_if(resource_changed::<Layout>),
                    decals::draw_decals,
                    hands::pose_hands,
                    seeds::pose_seeds,
                    markers::pose_markers,
                    effects::pose_effects,
                    tracer::pose_tracer,
                )
                    .chain()
                    .in_set(Phase::Draw),
            ),
        );
}

#[cfg(test)]
pub use seeds::{Hollow, Seed};
