//! Everything that the game asks of the computer, as questions and answers that can cross to a
//! Web Worker. No part of the API.

mod appraisal;
mod reason;
#[cfg(test)]
mod tests;

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

pub use super::perfect::is_unbeatable;
use super::search::Limits;
use super::{Computer, perfect};
use crate::record::Level;
use crate::rules::{Pit, Position};
pub(crate) use appraisal::Appraisal;
pub use reason::Reason;

/// The solver's table. With the search's and the book, it comes to under 64 MiB.
const TABLE_MIB: usize = 60;

/// Something to think about.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// The computer's move. Below level 6, a seed and a position give one move on every device.
    Move { position: Position, level: Level, seed: u64 },
    /// The best move, and why.
    Hint { position: Position },
    /// The value of every legal move.
    Values { position: Position },
    /// What a move cost. A game is reviewed fastest from its last move backwards.
    Review { position: Position, played: Pit },
}

/// The reply to the [`Question`] of the same name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Move(Pit),
    Hint(Hint),
    /// In ring order.
    Values(Vec<(Pit, Value)>),
    Review(Verdict),
    /// There is no move to speak of: the game is over, or the move to review is not legal.
    GameOver,
}

/// The final margin for the side to move in the question's position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Value {
    pub margin: i8,
    /// Proved, not estimated.
    pub exact: bool,
}

/// A best move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub pit: Pit,
    pub value: Value,
    pub reason: Reason,
}

/// A played move beside the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    /// The played move itself, if it lost nothing.
    pub best: Pit,
    /// The position's value under best play.
    pub value: Value,
    /// The margin that the played move gave up.
    pub lost: u8,
    /// Whether `value` and `lost` are both proved.
    pub exact: bool,
}

/// Answers questions. It allocates its tables when it first needs them, and keeps them.
pub struct Advisor {
    computer: Computer,
}

impl Default for Advisor {
    fn default() -> Advisor {
        let mut computer = Computer::default();
        computer.settings.table_mib = TABLE_MIB;
        Advisor { computer }
    }
}

impl Advisor {
    /// Does no more work than a move of level 6. Setting `stop` hurries a rough answer.
    pub fn answer(&mut self, question: &Question, stop: &AtomicBool) -> Answer {
        let mut appraisal = Appraisal::new(&mut self.computer, perfect::NODES, stop);
        let answer = match *question {
            Question::Move { position, level, seed } => self
                .computer
                .choose(&position, level, seed, Limits::until(stop), |_| {})
                .map(|line| Answer::Move(line.best)),
            Question::Hint { position } => appraisal.best(&position).map(|(pit, value)| {
                Answer::Hint(Hint { pit, value, reason: Reason::of(&position, pit) })
            }),
            Question::Values { position } => {
                (!position.is_over()).then(|| Answer::Values(appraisal.values(&position)))
            }
            Question::Review { position, played } => {
                appraisal.verdict(&position, played).map(Answer::Review)
            }
        };
        answer.unwrap_or(Answer::GameOver)
    }
}
