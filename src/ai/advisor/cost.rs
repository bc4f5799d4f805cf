//! This module says what a move gave up, against the best move.

use serde::{Deserialize, Serialize};

use super::Value;
use crate::rules::Pit;

/// A `MoveCost` is what a move gives up, if both sides play their best after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MoveCost {
    /// Another move is proved to win, and this one not to.
    Win,
    /// It seems to throw away a win, but that is not wholly proved. Only a warning says so.
    LikelyWin,
    /// It is proved to cost this many seeds of the mover's final count.
    Seeds(u8),
    /// It is estimated to cost this many.
    Estimated(u8),
}

impl MoveCost {
    /// Returns the cost of giving up a margin of `lost`. Each seed counts twice in a margin, because
    /// the other side gets it.
    pub(super) fn of_margin(lost: u8, exact: bool) -> MoveCost {
        let seeds = lost.div_ceil(2);
        if exact { MoveCost::Seeds(seeds) } else { MoveCost::Estimated(seeds) }
    }

    /// Returns whether it is a win, or at least so many seeds.
    pub(crate) fn reaches(self, least: u8) -> bool {
        match self {
            MoveCost::Win | MoveCost::LikelyWin => true,
            MoveCost::Seeds(seeds) | MoveCost::Estimated(seeds) => seeds >= least,
        }
    }
}

/// A `MoveReview` compares a played move with the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveReview {
    /// The best move, which is the played move if that lost nothing.
    pub best: Pit,
    /// The position's value under best play.
    pub value: Value,
    /// The margin that the played move gave up.
    pub lost: u8,
    /// Whether `value` and `lost` are both proved.
    pub exact: bool,
    /// Whether `best` is proved to win and the played move not to, even if no margin is exact.
    pub loses_win: bool,
}

impl MoveReview {
    /// Makes a review of which nothing is proved but what is marked as exact.
    pub fn new(best: Pit, value: Value, lost: u8, exact: bool) -> MoveReview {
        let loses_win = exact && value.margin > 0 && lost >= value.margin.unsigned_abs();
        MoveReview { best, value, lost, exact, loses_win }
    }

    pub fn cost(&self) -> MoveCost {
        if self.loses_win { MoveCost::Win } else { MoveCost::of_margin(self.lost, self.exact) }
    }

    /// Returns whether the move turns a win into a draw or a loss, or a draw into a loss.
    pub fn changes_result(&self) -> bool {
        self.margin_after().signum() != self.value.margin.signum()
    }

    /// Returns the final margin that the played move leaves its mover.
    pub fn margin_after(&self) -> i8 {
        self.value.margin.saturating_sub_unsigned(self.lost)
    }
}
