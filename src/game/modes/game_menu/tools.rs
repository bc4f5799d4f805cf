//! The one card for the tools of experts: records, positions, files and the board editor.

use bevy::prelude::*;

use crate::game::library::{ShareAction, open_buttons};
use crate::game::modes::set_up::OpenSetUp;
use crate::game::theme::{Words, say};
use crate::game::ui::Card;
use crate::game::ui::widgets::{grid, note};
use crate::game::view::Views;

/// Opens the card of tools.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct ToolsMenu;

pub fn card(_: In<ToolsMenu>, words: Res<Words>, views: Views) -> Card {
    let mut body = Vec::new();
    if views.shows_running() {
        let buttons = [
            words.button("copy-record", ShareAction::CopyRecord),
            words.button("copy-position", ShareAction::CopyPosition),
            words.button("save-file", ShareAction::SaveFile).single_press(),
            words.button("set-up", OpenSetUp::FromGame),
        ];
        body.push(grid(2, buttons));
    } else {
        body.push(words.button("set-up", OpenSetUp::FromForm));
    }
    body.extend([note(say!(words, "open-note")), grid(2, open_buttons(&words))]);
    Card { title: say!(words, "tools"), width: 460.0, body, ..default() }
}
