//! Saves the puzzles that are begun and not solved, so that closing one loses neither its moves nor
//! the help taken in it. A run saves its own.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{OpenPuzzle, OpenedPuzzle};
use crate::game::frame::{Phase, Phases};
use crate::game::save::{Document, SaveStore};
use crate::game::view::{FrontView, views_changed};
use crate::rules::{Pit, Position};
use crate::session::{GameId, Session};

const DOCUMENT: &str = "attempts.json";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Attempts {
    /// The attempts by their starting positions.
    puzzles: BTreeMap<String, SavedAttempt>,
}

impl Document for Attempts {}

/// How far the player has come in one puzzle.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedAttempt {
    /// Both sides' moves.
    pub moves: Vec<Pit>,
    pub helped: bool,
}

impl SavedAttempt {
    pub fn load(store: &mut SaveStore, start: &Position) -> SavedAttempt {
        let mut all: Attempts = store.load(DOCUMENT).unwrap_or_default();
        all.puzzles.remove(&start.to_string()).unwrap_or_default()
    }

    /// Saves the attempt, or removes it from the store if it is empty.
    pub fn save(self, store: &mut SaveStore, start: &Position) {
        let mut all: Attempts = store.load(DOCUMENT).unwrap_or_default();
        let before = all.puzzles.remove(&start.to_string()).unwrap_or_default();
        if self == before {
            return;
        }
        if self != SavedAttempt::default() {
            all.puzzles.insert(start.to_string(), self);
        }
        store.save(DOCUMENT, &all);
    }
}

pub fn plugin(app: &mut App) {
    app.add_to_phase(Phase::Save, save_attempt.run_if(views_changed));
}

fn save_attempt(
    view: FrontView<(&OpenedPuzzle, &Session)>,
    mut store: ResMut<SaveStore>,
    mut last: Local<Option<(GameId, SavedAttempt)>>,
) {
    let (puzzle, Session { game, .. }) = *view;
    if let OpenPuzzle::InRun(_) = puzzle.which {
        return;
    }
    let mut attempt = SavedAttempt::default();
    if !puzzle.is_solved() {
        attempt.moves = game.record.moves()[..puzzle.moves_to_save].to_vec();
        attempt.helped = game.is_helped();
    }
    let current = Some((game.id, attempt.clone()));
    if *last != current {
        attempt.save(&mut store, game.record.start());
        *last = current;
    }
}
