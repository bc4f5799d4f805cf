//! What the book should hold at a position, and whether it may end there.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{BookError, WINNER};
use crate::ai::perfect::{NODES, WIN};
use crate::ai::solver::{Budget, OutOfMemory, Solver, at_a_glance};
use crate::rules::{PitSet, Position};

/// The book ends where a solver with an empty table proves the win in this many nodes: so small a
/// part of level 6's budget that the moves after it fit as well.
const LEAF_NODES: u64 = NODES / 100;
/// The table of level 6, at its default size.
const TABLE_MIB: usize = 64;
/// While there are no more wegs than this, the book holds every move that is easily proved to
/// win, so that games vary.
const VARIED_WEGS: usize = 2;
const VARIED_NODES: u64 = 5_000_000;

/// What it took to win every game from a position.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Survey {
    /// The positions played through.
    pub positions: u64,
    /// The nodes of the hardest move.
    pub most_nodes: u64,
}

/// Each answer comes from an empty table, and so depends on nothing but the position.
pub struct Surveyor(Solver);

impl Surveyor {
    pub fn new() -> Result<Surveyor, OutOfMemory> {
        Solver::new(TABLE_MIB).map(Surveyor)
    }

    /// The nodes that prove the win, if they are few enough for the book to end here.
    fn quick_win(&mut self, position: &Position) -> Option<u64> {
        self.0.clear();
        let proof = self.0.prove(position, WIN, Budget::nodes(LEAF_NODES));
        (proof.low >= WIN && position.turn() == WINNER).then_some(proof.nodes)
    }

    /// Plays on from a position where the book ends, against every reply, until the count cannot
    /// turn. The solver only proposes moves and the rules judge them, so no hash is trusted.
    pub fn verify_leaf(&mut self, leaf: &Position) -> Result<Survey, BookError> {
        let mut most_nodes = self.quick_win(leaf).ok_or(BookError::NoWin(*leaf))?;
        let (mut waiting, mut seen) = (vec![*leaf], HashSet::new());
        while let Some(position) = waiting.pop() {
            let (glance, to_move) = (at_a_glance(&position), position.turn() == WINNER);
            let secured = if to_move { glance.low } else { -glance.high };
            if secured >= WIN || !seen.insert(position) {
                continue;
            }
            let mut moves = position.moves();
            if to_move {
                let proof = self.0.prove(&position, WIN, Budget::nodes(NODES));
                most_nodes = most_nodes.max(proof.nodes);
                moves = proof.best.filter(|_| proof.low >= WIN).into_iter().collect();
            }
            if moves.is_empty() {
                return Err(BookError::NoWin(position));
            }
            for pit in moves {
                waiting.push(position.play(pit).or(Err(BookError::IllegalMove(position)))?);
            }
        }
        Ok(Survey { positions: seen.len() as u64, most_nodes })
    }

    /// The moves for the book to hold, with the winner to move: none if it may end here.
    pub fn moves(&mut self, position: &Position) -> Result<PitSet, BookError> {
        if self.quick_win(position).is_some() {
            return Ok(PitSet::default());
        }
        let proof = self.0.prove(position, WIN, Budget::unlimited());
        let best = proof.best.filter(|_| proof.low >= WIN).ok_or(BookError::NoWin(*position))?;
        let varied = position.setup().wegs.iter().flatten().count() <= VARIED_WEGS;
        let budget = Budget::nodes(VARIED_NODES);
        let mut wins = |pit| {
            let next = position.play(pit);
            next.is_ok_and(|next| self.0.secures(&next, WINNER, WIN, budget) == Some(true))
        };
        Ok(position.moves().filter(|&pit| pit == best || varied && wins(pit)).collect())
    }
}
