//! Iterative-deepening alpha-beta over the fitted evaluation: how the computer plays wherever it
//! does not solve. Depth counts moves, whoever makes them.

mod table;
#[cfg(test)]
mod tests;
mod tree;

use std::sync::atomic::AtomicBool;

use super::eval::{self, Centiseeds, Weights};
use crate::rules::{LAP_LIMIT, Pit, Position};
use table::Table;
pub(crate) use table::{board_key, key};
use tree::Tree;

/// The deepest search.
pub const MAX_DEPTH: u8 = 200;

/// When a search must end. Depth 1 always finishes, so there is always a move.
#[derive(Clone, Copy, Debug)]
pub struct Limits<'a> {
    /// The most moves to look ahead.
    pub depth: u8,
    /// The most positions to visit.
    pub nodes: u64,
    /// Ends the search once it is set.
    pub stop: &'a AtomicBool,
}

impl Limits<'_> {
    /// No limit but `stop`.
    pub fn until(stop: &AtomicBool) -> Limits<'_> {
        Limits { depth: MAX_DEPTH, nodes: u64::MAX, stop }
    }

    /// These limits, with no more than `nodes` positions.
    pub fn within(self, nodes: u64) -> Self {
        Limits { nodes: self.nodes.min(nodes), ..self }
    }
}

/// How a player sees the game.
#[derive(Clone, Debug)]
pub struct Outlook<'a> {
    /// The moves to choose from, each with a liking that is added to its value.
    pub candidates: Vec<(Pit, Centiseeds)>,
    /// A move with more laps than this is too long to follow: overlooked as a reply, and a gamble
    /// as a candidate.
    pub laps: u8,
    /// What the board's features are worth.
    pub weights: &'a Weights,
}

impl Outlook<'static> {
    /// Weighs `moves` without favour, and follows every relay.
    pub fn clear(position: &Position, moves: impl IntoIterator<Item = Pit>) -> Self {
        Outlook {
            candidates: moves.into_iter().map(|pit| (pit, 0)).collect(),
            laps: LAP_LIMIT,
            weights: eval::weights_in(position),
        }
    }
}

/// The best play found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// The move to make.
    pub best: Pit,
    /// The moves expected after it.
    pub sequel: Vec<Pit>,
    /// The final margin for the side to move.
    pub value: Centiseeds,
    /// Whether the value is proved.
    pub exact: bool,
    /// How many moves ahead the search looked.
    pub depth: u8,
    /// The positions visited so far.
    pub nodes: u64,
}

/// A searcher and its table. No search depends on an earlier one.
#[derive(Default)]
pub struct Search {
    table: Table,
}

impl Search {
    /// Searches deeper and deeper, and reports each depth's line. `None` if no candidate is legal.
    pub fn run(
        &mut self,
        position: &Position,
        mut outlook: Outlook,
        limits: Limits,
        mut report: impl FnMut(&Line),
    ) -> Option<Line> {
        outlook.candidates.retain(|&(pit, _)| position.moves().contains(pit));
        self.table.reset();
        let mut tree = Tree::new(&mut self.table, &outlook);
        let mut found = None;
        for depth in 1..=limits.depth.clamp(1, MAX_DEPTH) {
            let Some(line) = tree.choose(position, &mut outlook.candidates, depth) else { break };
            report(&line);
            if found.insert(line).exact {
                break;
            }
            tree.obey(limits);
        }
        found.map(|line| Line { nodes: tree.nodes(), ..line })
    }
}
