//! The review's panel, and the card that lists all the moves.

use bevy::prelude::*;

use super::graph::{graph, legend};
use super::study::OpenStudy;
use super::summary::{SummaryMenu, judgement};
use super::{GoToMove, OpenRound, PlayFromHere, Review};
use crate::game::board::Layout;
use crate::game::hud::{Narrator, Panel};
use crate::game::theme::{Shape, palette, say};
use crate::game::ui::element::{ControlKind, Element, nothing, picture, row};
use crate::game::ui::widgets::{button, buttons, choice, grid, icon_button};
use crate::game::ui::{Card, Menus, Shortcut};
use crate::game::view::FrontView;
use crate::session::{Game, Session};

/// Opens the card that lists all the moves.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct AllMovesMenu;

pub fn panel(
    view: FrontView<(&Review, &Session)>,
    narrator: Narrator,
    layout: Res<Layout>,
    menus: Res<Menus>,
) -> Panel {
    // The summary has its own graph, which would be seen twice.
    if menus.shows::<SummaryMenu>() {
        return default();
    }
    let (review, session) = *view;
    let words = &narrator.words;
    let game = &session.game;
    let step = |key, to, keys| icon_button(Shape::Chevron, say!(words, key), to).shortcut(keys);
    let mut previous = step("previous-move", GoToMove::Previous, Shortcut::Undo);
    previous.children[0].look.half_turns = 1.0;
    let resume = if review.is_judged() { "try-from-here" } else { "play-from-here" };
    let stepper = vec![
        previous.enabled(game.ply() > 0),
        step("next-move", GoToMove::Next, Shortcut::Redo).enabled(!game.is_at_latest()),
        words.button(resume, PlayFromHere(None)).enabled(!game.position().is_over()),
    ];
    let (message, moves) = if review.is_judged() {
        let is_mistake = review.verdict(game.ply()).is_some_and(|it| it.lost > 0);
        let why = words.button("why", OpenStudy(game.ply())).enabled(is_mistake);
        (verdict(&narrator, review), vec![words.button("story", SummaryMenu), why])
    } else {
        let counter = say!(words, "move-of", number = game.ply(), moves = game.length());
        let narration = narrator.last_move_text().unwrap_or_default();
        (format!("{counter} {narration}"), nearby_moves(&narrator, &layout))
    };
    // The stepper is placed where the changing row of moves cannot shift it.
    let rows = if layout.is_wide() { vec![stepper, moves] } else { vec![moves, stepper] };
    let graph = review
        .is_judged()
        .then(|| row([graph(&narrator, &layout, review).stretch(), legend(words)]).gap(8.0));
    let heading =
        review.full_record.conquest().map(|conquest| narrator.standing(review.round, &conquest));
    Panel { heading, message, illustration: graph, rows, ..default() }
}

pub fn all_moves_card(
    _: In<AllMovesMenu>,
    review: Option<FrontView<&Review>>,
    narrator: Narrator,
    layout: Res<Layout>,
) -> Card {
    let Some(review) = review else { return default() };
    let columns = ((layout.viewport.size.x.min(560.0) - 60.0) / 76.0) as u16;
    let moves =
        (0..=narrator.views.game().length()).map(|ply| listed_move(&narrator, &layout, ply));
    let body = vec![round_tabs(&narrator, &review), grid(columns, moves)];
    Card { title: say!(narrator.words, "all-moves"), width: 560.0, body, ..default() }
}

/// A tab for each round of a match that has a move.
pub fn round_tabs(narrator: &Narrator, review: &Review) -> Element {
    let played =
        review.full_record.round_starts().filter(|&first| first < review.full_record.moves().len());
    let rounds @ 2.. = played.count() else { return nothing() };
    buttons((0..rounds).map(|round| {
        let label = say!(narrator.words, "round", round = round + 1);
        choice(label, round == review.round, OpenRound(round))
    }))
}

fn move_button(game: &Game, label: String, ply: usize) -> Element {
    let button = button(label, GoToMove::To(ply)).kind(ControlKind::Choice(ply == game.ply()));
    if ply == game.ply() { button.fill(palette::CREAM).tint(palette::INK).bold() } else { button }
}

/// The button that leads to the position after move number `ply`.
fn listed_move(narrator: &Narrator, layout: &Layout, ply: usize) -> Element {
    let game = narrator.views.game();
    let Some(before) = ply.checked_sub(1) else {
        return move_button(game, say!(narrator.words, "beginning"), 0);
    };
    let mover = layout.geometry.seat(game.record.position_at(before).turn());
    let button = move_button(game, format!("{ply}.\u{a0}{}", game.record.moves()[before]), ply);
    button.with_icon(picture(mover.emblem(), 11.0, mover.colour())).gap(4.0)
}

/// The All moves button, and as many of the moves around the current one as fit.
fn nearby_moves(narrator: &Narrator, layout: &Layout) -> Vec<Element> {
    let game = narrator.views.game();
    let width = layout.panel.width();
    let room = if layout.is_wide() { (width - 390.0) / 104.0 } else { (width - 92.0) / 80.0 };
    let room = (room as usize).max(1);
    let first = game.ply().saturating_sub(room / 2).min((game.length() + 1).saturating_sub(room));
    let moves = (first..=game.length()).take(room).map(|ply| listed_move(narrator, layout, ply));
    [narrator.words.button("all-moves", AllMovesMenu)].into_iter().chain(moves).collect()
}

fn verdict(narrator: &Narrator, review: &Review) -> String {
    let words = &narrator.words;
    let game = narrator.views.game();
    let Some(&pit) = game.record.moves().get(game.ply()) else {
        return say!(words, "review-end");
    };
    let mover = game.position().turn();
    let number = game.ply() + 1;
    let who = narrator.person(mover);
    let name = narrator.short_name(mover);
    let head = say!(words, "review-move", number, who, name, pit);
    let verdict = review.verdict(game.ply()).map(|verdict| judgement(narrator, mover, verdict));
    format!("{head} {}", verdict.unwrap_or_else(|| say!(words, "thinking")))
}
