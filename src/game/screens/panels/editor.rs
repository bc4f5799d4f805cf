//! The set-up board's tools.

use bevy::prelude::*;

use super::Panel;
use crate::game::actions::{Action, Edit, Go};
use crate::game::screens::{Menu, View};
use crate::game::table::{Editor, Tool};
use crate::game::theme::words::say;
use crate::game::ui::widgets::{button, choice};

impl View<'_> {
    pub(super) fn editor_panel(&self, editor: &Editor) -> Panel {
        let words = &self.words;
        let position = editor.position();
        let how_to = match (editor.tool, editor.source) {
            (Tool::Seeds, None) => say!(words, "editor-pick-source"),
            (Tool::Seeds, Some(_)) => say!(words, "editor-pick-target"),
            (Tool::Wegs, _) => say!(words, "editor-wegs"),
        };
        let message = match &position {
            Err(error) => self.position_error(error),
            Ok(position) if position.is_over() => {
                format!("{} {how_to}", say!(words, "editor-over"))
            }
            Ok(position) if position.turn() != editor.setup.turn => format!(
                "{} {how_to}",
                say!(words, "editor-passes", name = self.name(editor.setup.turn))
            ),
            Ok(_) if editor.shows_values && editor.values().is_none() => say!(words, "thinking"),
            Ok(position) if editor.shows_values => {
                say!(words, "editor-values", name = self.name(position.turn()))
            }
            Ok(_) => how_to,
        };
        let tool = |label, tool| choice(label, editor.tool == tool, Action::Edit(Edit::Tool(tool)));
        let rows = vec![
            vec![
                tool(say!(words, "tool-seeds"), Tool::Seeds),
                tool(say!(words, "tool-wegs"), Tool::Wegs),
                button(
                    say!(words, "to-move", name = self.name(editor.setup.turn)),
                    Action::Edit(Edit::SwitchTurn),
                ),
            ],
            vec![
                choice(
                    say!(words, "values"),
                    editor.shows_values,
                    Action::Edit(Edit::ToggleValues),
                ),
                button(say!(words, "more"), Action::Open(Menu::SetUp)),
                button(say!(words, "play"), Action::Go(Go::FromHere))
                    .primary()
                    .enabled(position.as_ref().is_ok_and(|position| !position.is_over())),
            ],
        ];
        Panel {
            heading: self.layout.is_wide().then(|| say!(words, "set-up")),
            message,
            is_trouble: position.is_err(),
            rows,
            ..default()
        }
    }
}
