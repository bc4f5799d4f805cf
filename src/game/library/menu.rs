//! The list of past games, under the results against each level.

use bevy::prelude::*;

use super::sharing::open_buttons;
use super::shelf::Results;
use super::stored::SavedGame;
use super::{Library, Resume};
use crate::game::host;
use crate::game::hud::{name_in, score_from};
use crate::game::theme::{Words, palette, say};
use crate::game::ui::Card;
use crate::game::ui::element::{Element, column, text};
use crate::game::ui::widgets::{BODY, buttons, entry};
use crate::record::Level;

const GAMES_A_PAGE: usize = 10;

/// With the page, from 0.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct PastGames(pub usize);

pub fn card(In(PastGames(page)): In<PastGames>, words: Res<Words>, library: Res<Library>) -> Card {
    let results = Level::all().filter_map(|level| {
        let Results { won, drawn, lost } = library.results_against(level);
        let tally = say!(words, "results", won, drawn, lost);
        (won + drawn + lost > 0)
            .then(|| text(format!("{}: {tally}", words.level_name(level)), BODY))
    });
    let mut body = vec![column(results).gap(2.0)];
    let listed = library.saves().skip(page * GAMES_A_PAGE).take(GAMES_A_PAGE);
    body.extend(listed.map(|saved| past_game(&words, saved)));
    match library.games().len().div_ceil(GAMES_A_PAGE) {
        0 => body.push(text(say!(words, "no-games"), BODY).tint(palette::SAND)),
        1 => {}
        pages => body.push(buttons([
            words.button("newer", PastGames(page.saturating_sub(1))).enabled(page > 0),
            words.button("older", PastGames(page + 1)).enabled(page + 1 < pages),
        ])),
    }
    let footer = open_buttons(&words).into();
    Card { title: say!(words, "past-games"), width: 560.0, body, footer, ..default() }
}

fn past_game(words: &Words, SavedGame { saved_at, game }: &SavedGame) -> Element {
    let (near, name) = (game.near_side(), |side| name_in(words, game, side));
    let state = match game.record.resigned() {
        _ if !game.is_over() => say!(words, "unfinished", moves = game.ply()),
        Some(side) => say!(words, "resigned-by", name = name(side)),
        None => say!(words, "finished"),
    };
    let rules = words.rules_name(game.record.rules());
    let detail = format!("{} · {rules} · {state}", host::date(*saved_at));
    let heading = format!("{} – {}", name(near), name(!near));
    entry(heading, detail, score_from(game.position(), near), Resume(game.id).into())
}
