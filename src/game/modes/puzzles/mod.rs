//! The puzzle mode, in which a wrong move is played and refuted, and can be taken back.
//!
//! The puzzles themselves are in `ai::puzzles`. All that differs by kind of puzzle is in [`kinds`].

mod attempts;
mod bookmark;
mod catalogue;
mod kinds;
mod long;
mod menu;
mod panel;
mod progress;
mod run;
mod short;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub use run::PlayRun;

use crate::ai::puzzles::short::ShortPuzzle;
use crate::game::save::SaveStore;
use crate::game::view::{
    CloseView, FrontView, GameFactory, HelpUsed, Navigation, OpenAsPuzzle, PanelHeight,
    Presentation,
};
use crate::journey::Stop;
use crate::session::{Game, Session};
use attempts::SavedAttempt;
use catalogue::ALL;
use menu::PuzzlesMenu;
use run::{PuzzleRuns, RunStep};

/// Opens a puzzle. The variant also decides which buttons its panel has.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum OpenPuzzle {
    /// The index in the catalogue.
    Listed(usize),
    InRun(RunStep),
    AtStop(ShortPuzzle, &'static Stop),
}

/// Takes back the move that missed.
#[derive(Event, Clone, Debug, PartialEq)]
struct Retry;

/// Goes back to the start of the puzzle that is open. Help counts until the puzzle is solved.
#[derive(Event, Clone, Debug, PartialEq)]
struct Restart;

/// Goes back to the list.
#[derive(Event, Clone, Debug, PartialEq)]
struct BackToPuzzles;

/// How far the player is with the puzzle on the board.
#[derive(Clone, Copy, PartialEq)]
enum PuzzleState {
    Solving,
    Missed,
    Solved,
}

/// The state that short and long puzzles share. Each keeps it up to date in `Phase::Reconcile`.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct OpenedPuzzle {
    which: OpenPuzzle,
    state: PuzzleState,
    /// How many of the game's moves are saved with the attempt.
    moves_to_save: usize,
}

impl OpenedPuzzle {
    pub fn is_solved(&self) -> bool {
        self.state == PuzzleState::Solved
    }
}

pub fn plugin(app: &mut App) {
    app.add_plugins((menu::plugin, progress::plugin, long::plugin, short::plugin))
        .add_plugins((attempts::plugin, bookmark::plugin, run::plugin))
        .add_observer(open)
        .add_observer(follow_link)
        .add_observer(restart)
        .add_observer(back_to_puzzles);
}

fn open(
    open: On<OpenPuzzle>,
    factory: Res<GameFactory>,
    runs: Res<PuzzleRuns>,
    mut store: ResMut<SaveStore>,
    mut commands: Commands,
) {
    let which = *open;
    let listed = |index: usize| (ALL[index].position, ALL[index].goal, None);
    let (position, goal, stop) = match which {
        OpenPuzzle::Listed(index) => listed(index),
        OpenPuzzle::InRun(step) => listed(step.index()),
        OpenPuzzle::AtStop(puzzle, stop) => (puzzle.position, Some(puzzle.goal), Some(stop)),
    };
    let saved = match which {
        OpenPuzzle::InRun(step) => SavedAttempt { moves: runs.moves_at(step), helped: false },
        _ => SavedAttempt::load(&mut store, &position),
    };
    let mut game = Game::exercise(position, position.turn()).at(stop);
    let id = factory.new_id();
    game.id = id;
    // A damaged save keeps its moves as far as they are legal.
    for &pit in &saved.moves {
        if game.play(pit).is_err() {
            break;
        }
    }
    let puzzle = OpenedPuzzle { which, state: PuzzleState::Solving, moves_to_save: game.ply() };
    let presentation = Presentation {
        panel_height: Some(PanelHeight { wide: 106.0, tall: 160.0 }),
        plays_only_move: goal.is_none(),
        corner_action: match which {
            OpenPuzzle::Listed(_) => BackToPuzzles.into(),
            OpenPuzzle::InRun(_) | OpenPuzzle::AtStop(..) => CloseView.into(),
        },
        ..default()
    };
    match goal {
        Some(goal) => {
            let parts = short::view(ShortPuzzle { position, goal }, game, presentation);
            commands.open_view((puzzle, parts));
        }
        None => commands.open_view((puzzle, (long::view(game), presentation))),
    }
    if saved.helped {
        commands.trigger(HelpUsed(id));
    }
}

/// Opens the puzzle of a link.
fn follow_link(
    open: On<OpenAsPuzzle>,
    current: Option<FrontView<(&OpenedPuzzle, &Session)>>,
    mut commands: Commands,
) {
    // After a reload the bookmark has opened it already.
    let is_open = current.is_some_and(|current| *current.1.game.record.start() == open.0);
    if let Some(index) = ALL.iter().position(|it| it.position == open.0).filter(|_| !is_open) {
        commands.trigger(OpenPuzzle::Listed(index));
    }
}

fn restart(
    _: On<Restart>,
    view: FrontView<(&OpenedPuzzle, &Session)>,
    mut store: ResMut<SaveStore>,
    mut commands: Commands,
) {
    let (puzzle, session) = *view;
    let start = session.game.record.start();
    let mut attempt = SavedAttempt::load(&mut store, start);
    attempt.moves.clear();
    attempt.save(&mut store, start);
    commands.trigger(puzzle.which);
}

fn back_to_puzzles(_: On<BackToPuzzles>, mut commands: Commands) {
    commands.trigger(CloseView);
    commands.trigger(PuzzlesMenu);
}
