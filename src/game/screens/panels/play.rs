//! The panel during a game.

use bevy::prelude::*;

use super::Panel;
use crate::game::actions::{Action, Command, Go};
use crate::game::screens::{Menu, View};
use crate::game::theme::words::say;
use crate::game::ui::widgets::button;

impl View<'_> {
    pub(super) fn play_panel(&self) -> Panel {
        let (words, table, game) = (&self.words, &self.table, &self.table.game);
        let command = |label, command| button(label, Action::Do(command));
        let undo =
            command(say!(words, "undo"), Command::Undo).enabled(game.undo_target().is_some());
        let replay = command(say!(words, "replay"), Command::Replay)
            .enabled(game.ply() > 0 || game.position().follows_race());
        let redo =
            command(say!(words, "redo"), Command::Redo).enabled(game.redo_target().is_some());
        let row = if game.is_over() && !self.sowing.is_active() {
            let result = button(say!(words, "result"), Action::Open(Menu::Result)).primary();
            vec![undo, button(say!(words, "review"), Action::Go(Go::Review)), result, replay]
        } else {
            let hint =
                command(say!(words, "hint"), Command::Hint).enabled(!table.playable().is_empty());
            let finish = command(say!(words, "finish"), Command::Finish);
            if table.can_be_finished() && game.is_at_latest() {
                vec![undo, finish, hint, replay]
            } else {
                vec![undo, redo, hint, replay]
            }
        };
        let panel =
            self.interjection().unwrap_or_else(|| Panel { message: self.account(), ..default() });
        Panel { rows: vec![row], ..panel }
    }
}
