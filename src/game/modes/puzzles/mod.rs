//! Puzzles. A wrong move is played and refuted, and can be taken back.

mod catalogue;
mod daily;
mod long;
mod menu;
mod panel;
mod progress;
mod short;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub use daily::Diary;
pub use menu::PuzzlesMenu;

use crate::ai::puzzles::short::Short;
use crate::game::host::Day;
use crate::game::table::*;
use crate::game::ui::Action;
use crate::journey::Stop;
use catalogue::ALL;

/// Which puzzle it is, and so where it leads.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum OpenPuzzle {
    /// By its place in the catalogue.
    Listed(usize),
    OfDay(Day),
    AtStop(Short, &'static Stop),
}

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

impl OpenPuzzle {
    fn way_out(self) -> Action {
        if matches!(self, OpenPuzzle::Listed(_)) { Leave.into() } else { Back.into() }
    }
}

pub fn plugin(app: &mut App) {
    app.add_plugins((menu::plugin, progress::plugin, daily::plugin, long::plugin, short::plugin))
        .add_observer(open)
        .add_observer(leave);
}

/// Whether the view in front is a puzzle that has been solved.
pub fn shows_solved(table: &Table) -> bool {
    let long = table.view::<long::Attempt>().map(|(attempt, scene)| attempt.state(&scene.game));
    let short = table.view::<short::Attempt>().map(|(attempt, _)| attempt.state());
    long.or(short) == Some(State::Solved)
}

fn open(open: On<OpenPuzzle>, mut navigator: Navigator) {
    // They are two modes, so the one would not take the other's place by itself.
    if navigator.table.view::<long::Attempt>().is_some()
        || navigator.table.view::<short::Attempt>().is_some()
    {
        navigator.close();
    }
    let listed = |index: usize| (ALL[index].position, ALL[index].goal, None);
    let (position, goal, stop) = match *open {
        OpenPuzzle::Listed(index) => listed(index),
        OpenPuzzle::OfDay(day) => listed(catalogue::of_day(day)),
        OpenPuzzle::AtStop(puzzle, stop) => (puzzle.position, Some(puzzle.goal), Some(stop)),
    };
    let game = Game::exercise(position, position.turn()).at(stop);
    let view = match goal {
        Some(goal) => short::view(*open, Short { position, goal }, game),
        None => View::new(long::Attempt::new(*open), game),
    };
    if matches!(*open, OpenPuzzle::OfDay(_)) {
        navigator.detour(view)
    } else {
        navigator.open(view)
    }
}

fn leave(_: On<Leave>, mut commands: Commands) {
    commands.trigger(Back);
    commands.trigger(PuzzlesMenu);
}
