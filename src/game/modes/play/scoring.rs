//! The Scoring card, which explains the final count.

use bevy::prelude::*;

use super::result::{match_decider, verdict};
use crate::game::board::Layout;
use crate::game::hud::Narrator;
use crate::game::library::Results;
use crate::game::theme::{palette, say, shortened};
use crate::game::ui::Card;
use crate::game::ui::element::{Element, Role, column, picture, row, text};
use crate::game::ui::widgets::{BODY, HEADING, SMALL, note};
use crate::rules::{BySide, GameEnd, Rules, Tally, WegOwner};
use crate::session::{Game, Origin, Series};

/// Opens the Scoring card.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct ScoringMenu;

pub fn card(
    _: In<ScoringMenu>,
    narrator: Narrator,
    layout: Res<Layout>,
    results: Res<Results>,
) -> Card {
    let words = &narrator.words;
    let game = narrator.views.game();
    let end = narrator.views.session().shown();
    let why = match (game.record.resigned(), end.end()) {
        (Some(side), _) if matches!(game.series, Some(Series::Second(_))) => {
            narrator.resignation(side)
        }
        (Some(side), _) => {
            format!("{} {}", narrator.resignation(side), say!(words, "end-count-stood"))
        }
        (_, Some(GameEnd::TooFewSeeds)) => say!(words, "end-few-seeds"),
        (_, Some(GameEnd::EmptyHalf)) => say!(words, "end-empty-half"),
        (_, Some(GameEnd::Stalled)) if !end.rules().has_wegs() => say!(words, "end-no-capture"),
        (_, Some(GameEnd::Stalled)) => say!(words, "end-stalled"),
        _ => say!(words, "end-all-in-wegs"),
    };
    let mut body = vec![count_table(&narrator, &layout), text(why, BODY).tint(palette::SAND)];
    if game.series.is_some() && game.record.resigned().is_some() {
        body.push(note(say!(words, "series-resigned")));
    }
    body.extend(match_decider(&narrator).map(|it| text(it, BODY)));
    body.extend(remark(game, &results).map(|key| note(say!(words, key))));
    Card { title: verdict(&narrator), width: 500.0, body, ..default() }
}

/// The key of a note on how a game against the computer counts in the results, if it needs one.
fn remark(game: &Game, results: &Results) -> Option<&'static str> {
    if game.person_and_opponent().is_none() || !game.is_over() || game.stop().is_some() {
        None
    } else if game.origin != Origin::Here {
        Some("result-uncounted")
    } else if results.is_settled_elsewhere(game) {
        Some("result-repeat")
    } else if game.series.is_some() || game.record.is_match() {
        game.is_helped_win().then_some("result-helped-contest")
    } else {
        game.is_helped_win().then_some("result-helped")
    }
}

fn count_table(narrator: &Narrator, layout: &Layout) -> Element {
    let game = narrator.views.game();
    let end = narrator.views.session().shown();
    let geometry = layout.geometry;
    let sides = [geometry.near, !geometry.near];
    let cell =
        |content: Element| row([content]).centred().rigid().style(|node| node.width = percent(27));
    let labelled = |label: String, seeds: BySide<u8>, size| {
        let spoken = sides.map(|side| format!("{} {}", narrator.short_name(side), seeds[side]));
        let figure =
            |side| text(seeds[side].to_string(), size).bold().tint(geometry.seat(side).colour());
        let [near, far] = sides.map(figure).map(cell);
        let spoken = format!("{label}: {}", spoken.join(", "));
        row([text(label, BODY).stretch(), near, far]).role(Role::Described(spoken))
    };
    let line = |key, seeds, size| labelled(say!(narrator.words, key), seeds, size);
    let part = |of: fn(Tally) -> u8| BySide::from_fn(|side| of(end.score().of(side)));
    let room = (layout.viewport.size.x.min(500.0) - 60.0) * 0.27;
    let [near, far] = sides.map(|side| {
        let emblem = picture(geometry.seat(side).emblem(), 20.0, geometry.seat(side).colour());
        let name = text(shortened(&narrator.short_name(side), SMALL, room), SMALL);
        cell(column([emblem, name]).centred())
    });
    let by_half = matches!(game.record.rules(), Rules::Selus { wegs: WegOwner::Half, .. });
    let wegs = if by_half { "count-wegs-half" } else { "count-wegs-made" };
    let rule = || Element::default().fill(palette::RULE).style(|node| node.height = px(1));
    let mut lines = vec![row([Element::default().stretch(), near, far]).decorative()];
    let mut parts = vec![line("count-barn", part(|tally| tally.barn), BODY)];
    parts.extend(end.rules().has_wegs().then(|| line(wegs, part(|tally| tally.wegs), BODY)));
    if end.end().is_some_and(|why| why != GameEnd::AllInWegs) {
        parts.push(line("count-leftover", part(|tally| tally.leftover), BODY));
    }
    // Only the deciding total is large. It comes first where the smallest screen might hide it.
    let contest = game.contest();
    match (game.series, contest.result(), narrator.views.session().conquest()) {
        (Some(Series::Second(first)), Some(result), _) => {
            lines.push(line("count-series", result.score, HEADING));
            lines.extend([line("count-first-game", first, BODY), rule()]);
            lines.push(line("count-second-game", contest.seeds_for_series(), BODY));
            // After a resignation, the count on the board has no part in the series.
            if game.record.resigned().is_none() {
                lines.extend(parts.into_iter().map(indented));
            }
        }
        (.., Some(conquest)) => {
            let rounds = BySide::from_fn(|side| conquest.rounds_won(side) as u8);
            lines.extend([line("count-rounds", rounds, HEADING), rule()]);
            let round = |round, seeds| labelled(say!(narrator.words, "round", round), seeds, BODY);
            lines.extend(conquest.counts().iter().zip(1..).map(|(count, number)| {
                round(number, BySide::from_fn(|side| count.of(side).total()))
            }));
            if !end.is_over() {
                lines.push(round(conquest.counts().len() + 1, part(Tally::total)));
            }
            lines.extend(parts.into_iter().map(indented));
        }
        _ => {
            lines.extend(parts);
            lines.extend([rule(), line("count-total", part(Tally::total), HEADING)]);
        }
    }
    column(lines).gap(5.0).padding(12.0, 10.0).fill(palette::INK).rounded(12.0)
}

/// Marks a line as a part of the one above it.
fn indented(mut line: Element) -> Element {
    let label = line.children.remove(0).tint(palette::SAND);
    line.children.insert(0, label.style(|node| node.margin.left = px(12)));
    line.text_size(SMALL)
}
