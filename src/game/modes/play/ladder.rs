//! The result of a game away from the journey: how it has moved the rating, and whom to play next.

use super::NewGameMenu;
use super::result::{self, rematch_button};
use super::start::PlayNext;
use crate::game::hud::{Narrator, Panel, with_sign};
use crate::game::library::{Results, is_ladder_game};
use crate::game::medallions::{Medallions, rating_label};
use crate::game::theme::{Shape, Words, palette, say};
use crate::game::ui::element::{Element, Role, nothing, picture, row, text};
use crate::game::ui::widgets::{LEAD, button, note};
use crate::ladder::{Mood, PlayerRating, Rival};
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
    let die = picture(Shape::Die, 18.0, palette::CREAM);
    let fresh = words.button("rematch-fresh", PlayNext::OnFreshBoard).with_icon(die);
    let offers_fresh = game.has_usual_start() && game.series.is_none();
    let has_won = game.own_side().is_some_and(|own| game.contest().winner() == Some(own));
    let (buttons, lesser) = match other_rival(game, results) {
        None if offers_fresh => ([again.primary(), fresh], undo),
        None => ([again.primary(), words.button("new-game", NewGameMenu)], undo),
        Some(rival) => {
            let label = say!(words, "play-rival", name = words.rival_name(rival));
            let portrait = medallions.portrait(rival, Mood::Calm, 34.0);
            let other =
                button(label, PlayNext::Against(rival.opponent())).primary().with_icon(portrait);
            // A winner who is led up the ladder has no use for Undo, or for the same game again.
            if offers_fresh && has_won {
                ([fresh, other], nothing())
            } else {
                ([again, other], undo)
            }
        }
    };
    Panel {
        illustration: rating_change(words, game, results),
        ..result::panel(narrator, buttons, lesser)
    }
}

/// The rival to offer after a game: a stronger one after a win, and perhaps a weaker one after a loss.
fn other_rival(game: &Game, results: &Results) -> Option<Rival> {
    let (person, opponent) = game.person_and_opponent()?;
    let rival = Rival::of(opponent);
    let has_won = game.contest().winner()? == person;
    let next = results.rating().next_rival(has_won.then_some(rival));
    (if has_won { next > rival } else { next < rival }).then_some(next)
}

fn rating_change(words: &Words, game: &Game, results: &Results) -> Option<Element> {
    let ratings = results.rating_around(game).filter(|_| is_ladder_game(game))?;
    // A newcomer who has taken a hint from the Guide has no rating yet to be told of.
    if !results.has_rated_game() && game.person_and_opponent()?.1 == Rival::Guide.opponent() {
        return None;
    }
    let [before, after] = ratings.map(|rating| rating.points());
    // A rating of nothing would only mock a beginner who has lost to the Guide.
    if after == 0 {
        return None;
    }
    let change = match after.cast_signed() - before.cast_signed() {
        0 if game.is_helped() => note(say!(words, "rating-helped")),
        0 => nothing(),
        // A newcomer has earned no points yet, so their first game shows no loss of any.
        ..0 if ratings[0] == PlayerRating::default() => nothing(),
        change @ 1.. => text(with_sign(change), LEAD).bold().tint(palette::LEAF).popping_in(),
        change => text(with_sign(change), LEAD).tint(palette::SAND),
    };
    let line = row([rating_label(words, after), change]).gap(8.0).padding(0.0, 6.0);
    let spoken = line.texts().join(", ");
    Some(line.role(Role::Described(spoken)))
}
