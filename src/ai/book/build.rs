//! What the book should hold at a position, and whether it may end there.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{BookError, WINNER};
use crate::ai::perfect::{NODES, WIN};
use crate::ai::solver::{Budget, OutOfMemory, Solver, at_a_glance};
use crate::rules::{PitSet, Position, Rules};

/// The table of level 6, at its default size.
const TABLE_MIB: usize = 64;
/// Holds the proof of a whole start, so that the moves of its book need no more search.
const PROVER_MIB: usize = 2048;
/// While there are no more wegs than this, the default rules' book holds every move that is
/// easily proved to win, so that games vary. Other openings stay that bare for too long.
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

/// A book ends where a solver with an empty table proves the win in this many nodes: so small a
/// part of level 6's budget that the moves after it fit as well. The other starts take at least
/// a hundred times the default's proof, so their books end sooner.
fn leaf_nodes(rules: Rules) -> u64 {
    NODES / if rules == Rules::default() { 100 } else { 2 }
}

pub struct Surveyor {
    /// Emptied for each position, so that where a book may end depends on nothing else.
    judge: Solver,
    /// Made when a book is first built.
    prover: Option<Solver>,
}

impl Surveyor {
    pub fn new() -> Result<Surveyor, OutOfMemory> {
        Ok(Surveyor { judge: Solver::new(TABLE_MIB)?, prover: None })
    }

    /// The nodes that prove the win, if they are few enough for the book to end here.
    fn quick_win(&mut self, position: &Position) -> Option<u64> {
        self.judge.clear();
        let proof = self.judge.prove(position, WIN, Budget::nodes(leaf_nodes(position.rules())));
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
                let proof = self.judge.prove(&position, WIN, Budget::nodes(NODES));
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
        if self.prover.is_none() {
            self.prover = Solver::new(PROVER_MIB).ok();
        }
        // With too little memory it only takes longer.
        let prover = self.prover.as_mut().unwrap_or(&mut self.judge);
        let proof = prover.prove(position, WIN, Budget::unlimited());
        let best = proof.best.filter(|_| proof.low >= WIN).ok_or(BookError::NoWin(*position))?;
        let varied = position.rules() == Rules::default()
            && position.setup().wegs.iter().flatten().count() <= VARIED_WEGS;
        let budget = Budget::nodes(VARIED_NODES);
        let mut wins = |pit| {
            let next = position.play(pit);
            next.is_ok_and(|next| prover.secures(&next, WINNER, WIN, budget) == Some(true))
        };
        Ok(position.moves().filter(|&pit| pit == best || varied && wins(pit)).collect())
    }
}
