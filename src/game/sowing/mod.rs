//! A turn, from the move that is shown ahead to the board at rest.

mod automatic;
mod capture;
mod deal;
mod finale;
mod patter;
mod preview;
mod schedule;
mod sow;
mod timeline;

use bevy::prelude::*;

#[cfg(test)]
pub use schedule::Landed;
pub use schedule::Sowing;

use super::frame::Phase;
use super::table::Table;

pub fn plugin(app: &mut App) {
    let has_news = resource_changed::<Table>.or_eager(resource_changed::<Sowing>);
    let settle = (
        patter::sound_landings,
        capture::mark_outcome,
        schedule::catch_up.run_if(has_news),
        finale::lay_garland,
        finale::announce_result,
        preview::choose_preview,
        preview::highlight_hollows,
    );
    app.init_resource::<schedule::Schedule>()
        .init_resource::<Sowing>()
        .add_message::<schedule::Landed>()
        .add_observer(sow::lift_and_drop)
        .add_observer(capture::resolve_captures)
        .add_observer(deal::deal_and_claim)
        .add_systems(Update, automatic::play_automatic_moves.in_set(Phase::Think))
        .add_systems(Update, schedule::schedule_sowing.in_set(Phase::Sow))
        .add_systems(Update, settle.chain().in_set(Phase::Settle));
}
