//! These types hold what is known of a final margin while it is only partly proved.

use serde::{Deserialize, Serialize};

use super::Value;
use crate::ai::perfect::WINNING_MARGIN;
use crate::ai::solver::Solution;
use crate::rules::{Pit, Position, SEEDS};

/// `MarginBounds` are the least and the most that a side's final margin is proved to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MarginBounds {
    pub low: i8,
    pub high: i8,
}

impl MarginBounds {
    pub const UNKNOWN: MarginBounds = MarginBounds { low: -(SEEDS as i8), high: SEEDS as i8 };

    pub fn exactly(margin: i8) -> MarginBounds {
        MarginBounds { low: margin, high: margin }
    }

    pub fn at_least(low: i8) -> MarginBounds {
        MarginBounds { low, ..MarginBounds::UNKNOWN }
    }

    pub fn at_most(high: i8) -> MarginBounds {
        MarginBounds { high, ..MarginBounds::UNKNOWN }
    }

    pub fn is_exact(self) -> bool {
        self.low == self.high
    }

    /// Returns whether the margin reaches `margin`, if the bounds tell.
    pub fn reaches(self, margin: i8) -> Option<bool> {
        (self.low >= margin || self.high < margin).then_some(self.low >= margin)
    }

    /// Returns whether the side wins, if the bounds tell.
    pub fn wins(self) -> Option<bool> {
        self.reaches(WINNING_MARGIN)
    }

    /// Returns the bounds that follow from both.
    pub fn and(self, other: MarginBounds) -> MarginBounds {
        MarginBounds { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    /// Returns the margin within the bounds that is nearest to `estimate`. It does not panic on
    /// crossed bounds, which a damaged save could cause.
    pub fn nearest(self, estimate: i8) -> i8 {
        estimate.max(self.low).min(self.high)
    }

    /// Turns bounds for the side to move in one position into bounds for the side to move in the other.
    pub fn across(self, one: &Position, other: &Position) -> MarginBounds {
        let negated =
            MarginBounds { low: self.high.saturating_neg(), high: self.low.saturating_neg() };
        if one.turn() == other.turn() { self } else { negated }
    }
}

impl From<Solution> for MarginBounds {
    fn from(Solution { low, high, .. }: Solution) -> MarginBounds {
        MarginBounds { low, high }
    }
}

/// A `MoveValue` is what is known of the final margin that a move leaves its mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct MoveValue {
    pub pit: Pit,
    pub bounds: MarginBounds,
    /// The search's estimate, which the bounds overrule.
    pub estimate: i8,
}

impl MoveValue {
    /// Lists the legal moves, with nothing known of them.
    pub fn unknown(position: &Position) -> Vec<MoveValue> {
        let unknown = |pit| MoveValue { pit, bounds: MarginBounds::UNKNOWN, estimate: 0 };
        position.moves().map(unknown).collect()
    }

    /// Returns the bounds of the position that has these moves.
    pub fn bounds_of_best(moves: &[MoveValue]) -> MarginBounds {
        let worst = MarginBounds::exactly(MarginBounds::UNKNOWN.low);
        moves.iter().fold(worst, |best, it| MarginBounds {
            low: best.low.max(it.bounds.low),
            high: best.high.max(it.bounds.high),
        })
    }

    pub fn narrow(&mut self, bounds: MarginBounds) {
        self.bounds = self.bounds.and(bounds);
    }

    pub fn margin(self) -> i8 {
        self.bounds.nearest(self.estimate)
    }

    pub fn value(self) -> Value {
        Value { margin: self.margin(), exact: self.bounds.is_exact() }
    }
}
