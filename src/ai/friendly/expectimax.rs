//! This expectimax search finds the move that brings a friendly opponent nearest to its aim.
//!
//! It averages the replies. Minimax would expect the best reply, and so miss the aim by every
//! mistake that the other player makes.

use super::FriendlyOpponent;
use crate::ai::eval::{self, Centiseeds, ONE_SEED};
use crate::ai::search::{MAX_DEPTH, SearchLimits, SearchResult};
use crate::rules::{MoveSummary, Position};

/// A `Penalty` is an outcome's distance from the aim, on the scale of a margin.
pub(super) type Penalty = Centiseeds;

/// Each reply has a weight of one. The best reply gains one more for each of these steps by which
/// the computer trails its aim. The search has no memory, so the board is the only sign of skill.
const TRAILING_STEP: Centiseeds = ONE_SEED / 10;

/// An `Expectation` is the mean outcome of a position for the computer.
#[derive(Clone, Copy, Debug)]
struct Expectation {
    penalty: Penalty,
    margin: Centiseeds,
}

/// An `Expectimax` is the search for one move.
pub(super) struct Expectimax<'a> {
    opponent: FriendlyOpponent,
    /// The computer is on turn here.
    root: Position,
    /// The extra weight of the other side's best reply.
    best_reply_weight: i32,
    /// There are none until depth 1 has finished.
    limits: SearchLimits<'a>,
    nodes: u64,
    /// Whether this depth has evaluated any unfinished game. If not, going deeper changes nothing.
    is_estimate: bool,
}

impl<'a> Expectimax<'a> {
    /// The search expects better replies once the computer trails by more than it intends to.
    pub fn new(opponent: FriendlyOpponent, root: Position) -> Self {
        let trailing =
            -eval::expected_margin(&root, root.turn()) - opponent.largest_intended_loss();
        let best_reply_weight = trailing.max(0) / TRAILING_STEP;
        let limits = SearchLimits::unlimited();
        Expectimax { opponent, root, best_reply_weight, limits, nodes: 0, is_estimate: false }
    }

    /// Deepens iteratively, and reports each depth's result. `noise` is drawn once for each move,
    /// and added to its penalty. Depth 1 always finishes.
    pub fn run(
        mut self,
        mut noise: impl FnMut() -> Penalty,
        limits: SearchLimits<'a>,
        mut report: impl FnMut(&SearchResult),
    ) -> Option<SearchResult> {
        let root = self.root;
        let moves = self.expand(&root)?;
        let candidates: Vec<_> =
            self.opponent.plausible_moves(moves).into_iter().map(|it| (it, noise())).collect();
        let mut found = None;
        for depth in 1..=limits.depth.clamp(1, MAX_DEPTH) {
            self.is_estimate = false;
            let Some(result) = self.choose(&candidates, depth) else { break };
            report(found.insert(result));
            if !self.is_estimate {
                break;
            }
            self.limits = limits;
        }
        found.map(|result| SearchResult { nodes: self.nodes, ..result })
    }

    fn choose(&mut self, candidates: &[(MoveSummary, Penalty)], depth: u8) -> Option<SearchResult> {
        let mut scored = Vec::new();
        for (summary, noise) in candidates {
            let Expectation { penalty, margin } = self.expectation(&summary.after, depth - 1)?;
            scored.push((penalty + noise, summary.pit, margin));
        }
        let (_, best, value) = scored.into_iter().min()?;
        let nodes = self.nodes;
        Some(SearchResult { best, continuation: Vec::new(), value, exact: false, depth, nodes })
    }

    /// Returns `None` once the limits are reached.
    fn expectation(&mut self, position: &Position, depth: u8) -> Option<Expectation> {
        if depth == 0 || position.is_over() {
            return Some(self.evaluate(position));
        }
        let moves = self.expand(position)?;
        let is_own_turn = position.turn() == self.root.turn();
        let mut outcomes = Vec::new();
        for summary in if is_own_turn { self.opponent.plausible_moves(moves) } else { moves } {
            outcomes.push(self.expectation(&summary.after, depth - 1)?);
        }
        if is_own_turn {
            outcomes.into_iter().min_by_key(|it| it.penalty)
        } else {
            self.average(&outcomes)
        }
    }

    /// Returns the weighted mean of the other side's `replies`.
    fn average(&self, replies: &[Expectation]) -> Option<Expectation> {
        let best = replies.iter().min_by_key(|reply| reply.margin)?;
        let mean = |part: fn(&Expectation) -> i32| {
            let sum = replies.iter().map(part).sum::<i32>() + self.best_reply_weight * part(best);
            sum / (replies.len() as i32 + self.best_reply_weight)
        };
        Some(Expectation { penalty: mean(|it| it.penalty), margin: mean(|it| it.margin) })
    }

    fn evaluate(&mut self, position: &Position) -> Expectation {
        self.is_estimate |= !position.is_over();
        let margin = eval::expected_margin(position, self.root.turn());
        Expectation { penalty: self.opponent.penalty(position, margin), margin }
    }

    /// Returns every move of `position`, unless the limits are reached.
    fn expand(&mut self, position: &Position) -> Option<Vec<MoveSummary>> {
        if self.limits.are_reached(self.nodes) {
            return None;
        }
        let moves: Vec<_> = MoveSummary::all(position).collect();
        self.nodes += moves.len() as u64;
        Some(moves)
    }
}
