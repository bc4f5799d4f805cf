//! The rows that choose an opponent, a board and a rule set, for any form that starts a game.

use bevy::prelude::*;

use super::{Board, GameOption, NewGameForm};
use crate::fresh::HEAD_STARTS;
use crate::game::medallions::Medallions;
use crate::game::theme::{Words, palette, say};
use crate::game::ui::Forms;
use crate::game::ui::element::{ControlKind, Element, nothing, row, text};
use crate::game::ui::widgets::{BODY, buttons, choice, entry, grid, note, pressable};
use crate::ladder::{Mood, Rival};
use crate::rules::Opening::{Ends, Long, Race};
use crate::rules::{Rules, WegOwner};

pub fn opponent(forms: &Forms, medallions: &Medallions, form: &NewGameForm) -> Element {
    let kinds = [("computer", false), ("friend", true)];
    let mut rows = vec![forms.one_of(form.against_friend, kinds, GameOption::AgainstFriend)];
    if !form.against_friend {
        rows.extend(rivals(&forms.words, medallions, Rival::of(form.opponent)));
    }
    forms.labelled("opponent", rows)
}

/// Every rival's portrait, from the weakest up, and a line on the chosen one.
fn rivals(words: &Words, medallions: &Medallions, chosen: Rival) -> [Element; 3] {
    let option = |rival| {
        let is_chosen = rival == chosen;
        let mood = if is_chosen { Mood::Pleased } else { Mood::Calm };
        let portrait = medallions.portrait(rival, mood, 40.0);
        let face = row([portrait.dimmed(if is_chosen { 1.0 } else { 0.45 })]).centred();
        let button =
            pressable(face, words.rival_name(rival), GameOption::Opponent(rival.opponent()));
        let button = button.kind(ControlKind::Choice(is_chosen));
        if is_chosen { button.fill(palette::CREAM) } else { button.quiet() }
    };
    let name =
        say!(words, "rival-rated", name = words.rival_name(chosen), rating = chosen.rating());
    let faces = grid(6, Rival::ALL.map(option)).gap(2.0);
    [faces, text(name, BODY).bold().tint(palette::AMBER), note(words.about_rival(chosen))]
}

/// The row for the board. Two friends, named with the one who fills the form in first, may also take a
/// head start.
pub fn board(forms: &Forms, form: &NewGameForm, friends: Option<[String; 2]>) -> Element {
    let words = &forms.words;
    let chosen = form.board(friends.is_some());
    let option = |(key, board)| {
        let is_allowed = board == Board::Usual || form.allows_fresh_board();
        choice(say!(words, key), board == chosen, GameOption::Board(board)).enabled(is_allowed)
    };
    let even = [("board-usual", Board::Usual), ("board-fresh", Board::Fresh)];
    let uneven = friends.is_some().then_some(("head-start", Board::HeadStart));
    let mut rows = vec![buttons(even.into_iter().chain(uneven).map(option))];
    match (chosen, friends) {
        (Board::HeadStart, Some(names)) => {
            let receivers = names.into_iter().zip([false, true]).map(|(name, is_theirs)| {
                let is_chosen = form.is_head_start_theirs == is_theirs;
                choice(name, is_chosen, GameOption::HeadStartTheirs(is_theirs)).equal_share()
            });
            let sizes = HEAD_STARTS.map(|seeds| {
                let label = say!(words, "seed-count", seeds);
                choice(label, form.head_start == seeds, GameOption::HeadStart(seeds))
            });
            let about = note(say!(words, "head-start-about", seeds = form.head_start));
            rows.extend([buttons(receivers), buttons(sizes), about]);
        }
        (Board::Usual, _) => rows.push(note(say!(words, "board-usual-about"))),
        _ => rows.push(note(say!(words, "board-fresh-about"))),
    }
    forms.labelled("board", rows)
}

/// Opens the list of places, at the rules that are chosen.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct TraditionsMenu(pub Rules);

/// The rows for the place whose rules are played, and for the two options of Selus.
pub fn rules(forms: &Forms, rules: Rules) -> [Element; 3] {
    let words = &forms.words;
    let set = GameOption::Rules;
    let about = |key| note(say!(words, key));
    let [special, _] = words.about_tradition(rules);
    let name = words.rules_name(rules);
    let place = entry(name, special, say!(words, "change"), TraditionsMenu(rules).into());
    let game = forms.labelled("rules", [place]);
    let Rules::Selus { opening, wegs } = rules else { return [game, nothing(), nothing()] };

    let openings = [("opening-ends", Ends), ("opening-long", Long), ("opening-race", Race)];
    let opening_note = about(match opening {
        Ends => "opening-ends-about",
        Long => "opening-long-about",
        Race => "opening-race-about",
    });
    let openings = forms.one_of(opening, openings, |opening| set(Rules::Selus { opening, wegs }));
    let owners = [("wegs-maker", WegOwner::Maker), ("wegs-half", WegOwner::Half)];
    let owners = forms.one_of(wegs, owners, |wegs| set(Rules::Selus { opening, wegs }));
    let opening = forms.labelled("opening", [openings, opening_note]);
    [game, opening, forms.labelled("wegs-count", [owners])]
}
