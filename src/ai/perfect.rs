//! Level 6: the moves that the book or a proof decides.

use rand::Rng;
use rand::seq::IteratorRandom;

use super::book::{Book, WINNER};
use super::solver::{Budget, Solution, Solver};
use crate::rules::{Pit, Position, SEEDS, Side};

/// The most nodes that one move takes: about two seconds in a browser.
pub const NODES: u64 = 2_000_000;
/// The least margin that wins, since margins are even.
pub const WIN: i8 = 2;
/// Once a win is proved, a larger one is sought for this many nodes. They are few, so that what
/// the move promises is easily proved again at the next.
const GREED_NODES: u64 = NODES / 4;

/// Level 6's move, and the proved bounds on the position. `None` leaves the choice to the
/// heuristic search, whose move may be passed as `candidate`.
pub fn choose(
    solver: &mut Solver,
    position: &Position,
    use_book: bool,
    candidate: Option<Pit>,
    rng: &mut impl Rng,
    budget: Budget,
) -> Option<(Pit, Solution)> {
    if use_book && let Some(pit) = Book::look_up(position).and_then(|moves| moves.choose(rng)) {
        return Some((pit, Solution { low: WIN, high: SEEDS as i8, best: Some(pit), nodes: 0 }));
    }
    let budget = budget.at_most(NODES);
    let mut proof = solver.prove(position, WIN, budget);
    if proof.at_least(WIN)? {
        let budget = budget.at_most(proof.nodes + GREED_NODES);
        close_in(solver, position, &mut proof, budget, |proof| proof.low + 2);
        return Some((proof.best?, proof));
    }
    // From the top down, so that a draw is settled first. A third of the rest is kept for traps.
    let for_margin = budget.at_most(budget.nodes - budget.after(proof.nodes).nodes / 3);
    close_in(solver, position, &mut proof, for_margin, |proof| proof.high);
    let pit = match proof.exact() {
        None if proof.high >= 0 => None,
        _ => hardest(solver, position, &proof, candidate, budget.after(proof.nodes)),
    };
    Some((pit?, proof))
}

/// Whether level 6 is proved to win every game from `start` as `side`. Only the default rules'
/// book is small enough to be played out to the end against every reply.
pub fn is_unbeatable(start: &Position, side: Side) -> bool {
    side == WINNER && Book::shipped().is_ok_and(|book| book.moves(start).is_some())
}

/// Tests one margin after another, until the bounds meet or the budget ends.
fn close_in(
    solver: &mut Solver,
    position: &Position,
    proof: &mut Solution,
    budget: Budget,
    next: fn(&Solution) -> i8,
) {
    while proof.exact().is_none() && solver.narrow(position, next(proof), proof, budget).is_some() {
    }
}

/// In a position that cannot be won, the move that leaves the opponent the smallest share of
/// replies that hold their result. Where the margin is exact, the move keeps it.
fn hardest(
    solver: &mut Solver,
    position: &Position,
    proof: &Solution,
    candidate: Option<Pit>,
    budget: Budget,
) -> Option<Pit> {
    let mover = position.turn();
    let favourite = if proof.exact().is_some() { proof.best } else { candidate.or(proof.best) };
    let share = budget.at_most(budget.nodes / (2 * position.moves().len().max(1) as u64));
    let needed = if proof.high < 0 { WIN } else { 0 };
    let scored = position.moves().filter_map(|pit| {
        let next = position.play(pit).ok()?;
        let is_sound = Some(pit) == favourite
            || proof
                .exact()
                .is_none_or(|best| solver.secures(&next, mover, best, share) == Some(true));
        is_sound
            .then(|| ((ease(solver, &next, !mover, needed, share), Some(pit) != favourite), pit))
    });
    scored.min().map(|(_, pit)| pit)
}

/// The thousandths of `side`'s next moves that are proved within the budget to secure `margin`.
/// A move that takes longer to prove is hard to find, and does not count. While the other side is
/// still on turn, it picks the least.
fn ease(solver: &mut Solver, position: &Position, side: Side, margin: i8, budget: Budget) -> u64 {
    const ALL: u64 = 1000;
    /// With fewer nodes than this every reply would look hard.
    const LEAST_NODES: u64 = 10_000;
    let count = position.moves().len() as u64;
    if count == 0 || budget.nodes < LEAST_NODES {
        return ALL;
    }
    let share = budget.at_most(budget.nodes / count.max(2));
    let nexts = position.moves().flat_map(|pit| position.play(pit));
    if position.turn() == side {
        let holds = |next: &Position| solver.secures(next, side, margin, share) == Some(true);
        nexts.filter(holds).count() as u64 * ALL / count
    } else {
        nexts.map(|next| ease(solver, &next, side, margin, share)).min().unwrap_or(ALL)
    }
}
