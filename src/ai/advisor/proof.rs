//! A proof bounds the final margin of one position, within a budget that depends on its aim.

use serde::{Deserialize, Serialize};

use super::MarginBounds;
use crate::ai::perfect::MAX_NODES;
use crate::ai::solver::Solution;
use crate::rules::Pit;

/// A `ProofAim` says what a proof is to settle, and how hard it tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ProofAim {
    /// Whether the game is won, drawn or lost, if that is easy.
    EasyResult,
    /// The same, with all the work of a hint.
    Result,
    /// The exact margin.
    Margin,
}

impl ProofAim {
    pub fn is_settled_by(self, bounds: MarginBounds) -> bool {
        match self {
            ProofAim::EasyResult | ProofAim::Result => bounds.low.signum() == bounds.high.signum(),
            ProofAim::Margin => bounds.is_exact(),
        }
    }

    pub(super) fn nodes(self) -> u64 {
        match self {
            ProofAim::EasyResult => MAX_NODES / 20,
            ProofAim::Result | ProofAim::Margin => MAX_NODES,
        }
    }
}

/// A `PositionProof` is what has been proved of a position, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PositionProof {
    pub bounds: MarginBounds,
    /// A move that achieves the lower bound.
    pub best: Option<Pit>,
}

impl PositionProof {
    pub const NONE: PositionProof = PositionProof { bounds: MarginBounds::UNKNOWN, best: None };

    /// Adds what `other` proves of the same position.
    pub fn merge(&mut self, other: PositionProof) {
        if other.bounds.low > self.bounds.low {
            self.best = other.best;
        }
        self.bounds = self.bounds.and(other.bounds);
    }
}

impl From<Solution> for PositionProof {
    fn from(solution: Solution) -> PositionProof {
        PositionProof { bounds: solution.into(), best: solution.best }
    }
}
