//! Chooses when to remind the player that the device may clear the saves.

use bevy::prelude::*;

use crate::game::device::Device;
use crate::game::frame::{Phase, Phases};
use crate::game::library::{GameLibrary, OfferToProtectSaves};
use crate::game::modes::haul::Streak;
use crate::game::modes::journey::JourneyProgress;
use crate::game::ui::Menus;
use crate::game::view::Views;
use crate::session::GameId;

/// A player with this many games, plus days of a streak, has something to lose.
const ENOUGH_PROGRESS: usize = 4;
/// The first stops are so short that this many are worth one game.
const STOPS_PER_GAME: usize = 3;

pub fn plugin(app: &mut App) {
    let is_at_risk = |device: Res<Device>| device.may_clear_store;
    app.add_to_phase(Phase::Reconcile, remind.run_if(is_at_risk));
}

fn remind(
    progress: Res<JourneyProgress>,
    streak: Streak,
    views: Views,
    menus: Res<Menus>,
    mut library: GameLibrary,
    mut has_left_home: Local<bool>,
    mut has_reminded: Local<bool>,
    mut commands: Commands,
) {
    *has_left_home |= !views.shows_home();
    // A player gets to what they have come for first.
    if *has_reminded || !*has_left_home || !views.shows_home() || menus.is_open() {
        return;
    }
    let stops = progress.stops_behind();
    let games = library.entries().len().saturating_sub(stops);
    let earned = games + stops / STOPS_PER_GAME + streak.days();
    let with_friends = library.active_remote_games();
    // A game by link can be had again from its link, but a live game's seat cannot.
    let is_live = |&id: &GameId| library.game(id).is_some_and(|game| game.client_state().is_some());
    let has_much_to_lose = earned >= ENOUGH_PROGRESS || with_friends.iter().any(is_live);
    if has_much_to_lose {
        *has_reminded = true;
        commands.trigger(OfferToProtectSaves);
    }
}
