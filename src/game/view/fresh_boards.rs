//! Starts a new game, on a fresh board if it is to have one.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{DataFiles, StartGame};
use crate::fresh::FreshKind;
use crate::game::device::DataFile;
use crate::game::ui::Action;
use crate::session::Game;

/// Starts games whose board may have to be drawn from the file of the fresh boards.
#[derive(SystemParam)]
pub struct GameStarter<'w, 's> {
    files: DataFiles<'w, 's>,
    commands: Commands<'w, 's>,
}

impl GameStarter<'_, '_> {
    /// Starts `game`, which has no moves. With a `kind`, its board gives way to another of that kind. If
    /// the file has yet to come, `retry` is triggered once it has.
    pub fn start(&mut self, mut game: Game, kind: Option<FreshKind>, retry: impl Into<Action>) {
        if let Some(kind) = kind {
            // Remote friends must draw the same board for a rematch, whichever of them begins it.
            let lot = if game.is_remote() { game.id.0 } else { game.seed };
            let draw = |file: &str| kind.pick(file, Some(game.record.start()), lot);
            let Some(board) = self.files.read(DataFile::FreshBoards, retry, draw) else { return };
            game.set_fresh_board(board);
        }
        self.commands.trigger(StartGame(game));
    }
}
