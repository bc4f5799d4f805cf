//! These tests check each kind of thing that the coach says against the rules.

use std::collections::HashSet;
use std::mem::discriminant;

use super::*;
use crate::ai::testing::{kind_of_game, minimax, minimax_after, random_games};
use crate::rules::{CAPTURE_SEEDS, Ending, Rules, Setup, Side, Step};

/// Answers the coach's questions, while the player thinks or while their move is `held`.
fn answer_all(
    advisor: &mut Advisor,
    coaching: &mut Coaching,
    position: &Position,
    held: Option<Pit>,
) {
    while let Some(question) = coaching.question(position, held) {
        coaching.accept(advisor.answer(&question, &AtomicBool::new(false)));
    }
}

/// Returns a coach that has yet to say anything, after a long think.
fn advised(advisor: &mut Advisor, position: &Position) -> Coaching {
    let mut coaching = Coaching::default();
    answer_all(advisor, &mut coaching, position, None);
    coaching
}

fn position_after(moves: &str) -> Position {
    *crate::record::read_text(moves).unwrap().record.position()
}

/// Returns the pit that a step takes from, and how many seeds.
fn capture(step: Step) -> Option<(Pit, u8)> {
    match step {
        Step::Capture(pit) => Some((pit, CAPTURE_SEEDS)),
        Step::ColumnCapture { pit, seeds, .. } => Some((pit, seeds)),
        _ => None,
    }
}

/// Replays the moves, and counts from their steps what the opponent gets.
fn assert_continuation_is_true(start: &Position, played: Pit, continuation: &Continuation) {
    let mover = start.turn();
    let mut position = *start;
    let mut steps = Vec::new();
    for &pit in [played].iter().chain(&continuation.moves) {
        let side = position.turn();
        position = position.play_observed(pit, |step| steps.push((side, step))).unwrap();
    }
    let theirs = || steps.iter().filter(|it| it.0 != mover).map(|it| it.1);
    let taken: u8 = theirs().filter_map(capture).map(|(_, seeds)| seeds).sum();
    let makes_weg = theirs().any(|step| matches!(step, Step::NewWeg(_)));
    let [before, after] = [start, &position].map(|it| it.score().of(!mover).wegs);
    let is_true = match continuation.gain {
        OpponentGain::Captures(seeds) => seeds == taken && taken > 0,
        OpponentGain::MakesWeg => makes_weg,
        OpponentGain::WegsGrow(seeds) => after == before + seeds && seeds > 1,
        OpponentGain::Nothing => taken == 0 && !makes_weg && after <= before + 1,
    };
    assert!(is_true, "{continuation:?} after {played} in {start}");

    let is_one_reply = steps.iter().skip_while(|it| it.0 == mover).all(|it| it.0 != mover);
    let last_ending = theirs().rfind(|step| matches!(step, Step::End { .. }));
    let has_bonus =
        matches!(last_ending, Some(Step::End { ending: Ending::CaptureAndMoveAgain, .. }));
    let is_whole =
        position.is_over() || position.turn() == mover || (last_ending.is_some() && !has_bonus);
    assert!(is_one_reply && is_whole, "{continuation:?} after {played} in {start}");
}

#[test]
fn every_continuation_has_the_gain_that_it_says_under_every_rule_set() {
    let mut seen = HashSet::new();
    for position in random_games(6).flatten() {
        for played in position.moves() {
            let continuation = Continuation::of(&position, played, |at| at.moves().last()).unwrap();
            assert_continuation_is_true(&position, played, &continuation);
            seen.insert((kind_of_game(&position), discriminant(&continuation.gain)));
        }
    }
    // There are four gains with either kind of territory, and two where there are no wegs.
    let expected: usize = Rules::all().map(|it| if it.has_wegs() { 2 * 4 } else { 2 }).sum();
    assert_eq!(seen.len(), expected);
}

#[test]
fn in_endgames_the_coach_asks_and_praises_just_where_minimax_would() {
    let mut advisor = Advisor::default();
    let mut seen = HashSet::new();
    for position in random_games(40).flat_map(|game| game.into_iter().rev().take(16)) {
        let Some(best) = minimax(&position).filter(|_| is_choice(&position)) else { continue };
        let after = |pit| minimax_after(&position, pit);
        let cost = |pit, least| match (best - after(pit)).unsigned_abs() / 2 {
            _ if best > 0 && after(pit) <= 0 => Some(MoveCost::Win),
            seeds => (seeds >= least).then_some(MoveCost::Seeds(seeds)),
        };
        let coaching = advised(&mut advisor, &position);
        for pit in position.moves() {
            match coaching.clone().decide(&position, pit) {
                CoachDecision::Warn(warning) => {
                    assert_eq!(
                        (warning.pit, Some(warning.cost)),
                        (pit, cost(pit, 4)),
                        "{position}"
                    );
                    assert_continuation_is_true(&position, pit, &warning.continuation);
                    seen.insert(("asks", discriminant(&warning.cost)));
                }
                CoachDecision::Play { praise } => {
                    let others = position.moves().filter(|&other| other != pit);
                    let due = cost(others.max_by_key(|&other| after(other)).unwrap(), 3);
                    assert_eq!((cost(pit, 4), praise), (None, due), "{pit} in {position}");
                    seen.extend(praise.map(|cost| ("praises", discriminant(&cost))));
                }
                CoachDecision::Hold => panic!("{pit} in {position}"),
            }
        }
    }
    assert_eq!(seen.len(), 4, "{seen:?}");
}

#[test]
fn in_openings_a_move_is_held_only_briefly_and_estimated_seeds_have_a_capture_to_show() {
    let mut advisor = Advisor::default();
    let (mut estimates, mut steps) = (0, 0);
    for position in random_games(1).filter_map(|game| game.get(4).copied()) {
        let mut coaching = Coaching::default();
        let mut questions = 0;
        for pit in position.moves() {
            while let Some(question) = coaching.question(&position, Some(pit)) {
                assert_eq!(coaching.decide(&position, pit), CoachDecision::Hold);
                coaching.accept(advisor.answer(&question, &AtomicBool::new(false)));
                questions += 1;
            }
            if let CoachDecision::Warn(warning) = coaching.decide(&position, pit)
                && let MoveCost::Estimated(seeds) = warning.cost
            {
                let captures = matches!(warning.continuation.gain, OpponentGain::Captures(_));
                assert!(seeds >= 4 && captures, "{pit} in {position}");
                estimates += 1;
            }
        }
        assert!(questions <= 3, "{position}");
        steps += usize::from(questions > 1);
    }
    assert!(estimates > 0 && steps > 0, "{estimates} {steps}");
}

#[test]
fn a_lost_win_is_asked_about_once_where_there_are_too_many_seeds_to_solve() {
    let mut advisor = Advisor::default();
    // The first is won by the book, and the second by a proof.
    for (moves, pit) in [("a1 f3", "b1"), ("a1 f3 e1 c2 a3 a1 a2 f2 b1 b2 b3 a1 f3", "a1")] {
        let (position, pit) = (position_after(moves), pit.parse().unwrap());
        let mut coaching = Coaching::default();
        answer_all(&mut advisor, &mut coaching, &position, Some(pit));
        let CoachDecision::Warn(warning) = coaching.decide(&position, pit) else {
            panic!("{moves}")
        };
        assert!(position.loose_seeds() > 27 && warning.cost == MoveCost::Win, "{warning:?}");
        assert_eq!(coaching.decide(&position, pit), CoachDecision::Play { praise: None });
    }
}

#[test]
fn a_first_move_is_played_without_a_question() {
    let start = position_after("a1");
    let pit = start.moves().next().unwrap();
    assert_eq!(Coaching::default().decide(&start, pit), CoachDecision::Play { praise: None });
}

#[test]
fn of_the_warnings_that_show_no_harm_only_a_lost_win_is_repeated() {
    let mut advisor = Advisor::default();
    let mut whole_game = Coaching::default();
    let mut asked = Vec::new();
    let mut dropped = 0;
    for position in random_games(40).flat_map(|game| game.into_iter().rev().take(16)) {
        if minimax(&position).is_none() {
            continue;
        }
        let fresh = advised(&mut advisor, &position);
        answer_all(&mut advisor, &mut whole_game, &position, None);
        for pit in position.moves() {
            let CoachDecision::Warn(warning) = fresh.clone().decide(&position, pit) else {
                continue;
            };
            let is_asked = matches!(whole_game.decide(&position, pit), CoachDecision::Warn(_));
            let is_unseen = warning.continuation.gain == OpponentGain::Nothing;
            let is_repeat = is_unseen && !asked.is_empty() && warning.cost != MoveCost::Win;
            assert_eq!(is_asked, !is_repeat, "{pit} in {position}");
            asked.extend((is_asked && is_unseen).then_some(warning.cost));
            dropped += usize::from(!is_asked);
        }
    }
    assert!(asked.len() > 1 && dropped > 0, "{asked:?} {dropped}");
}

#[test]
fn a_pit_is_threatened_just_where_a_capture_would_cost_its_owner() {
    let mut threats = 0;
    for position in random_games(10).flatten() {
        for side in Side::BOTH {
            let board = Setup { turn: !side, ..*position.setup() };
            let theirs = Position::new(position.rules(), board).unwrap();
            let mut captured = HashSet::new();
            for pit in theirs.moves().filter(|_| theirs.turn() != side) {
                let watch = |step| {
                    let Some((pit, _)) = capture(step) else { return };
                    let owner = position.counts_for(pit);
                    captured.extend((owner == side).then_some(pit));
                };
                theirs.play_observed(pit, watch).unwrap();
            }
            assert_eq!(HashSet::from_iter(position.threatened_pits(side)), captured, "{position}");
            threats += captured.len();
        }
    }
    assert!(threats > 200, "{threats}");
}
