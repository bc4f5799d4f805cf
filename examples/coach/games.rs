//! This module plays the games, and finds the moves that throw away a win which a hint can prove.

use std::sync::atomic::AtomicBool;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use selus::internal::ai::advisor::{Advisor, Answer, ProofAim, Question, is_choice};
use selus::internal::ai::perfect::{MAX_NODES, WINNING_MARGIN};
use selus::internal::ai::solver::{Budget, Solver};
use selus::internal::engine::{MatchPlayer, play_out};
use selus::record::Record;
use selus::rules::{Pit, Position, Rules, Side};

const STAND_INS: [&str; 3] = ["random", "one-lap", "greedy"];
const OPPONENTS: [&str; 4] = ["companion", "1", "2", "3"];

/// A `Choice` is a move of the stand-in.
pub struct Choice {
    pub ply: usize,
    pub position: Position,
    pub played: Pit,
    /// Whether the game keeps the coach silent, so as not to tell how a close game ends.
    pub is_close: bool,
    /// It is `None` if a hint proves the win, and the move is too hard to settle.
    pub throws_win: Option<bool>,
}

/// Plays one game, and lists the stand-in's choices. Any 24 seeds in a row have each pairing on each side.
pub fn play(seed: usize) -> Vec<Choice> {
    let names = [STAND_INS[seed % STAND_INS.len()], OPPONENTS[seed % OPPONENTS.len()]];
    let mut players =
        names.map(|name| MatchPlayer::new(name.parse().expect("the engine knows it")));
    let side = Side::BOTH[seed / (STAND_INS.len() * OPPONENTS.len()) % 2];
    let mut record = Record::new(Position::start(Rules::default()));
    play_out(&mut record, &mut players, side, &mut Xoshiro256PlusPlus::seed_from_u64(seed as u64));
    choices(&record, side)
}

fn choices(record: &Record, side: Side) -> Vec<Choice> {
    let is_close = |at: &Position| at.loose_seeds() <= 3 && at.score().margin(side).abs() <= 2;
    let mut solver = Solver::new(64).expect("there is memory for a table");
    let is_own_choice = |at: &Position| at.turn() == side && is_choice(at);
    let plies = (0..record.moves().len()).filter(|&ply| is_own_choice(record.position_at(ply)));
    // The last move comes first, because its proof helps the earlier ones.
    let mut choices = Vec::from_iter(plies.rev().map(|ply| Choice {
        ply,
        position: *record.position_at(ply),
        played: record.moves()[ply],
        is_close: (0..=ply).any(|ply| is_close(record.position_at(ply))),
        throws_win: throws_win(&mut solver, record.position_at(ply), record.position_at(ply + 1)),
    }));
    choices.reverse();
    choices
}

fn throws_win(solver: &mut Solver, before: &Position, after: &Position) -> Option<bool> {
    let mut wins = |position, nodes| {
        solver.can_secure(position, before.turn(), WINNING_MARGIN, Budget::nodes(nodes))
    };
    // Most moves are cleared by a short proof.
    let short = MAX_NODES / 20;
    if wins(after, short) == Some(true)
        || wins(before, short) == Some(false)
        || !hint_proves_win(before)
    {
        return Some(false);
    }
    wins(after, 4 * MAX_NODES).map(|wins| !wins)
}

/// Runs the test that a hint begins with, on an empty table.
fn hint_proves_win(position: &Position) -> bool {
    let question = Question::Proof { position: *position, aim: ProofAim::Result };
    let answer = Advisor::default().answer(&question, &AtomicBool::new(false));
    matches!(answer, Answer::Proof(proof) if proof.bounds.wins() == Some(true))
}
