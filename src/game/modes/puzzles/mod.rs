//! Puzzles. A wrong move is played and refuted, and can be taken back.

mod catalogue;
mod long;
mod menu;
mod panel;
mod progress;
mod short;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub use menu::PuzzlesMenu;

use crate::ai::puzzles::short::Short;
use crate::game::table::*;
use catalogue::{ALL, Listed};

/// By its place in the catalogue.
#[derive(Event, Clone, Debug, PartialEq)]
struct OpenPuzzle(usize);

/// Takes back the move that missed.
#[derive(Event, Clone, Debug, PartialEq)]
struct Retry;

/// Goes back to the list.
#[derive(Event, Clone, Debug, PartialEq)]
struct Leave;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Solving,
    Missed,
    Solved,
}

const ROOM: Room = Room { wide: 106.0, tall: 160.0 };

pub fn plugin(app: &mut App) {
    app.add_plugins((menu::plugin, progress::plugin, long::plugin, short::plugin))
        .add_observer(open)
        .add_observer(leave);
}

fn open(open: On<OpenPuzzle>, mut navigator: Navigator) {
    // They are two modes, so the one would not take the other's place by itself.
    if navigator.table.view::<long::Attempt>().is_some()
        || navigator.table.view::<short::Attempt>().is_some()
    {
        navigator.close();
    }
    let index = open.0 % ALL.len();
    let Listed { position, goal, .. } = ALL[index];
    let game = Game::exercise(position, position.turn());
    navigator.open(match goal {
        Some(goal) => short::view(index, Short { position, goal }, game),
        None => View::new(long::Attempt::at(index), game),
    });
}

fn leave(_: On<Leave>, mut commands: Commands) {
    commands.trigger(Back);
    commands.trigger(PuzzlesMenu);
}
