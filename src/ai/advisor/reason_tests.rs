//! These tests check by the steps of the moves that reasons and faults tell two moves apart.

use std::collections::HashSet;
use std::mem::discriminant;

use super::*;
use crate::ai::testing::{kind_of_game, minimax, minimax_after, random_games, steps};
use crate::rules::{CAPTURE_SEEDS, Ending, Rules, Setup, Side, Step};

/// Turns a column capture into a plain capture from the same pit. Other steps stay as they are.
fn as_capture(step: Step) -> Step {
    if let Step::ColumnCapture { pit, .. } = step { Step::Capture(pit) } else { step }
}

/// Returns the same board with `side` on turn, and its moves there.
fn moves_of(position: &Position, side: Side) -> impl Iterator<Item = (Position, Pit)> {
    let position =
        Position::new(position.rules(), Setup { turn: side, ..*position.setup() }).unwrap();
    position.moves().filter(move |_| position.turn() == side).map(move |pit| (position, pit))
}

/// Returns whether some move of `side`, were it on turn, has a step that `is_wanted`.
fn could(position: &Position, side: Side, is_wanted: impl Fn(Step) -> bool) -> bool {
    moves_of(position, side).flat_map(|(at, pit)| steps(&at, pit)).map(as_capture).any(is_wanted)
}

fn is_new_weg(step: Step) -> bool {
    matches!(step, Step::NewWeg(_))
}

fn has_bonus(position: &Position, pit: Pit) -> bool {
    let last = steps(position, pit).pop();
    matches!(last, Some(Step::End { ending: Ending::CaptureAndMoveAgain, .. }))
        && !position.play(pit).unwrap().is_over()
}

fn taken(position: &Position, pit: Pit) -> u8 {
    let seeds = |step| match step {
        Step::Capture(_) => CAPTURE_SEEDS,
        Step::ColumnCapture { seeds, .. } => seeds,
        _ => 0,
    };
    steps(position, pit).into_iter().map(seeds).sum()
}

fn taken_in_turn(position: &Position, pit: Pit) -> u8 {
    let next = position.play(pit).unwrap();
    taken(position, pit) + if has_bonus(position, pit) { could_take(&next, next.turn()) } else { 0 }
}

fn could_take(position: &Position, side: Side) -> u8 {
    moves_of(position, side).map(|(at, pit)| taken_in_turn(&at, pit)).max().unwrap_or(0)
}

fn sown_for(position: &Position, pit: Pit, side: Side) -> u8 {
    let owner = |pit| position.weg(pit).map(|_| position.counts_for(pit));
    let is_for_side = |step: &Step| matches!(*step, Step::Drop(pit) if owner(pit) == Some(side));
    steps(position, pit).into_iter().filter(is_for_side).count() as u8
}

fn kept(position: &Position, pit: Pit) -> u8 {
    let next = position.play(pit).unwrap();
    let own = Pit::all().filter(|&pit| next.owner(pit) == position.turn());
    own.filter(|&pit| next.weg(pit).is_none()).map(|pit| next.seeds(pit)).sum()
}

/// Returns whether `played` does at least what `reason` says of the move `better`.
fn is_true(reason: Reason, position: &Position, played: Pit, better: Pit) -> bool {
    let mover = position.turn();
    let next = position.play(played).unwrap();
    let has = |step| steps(position, played).into_iter().any(|it| as_capture(it) == step);
    let threatens = |at, side, step| could(at, side, |it| it == step);
    let prevents = |step| threatens(position, !mover, step) && !threatens(&next, !mover, step);
    match reason {
        Reason::OnlyMove => position.moves().eq([played]),
        Reason::Captures { pit } => has(Step::Capture(pit)),
        Reason::CapturesColumn { pit, seeds } => {
            has(Step::Capture(pit)) && (played != better || seeds == taken(position, played))
        }
        Reason::CapturesMore { pit, seeds } => {
            taken_in_turn(position, played) >= seeds
                && (played != better || has(Step::Capture(pit)))
        }
        Reason::MakesWeg { pit, their_half } => {
            has(Step::NewWeg(pit)) && their_half == (position.owner(pit) != mover)
        }
        Reason::PreventsCapture { pit } => prevents(Step::Capture(pit)),
        Reason::LeavesNoCapture => could_take(&next, !mover) == 0,
        Reason::LeavesLessToCapture { seeds } => could_take(&next, !mover) <= seeds,
        Reason::PreventsWeg { pit } => prevents(Step::NewWeg(pit)),
        Reason::LeavesNoWeg => !could(&next, !mover, is_new_weg),
        Reason::SetsUpCapture { pit } => threatens(&next, mover, Step::Capture(pit)),
        Reason::SetsUpWeg { pit } => threatens(&next, mover, Step::NewWeg(pit)),
        Reason::SowsIntoWegs { seeds } => sown_for(position, played, mover) >= seeds,
        Reason::SparesTheirWegs { seeds } => sown_for(position, played, !mover) <= seeds,
        Reason::KeepsSeeds => kept(position, played) >= kept(position, better),
        Reason::BestInTheLongRun => unreachable!("it says nothing about the board"),
    }
}

fn assert_sets_apart(reason: Reason, position: &Position, better: Pit, worse: &[Pit]) {
    if reason != Reason::BestInTheLongRun {
        assert!(is_true(reason, position, better, better), "{reason:?} of {better} in {position}");
        for &pit in worse {
            assert!(!is_true(reason, position, pit, better), "{reason:?} of {pit} in {position}");
        }
    }
}

/// Lists each move with every other move of its position.
fn moves_and_others() -> impl Iterator<Item = (Position, Pit, Vec<Pit>)> {
    random_games(2).flatten().flat_map(|position| {
        let others = move |pit| position.moves().filter(|&other| other != pit).collect();
        position.moves().map(move |pit| (position, pit, others(pit)))
    })
}

#[test]
fn a_reason_is_true_of_its_move_and_false_of_the_others_under_every_rule_set() {
    let mut kinds = HashSet::new();
    let mut games = HashSet::new();
    for (position, better, others) in moves_and_others() {
        for worse in others.chunks(1).chain([&others[..]]) {
            let reason = Reason::of(&position, better, worse.iter().copied());
            assert_sets_apart(reason, &position, better, worse);
            kinds.insert(discriminant(&reason));
            games.extend(reason.is_clue().then_some(kind_of_game(&position)));
        }
    }
    assert_eq!(kinds.len(), 16);
    assert_eq!(
        games.len(),
        Rules::all().map(|it| if it.has_wegs() { 2 } else { 1 }).sum::<usize>()
    );
}

#[test]
fn a_fault_is_true_of_the_mistake_and_false_of_the_better_move() {
    let mut seen = HashSet::new();
    for (position, played, others) in moves_and_others() {
        let mover = position.turn();
        let continuation = |pit| Continuation::of(&position, pit, |at| at.moves().last()).unwrap();
        let gain = continuation(played).gain;
        for better in others {
            let next = position.play(better).unwrap();
            let makes_weg = |pit| steps(&position, pit).into_iter().any(is_new_weg);
            let in_wegs = |at: Position| at.score().of(!mover).wegs;
            let fault = MoveFault::of(&position, played, better, gain);
            let is_true = match fault {
                MoveFault::Allows(allowed) if allowed != gain => false,
                MoveFault::Allows(OpponentGain::Captures(seeds)) => {
                    could_take(&next, !mover) < seeds
                }
                MoveFault::Allows(OpponentGain::MakesWeg) => !could(&next, !mover, is_new_weg),
                MoveFault::Allows(OpponentGain::WegsGrow(seeds)) => moves_of(&next, !mover)
                    .all(|(at, pit)| in_wegs(at.play(pit).unwrap()) < in_wegs(position) + seeds),
                MoveFault::Allows(OpponentGain::Nothing) => false,
                MoveFault::MissesCapture => {
                    taken(&position, played) == 0 && taken(&position, better) > 0
                }
                MoveFault::MissesWeg => !makes_weg(played) && makes_weg(better),
                MoveFault::Unseen => taken(&position, played) > 0 || taken(&position, better) == 0,
            };
            assert!(is_true, "{fault:?} of {played} against {better} in {position}");
            let allowed = matches!(fault, MoveFault::Allows(_)).then_some(discriminant(&gain));
            seen.insert((discriminant(&fault), allowed));
        }
    }
    assert_eq!(seen.len(), 6);
}

#[test]
fn a_hints_clue_fits_no_worse_move_and_there_is_none_if_all_moves_are_equal() {
    let mut advisor = Advisor::default();
    let (mut clues, mut shared_clues, mut equal) = (0, 0, 0);
    for position in random_games(8).flat_map(|game| game.into_iter().rev().take(14)) {
        let Some(best) = minimax(&position) else { continue };
        let answer = advisor.answer(&Question::Hint { position }, &AtomicBool::new(false));
        let Answer::Hint(Hint { pit, reason, .. }) = answer else { panic!() };
        let worse =
            Vec::from_iter(position.moves().filter(|&it| minimax_after(&position, it) < best));
        assert_sets_apart(reason, &position, pit, &worse);
        assert!(!(reason.is_clue() && worse.is_empty()), "{reason:?} in {position}");
        clues += usize::from(reason.is_clue());
        shared_clues += usize::from(
            reason.is_clue() && !Reason::of(&position, pit, position.moves()).is_clue(),
        );
        equal += usize::from(worse.is_empty() && position.moves().len() > 1);
    }
    assert!(clues > 50 && shared_clues > 0 && equal > 20, "{clues} {shared_clues} {equal}");
}

#[test]
fn of_two_captures_from_one_weg_the_better_is_the_one_that_takes_more() {
    let text = "3,1,0,1,1,3s/4,1,11n,2,1,3/0,0,2,3s,5,1 6-6 s - 0";
    let position = Position::parse(Rules::default(), text).unwrap();
    let [played, better, pit] = ["e1", "f2", "f3"].map(|name| name.parse().unwrap());
    assert_eq!(Reason::of(&position, better, [played]), Reason::CapturesMore { pit, seeds: 6 });
}

#[test]
fn a_hint_names_the_threat_that_only_its_move_stops() {
    let text = "0,4n,0,0,0,0/0,2,2,0,0,1/1,0,5s,0,1,0 20-18 s - 0";
    let position = Position::parse(Rules::default(), text).unwrap();
    let answer = Advisor::default().answer(&Question::Hint { position }, &AtomicBool::new(false));
    let Answer::Hint(hint) = answer else { panic!() };
    assert_eq!(hint.reason, Reason::PreventsCapture { pit: "c1".parse().unwrap() });
}
