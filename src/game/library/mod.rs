//! The library of saved games and their results, and the ways to open, share and back up games.

mod autosave;
mod deleting;
mod errors;
mod games;
mod import;
mod menu;
mod merging;
mod opening;
mod reminder;
mod results;
mod reviews;
mod sharing;
mod storage;
mod stored;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub use errors::position_error;
pub use games::GameLibrary;
pub use menu::PastGames;
pub use opening::{LinkContent, Open, OpenFile, OpenInvite, OpenTurnLink, ResumeGame};
pub use reminder::{OfferToProtectSaves, take_offer_of_notifications};
pub use results::{Results, WinCount, is_ladder_game};
pub use sharing::{ShareAction, open_buttons};
pub use storage::StorageMenu;

pub fn plugin(app: &mut App) {
    app.add_plugins((games::plugin, autosave::plugin, opening::plugin, sharing::plugin));
    app.add_plugins((menu::plugin, deleting::plugin, storage::plugin, reminder::plugin));
}
