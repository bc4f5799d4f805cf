//! Values within one budget: proved where it reaches, and estimated within the proved bounds
//! where it does not.

use std::sync::atomic::AtomicBool;

use super::{Value, Verdict};
use crate::ai::Computer;
use crate::ai::book::Book;
use crate::ai::eval::SEED;
use crate::ai::perfect::WIN;
use crate::ai::search::{Limits, Line};
use crate::ai::solver::{Budget, Solution, Solver, at_a_glance};
use crate::rules::{Pit, Position};

/// The searching that one position's estimates take.
const ESTIMATE_NODES: u64 = 150_000;

pub(crate) struct Appraisal<'a> {
    computer: &'a mut Computer,
    /// What the solver may still spend.
    nodes: u64,
    /// What each position's estimates may take.
    estimate_nodes: u64,
    stop: &'a AtomicBool,
}

impl<'a> Appraisal<'a> {
    /// An appraisal that may spend `nodes` on proofs.
    pub fn new(computer: &'a mut Computer, nodes: u64, stop: &'a AtomicBool) -> Self {
        Appraisal { computer, nodes, estimate_nodes: ESTIMATE_NODES, stop }
    }

    /// One that spends no more on an estimate than on proofs.
    pub fn brief(computer: &'a mut Computer, nodes: u64, stop: &'a AtomicBool) -> Self {
        Appraisal { computer, nodes, estimate_nodes: nodes, stop }
    }

    /// A best move and its value, unless the game is over.
    pub fn best(&mut self, position: &Position) -> Option<(Pit, Value)> {
        // The book's positions are too hard to solve in the time of a hint.
        let proof = match book_move(position) {
            Some(_) => self.solve(position, 0),
            None => self.solve_for_a_win(position),
        };
        if let Some(margin) = proof.exact() {
            return Some((proof.best?, Value { margin, exact: true }));
        }
        let line = self.estimate(position, position.moves(), self.limits())?.corrected_by(&proof);
        Some((line.best, Value::of(&line)))
    }

    /// The value of each legal move.
    pub fn values(&mut self, position: &Position) -> Vec<(Pit, Value)> {
        let count = position.moves().len() as u64;
        // A fair share each at first, so that one hard move cannot starve the easy ones.
        let share = self.nodes / count.max(1);
        let first_tries: Vec<_> =
            position.moves().filter_map(|pit| self.solve_move(position, pit, share)).collect();
        let limits = self.limits().within(self.estimate_nodes / count.max(1));
        let values = position.moves().zip(first_tries).filter_map(|(pit, mut proof)| {
            if proof.exact().is_none() && self.nodes > 0 {
                proof = self.solve_move(position, pit, self.nodes)?;
            }
            Some((pit, self.value_of_move(position, pit, &proof, limits)?))
        });
        values.collect()
    }

    /// What `played` gave up, unless it is not legal.
    pub fn verdict(&mut self, position: &Position, played: Pit) -> Option<Verdict> {
        position.check(played).ok()?;
        // What follows the move was the last question's position, so its proof is in the table.
        let reserve = self.nodes / 10;
        let proof = self.solve(position, self.nodes - reserve);
        let (best, value, limits) = match proof.exact() {
            Some(margin) => (proof.best?, Value { margin, exact: true }, self.limits()),
            None => {
                let line = self.estimate(position, position.moves(), self.limits())?;
                // Estimates from different depths would differ even for equal moves.
                let limits = Limits { depth: line.depth, ..self.limits() };
                let line = line.corrected_by(&proof);
                (line.best, Value::of(&line), limits)
            }
        };
        if best == played {
            return Some(Verdict { best, value, lost: 0, exact: value.exact });
        }

        let proof = self.solve_move(position, played, self.nodes)?;
        let kept = self.value_of_move(position, played, &proof, limits)?;
        let margin = if value.exact { value.margin } else { value.margin.max(kept.margin) };
        let lost = u8::try_from(margin - kept.margin).unwrap_or(0);
        Some(Verdict {
            best: if lost == 0 { played } else { best },
            value: Value { margin, ..value },
            lost,
            exact: value.exact && kept.exact,
        })
    }

    fn value_of_move(
        &mut self,
        position: &Position,
        pit: Pit,
        proof: &Solution,
        limits: Limits,
    ) -> Option<Value> {
        Some(match proof.exact() {
            Some(margin) => Value { margin, exact: true },
            None => Value::of(&self.estimate(position, [pit], limits)?.corrected_by(proof)),
        })
    }

    /// The bounds for whoever plays `pit`, unless it is not legal.
    fn solve_move(&mut self, position: &Position, pit: Pit, nodes: u64) -> Option<Solution> {
        let next = position.play(pit).ok()?;
        let proof = Solution { best: Some(pit), ..self.solve(&next, nodes) };
        let same_side = next.turn() == position.turn();
        Some(if same_side {
            proof
        } else {
            Solution { low: -proof.high, high: -proof.low, ..proof }
        })
    }

    /// Settles whether the position is won before it asks by how much.
    fn solve_for_a_win(&mut self, position: &Position) -> Solution {
        let win =
            self.spend(position, self.nodes, |solver, budget| solver.prove(position, WIN, budget));
        let margin = self.solve(position, self.nodes);
        let best_known = if win.low > margin.low { win } else { margin };
        Solution { high: win.high.min(margin.high), ..best_known }
    }

    /// The bounds that the solver and the book prove.
    fn solve(&mut self, position: &Position, nodes: u64) -> Solution {
        let proof =
            self.spend(position, nodes, |solver, budget| solver.solve(position, budget, |_| {}));
        match book_move(position) {
            best @ Some(_) if proof.low < WIN => Solution { low: WIN, best, ..proof },
            _ => proof,
        }
    }

    /// Gives the solver up to `nodes`. With no memory for its table, it can only glance.
    fn spend(
        &mut self,
        position: &Position,
        nodes: u64,
        work: impl FnOnce(&mut Solver, Budget) -> Solution,
    ) -> Solution {
        let budget = Limits::until(self.stop).within(nodes.min(self.nodes)).into();
        let proof = match self.computer.solver() {
            Ok(solver) => work(solver, budget),
            Err(_) => at_a_glance(position),
        };
        self.nodes = self.nodes.saturating_sub(proof.nodes);
        proof
    }

    fn estimate(
        &mut self,
        position: &Position,
        moves: impl IntoIterator<Item = Pit>,
        limits: Limits,
    ) -> Option<Line> {
        self.computer.estimate(position, moves, limits, |_| {})
    }

    fn limits(&self) -> Limits<'a> {
        Limits::until(self.stop).within(self.estimate_nodes)
    }
}

/// A move that the opening book knows to win.
fn book_move(position: &Position) -> Option<Pit> {
    Book::look_up(position)?.next()
}

impl Value {
    /// A line's value, to the nearest seed.
    fn of(line: &Line) -> Value {
        let margin = (line.value + line.value.signum() * SEED / 2) / SEED;
        Value { margin: margin as i8, exact: line.exact }
    }
}
