//! A live game. The server's snapshot is the truth, and the board follows it.
//!
//! `venue` finds the server and `search` the game. `line` keeps each game in touch, and hands what it
//! hears to `tidings`. A command only changes the game's ticket, which is saved and then sent.

mod dial;
mod invite;
mod line;
mod panel;
mod search;
mod talk;
mod tidings;
mod venue;

use bevy::prelude::*;

pub use invite::{invite_buttons, withdraw_button};
pub use search::JoinMenu;
pub use venue::{Venue, Venues};

use super::Apart;
use crate::game::modes::play::Resign;
use crate::game::table::{Dice, Table};
use crate::game::ui::Menus;
use crate::live::{Action, OfGame, Token};

/// Has an action sent to the server.
#[derive(Event, Clone, Debug, PartialEq)]
struct Ask(Action);

pub fn plugin(app: &mut App) {
    app.add_plugins((invite::plugin, line::plugin, panel::plugin, search::plugin))
        .add_plugins((talk::plugin, tidings::plugin, venue::plugin))
        .add_observer(ask)
        .add_observer(resign);
}

pub fn new_token(dice: &Dice) -> Token {
    Token::new(dice.secret())
}

fn ask(ask: On<Ask>, mut table: ResMut<Table>, mut menus: ResMut<Menus>) {
    let Some((Apart, scene)) = table.view_mut() else { return };
    scene.game.ticket_mut().into_iter().for_each(|ticket| ticket.queue(ask.0.clone()));
    menus.close_all();
}

fn resign(_: On<Resign>, table: Res<Table>, mut commands: Commands) {
    if let Some(ticket) = table.game().ticket() {
        commands.trigger(Ask(Action::Resign(OfGame { game: ticket.game })));
    }
}
