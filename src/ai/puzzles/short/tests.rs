//! Proves every puzzle again from the rules and the solver, and checks each refutation.

use std::collections::HashSet;
use std::mem::discriminant;

use super::*;
use crate::ai::puzzles;
use crate::ai::solver::{Budget, Solver};
use crate::rules::{Pit, Side, Step};

fn after(position: &Position, moves: &[Pit]) -> Position {
    moves.iter().fold(*position, |at, &pit| at.play(pit).unwrap())
}

fn steps(position: &Position, pit: Pit) -> Vec<Step> {
    let mut steps = Vec::new();
    position.play_observed(pit, |step| steps.push(step)).unwrap();
    steps
}

fn laps(position: &Position, pit: Pit) -> u8 {
    steps(position, pit).iter().filter(|step| matches!(step, Step::Lift { .. })).count() as u8
}

fn weg_made(position: &Position, pit: Pit) -> Option<Pit> {
    Pit::all().find(|&weg| steps(position, pit).contains(&Step::NewWeg(weg)))
}

fn weg_robbed(position: &Position, pit: Pit) -> Option<Pit> {
    Pit::all().find(|&weg| steps(position, pit).contains(&Step::Capture(weg)))
}

/// The wegs from which the side to move can capture.
fn prey(position: &Position) -> Vec<Pit> {
    position.moves().filter_map(|pit| weg_robbed(position, pit)).collect()
}

/// The most seeds that South takes by captures in a row that begin with `pit`.
fn haul(position: &Position, pit: Pit) -> u8 {
    if pit.half() == Side::North || weg_robbed(position, pit).is_none() {
        return 0;
    }
    let next = after(position, &[pit]);
    2 + next.moves().map(|bonus| haul(&next, bonus)).max().unwrap_or(0)
}

/// Whether South ends the game as its winner within `own` moves, against any defence.
fn wins_within(position: &Position, own: u8) -> bool {
    let mut sequels = position.moves().map(|pit| after(position, &[pit]));
    match position.turn() {
        _ if position.is_over() => position.score().margin(Side::South) > 0,
        Side::South => own > 0 && sequels.any(|next| wins_within(&next, own - 1)),
        Side::North => sequels.all(|next| wins_within(&next, own)),
    }
}

/// South's final margin under best play.
fn solved(solver: &mut Solver, position: &Position) -> i8 {
    let margin = solver.solve(position, Budget::unlimited(), |_| {}).exact().unwrap();
    if position.turn() == Side::South { margin } else { -margin }
}

fn reaches_goal(Short { position, goal }: &Short, first: Pit) -> bool {
    let next = after(position, &[first]);
    match *goal {
        Goal::SafeWeg => weg_made(position, first).is_some_and(|weg| weg.half() == Side::North),
        Goal::Relay(count) => laps(position, first) >= count,
        Goal::Take(seeds) => haul(position, first) >= seeds,
        Goal::Guard => prey(&next).is_empty(),
        Goal::Win(own) => wins_within(&next, own - 1),
    }
}

/// Every attempt that begins with `moves`, to its end, with the opponent replying as advised.
fn attempts(short: &Short, moves: Vec<Pit>) -> Vec<(Vec<Pit>, Standing)> {
    let now = after(&short.position, &moves);
    let (side, choices) = match short.standing(&moves) {
        Standing::Open(_) => (Side::South, now.moves().collect()),
        Standing::Reply(pit) => (Side::North, vec![pit]),
        end => return vec![(moves, end)],
    };
    assert!(side == now.turn() && !now.is_over(), "{short} after {moves:?}");
    choices.into_iter().flat_map(|pit| attempts(short, [&moves[..], &[pit]].concat())).collect()
}

#[test]
fn there_are_240_different_puzzles_in_five_equal_runs() {
    let long = puzzles::all().iter().map(|it| it.position);
    let positions: HashSet<_> = all().iter().map(|it| it.position).chain(long).collect();
    assert_eq!(positions.len(), 240 + puzzles::all().len());
    let runs = all().chunk_by(|a, b| discriminant(&a.goal) == discriminant(&b.goal));
    assert!(runs.map(<[Short]>::len).eq([48; 5]));
    assert!(all().iter().all(|short| parse(&short.to_string()) == Some(*short)));
}

#[test]
fn one_of_three_or_more_first_moves_reaches_the_goal() {
    for short @ Short { position, .. } in all() {
        assert!(position.turn() == Side::South && position.moves().len() >= 3, "{short}");
        let keys = position.moves().filter(|&pit| reaches_goal(short, pit)).map(Standing::Open);
        assert!(keys.eq([short.standing(&[])]), "{short}");
    }
}

#[test]
fn a_guard_meets_a_real_threat_and_a_safe_weg_has_a_rival_that_is_robbed() {
    for short @ Short { position, goal } in all() {
        let mut sequels = position.moves().map(|pit| (pit, after(position, &[pit])));
        if *goal == Goal::Guard {
            let mut passed = *position.setup();
            passed.turn = Side::North;
            let threatened = prey(&Position::new(position.rules(), passed).unwrap());
            assert!(
                threatened.iter().any(|&weg| position.weg(weg) == Some(Side::South)),
                "{short}"
            );
            assert!(prey(position).is_empty(), "{short}");
            assert!(sequels.all(|(_, next)| next.turn() == Side::North), "{short}");
        } else if *goal == Goal::SafeWeg {
            let robbed =
                |(pit, next)| weg_made(position, pit).is_some_and(|weg| prey(&next).contains(&weg));
            assert!(sequels.any(robbed), "{short}");
        }
    }
}

#[test]
fn the_advised_moves_solve_every_puzzle() {
    for short in all() {
        let mut moves = Vec::new();
        while let Standing::Open(pit) | Standing::Reply(pit) = short.standing(&moves) {
            moves.push(pit);
        }
        assert_eq!(short.standing(&moves), Standing::Solved, "{short}");
    }
}

#[test]
fn every_attempt_is_solved_or_truly_refuted_within_three_moves() {
    let mut solver = Solver::new(1).unwrap();
    for short in all() {
        for (moves, standing) in attempts(short, Vec::new()) {
            let own = moves.iter().filter(|pit| pit.half() == Side::South).count() as u8;
            let holds = match &standing {
                Standing::Missed { sequel, flaw } => {
                    sequel.len() <= 6 && is_true(*flaw, short, &moves, sequel, &mut solver)
                }
                _ => is_solution(short, &moves, own),
            };
            assert!(holds && own <= 3, "{short} after {moves:?}: {standing:?}");
        }
    }
}

fn is_solution(short @ Short { position, goal }: &Short, moves: &[Pit], own: u8) -> bool {
    let end = after(position, moves);
    reaches_goal(short, moves[0])
        && match *goal {
            Goal::SafeWeg | Goal::Guard => moves.len() == 1,
            Goal::Relay(count) => moves.len() == 1 && laps(position, moves[0]) == count,
            Goal::Take(seeds) => taken(position, &end) == seeds && 2 * own == seeds,
            Goal::Win(most) => own <= most && wins_within(&end, 0),
        }
}

fn taken(start: &Position, end: &Position) -> u8 {
    end.setup().barns.south - start.setup().barns.south
}

fn is_true(flaw: Flaw, short: &Short, moves: &[Pit], sequel: &[Pit], solver: &mut Solver) -> bool {
    let (&wrong, earlier) = moves.split_last().unwrap();
    let before = after(&short.position, earlier);
    let now = after(&before, &[wrong]);
    let end = after(&now, sequel);
    let made = weg_made(&before, wrong);
    match (flaw, short.goal, sequel) {
        (Flaw::NoWeg, Goal::SafeWeg, []) => made.is_none(),
        (Flaw::OwnHalf, Goal::SafeWeg, []) => {
            made.is_some_and(|weg| weg.half() == Side::South && !prey(&now).contains(&weg))
        }
        (Flaw::Robbed(weg), Goal::SafeWeg | Goal::Guard, &[capture]) => {
            weg_robbed(&now, capture) == Some(weg)
                && capture.half() == Side::North
                && now.weg(weg) == Some(Side::South)
                && (short.goal == Goal::Guard || made == Some(weg))
        }
        (Flaw::Laps(count), Goal::Relay(goal), []) => count == laps(&before, wrong) && count < goal,
        (Flaw::Takes(most), Goal::Take(goal), _) => {
            most == taken(&short.position, &before) + haul(&before, wrong)
                && most == taken(&short.position, &end)
                && most < goal
        }
        (Flaw::NotWon, Goal::Win(_), _) => {
            let margin = end.score().margin(Side::South);
            let mut stages = (0..=sequel.len()).map(|count| after(&now, &sequel[..count]));
            end.is_over() && margin <= 0 && stages.all(|at| solved(solver, &at) == margin)
        }
        _ => false,
    }
}
