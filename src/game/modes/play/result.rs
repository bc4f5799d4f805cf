//! The end of a game or a round: who won, and what to play next.

use bevy::prelude::*;

use super::scoring::ScoringMenu;
use super::start::PlayNext;
use crate::ai::highlights::{Achievement, best_achievement};
use crate::game::hud::{Narrator, Panel};
use crate::game::library::is_ladder_game;
use crate::game::medallions::Medallions;
use crate::game::modes::journey::{
    ChallengeOutcome, JourneyProgress, OpenMap, StopMenu, goal, idea_text, medal_row,
};
use crate::game::modes::moment::share_button;
use crate::game::modes::review::OpenReview;
use crate::game::theme::{Words, say};
use crate::game::ui::MIN_TOUCH_SIZE;
use crate::game::ui::element::{Element, nothing};
use crate::game::view::{GoHome, NextRound, PanelHeight};
use crate::journey::StopIdea;
use crate::rules::Position;
use crate::session::{Game, Series, Standing};

/// The height that the result's panel needs.
pub fn panel_height(game: &Game) -> PanelHeight {
    let has_remark = game.record.is_match()
        || game.series.is_some()
        || game.is_remote()
        || achievement_of_loser(game).is_some()
        || idea_to_recall(game).is_some();
    let has_medals = ChallengeOutcome::of(game).is_some_and(|outcome| outcome.is_won());
    let has_rating = game.stop().is_none() && is_ladder_game(game);
    let remark = 26.0 * f32::from(has_remark);
    let prize = MIN_TOUCH_SIZE * f32::from(has_medals || has_rating);
    PanelHeight { wide: 104.0 + remark + prize, tall: 156.0 + 1.6 * remark + prize }
}

/// What went best for the one person at this screen, if they have lost.
fn achievement_of_loser(game: &Game) -> Option<Achievement> {
    let loser = game.own_side().filter(|&own| game.contest().winner() == Some(!own))?;
    best_achievement(&game.record, loser)
}

/// The idea of a stop that the player has not won.
fn idea_to_recall(game: &Game) -> Option<StopIdea> {
    game.current_stop()?.idea.filter(|_| game.contest().winner() != Some(game.near_side()))
}

fn consolation(words: &Words, game: &Game) -> Option<String> {
    Some(match achievement_of_loser(game)? {
        Achievement::Chain(captures) => say!(words, "well-chain", captures),
        Achievement::Relay(laps) => say!(words, "well-relay", laps),
        Achievement::FullWeg(seeds) => say!(words, "well-weg", seeds),
        Achievement::Captured(seeds) => say!(words, "well-captured", seeds),
        Achievement::Lead(seeds) => say!(words, "well-lead", seeds),
    })
}

/// A sentence on who won the round, the first game of a series, or the contest that has just ended.
pub fn verdict(narrator: &Narrator) -> String {
    let game = narrator.views.game();
    if let Some(end) = narrator.views.session().round_end() {
        return narrator.round_verdict(&end);
    }
    let verdict = narrator.verdict(headline_standing(game).and_then(|it| it.winner));
    match game.series {
        Some(Series::First) => say!(narrator.words, "game-result", number = 1, verdict),
        Some(Series::Second(_)) => say!(narrator.words, "series-result", verdict),
        None if game.record.is_match() => say!(narrator.words, "match-result", verdict),
        None => verdict,
    }
}

fn headline_standing(game: &Game) -> Option<Standing> {
    game.contest().result().or(game.contest().game_result())
}

/// What a series' headline leaves out: how its second game went, and what a resignation counts as.
fn series_remark(narrator: &Narrator) -> Option<String> {
    let game = narrator.views.game();
    let standing = game.contest().game_result()?;
    let counted = narrator.score(Standing::by_score(game.contest().seeds_for_series()));
    let counts_as = say!(narrator.words, "counts-as", score = counted);
    let verdict = match (game.series?, game.record.resigned()) {
        (Series::First, resigned) => return resigned.map(|_| counts_as),
        (_, Some(side)) => format!("{} {counts_as}", narrator.resignation(side)),
        (_, None) => format!("{} {}", narrator.verdict(standing.winner), narrator.score(standing)),
    };
    Some(say!(narrator.words, "game-result", number = 2, verdict))
}

/// Why a match that was played out was won, unless it was simply won on rounds.
pub fn match_decider(narrator: &Narrator) -> Option<String> {
    let game = narrator.views.game();
    let conquest = game.record.conquest().filter(|it| it.is_over())?;
    let first = conquest.winner().unwrap_or(game.near_side());
    if let Some(side) = conquest.side_without_pits() {
        return Some(narrator.about("match-landless", side));
    }
    let seeds = format!("{}–{}", conquest.seeds(first), conquest.seeds(!first));
    (conquest.rounds_won(first) == conquest.rounds_won(!first))
        .then(|| say!(narrator.words, "match-by-seeds", seeds))
}

/// The panel at the end of a round of a match.
pub fn round_end_panel(narrator: &Narrator, end: &Position, undo: Element) -> Panel {
    let words = &narrator.words;
    // With a remote friend, the review is offered only at the end of the match.
    let is_local = !narrator.views.game().is_remote();
    let review = is_local.then(|| words.button("review", OpenReview::Judged));
    let others = review.into_iter().chain([words.button("result", ScoringMenu), undo]);
    let others = others.map(Element::quiet).collect();
    let rows = vec![vec![words.button("next-round", NextRound).primary()], others];
    let headline = Some((verdict(narrator), end.score().leader()));
    let message = narrator.turn_report();
    Panel { headline, remark: narrator.pits_won(), message, rows, ..default() }
}

/// The panel at the end of a game. It stands beside the board, and covers none of it.
/// `lesser` joins the quiet buttons, and is usually Undo.
pub fn panel(narrator: &Narrator, next_buttons: [Element; 2], lesser: Element) -> Panel {
    let words = &narrator.words;
    let game = narrator.views.game();
    let standing = headline_standing(game);
    let is_series_over = matches!(game.series, Some(Series::Second(_)));
    let score = match game.record.resigned() {
        Some(side) if !is_series_over => narrator.resignation(side),
        _ => standing.map(|it| narrator.score(it)).unwrap_or_default(),
    };
    let review = words.button("review", OpenReview::Judged).enabled(game.length() > 0);
    // The journey's buttons lead to its map.
    let home = game.stop().is_none().then(|| words.button("title-screen", GoHome));
    let others = [review, lesser].into_iter().chain(home).map(Element::quiet);
    let rows =
        vec![next_buttons.into(), share_button(words, game).into_iter().chain(others).collect()];
    let headline = format!("{} {score}", verdict(narrator));
    let mut message = narrator.turn_report();
    if game.series.is_some() {
        message = format!("{message} {headline}");
    }
    let is_match_over = game.record.conquest().is_some_and(|it| it.is_over());
    let last_round = is_match_over.then(|| narrator.round_verdict(game.position()));
    let remark = match_decider(narrator).or(last_round).or(series_remark(narrator));
    let winner = standing.and_then(|it| it.winner);
    let consolation = consolation(words, game).filter(|_| remark.is_none());
    let panel = Panel { headline: Some((headline, winner)), remark, message, rows, ..default() };
    with_remark(panel, consolation)
}

/// Gives a result another remark, which is also spoken after its message.
pub fn with_remark(panel: Panel, remark: Option<String>) -> Panel {
    let Some(remark) = remark else { return panel };
    Panel { message: format!("{} {remark}", panel.message), remark: Some(remark), ..panel }
}

/// The button for the series' second game, or else a rematch.
pub fn rematch_button(words: &Words, game: &Game) -> Element {
    let key = if game.contest().awaits_second_game() { "second-game" } else { "rematch" };
    words.button(key, PlayNext::Alike)
}

/// The panel at the end of a journey's game.
pub fn journey_panel(
    narrator: &Narrator,
    progress: &JourneyProgress,
    medallions: &Medallions,
    undo: Element,
) -> Panel {
    let words = &narrator.words;
    let game = narrator.views.game();
    let again = rematch_button(words, game);
    let outcome = ChallengeOutcome::of(game);
    let next_buttons = match &outcome {
        Some(outcome) if outcome.is_won() => [again, words.button("go-on", OpenMap).primary()],
        Some(outcome) if progress.needs_help(outcome.stop) => {
            [again, words.button("get-help", StopMenu(outcome.stop)).primary()]
        }
        _ => [again.primary(), words.button("map", OpenMap)],
    };
    let is_won = outcome.as_ref().is_some_and(ChallengeOutcome::is_won);
    let panel = panel(narrator, next_buttons, if is_won { nothing() } else { undo });
    match outcome {
        Some(outcome) if outcome.is_won() => {
            Panel { illustration: Some(medal_row(words, medallions, &outcome)), ..panel }
        }
        Some(outcome) if game.contest().winner() == Some(game.near_side()) => {
            let missed = goal(words, outcome.stop).map(|goal| say!(words, "goal-missed", goal));
            with_remark(panel, missed)
        }
        _ => with_remark(panel, idea_to_recall(game).map(|it| idea_text(words, it))),
    }
}
