//! The end of a game: who won, the count explained, and what to play next.

use bevy::prelude::*;

use super::NewGameMenu;
use super::start::Begin;
use crate::ai::opponent::Opponent;
use crate::game::board::Layout;
use crate::game::hud::{Narrator, Panel, seeds_from};
use crate::game::library::Results;
use crate::game::modes::review::OpenReview;
use crate::game::table::{Game, Origin, Series};
use crate::game::theme::{Words, palette, say, shortened};
use crate::game::ui::element::{Element, Role, column, picture, row, text};
use crate::game::ui::widgets::{BODY, HEADING, SMALL, button, note};
use crate::game::ui::{Card, add_menu};
use crate::rules::{BySide, GameEnd, Rules, Side, Tally, WegOwner};

/// A win or a loss by this many seeds suggests another opponent at once.
const CLEAR_MARGIN: u8 = 10;

#[derive(Event, Clone, Debug, PartialEq)]
pub struct ResultMenu;

pub fn plugin(app: &mut App) {
    add_menu(app, card);
}

/// Of the series, once that is over.
fn winner(game: &Game) -> Option<Side> {
    let Some(totals) = game.series_totals() else { return game.record.winner() };
    Side::BOTH.into_iter().find(|&side| totals[side] > totals[!side])
}

fn verdict(voice: &Narrator) -> String {
    let game = voice.table.game();
    let verdict = voice.verdict(winner(game));
    if game.series_totals().is_some() {
        say!(voice.words, "series-result", verdict)
    } else {
        verdict
    }
}

/// It stands beside the board, and covers none of it.
pub fn panel(voice: &Narrator, results: &Results, undo: Element) -> Panel {
    let (words, game) = (&voice.words, voice.table.game());
    let score = match (game.series_totals(), game.record.resigned()) {
        (Some(totals), _) => seeds_from(totals, game.near_side()),
        (None, Some(side)) => voice.about("end-resigned", side),
        (None, None) => voice.score_from_near(game.position()),
    };
    let again = if game.awaits_sequel() {
        words.button("second-game", Begin::SecondGame)
    } else {
        words.button("rematch", Begin::Rematch(None))
    };
    let other =
        suggestion(words, game, results).unwrap_or_else(|| words.button("new-game", NewGameMenu));
    let review = words.button("review", OpenReview::Judged).enabled(game.length() > 0);
    // Who has beaten the guide is ready for more.
    let has_outgrown = game.person_and_opponent().is_some_and(|(person, opponent)| {
        opponent == Opponent::GUIDE && game.series.is_none() && winner(game) == Some(person)
    });
    let rows = vec![
        if has_outgrown { vec![again, other.primary()] } else { vec![again.primary(), other] },
        vec![review.quiet(), words.button("result", ResultMenu).quiet(), undo.quiet()],
    ];
    let (headline, mut message) = (format!("{} {score}", verdict(voice)), voice.account());
    if game.series_totals().is_some() {
        message = format!("{message} {headline}");
    }
    Panel { headline: Some((headline, winner(game))), message, rows, ..default() }
}

fn card(_: In<ResultMenu>, voice: Narrator, layout: Res<Layout>, results: Res<Results>) -> Card {
    let (words, game) = (&voice.words, voice.table.game());
    let why = match (game.record.resigned(), game.position().end()) {
        (Some(side), _) if game.series_totals().is_some() => voice.about("end-resigned", side),
        (Some(side), _) => {
            format!("{} {}", voice.about("end-resigned", side), say!(words, "end-count-stood"))
        }
        (_, Some(GameEnd::TooFewSeeds)) => say!(words, "end-few-seeds"),
        (_, Some(GameEnd::Stalled)) => say!(words, "end-stalled"),
        _ => say!(words, "end-all-in-wegs"),
    };
    let mut body = vec![count_table(&voice, &layout), text(why, BODY).tint(palette::SAND)];
    if game.series.is_some() && game.record.resigned().is_some() {
        body.push(note(say!(words, "series-resigned")));
    }
    body.extend(remark(game, &results).map(|key| note(say!(words, key))));
    Card { title: verdict(&voice), width: 500.0, body, ..default() }
}

/// How a game against the computer stands in the results, where that is not plain.
fn remark(game: &Game, results: &Results) -> Option<&'static str> {
    if game.person_and_opponent().is_none() {
        None
    } else if game.origin != Origin::Here {
        Some("result-uncounted")
    } else if results.is_settled_elsewhere(game) {
        Some("result-repeat")
    } else {
        game.is_helped_win().then_some("result-helped")
    }
}

fn count_table(voice: &Narrator, layout: &Layout) -> Element {
    let (game, plan) = (voice.table.game(), layout.plan);
    let sides = [plan.near, !plan.near];
    let cell = |content: Element| {
        row([content]).centred().style(|node| (node.width, node.flex_shrink) = (percent(27), 0.0))
    };
    let line = |key, seeds: BySide<u8>, size| {
        let label: String = say!(voice.words, key);
        let spoken = sides.map(|side| format!("{} {}", voice.short_name(side), seeds[side]));
        let figure =
            |side| text(seeds[side].to_string(), size).bold().tint(plan.seat(side).colour());
        let [near, far] = sides.map(figure).map(cell);
        let spoken = format!("{label}: {}", spoken.join(", "));
        row([text(label, BODY).stretch(), near, far]).role(Role::Described(spoken))
    };
    let part = |of: fn(Tally) -> u8| BySide::from_fn(|side| of(game.position().score().of(side)));
    let room = (layout.viewport.size.x.min(500.0) - 60.0) * 0.27;
    let [near, far] = sides.map(|side| {
        let emblem = picture(plan.seat(side).emblem(), 20.0, plan.seat(side).colour());
        cell(
            column([emblem, text(shortened(&voice.short_name(side), SMALL, room), SMALL)])
                .centred(),
        )
    });
    let by_half = matches!(game.record.rules(), Rules::Selus { wegs: WegOwner::Half, .. });
    let wegs = if by_half { "count-wegs-half" } else { "count-wegs-made" };
    let rule = || Element::default().fill(palette::RULE).style(|node| node.height = px(1));
    let framed = |lines: Vec<Element>| {
        column(lines).gap(5.0).padding(12.0, 10.0).fill(palette::INK).rounded(12.0)
    };
    let mut lines = vec![row([Element::default().stretch(), near, far]).decorative()];
    // What decides comes first, where the smallest screen shows it.
    if let (Some(Series::Second(first)), Some(totals)) = (game.series, game.series_totals()) {
        lines
            .extend([line("count-series", totals, HEADING), line("count-first-game", first, BODY)]);
        lines.push(line("count-second-game", game.winnings(), BODY));
        // The count on the board has no part in the series then.
        if game.record.resigned().is_some() {
            return framed(lines);
        }
        lines.push(rule());
    }
    lines.push(line("count-barn", part(|tally| tally.barn), BODY));
    lines.push(line(wegs, part(|tally| tally.wegs), BODY));
    if game.position().end().is_some_and(|end| end != GameEnd::AllInWegs) {
        lines.push(line("count-leftover", part(|tally| tally.leftover), BODY));
    }
    lines.extend([rule(), line("count-total", part(Tally::total), HEADING)]);
    framed(lines)
}

/// Up after a win, and down after a clear loss or more losses than wins.
fn suggestion(words: &Words, game: &Game, results: &Results) -> Option<Element> {
    let (person, opponent) =
        game.person_and_opponent().filter(|_| game.series != Some(Series::First))?;
    let results = results.against(opponent);
    let is_struggling = results.lost > results.won + 1
        || game.position().score().margin(person).unsigned_abs() >= CLEAR_MARGIN;
    let (key, next) = match game.record.winner()? {
        winner if winner == person => ("level-up", opponent.harder()?),
        _ if is_struggling => ("level-down", opponent.easier()?),
        _ => return None,
    };
    Some(button(say!(words, key, level = words.opponent_title(next)), Begin::Rematch(Some(next))))
}
