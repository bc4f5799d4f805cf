//! The review's summary card: how well the player chose, and the moves that mattered.

use bevy::prelude::*;

use super::graph::graph;
use super::panel::round_tabs;
use super::study::OpenStudy;
use super::verdicts::reviewed_sides;
use super::{GoToMove, Review};
use crate::ai::advisor::MoveReview;
use crate::ai::review::{Accuracy, GameReview};
use crate::game::board::Layout;
use crate::game::hud::{Narrator, cost_selector};
use crate::game::theme::say;
use crate::game::ui::element::{Element, Role, row, text};
use crate::game::ui::widgets::{BODY, entry, note};
use crate::game::ui::{Card, CloseMenu};
use crate::game::view::FrontView;
use crate::rules::Side;
use crate::session::has_choice;

/// A percentage of fewer choices would tell nothing.
const FEWEST_CHOICES: usize = 3;
/// A smaller gain would make the best move sound poor.
const LEAST_GAIN_TOLD: u8 = 2;

/// Opens the review's summary.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct SummaryMenu;

/// A sentence on what a move gained or cost its mover.
pub fn judgement(narrator: &Narrator, mover: Side, verdict: MoveReview) -> String {
    let (cost, seeds) = cost_selector(verdict.cost());
    let key = if verdict.lost == 0 { "verdict-best" } else { "verdict-mistake" };
    let who = narrator.person(mover);
    say!(narrator.words, key, cost, seeds, who, name = narrator.short_name(mover))
}

pub fn card(
    _: In<SummaryMenu>,
    review: Option<FrontView<&Review>>,
    narrator: Narrator,
    layout: Res<Layout>,
) -> Card {
    let Some(review) = review else { return default() };
    let words = &narrator.words;
    let game = narrator.views.game();
    let graph = graph(&narrator, &layout, &review);
    let verdicts = (0..game.length()).filter_map(|ply| review.verdict(ply));
    let mut body = vec![round_tabs(&narrator, &review)];
    if let Some(summary) = review.summary(game) {
        for side in [game.near_side(), !game.near_side()] {
            if reviewed_sides(game)[side] {
                body.extend(accuracy(&narrator, &layout, side, summary.accuracy[side]));
            }
        }
        body.extend(key_moves(&narrator, &review, &summary));
        body.push(graph);
        body.extend(review.is_working().then(|| note(say!(words, "review-deeper"))));
    } else {
        let progress =
            say!(words, "review-working", done = verdicts.count(), moves = game.length());
        body.extend([text(progress, BODY), graph]);
    }
    // A finished game is gone through from its start, unless the player is already in the middle of it.
    let footer = vec![match game.position().is_over() {
        true => words.button("move-by-move", GoToMove::To(0)),
        false => words.button("move-by-move", CloseMenu),
    }];
    // The round tabs must not move under the finger while a round's verdicts arrive.
    let has_fixed_height = review.full_record.is_match();
    Card { title: say!(words, "story"), width: 520.0, has_fixed_height, body, footer, ..default() }
}

fn accuracy(
    narrator: &Narrator,
    layout: &Layout,
    side: Side,
    accuracy: Accuracy,
) -> Option<Element> {
    let Accuracy { sound, choices } = accuracy;
    let figure = narrator.words.percent(accuracy.percent().filter(|_| choices >= FEWEST_CHOICES)?);
    let who = narrator.person(side);
    let name = narrator.short_name(side);
    let sentence = say!(narrator.words, "accuracy", who, name, sound, choices);
    let spoken = Role::Described(format!("{figure}. {sentence}"));
    let figure = text(figure, 30).bold().tint(layout.geometry.seat(side).colour()).rigid();
    Some(row([figure, text(sentence, BODY).stretch()]).gap(12.0).role(spoken))
}

fn key_moves(narrator: &Narrator, review: &Review, summary: &GameReview) -> Vec<Element> {
    let words = &narrator.words;
    let record = &narrator.views.game().record;
    let mover = |ply| record.position_at(ply).turn();
    let judged = |ply| review.verdict(ply).map(|verdict| judgement(narrator, mover(ply), verdict));
    let key_move = |ply: usize, key: &str, detail: String| {
        let heading = say!(words, key, who = narrator.person(mover(ply)), number = ply + 1);
        entry(heading, detail.trim().to_owned(), String::new(), OpenStudy(ply).into())
    };
    let turning_point = summary.turning_point.and_then(|ply| {
        let verdict = review.verdict(ply)?;
        if !verdict.changes_result() {
            return Some(key_move(ply, "biggest-swing", judged(ply)?));
        }
        let turned = say!(words, "turned", cost = cost_selector(verdict.cost()).0);
        Some(key_move(ply, "turning-point", format!("{} {turned}", judged(ply)?)))
    });
    // A move that has played itself earns no praise.
    let best_move = summary.best_move.filter(|&ply| has_choice(record.position_at(ply)));
    let best_move = best_move.and_then(|ply| {
        let total = |at| record.position_at(at).score().of(mover(ply)).total();
        let seeds = total(ply + 1).saturating_sub(total(ply));
        let gain = (seeds >= LEAST_GAIN_TOLD).then(|| say!(words, "best-gain", seeds));
        Some(key_move(ply, "best-move", gain.or_else(|| judged(ply))?))
    });
    let mistakes =
        summary.mistakes.iter().filter_map(|&ply| Some(key_move(ply, "mistake", judged(ply)?)));
    // A winner hears first what went well, and of one slip at most.
    let game = narrator.views.game();
    if game.own_side().is_some() && game.own_side() == record.winner() {
        return best_move.into_iter().chain(turning_point).chain(mistakes.take(1)).collect();
    }
    turning_point.into_iter().chain(best_move).chain(mistakes).collect()
}
