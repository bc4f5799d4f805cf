//! Saves the game, the settings and the player's progress in the frame in which they change.

mod library;
mod settings;
mod vault;

use bevy::prelude::*;

pub use library::{Entry, GameId, Library};
pub use settings::{Achievements, Foresight, LOUDEST, Order, Settings, Speed};
pub use vault::{Store, Vault};

use super::Phase;
use super::notice::Notices;
use super::table::{Mode, PuzzleState, Table};
use crate::rules::Position;

const SETTINGS: &str = "settings.json";
const PROGRESS: &str = "progress.json";

pub fn install(app: &mut App, mut vault: Vault) {
    let mut library = Library::default();
    library.refresh(&mut vault);
    app.insert_resource(vault.load::<Settings>(SETTINGS).unwrap_or_default())
        .insert_resource(vault.load::<Achievements>(PROGRESS).unwrap_or_default())
        .insert_resource(library)
        .insert_resource(vault)
        .add_systems(
            Update,
            (
                (save_game, save_achievements).run_if(resource_changed::<Table>),
                save_settings,
                pass_on_notices,
            )
                .chain()
                .in_set(Phase::Save),
        );
}

fn save_game(mut table: ResMut<Table>, mut library: ResMut<Library>, mut vault: ResMut<Vault>) {
    let game = &table.game;
    let worth_saving = match table.slot {
        // A reopened game is saved too, so that Continue leads back to it.
        Some(id) => {
            library.game(id) != Some(game)
                || library
                    .latest_unfinished()
                    .is_some_and(|latest| latest.id != id && !game.is_over())
        }
        None => {
            game.length() > 0
                || game.series.is_some()
                || *game.position() != Position::start(game.record.rules())
        }
    };
    if matches!(table.mode, Mode::Play) && worth_saving {
        table.slot = Some(library.keep(&mut vault, table.slot, &table.game));
    }
}

fn save_achievements(
    table: Res<Table>,
    mut achievements: ResMut<Achievements>,
    mut vault: ResMut<Vault>,
) {
    match &table.mode {
        Mode::Lesson(lesson) if lesson.done && achievements.lessons <= lesson.index => {
            achievements.lessons = lesson.index + 1
        }
        Mode::Puzzle(run)
            if run.state == PuzzleState::Solved && !achievements.has_solved(run.puzzle()) =>
        {
            achievements.solve(run.puzzle())
        }
        _ => return,
    }
    achievements.merge(vault.load(PROGRESS).unwrap_or_default());
    vault.save(PROGRESS, &*achievements);
}

fn save_settings(
    settings: Res<Settings>,
    mut vault: ResMut<Vault>,
    mut last: Local<Option<Settings>>,
) {
    if *last.get_or_insert_with(|| settings.clone()) != *settings {
        vault.save(SETTINGS, &*settings);
        *last = Some(settings.clone());
    }
}

fn pass_on_notices(mut vault: ResMut<Vault>, mut notices: ResMut<Notices>) {
    for notice in vault.notices.drain(..) {
        notices.post(notice);
    }
}
