//! Live games. The server's snapshot is authoritative, and the board follows it.
//!
//! `server_lookup` finds the server, and `game_search` finds the game of an `invite`, or of a code
//! from the `join_form`. A move or a [`SendAction`] then travels like this:
//!
//! 1. It changes only the game and its `ClientState`, which are saved.
//! 2. `connection` sends whatever the server has not confirmed, and otherwise polls.
//! 3. On both devices the response becomes a `ServerUpdate`, which `sync` applies to the game.
//! 4. `server_update` saves that game, and tells the player what has happened.

mod connection;
mod error_text;
mod game_search;
mod invite;
mod join_form;
mod notifications;
mod panel;
mod past_friends;
mod phrases;
mod retrying_call;
mod seat;
mod server_lookup;
mod server_update;
mod sync;

use bevy::prelude::*;

pub use invite::{invite_buttons, withdraw_button};
pub use join_form::JoinMenu;
pub use notifications::Notifications;
pub use past_friends::past_friend_entries;
pub use server_lookup::{ServerLookup, ServerLookups};

use crate::game::ui::Menus;
use crate::game::view::RunningView;
use crate::live::PlayerAction;
use crate::session::Session;

/// Queues an action for the running game's server.
#[derive(Event, Clone, Debug, PartialEq)]
struct SendAction(PlayerAction);

pub fn plugin(app: &mut App) {
    app.add_plugins((invite::plugin, connection::plugin, panel::plugin, game_search::plugin))
        .add_plugins((join_form::plugin, seat::plugin, phrases::plugin, server_update::plugin))
        .add_plugins((server_lookup::plugin, notifications::plugin, past_friends::plugin))
        .add_observer(queue);
}

fn queue(send: On<SendAction>, mut session: RunningView<&mut Session>, mut menus: ResMut<Menus>) {
    menus.close_all();
    // The game may have changed in the same frame as the button was pressed.
    if let Some(client) = session.game.client_state_mut()
        && send.0.version().is_none_or(|version| Some(version) == client.version)
    {
        client.queue(send.0.clone());
    }
}
