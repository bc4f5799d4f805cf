//! Opens an unsolved puzzle again after a reload.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::catalogue::{ALL, of_day};
use super::run::RunStep;
use super::{OpenPuzzle, OpenedPuzzle};
use crate::game::device::Day;
use crate::game::view::{FrontView, add_bookmark};
use crate::journey::{self, Stop, StopTask};

/// The puzzle that is open, as it is saved. Triggering it opens that puzzle.
#[derive(Event, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum PuzzleBookmark {
    /// The starting position, which stays valid if the puzzles are reordered.
    Listed(String),
    /// The daily puzzle of a release that had no haul.
    OfDay(Day),
    InRun(RunStep),
    /// The stop's id.
    AtStop(String),
}

pub fn plugin(app: &mut App) {
    add_bookmark(app, "puzzle", bookmark);
    app.add_observer(reopen);
}

fn bookmark(puzzle: Option<FrontView<&OpenedPuzzle>>) -> Option<PuzzleBookmark> {
    Some(match puzzle.filter(|puzzle| !puzzle.is_solved())?.which {
        OpenPuzzle::Listed(index) => PuzzleBookmark::Listed(ALL[index].position.to_string()),
        OpenPuzzle::InRun(step) => PuzzleBookmark::InRun(step),
        OpenPuzzle::AtStop(_, stop) => PuzzleBookmark::AtStop(stop.id.clone()),
    })
}

fn reopen(bookmark: On<PuzzleBookmark>, mut commands: Commands) {
    let which = match &*bookmark {
        PuzzleBookmark::Listed(position) => {
            ALL.iter().position(|it| it.position.to_string() == *position).map(OpenPuzzle::Listed)
        }
        PuzzleBookmark::OfDay(day) => Some(OpenPuzzle::Listed(of_day(*day))),
        PuzzleBookmark::InRun(step) => Some(OpenPuzzle::InRun(*step)),
        PuzzleBookmark::AtStop(id) => match journey::stop(id) {
            Some(stop @ Stop { task: StopTask::Puzzle(puzzle), .. }) => {
                Some(OpenPuzzle::AtStop(*puzzle, stop))
            }
            _ => None,
        },
    };
    if let Some(which) = which {
        commands.trigger(which);
    }
}
