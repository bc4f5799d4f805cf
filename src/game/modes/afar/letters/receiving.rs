//! Opening a friend's link: it joins its saved game, or is said to be at odds with it.

use bevy::prelude::*;

use super::next_series;
use crate::game::library::{OpenLetter, Shelf};
use crate::game::settings::typed_name;
use crate::game::table::{Afar, Game, GameId, Origin, Post, Series, Start, Table};
use crate::game::theme::{Words, say};
use crate::game::ui::element::text;
use crate::game::ui::widgets::{BODY, note};
use crate::game::ui::{Card, CloseMenu, Notice, Tone, add_menu};
use crate::post::{Bearing, Letter};

/// Says what the link would do to the saved game, which lies behind the card.
#[derive(Event, Clone, Debug, PartialEq)]
struct OddsMenu(Letter, Bearing);

#[derive(Event, Clone, Debug, PartialEq)]
struct TakeTheLinks(Letter);

pub fn plugin(app: &mut App) {
    add_menu(app, odds_card);
    app.add_observer(open).add_observer(take_the_links);
}

fn bearing(letter: &Letter, saved: &Game) -> Bearing {
    match saved.post().and(saved.own_side()) {
        Some(own) => Bearing::of(&letter.record, &saved.record, own),
        None => Bearing::Rewrites { ply: 0, is_own: false },
    }
}

/// Two windows may have made two lines of one game, of which the friend has answered one.
fn saved_line(letter: &Letter, shelf: &mut Shelf) -> Option<Game> {
    let trunk = GameId(letter.game);
    let branches = shelf.going_on_afar().into_iter().filter_map(|id| shelf.reread(id));
    let mut branches = branches.filter(|game| game.branch_of == Some(trunk));
    let answered = branches.find(|game| matches!(bearing(letter, game), Bearing::Onward(_)));
    answered.or_else(|| shelf.reread(trunk))
}

fn open(open: On<OpenLetter>, mut shelf: Shelf, mut commands: Commands) {
    let OpenLetter { ref letter, ref site, is_reload } = *open;
    let Some(mut game) = saved_line(letter, &mut shelf) else {
        let mut game = first_letter(letter, site.clone(), &mut shelf);
        if is_reload {
            // Nothing could be saved, so whether it was sent is not known.
            game.seek(usize::MAX);
            game.post_mut().into_iter().for_each(|post| (post.shared, post.is_new) = (None, false));
        }
        return commands.trigger(Start(game));
    };
    if let Some((post, site)) = game.post_mut().filter(|it| it.site.is_empty()).zip(site.clone()) {
        post.site = site;
    }
    let (bearing, is_addressee) = (bearing(letter, &game), game.own_side() == Some(letter.you));
    match &bearing {
        Bearing::Onward(record) => {
            let has_resigned_unheard =
                game.is_due_to_be_sent() && game.record.resigned() == game.own_side();
            game.take_record(record.clone());
            take_in(&mut game, letter);
            let moves = game.length();
            let post = game.post_mut().filter(|_| has_resigned_unheard);
            post.into_iter().for_each(|post| post.shared = Some(moves));
        }
        Bearing::Same if is_addressee && !is_reload => game.seek(game.friends_turn_start()),
        _ => {}
    }
    commands.trigger(Start(game));
    match bearing {
        Bearing::Rewrites { .. } | Bearing::PlaysForYou => {
            commands.trigger(OddsMenu(letter.clone(), bearing))
        }
        _ if is_reload => {}
        Bearing::Older => commands.trigger(Notice::keyed(Tone::Trouble, "link-older")),
        Bearing::Same if !is_addressee => {
            commands.trigger(Notice::keyed(Tone::Trouble, "link-own"))
        }
        _ => {}
    }
}

/// For a game that now has the letter's moves.
fn take_in(game: &mut Game, letter: &Letter) {
    let friend = !game.near_side();
    if !letter.names[friend].trim().is_empty() {
        game.set_name(friend, &typed_name(&letter.names[friend]));
    }
    game.note_shared();
    game.has_news = true;
}

fn first_letter(letter: &Letter, site: Option<String>, shelf: &mut Shelf) -> Game {
    let id = GameId(letter.game);
    let is_second = matches!(letter.series, Some(Series::Second(_)));
    let before = shelf.reread(if is_second { id.sequel() } else { id.later_by(-1) });
    let post = Post { site: site.unwrap_or_default(), shared: None, is_new: before.is_none() };
    let mut game = Game::apart(id, letter.record.clone(), Some(letter.you), Afar::Post(post));
    game.set_name(letter.you, &typed_name(&letter.names[letter.you]));
    take_in(&mut game, letter);
    // The first game's count is taken on trust only where it is not known here.
    game.series = before.filter(Game::awaits_sequel).map_or(letter.series, |it| next_series(&it));
    game.origin = Origin::Received;
    game.seek(game.friends_turn_start());
    game
}

fn odds_card(
    In(OddsMenu(letter, bearing)): In<OddsMenu>,
    words: Res<Words>,
    table: Res<Table>,
) -> Card {
    let game = table.game();
    let (what, why) = match bearing {
        Bearing::Rewrites { ply, is_own } => {
            let key = if is_own { "link-rewrites-yours" } else { "link-rewrites" };
            (say!(words, key, number = ply + 1), say!(words, "link-rewrites-note"))
        }
        _ => (say!(words, "link-plays-for-you"), say!(words, "link-plays-for-you-note")),
    };
    // A finished game never changes.
    let may_change = game.post().is_some() && !game.record.is_over();
    let footer = vec![
        words.button("take-the-links", TakeTheLinks(letter)).enabled(may_change),
        words.button("keep-mine", CloseMenu).primary(),
    ];
    let (title, body) = (say!(words, "link-at-odds"), vec![text(what, BODY), note(why)]);
    Card { title, width: 440.0, body, footer, ..default() }
}

fn take_the_links(taken: On<TakeTheLinks>, table: Res<Table>, mut commands: Commands) {
    let mut game = table.game().clone();
    game.take_record(taken.0.record.clone());
    game.seek(game.friends_turn_start());
    take_in(&mut game, &taken.0);
    commands.trigger(Start(game));
}
