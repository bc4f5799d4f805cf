//! Animates a turn on the board, and chooses its effects and sounds.
//!
//! [`timeline`] turns a move into timed changes, as [`finish`], [`count`] and [`deal`] do for the end of
//! a game and the start of a round. [`schedule`] triggers each change when it is due. Observers then
//! show it: [`sow`] moves the seeds, [`relay`] builds a move up, and [`capture`] shows how it ends.

mod automatic;
mod capture;
mod count;
mod deal;
mod ending;
mod finish;
mod preview;
mod relay;
mod schedule;
mod sounds;
mod sow;
mod timeline;

use bevy::prelude::*;

pub use count::SLOW_PART;
pub use ending::CalledWinner;
#[cfg(test)]
pub use schedule::MoveFinished;
pub use schedule::Sowing;
pub use timeline::is_quiet;

use crate::game::frame::{Phase, Phases, refresh_on_change};
use crate::game::view::views_changed;

pub fn plugin(app: &mut App) {
    let has_changed = views_changed.or_eager(resource_changed::<Sowing>);
    let settle = (
        sounds::play_landing_sounds,
        count::show_tallies,
        capture::show_outcome,
        schedule::sync_board.run_if(has_changed),
        ending::call_winner,
        ending::celebrate,
        ending::announce_result,
        preview::choose_preview.pipe(preview::clear_refusal),
        preview::keep_last_move,
        preview::highlight_holders,
    );
    refresh_on_change::<Sowing>(app);
    refresh_on_change::<CalledWinner>(app);
    app.init_resource::<schedule::ChangeQueue>()
        .init_resource::<CalledWinner>()
        .init_resource::<Sowing>()
        .add_message::<schedule::MoveFinished>()
        .add_observer(sow::move_seeds)
        .add_observer(relay::build_up)
        .add_observer(capture::resolve_captures)
        .add_observer(deal::deal_and_claim)
        .add_to_phase(
            Phase::AutoPlay,
            (automatic::play_finish, automatic::play_hidden_move, automatic::play_shown_move),
        )
        .add_to_phase(Phase::Sow, schedule::advance_animation)
        .add_to_phase(Phase::Settle, settle);
}
