//! Resigning, and the card that asks first.

use bevy::prelude::*;

use super::Coach;
use crate::game::hud::Narrator;
use crate::game::theme::{Shape, Words, say};
use crate::game::ui::element::{Element, text};
use crate::game::ui::widgets::BODY;
use crate::game::ui::{Card, CloseMenu, Menus, add_menu};
use crate::game::view::FrontView;
use crate::rules::Side;
use crate::session::{Contest, Game, Session, Standing};

/// Opens the card that asks whether to resign.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct ResignMenu;

#[derive(Event, Clone, Debug, PartialEq)]
struct Resign;

pub fn plugin(app: &mut App) {
    add_menu(app, resign_card);
    app.add_observer(resign);
}

pub fn resign_tile(words: &Words, game: &Game) -> Element {
    words.tile(Shape::Flag, "resign", ResignMenu).enabled(game.can_resign())
}

fn resign(_: On<Resign>, view: FrontView<(&mut Coach, &mut Session)>, mut menus: ResMut<Menus>) {
    let (mut coach, mut session) = view.into_inner();
    coach.praise = None;
    session.resign();
    menus.close_all();
}

fn resign_card(_: In<ResignMenu>, narrator: Narrator) -> Card {
    let words = &narrator.words;
    let game = narrator.views.game();
    let side = game.resigning_side();
    let key = if game.record.is_match() { "resign-match" } else { "resign-game" };
    let loser = narrator.short_name(side);
    let winner = narrator.short_name(!side);
    let question = say!(words, key, who = narrator.person(side), loser, winner);
    let mut body = vec![text(question, BODY)];
    body.extend(cost_in_series(&narrator, side).map(|cost| text(cost, BODY)));
    // The game goes on behind this card, and may end.
    let resign = words.button("resign", Resign).enabled(game.can_resign());
    let footer = vec![resign, words.button("play-on", CloseMenu).primary()];
    Card { title: say!(words, "resign"), width: 400.0, body, footer, ..default() }
}

/// What a resignation would do to a series.
fn cost_in_series(narrator: &Narrator, loser: Side) -> Option<String> {
    let game = narrator.views.game();
    let mut record = game.to_link().record;
    record.resign(loser);
    let contest = Contest { record: &record, series: Some(game.series?) };
    let score = narrator.score(Standing::by_score(contest.seeds_for_series()));
    let counts = say!(narrator.words, "would-count-as", score);
    let Some(result) = contest.result() else { return Some(counts) };
    let series = say!(narrator.words, "series-result", verdict = narrator.verdict(result.winner));
    Some(format!("{counts} {series} {}", narrator.score(result)))
}
