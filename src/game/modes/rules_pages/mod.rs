//! The rules pages, each with an example on the real board.

mod about;
mod pages;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

pub use about::AboutMenu;

use crate::game::board::Layout;
use crate::game::frame::{Phase, Phases};
use crate::game::hud::{Panel, add_panel, page_heading};
use crate::game::theme::{Words, say};
use crate::game::ui::Shortcut;
use crate::game::view::{
    Annotations, CloseView, FrontView, Navigation, PanelHeight, Presentation, Suggestion,
    SuggestionKind, add_bookmark,
};
use crate::rules::Rules;
use crate::session::{Game, MoveInput, Session};
use pages::{RulesPage, pages};

/// Opens a rule set's page, counted from 0.
#[derive(Event, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OpenRules(pub Rules, pub usize);

/// Opens a rule set's first page, and leads back to the menu that is open now.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct OpenRulesFromMenu(pub Rules);

/// Plays the page's example, or plays it again.
#[derive(Event, Clone, Debug, PartialEq)]
struct ShowExample;

/// The mode that shows a page of the rules.
#[derive(Component)]
struct RulesReader {
    page: RulesPage,
    index: usize,
    pages: usize,
}

pub fn plugin(app: &mut App) {
    add_panel(app, panel);
    add_bookmark(app, "rules", bookmark);
    app.add_plugins(about::plugin)
        .add_observer(open)
        .add_observer(open_from_menu)
        .add_observer(show_example)
        .add_to_phase(Phase::Reconcile, annotate);
}

fn bookmark(view: Option<FrontView<(&RulesReader, &Session)>>) -> Option<OpenRules> {
    let (reader, session) = *view?;
    Some(OpenRules(session.game.record.rules(), reader.index))
}

fn open(open: On<OpenRules>, mut commands: Commands) {
    if let Some(view) = view(open.0, open.1) {
        commands.open_view(view);
    }
}

fn open_from_menu(open: On<OpenRulesFromMenu>, mut commands: Commands) {
    if let Some(view) = view(open.0, 0) {
        commands.open_view_from_menu(view);
    }
}

fn view(rules: Rules, index: usize) -> Option<(RulesReader, impl Bundle)> {
    let pages = pages(rules);
    let page = *pages.get(index)?;
    let game = Game::exercise_as(page.board, page.title == "conquest");
    let presentation = Presentation {
        panel_height: Some(PanelHeight { wide: 150.0, tall: 220.0 }),
        is_read_only: true,
        names_barns: true,
        waits_between_rounds: false,
        ..default()
    };
    let reader = RulesReader { page, index, pages: pages.len() };
    Some((reader, (Session::new(game, MoveInput::Closed), presentation)))
}

/// The example is previewed until it has been played.
fn annotate(view: FrontView<(&RulesReader, &Session, &mut Annotations)>) {
    let (reader, session, mut annotations) = view.into_inner();
    let example = if session.game.ply() == 0 { reader.page.example } else { None };
    let suggestion = example.map(|pit| Suggestion(pit, SuggestionKind::Example));
    annotations.set_if_neq(Annotations { suggestion, ..default() });
}

fn show_example(_: On<ShowExample>, view: FrontView<(&RulesReader, &mut Session)>) {
    let (reader, mut session) = view.into_inner();
    match (session.replay_animation(), reader.page.example) {
        (None, Some(pit)) => session.play(pit),
        (again, _) => session.animation = again,
    }
}

fn panel(reader: FrontView<&RulesReader>, words: Res<Words>, layout: Res<Layout>) -> Panel {
    let RulesReader { page, index, pages } = **reader;
    let rules = page.board.rules();
    let turn_to = |key, to, keys| words.button(key, OpenRules(rules, to)).shortcut(keys);
    let back = turn_to("back", index.saturating_sub(1), Shortcut::Undo).enabled(index > 0);
    let row = if index + 1 == pages {
        vec![back, words.button("about", AboutMenu), words.button("done", CloseView).primary()]
    } else {
        let has_race = page.title == "guide-opening" && page.board.follows_race();
        let show = words.button("show-me", ShowExample).enabled(page.example.is_some() || has_race);
        vec![back, show, turn_to("next", index + 1, Shortcut::Redo).primary()]
    };
    let rules = words.rules_name(rules);
    let heading = page_heading(&words, index, pages, page.title);
    let heading = Some(if layout.is_wide() { heading } else { format!("{heading} · {rules}") });
    Panel { heading, message: say!(words, page.text), rows: vec![row], ..default() }
}
