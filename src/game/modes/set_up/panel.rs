//! The board editor's panel and menu.

use bevy::prelude::*;

use super::{BoardEditor, Edit, OpenSetUp, PlayDraft, SavedDraft, Tool, has_all_tools, start_of};
use crate::game::board::Layout;
use crate::game::hud::{Narrator, Panel};
use crate::game::library::{ShareAction, position_error};
use crate::game::medallions::Medallions;
use crate::game::settings::{NewGameForm, choices};
use crate::game::theme::say;
use crate::game::ui::element::nothing;
use crate::game::ui::widgets::{button, choice, grid, note};
use crate::game::ui::{Card, CloseMenu, Forms, Shortcut};
use crate::game::view::{Draft, FrontView, Views};
use crate::rules::Rules;

/// Opens the board editor's menu.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct SetUpMenu;

pub fn panel(
    view: FrontView<(&BoardEditor, &Draft)>,
    narrator: Narrator,
    layout: Res<Layout>,
) -> Panel {
    let (editor, draft) = *view;
    let words = &narrator.words;
    let position = draft.position();
    let turn = draft.setup.turn;
    let about_turn = |key| say!(words, key, name = narrator.name(turn));
    let how_to = match (editor.tool(draft), draft.source) {
        (Tool::Seeds, None) => say!(words, "editor-pick-source"),
        (Tool::Seeds, Some(_)) => say!(words, "editor-pick-target"),
        (Tool::Wegs, _) => say!(words, "editor-wegs"),
        (Tool::Pits, _) if editor.has_tried_first_pit => say!(words, "editor-first-pit"),
        (Tool::Pits, _) => say!(words, "editor-pits"),
    };
    let message = match &position {
        Err(error) => position_error(words, error),
        Ok(position) if position.is_over() => format!("{} {how_to}", say!(words, "editor-over")),
        Ok(position) if position.turn() != turn => {
            format!("{} {how_to}", about_turn("editor-passes"))
        }
        Ok(_) if !editor.shows_values => how_to,
        Ok(_) if editor.values().is_empty() => say!(words, "thinking"),
        Ok(_) => about_turn("editor-values"),
    };
    let tool = |(key, tool)| choice(say!(words, key), editor.tool(draft) == tool, Edit::Tool(tool));
    let switch_turn = button(about_turn("to-move"), Edit::SwitchTurn);
    let tools = [("tool-seeds", Tool::Seeds), ("tool-wegs", Tool::Wegs), ("tool-pits", Tool::Pits)];
    let mut tools = if has_all_tools(draft) { tools.map(tool).into() } else { Vec::new() };
    tools.push(switch_turn);
    let is_playable = position.as_ref().is_ok_and(|position| !position.is_over());
    let others = vec![
        choice(say!(words, "values"), editor.shows_values, Edit::ToggleValues),
        words.button("more", SetUpMenu),
        words.button("play", PlayDraft).primary().enabled(is_playable),
    ];
    let heading = layout.is_wide().then(|| say!(words, "set-up"));
    let is_error = position.is_err();
    let extra = editor.replaced.map(|_| words.button("undo", Edit::Undo).shortcut(Shortcut::Undo));
    Panel { heading, message, is_error, rows: vec![tools, others], extra, ..default() }
}

pub fn card(
    _: In<SetUpMenu>,
    forms: Forms,
    medallions: Res<Medallions>,
    views: Views,
    form: Res<NewGameForm>,
    saved: Res<SavedDraft>,
) -> Card {
    let words = &forms.words;
    let is_legal = views.front().position().is_ok();
    let tools = [
        words.button("editor-reset", Edit::Reset),
        words.button("editor-clear", Edit::Clear),
        words.button("copy-position", ShareAction::CopyPosition).enabled(is_legal),
        words.button("copy-link", ShareAction::CopyLink).enabled(is_legal),
    ];
    let rules = views.front().rules();
    let setup = views.front().setup();
    let has_another = saved.board().is_some_and(|board| board.setup != setup);
    let last = words.button("editor-last", OpenSetUp::Saved).enabled(has_another);
    let mut body = vec![grid(2, tools), last];
    body.extend(choices::rules(&forms, rules));
    let is_past_opening = setup != start_of(rules) && matches!(rules, Rules::Selus { .. });
    body.push(if is_past_opening { note(say!(words, "editor-no-opening")) } else { nothing() });
    body.push(choices::opponent(&forms, &medallions, &form));
    let footer = vec![words.button("done", CloseMenu).primary()];
    let title = say!(words, "set-up");
    Card { title, width: 660.0, has_fixed_height: true, body, footer, ..default() }
}
