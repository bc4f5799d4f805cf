//! The exact solver: the final margin of a position under best play, in every rule set.

mod board;
mod lanes;
mod search;
mod table;
mod variant;

use std::sync::atomic::AtomicBool;

use web_time::Instant;

use self::board::{Board, pit_of};
use self::search::Search;
use self::table::Table;
use self::variant::Variant;
use crate::rules::{Pit, Position, Rules};

/// How much work a call may do. Whichever limit comes first ends it.
#[derive(Clone, Copy, Debug)]
pub struct Budget<'a> {
    /// The most positions to visit.
    pub nodes: u64,
    /// Ends the call when another thread sets it.
    pub stop: &'a AtomicBool,
    /// Ends the call at this time.
    pub deadline: Option<Instant>,
}

impl Budget<'static> {
    /// No limit.
    pub fn unlimited() -> Self {
        Budget::nodes(u64::MAX)
    }

    /// A limit on nodes alone.
    pub fn nodes(nodes: u64) -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Budget { nodes, stop: &NEVER, deadline: None }
    }
}

impl Budget<'_> {
    /// This budget, with no more than `nodes`.
    pub fn at_most(self, nodes: u64) -> Self {
        Budget { nodes: self.nodes.min(nodes), ..self }
    }

    /// What is left of this budget after `nodes`.
    pub fn after(self, nodes: u64) -> Self {
        Budget { nodes: self.nodes.saturating_sub(nodes), ..self }
    }
}

/// Proved bounds on the final margin for the side to move, barns included. Margins are even.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The margin is at least this.
    pub low: i8,
    /// The margin is at most this.
    pub high: i8,
    /// A move that achieves `low`. `None` only once the game is over.
    pub best: Option<Pit>,
    /// The positions visited.
    pub nodes: u64,
}

impl Solution {
    /// The margin, if the bounds have met.
    pub fn exact(&self) -> Option<i8> {
        (self.low == self.high).then_some(self.low)
    }

    /// Whether the margin is at least `margin`, if the bounds tell.
    pub fn at_least(&self, margin: i8) -> Option<bool> {
        (self.low >= margin || self.high < margin).then_some(self.low >= margin)
    }
}

/// A table that does not fit in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is not enough memory for a table of {0} MiB")]
pub struct OutOfMemory(usize);

/// A solver and its table, which stays valid from call to call and across rule sets.
pub struct Solver {
    table: Table,
    threads: usize,
    nodes: u64,
}

impl Solver {
    /// A solver on one thread with an empty table of `hash_mib` MiB.
    pub fn new(hash_mib: usize) -> Result<Solver, OutOfMemory> {
        let table = Table::new(hash_mib.saturating_mul(1 << 20)).or(Err(OutOfMemory(hash_mib)))?;
        Ok(Solver { table, threads: 1, nodes: 0 })
    }

    /// Forgets every earlier search.
    pub fn clear(&mut self) {
        self.table.clear();
    }

    /// Sets the number of threads. The browser always uses one.
    pub fn set_threads(&mut self, threads: usize) {
        self.threads = threads.max(1);
    }

    /// The positions visited since the solver was made.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Narrows the bounds until they meet or the budget ends, and reports each step to `progress`.
    pub fn solve(
        &mut self,
        position: &Position,
        budget: Budget,
        mut progress: impl FnMut(&Solution),
    ) -> Solution {
        self.table.grow_older();
        let mut solution = at_a_glance(position);
        let mut guess = position.score().margin(position.turn());
        while solution.exact().is_none() {
            let margin = guess.clamp(solution.low + 2, solution.high);
            let Some(reached) = self.narrow(position, &mut solution, margin, budget) else { break };
            guess = if reached { solution.low } else { solution.high };
            progress(&solution);
        }
        solution
    }

    /// Whether the side to move can end at least `margin` ahead. `None` if the budget ends first.
    pub fn at_least(&mut self, position: &Position, margin: i8, budget: Budget) -> Option<bool> {
        self.prove(position, margin, budget).at_least(margin)
    }

    /// As [`at_least`](Self::at_least), with the bounds and the move that the proof found.
    pub fn prove(&mut self, position: &Position, margin: i8, budget: Budget) -> Solution {
        let mut solution = at_a_glance(position);
        if solution.at_least(margin).is_none() {
            self.narrow(position, &mut solution, margin, budget);
        }
        solution
    }

    /// Moves one bound of `solution` past `margin`, which lies between them, and says which.
    fn narrow(
        &mut self,
        position: &Position,
        solution: &mut Solution,
        margin: i8,
        budget: Budget,
    ) -> Option<bool> {
        let (board, variant) = (Board::new(position), &Variant::new(position.rules()));
        let beta = (i32::from(margin) + 1) & !1;
        let budget = budget.after(solution.nodes);
        let mut search = Search { table: &self.table, variant, budget, nodes: 0 };
        let result = search.test(&board, &board.outlook(variant), beta, true);
        solution.nodes += search.nodes;
        self.nodes += search.nodes;
        let (bound, pit) = result?;
        if bound >= beta {
            solution.low = bound as i8;
            solution.best = Some(pit_of(position, pit.into()));
        } else {
            solution.high = bound as i8;
        }
        Some(bound >= beta)
    }
}

/// The bounds that need no search. Every move achieves the lower one.
fn at_a_glance(position: &Position) -> Solution {
    let outlook = Board::new(position).outlook(&Variant::new(position.rules()));
    let (low, high) = (outlook.low.max(-54) as i8, outlook.high.min(54) as i8);
    Solution { low, high, best: position.moves().next(), nodes: 0 }
}

/// Solves a fixed set of positions and returns the nodes, which change only with the search.
pub fn bench() -> Result<u64, OutOfMemory> {
    const POSITIONS: [&str; 4] = [
        "1,4,5n,1,6,0/0,1,6n,6s,6,1/2,6,0,7s,0,2 0-0 s - 0",
        "2,0,6n,1,2,0/7s,1,0,6,2,7s/1,3,1,6s,6,1 0-2 s - 0",
        "1,1,5n,0,2,0/8s,2,1,7s,2,0/5n,1,0,7,7,1 2-2 n - 0",
        "3,0,5n,1,2,5/1,2,11n,10s,0,0/2,1,4,0,0,1 4-2 n - 0",
    ];
    let mut solver = Solver::new(64)?;
    for text in POSITIONS {
        let position = Position::parse(Rules::default(), text).expect("the positions are legal");
        solver.solve(&position, Budget::unlimited(), |_| {});
    }
    Ok(solver.nodes())
}
