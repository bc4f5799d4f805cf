//! Games with a remote friend: `by_link` needs no server, and `live` goes through one.
//!
//! `friend_menu` offers both kinds, `form` starts a game, and `welcome` greets the friend who opens
//! it. The friend's moves join the record as they arrive, and are saved before they are shown.

mod by_link;
mod form;
mod friend_menu;
mod live;
#[cfg(test)]
mod tests;
mod welcome;

use bevy::prelude::*;

pub use friend_menu::{FriendMenu, game_button, title_screen_games};
pub use live::{Notifications, invite_buttons, withdraw_button};

pub fn plugin(app: &mut App) {
    app.add_plugins((form::plugin, by_link::plugin, live::plugin));
    app.add_plugins((friend_menu::plugin, welcome::plugin));
}
