//! A puzzle, played out against best defence. Any move that keeps the win is accepted.

use super::{Game, Mode, Table};
use crate::ai::advisor::Value;
use crate::ai::puzzles::{self, Puzzle};
use crate::rules::Pit;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PuzzleState {
    Solving,
    /// The last move let the win slip.
    Missed,
    Solved,
}

#[derive(Clone, Debug)]
pub struct PuzzleRun {
    pub index: usize,
    pub state: PuzzleState,
    /// The last point at which the player was on turn and known to be winning.
    pub safe_ply: usize,
    judged_ply: usize,
}

impl PuzzleRun {
    pub fn table(index: usize) -> Table {
        let index = index % puzzles::all().len();
        let run = PuzzleRun { index, state: PuzzleState::Solving, safe_ply: 0, judged_ply: 0 };
        let start = run.puzzle().position;
        Table::new(Game::exercise(start, start.turn()), Mode::Puzzle(run))
    }

    pub fn puzzle(&self) -> &'static Puzzle {
        &puzzles::all()[self.index]
    }

    /// Takes back the slip, and returns the point to go back to.
    pub fn retry(&mut self) -> usize {
        (self.state, self.judged_ply) = (PuzzleState::Solving, self.safe_ply);
        self.safe_ply
    }

    pub(super) fn needs_values(&self, game: &Game) -> bool {
        self.state == PuzzleState::Solving && self.judged_ply != game.ply()
    }

    /// Sees whether the win still stands, and returns the best defence if it is the computer's turn.
    pub(super) fn judge(&mut self, game: &Game, values: &[(Pit, Value)]) -> Option<Pit> {
        self.judged_ply = game.ply();
        let &(best, value) = values.iter().max_by_key(|(_, value)| value.margin)?;
        let persons_margin = if game.is_persons_turn() { value.margin } else { -value.margin };
        if persons_margin <= 0 {
            self.state = PuzzleState::Missed;
        } else if game.is_persons_turn() {
            self.safe_ply = game.ply();
        } else {
            return Some(best);
        }
        None
    }

    pub(super) fn judge_if_over(&mut self, game: &Game) {
        if game.is_over() {
            let won = game.record.winner() == Some(game.near_side());
            self.state = if won { PuzzleState::Solved } else { PuzzleState::Missed };
        }
    }
}
