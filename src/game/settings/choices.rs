//! The rows that choose an opponent and a rule set, for any form that starts a game.

use super::{Setting, Settings};
use crate::game::theme::say;
use crate::game::ui::element::{Element, nothing};
use crate::game::ui::widgets::{choice, grid, note};
use crate::game::ui::{Forms, Intent};
use crate::record::Level;
use crate::rules::Opening::{Ends, Long, Race};
use crate::rules::{Rules, WegOwner};

pub fn opponent(forms: &Forms, settings: &Settings) -> [Element; 2] {
    let (words, chosen) = (&forms.words, settings.level);
    let kinds = [("computer", false), ("friend", true)];
    let kinds = forms.one_of(settings.against_friend, kinds, Setting::AgainstFriend);
    let level = |level: Level| {
        choice(level.to_string(), level == chosen, Setting::Level(level))
            .named(words.level_name(level))
    };
    let about =
        say!(words, "level-about", level = chosen.number(), title = words.level_title(chosen));
    let levels = forms.labelled("level", [grid(6, Level::all().map(level)), note(about)]);
    [forms.labelled("opponent", [kinds]), if settings.against_friend { nothing() } else { levels }]
}

/// The game, and then its two options.
pub fn rules<I: Intent>(forms: &Forms, rules: Rules, set: fn(Rules) -> I) -> [Element; 3] {
    let about = |key| note(say!(forms.words, key));
    let (selus, game_note) = match rules {
        Rules::Selus { .. } => (rules, about("selus-about")),
        Rules::Massawa => (Rules::default(), about("massawa-about")),
        Rules::Adowa => (Rules::default(), about("adowa-about")),
    };
    let games = [("selus", selus), ("massawa", Rules::Massawa), ("adowa", Rules::Adowa)];
    let game = forms.labelled("rules", [forms.one_of(rules, games, set), game_note]);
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
