//! A turn from the chosen pit to the board at rest, and the computer's part in it.

mod capture;
mod computer;
mod finale;
mod preview;
mod schedule;
mod sow;
mod timeline;

use bevy::prelude::*;

pub use computer::{Brain, Reply, Thinker};
pub use preview::Preview;
#[cfg(test)]
pub use schedule::Landed;
pub use schedule::Sowing;

use super::Phase;

pub fn plugin(app: &mut App) {
    app.init_resource::<schedule::Schedule>()
        .init_resource::<Sowing>()
        .init_resource::<Preview>()
        .add_message::<schedule::Beat>()
        .add_message::<schedule::Landed>()
        .add_message::<Reply>()
        .add_systems(
            Update,
            (
                (computer::take_answers, computer::play_automatic_moves, computer::ask_questions)
                    .chain()
                    .in_set(Phase::Think),
                (schedule::schedule_sowing, sow::lift_and_drop).chain().in_set(Phase::Sow),
                capture::resolve_captures.in_set(Phase::Capture),
                (
                    capture::mark_outcome,
                    schedule::catch_up,
                    finale::announce_result,
                    preview::choose_preview,
                )
                    .chain()
                    .in_set(Phase::Resolve),
            ),
        );
}
