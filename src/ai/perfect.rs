//! Level 6: the moves that the book or a proof decides.

use rand::Rng;
use rand::seq::IteratorRandom;

use super::solver::{Budget, Solution, Solver};
use crate::rules::{Pit, Position, Side};

/// The most nodes that one move takes.
pub const NODES: u64 = 5_000_000;

/// Level 6's move, and the proved bounds on the position. `None` leaves the choice to the
/// heuristic search, whose move may be passed as `candidate`.
pub fn choose(
    solver: &mut Solver,
    position: &Position,
    _use_book: bool,
    candidate: Option<Pit>,
    rng: &mut impl Rng,
    budget: Budget,
) -> Option<(Pit, Solution)> {
    let budget = budget.at_most(NODES);
    let win = solver.prove(position, 2, budget);
    let won = win.at_least(2)?;
    let exact = solver.solve(position, budget.after(win.nodes), |_| {});
    let proof = if won && exact.low < win.low { win } else { exact };
    let pit = if proof.low >= 0 || proof.exact().is_some() { proof.best } else { candidate };
    Some((pit.or_else(|| position.moves().choose(rng))?, proof))
}

/// Whether the book proves that level 6 wins every game from `start` as `side`.
pub fn is_unbeatable(_start: &Position, _side: Side) -> bool {
    false
}
