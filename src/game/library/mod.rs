//! The saved games, and the ways in which a game comes in and goes out.

mod menu;
mod opening;
mod sharing;
mod shelf;
mod stored;
#[cfg(test)]
mod tests;
mod trouble;

use bevy::prelude::*;

pub use menu::PastGames;
pub use opening::{Open, Resume};
pub use sharing::{Share, ShareMenu};
pub use shelf::Library;
pub use trouble::position_error;

use super::frame::Phase;
use super::save::Vault;
use super::table::{Dice, Table};
use super::ui::add_menu;
use crate::rules::Position;

pub fn plugin(app: &mut App) {
    add_menu(app, menu::card);
    let at_home = |table: Res<Table>| table.shows_home();
    let keep_up = (save_running_game, refresh.run_if(at_home)).run_if(resource_changed::<Table>);
    app.init_resource::<Library>()
        .add_plugins((opening::plugin, sharing::plugin))
        .add_observer(refresh_first_page)
        .add_systems(Startup, refresh)
        .add_systems(Update, keep_up.in_set(Phase::Save));
}

fn refresh(mut library: ResMut<Library>, mut vault: ResMut<Vault>) {
    library.refresh(&mut vault);
}

fn refresh_first_page(page: On<PastGames>, mut commands: Commands) {
    if page.0 == 0 {
        commands.run_system_cached(refresh);
    }
}

fn save_running_game(
    (mut table, dice): (ResMut<Table>, Res<Dice>),
    (mut library, mut vault): (ResMut<Library>, ResMut<Vault>),
) {
    let Some(game) = table.running_mut().map(|scene| &mut scene.game) else { return };
    let is_worth_saving = match library.game(game.id) {
        // A reopened game is saved too, so that Continue leads back to it.
        Some(kept) if kept == game => {
            !game.is_over() && library.latest_unfinished().is_some_and(|last| last.id != game.id)
        }
        Some(_) => true,
        None => {
            let is_untouched = *game.position() == Position::start(game.record.rules());
            !is_untouched || game.series.is_some()
        }
    };
    if is_worth_saving {
        library.keep(&mut vault, game, dice.new_id());
    }
}
