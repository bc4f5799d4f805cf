//! The analyser values positions and moves within one budget of nodes.
//!
//! A value is proved where the budget allows. Otherwise it is an estimate within the proved bounds.

use std::sync::atomic::AtomicBool;

use super::{Continuation, MarginBounds, MoveReview, MoveValue, PositionProof, ProofAim, Value};
use crate::ai::Computer;
use crate::ai::book::Book;
use crate::ai::eval::ONE_SEED;
use crate::ai::perfect::WINNING_MARGIN;
use crate::ai::search::{SearchLimits, SearchResult};
use crate::ai::solver::{Budget, Solution, Solver, bounds_without_search};
use crate::rules::{Pit, PitSet, Position};

/// The estimates for one position take this many nodes of heuristic search.
const ESTIMATE_NODES: u64 = 150_000;
/// Each move of a continuation gets this many nodes of proof, and as many of search.
const CONTINUATION_NODES: u64 = 10_000;
/// The search for moves that are as good as the best takes at most this many nodes.
const EQUAL_MOVES_NODES: u64 = 100_000;

/// An `Analyser` shares one budget of solver nodes among all the calls made on it.
pub(crate) struct Analyser<'a> {
    computer: &'a mut Computer,
    /// The nodes that the solver may still spend.
    nodes: u64,
    /// The nodes that each position's estimates may take.
    estimate_nodes: u64,
    cancel: &'a AtomicBool,
}

impl<'a> Analyser<'a> {
    /// Makes an analyser that may spend `nodes` on proofs.
    pub fn new(computer: &'a mut Computer, nodes: u64, cancel: &'a AtomicBool) -> Self {
        Analyser { computer, nodes, estimate_nodes: ESTIMATE_NODES, cancel }
    }

    /// Makes an analyser that may spend `nodes` on proofs, and as many on each estimate.
    pub fn quick(computer: &'a mut Computer, nodes: u64, cancel: &'a AtomicBool) -> Self {
        Analyser { computer, nodes, estimate_nodes: nodes, cancel }
    }

    /// Returns a best move and its value, unless the game is over.
    pub fn best(&mut self, position: &Position) -> Option<(Pit, Value)> {
        let proof = self.prove_best(position);
        if let Some(margin) = proof.exact() {
            return Some((proof.best?, Value { margin, exact: true }));
        }
        let result = self.estimate(position)?.corrected_by(&proof);
        Some((result.best, Value::of(&result)))
    }

    /// Works on the proof that [`Analyser::best`] needs. Returns whether more nodes would add nothing.
    pub fn settle_best(&mut self, position: &Position) -> bool {
        book_move(position).is_some() || self.prove_best(position).exact().is_some()
    }

    /// Returns a good move by a short search, which takes nothing from the budget.
    pub fn quick_best(&mut self, position: &Position) -> Option<Pit> {
        let mut quick = Analyser::quick(self.computer, CONTINUATION_NODES, self.cancel);
        quick.best(position).map(|(pit, _)| pit)
    }

    /// Returns the play after `played` by short searches, or `None` if it is not legal.
    pub fn continuation(&mut self, position: &Position, played: Pit) -> Option<Continuation> {
        Continuation::of(position, played, |at| self.quick_best(at))
    }

    /// Returns the moves that are not proved to reach the position's `value`.
    pub fn worse_moves(&mut self, position: &Position, value: Value) -> PitSet {
        let mut moves = MoveValue::unknown(position);
        if value.exact {
            self.nodes = self.nodes.min(EQUAL_MOVES_NODES);
            self.test_moves(position, &mut moves, value.margin, |_| true);
        }
        moves.iter().filter(|it| it.bounds.low < value.margin).map(|it| it.pit).collect()
    }

    /// Returns what can be proved towards `aim`.
    pub fn prove(&mut self, position: &Position, aim: ProofAim) -> PositionProof {
        if aim == ProofAim::Margin {
            return self.solve(position, self.nodes).into();
        }
        let mut proof = PositionProof::NONE;
        for margin in [WINNING_MARGIN, 0] {
            if proof.bounds.reaches(margin).is_none() {
                proof.merge(self.test(position, margin, self.nodes).into());
            }
        }
        proof
    }

    /// Returns the value of each legal move.
    pub fn values(&mut self, position: &Position) -> Vec<(Pit, Value)> {
        self.move_values(position).into_iter().map(|it| (it.pit, it.value())).collect()
    }

    /// Returns the bounds and the estimate of each legal move.
    pub fn move_values(&mut self, position: &Position) -> Vec<MoveValue> {
        let mut moves = MoveValue::unknown(position);
        self.solve_moves(position, &mut moves);
        self.estimate_moves(position, &mut moves);
        moves
    }

    /// Narrows the bounds of the moves until they meet.
    pub fn solve_moves(&mut self, position: &Position, moves: &mut [MoveValue]) {
        let is_open = |it: &MoveValue| !it.bounds.is_exact();
        self.narrow_moves(position, moves, is_open, Analyser::solve);
    }

    /// Tests whether each wanted move reaches the even `margin`.
    pub fn test_moves(
        &mut self,
        position: &Position,
        moves: &mut [MoveValue],
        margin: i8,
        is_wanted: impl Fn(Pit) -> bool,
    ) {
        let is_open = |it: &MoveValue| is_wanted(it.pit) && it.bounds.reaches(margin).is_none();
        self.narrow_moves(position, moves, is_open, |analyser, next, nodes| {
            let margin = if next.turn() == position.turn() { margin } else { 2 - margin };
            analyser.test(next, margin, nodes)
        });
    }

    /// Tests whether any move reaches `margin`, with up to `nodes`.
    pub fn test_best(
        &mut self,
        position: &Position,
        moves: &mut [MoveValue],
        margin: i8,
        nodes: u64,
    ) {
        let Solution { low, high, best, .. } = self.test(position, margin, nodes);
        for value in moves {
            let is_best = best == Some(value.pit);
            value.narrow(if is_best {
                MarginBounds { low, high }
            } else {
                MarginBounds::at_most(high)
            });
        }
    }

    /// Estimates the moves that are not solved.
    pub fn estimate_moves(&mut self, position: &Position, moves: &mut [MoveValue]) {
        let limits = self.limits().with_max_nodes(self.estimate_nodes / moves.len().max(1) as u64);
        for value in moves.iter_mut().filter(|it| !it.bounds.is_exact()) {
            self.estimate_move(position, value, limits);
        }
    }

    /// Compares `played` with the best move, or returns `None` if it is not legal.
    pub fn review(&mut self, position: &Position, played: Pit) -> Option<MoveReview> {
        position.check(played).ok()?;
        // A game is reviewed backwards, so the position after `played` is already in the table, and
        // needs only a small reserve.
        let reserve = self.nodes / 10;
        let proof = self.solve(position, self.nodes - reserve);
        let (best, value, limits) = match proof.exact() {
            Some(margin) => (proof.best?, Value { margin, exact: true }, self.limits()),
            None => {
                let result = self.estimate(position)?;
                // Estimates from different depths would differ even for equal moves.
                let limits = SearchLimits { depth: result.depth, ..self.limits() };
                let result = result.corrected_by(&proof);
                (result.best, Value::of(&result), limits)
            }
        };
        if best == played {
            return Some(MoveReview::new(best, value, 0, value.exact));
        }

        let mut moves = MoveValue::unknown(position);
        moves.retain(|it| it.pit == played);
        self.solve_moves(position, &mut moves);
        let after_move = moves.first_mut()?;
        if !after_move.bounds.is_exact() {
            self.estimate_move(position, after_move, limits);
        }
        let after_move = after_move.value();
        let margin = if value.exact { value.margin } else { value.margin.max(after_move.margin) };
        let lost = u8::try_from(margin - after_move.margin).unwrap_or(0);
        let best = if lost == 0 { played } else { best };
        Some(MoveReview::new(
            best,
            Value { margin, ..value },
            lost,
            value.exact && after_move.exact,
        ))
    }

    /// Shares the budget among the open moves. `search` bounds the position after one of them.
    fn narrow_moves(
        &mut self,
        position: &Position,
        moves: &mut [MoveValue],
        is_open: impl Fn(&MoveValue) -> bool,
        search: impl Fn(&mut Self, &Position, u64) -> Solution,
    ) {
        let book_moves = Book::look_up(position).unwrap_or_default();
        for value in moves.iter_mut().filter(|it| book_moves.contains(it.pit)) {
            value.narrow(MarginBounds::at_least(WINNING_MARGIN));
        }
        // Equal shares keep one hard move from starving the easy ones. The second pass gives the hard
        // moves what the easy ones have left.
        for _pass in 0..2 {
            let open = Vec::from_iter(moves.iter_mut().filter(|it| is_open(it)));
            for (waiting, value) in (1..=open.len() as u64).rev().zip(open) {
                let Ok(next) = position.play(value.pit) else { continue };
                let proof = search(self, &next, self.nodes / waiting);
                value.narrow(MarginBounds::from(proof).across(&next, position));
            }
        }
    }

    fn estimate_move(&mut self, position: &Position, value: &mut MoveValue, limits: SearchLimits) {
        if let Some(result) = self.computer.search.best_of(position, [value.pit], limits, |_| {}) {
            value.estimate = Value::of(&result).margin;
            if result.exact {
                value.bounds = MarginBounds::exactly(value.estimate);
            }
        }
    }

    /// Settles whether the position is won before it asks by how much.
    fn prove_best(&mut self, position: &Position) -> Solution {
        // The book's positions are too hard to solve in the time of a hint.
        if book_move(position).is_some() {
            return self.solve(position, 0);
        }
        let win = self.test(position, WINNING_MARGIN, self.nodes);
        let margin = self.solve(position, self.nodes);
        let best_known = if win.low > margin.low { win } else { margin };
        Solution { high: win.high.min(margin.high), ..best_known }
    }

    /// Returns the bounds that the solver and the book prove.
    fn solve(&mut self, position: &Position, nodes: u64) -> Solution {
        let proof = self
            .run_solver(position, nodes, |solver, budget| solver.solve(position, budget, |_| {}));
        with_book(position, proof)
    }

    /// Tests whether the side to move reaches `margin`.
    fn test(&mut self, position: &Position, margin: i8, nodes: u64) -> Solution {
        let is_in_book = margin <= WINNING_MARGIN && book_move(position).is_some();
        let nodes = if is_in_book { 0 } else { nodes };
        let proof = self
            .run_solver(position, nodes, |solver, budget| solver.prove(position, margin, budget));
        with_book(position, proof)
    }

    /// Gives the solver up to `nodes`. If its table cannot be allocated, nothing is searched.
    fn run_solver(
        &mut self,
        position: &Position,
        nodes: u64,
        work: impl FnOnce(&mut Solver, Budget) -> Solution,
    ) -> Solution {
        let budget = Budget { cancel: self.cancel, ..Budget::nodes(nodes.min(self.nodes)) };
        let proof = match self.computer.solver() {
            Ok(solver) => work(solver, budget),
            Err(_) => bounds_without_search(position),
        };
        self.nodes = self.nodes.saturating_sub(proof.nodes);
        proof
    }

    fn estimate(&mut self, position: &Position) -> Option<SearchResult> {
        self.computer.search.best_of(position, position.moves(), self.limits(), |_| {})
    }

    fn limits(&self) -> SearchLimits<'a> {
        SearchLimits::until(self.cancel).with_max_nodes(self.estimate_nodes)
    }
}

/// Returns a move that the opening book knows to win.
fn book_move(position: &Position) -> Option<Pit> {
    Book::look_up(position)?.next()
}

/// Adds the book's win to what the solver has proved.
fn with_book(position: &Position, proof: Solution) -> Solution {
    match book_move(position) {
        best @ Some(_) if proof.low < WINNING_MARGIN => {
            Solution { low: WINNING_MARGIN, best, ..proof }
        }
        _ => proof,
    }
}

impl Value {
    /// Rounds a search's value to the nearest seed.
    fn of(result: &SearchResult) -> Value {
        let margin = (result.value + result.value.signum() * ONE_SEED / 2) / ONE_SEED;
        Value { margin: margin as i8, exact: result.exact }
    }
}
