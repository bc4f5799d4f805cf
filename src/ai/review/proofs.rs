//! This module keeps what is proved of a game's positions, and carries it along the moves.

use serde::{Deserialize, Serialize};

use crate::ai::advisor::{MarginBounds, PositionProof};
use crate::record::Record;
use crate::rules::Pit;

/// `ProofProgress` says how far the proof of one position has come.
///
/// It is saved as four values: the low and high bounds, the move that achieves the low one, and the
/// attempts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "SavedProgress", into = "SavedProgress")]
pub struct ProofProgress {
    pub(super) proof: PositionProof,
    /// How many of the schedule's attempts have been made or passed over.
    pub(super) attempts: u8,
}

type SavedProgress = (i8, i8, Option<Pit>, u8);

impl ProofProgress {
    pub(super) const NONE: ProofProgress =
        ProofProgress { proof: PositionProof::NONE, attempts: 0 };
}

impl From<SavedProgress> for ProofProgress {
    fn from((low, high, best, attempts): SavedProgress) -> ProofProgress {
        ProofProgress {
            proof: PositionProof { bounds: MarginBounds { low, high }, best },
            attempts,
        }
    }
}

impl From<ProofProgress> for SavedProgress {
    fn from(ProofProgress { proof, attempts }: ProofProgress) -> SavedProgress {
        (proof.bounds.low, proof.bounds.high, proof.best, attempts)
    }
}

/// `GameProofs` hold a record, with a proof for each of its positions.
#[derive(Clone, Debug)]
pub(super) struct GameProofs {
    pub record: Record,
    /// There is one more of these than there are moves.
    pub progress: Vec<ProofProgress>,
}

impl GameProofs {
    pub fn new(record: Record) -> GameProofs {
        let last = *record.position();
        let mut progress = vec![ProofProgress::NONE; record.moves().len() + 1];
        if last.is_over() {
            let margin = last.score().margin(last.turn());
            progress[record.moves().len()].proof.bounds = MarginBounds::exactly(margin);
        }
        GameProofs { record, progress }
    }

    /// Returns what is proved for the side to move at `ply`.
    pub fn at(&self, ply: usize) -> PositionProof {
        self.progress[ply].proof
    }

    /// Returns the bounds that the move from `ply` leaves its mover.
    pub fn after(&self, ply: usize) -> MarginBounds {
        // No move is better than its position, and the proof's own move is as good.
        let PositionProof { bounds, best } = self.at(ply);
        let is_best = best == Some(self.record.moves()[ply]);
        let by_position = if is_best { bounds } else { MarginBounds::at_most(bounds.high) };
        self.across_move(ply, self.at(ply + 1).bounds).and(by_position)
    }

    /// Adds a proof, unless it cannot be true, as it may come from a damaged save.
    pub fn add(&mut self, ply: usize, proof: PositionProof) {
        let known = &mut self.progress[ply].proof;
        let both = known.bounds.and(proof.bounds);
        let has_move = both.low == known.bounds.low
            || proof.best.is_some_and(|pit| self.record.position_at(ply).check(pit).is_ok());
        if has_move && both.low <= both.high {
            known.merge(proof);
        }
    }

    /// Adds what each position proves of its neighbours.
    pub fn propagate(&mut self) {
        let plies = 0..self.record.moves().len();
        for ply in plies.clone().rev() {
            let bounds = MarginBounds::at_least(self.after(ply).low);
            self.add(ply, PositionProof { bounds, best: Some(self.record.moves()[ply]) });
        }
        // Only the upper bound is carried forwards, because a lower bound needs a move.
        for ply in plies {
            let bounds = MarginBounds::at_most(self.across_move(ply, self.after(ply)).high);
            self.add(ply + 1, PositionProof { bounds, best: None });
        }
    }

    fn across_move(&self, ply: usize, bounds: MarginBounds) -> MarginBounds {
        bounds.across(self.record.position_at(ply), self.record.position_at(ply + 1))
    }
}
