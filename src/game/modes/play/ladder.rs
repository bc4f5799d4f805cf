//! The result of a game away from the journey: how it has moved the rating, and whom to play next.

use bevy::prelude::*;

use super::NewGameMenu;
use super::result::{self, rematch_button};
use super::start::PlayNext;
use crate::game::hud::{Narrator, Panel, with_sign};
use crate::game::library::{Results, is_ladder_game};
use crate::game::medallions::Medallions;
use crate::game::theme::{Shape, Words, palette, say};
use crate::game::ui::element::{Element, Role, nothing, picture, row, text};
use crate::game::ui::widgets::{LEAD, button, note};
use crate::ladder::{Mood, Rival};
use crate::session::Game;

pub fn result_panel(
    narrator: &Narrator,
    results: &Results,
    medallions: &Medallions,
    undo: Element,
) -> Panel {
    let words = &narrator.words;
    let game = narrator.views.game();
    let again = rematch_button(words, game);
    let buttons = match other_rival(game, results) {
        None => [again.primary(), words.button("new-game", NewGameMenu)],
        Some(rival) => {
            let label = say!(words, "play-rival", name = words.rival_name(rival));
            let mut other = button(label, PlayNext { new_opponent: Some(rival.opponent()) });
            other.children.insert(0, medallions.portrait(rival, Mood::Calm, 34.0));
            [again, other.primary()]
        }
    };
    Panel {
        illustration: rating_change(words, game, results),
        ..result::panel(narrator, buttons, undo)
    }
}

/// The rival to offer after a game. A win leads up a rung at least, even if it has left the rating alone.
fn other_rival(game: &Game, results: &Results) -> Option<Rival> {
    let (person, opponent) = game.person_and_opponent()?;
    let rival = Rival::of(opponent);
    let next = results.rating().next_rival();
    if game.contest().winner()? == person {
        Rival::ALL.into_iter().find(|&other| other > rival && other >= next)
    } else {
        (next < rival).then_some(next)
    }
}

fn rating_change(words: &Words, game: &Game, results: &Results) -> Option<Element> {
    let ratings = results.rating_around(game).filter(|_| is_ladder_game(game))?;
    let [before, after] = ratings.map(|rating| rating.points().cast_signed());
    let rating = say!(words, "rating", rating = after);
    let change = match after - before {
        0 if game.is_helped() => note(say!(words, "rating-helped")),
        0 => nothing(),
        change @ 1.. => text(with_sign(change), LEAD).bold().tint(palette::LEAF).popping_in(),
        change => text(with_sign(change), LEAD).tint(palette::SAND),
    };
    let spoken = format!("{rating}, {}", change.texts().concat());
    let star = picture(Shape::Star, 20.0, palette::AMBER);
    let line = row([star, text(rating, LEAD).bold().rigid(), change]).gap(8.0).padding(0.0, 6.0);
    Some(line.role(Role::Described(spoken)))
}
