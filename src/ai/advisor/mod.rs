//! Everything that the game asks of the computer, as questions and answers that can cross to a
//! Web Worker. No part of the API.

mod appraisal;
#[cfg(test)]
mod coach_tests;
mod counsel;
mod reason;
mod sequel;
#[cfg(test)]
mod tests;

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::eval::loose_seeds;
use super::local::Local;
use super::partner::Partner;
pub use super::perfect::is_unbeatable;
use super::search::Limits;
use super::story::Accuracy;
use super::{Computer, perfect};
use crate::record::Level;
use crate::rules::{Pit, Position};
pub(crate) use appraisal::Appraisal;
pub use counsel::{Caution, Cost, Counsel};
pub use reason::Reason;
pub use sequel::{Harm, Sequel};

/// The solver's table. With the search's and the book, it comes to under 64 MiB.
const TABLE_MIB: usize = 60;
/// The proving for the coach, who must be ready by the time that the player has chosen.
const COUNSEL_NODES: u64 = perfect::NODES / 4;
/// With more loose seeds than this, those nodes hardly ever prove every move, and are saved.
const COUNSEL_REACH: u8 = 27;
/// The proving and the searching for each move of a sequel.
const SEQUEL_NODES: u64 = 10_000;
/// The same for each choice of a game whose accuracy is asked.
const GLANCE_NODES: u64 = 10_000;

/// Something to think about.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// The computer's move. Below level 6, a seed and a position give one move on every device.
    Move { position: Position, level: Level, seed: u64 },
    /// The guide's or the companion's move.
    PartnersMove { position: Position, partner: Partner, seed: u64 },
    /// The move of one of the journey's locals.
    LocalsMove { position: Position, local: Local, seed: u64 },
    /// The best move, and why.
    Hint { position: Position },
    /// The value of every legal move.
    Values { position: Position },
    /// What a move cost. A game is reviewed fastest from its last move backwards.
    Review { position: Position, played: Pit },
    /// A review that tries no proof, for a move that proofs are known not to reach.
    Estimate { position: Position, played: Pit },
    /// Which moves the coach would ask about, or praise.
    Counsel { position: Position },
    /// The reply to a move.
    Sequel { position: Position, played: Pit },
    /// How many of these moves were sound, by a far quicker look than a review's.
    Accuracy { choices: Vec<(Position, Pit)> },
    /// A moment's work towards level 6's replies, so that it answers sooner.
    Ponder { position: Position },
}

/// The reply to the [`Question`] of the same name or kind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Move(Pit),
    Hint(Hint),
    /// In ring order.
    Values(Vec<(Pit, Value)>),
    Review(Verdict),
    Counsel(Counsel),
    Sequel(Sequel),
    Accuracy(Accuracy),
    /// Whether asking again would do more.
    Ponder(bool),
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

impl Verdict {
    pub fn cost(&self) -> Cost {
        Cost::of(self.value.margin, self.lost, self.exact)
    }

    /// Whether the move makes a win less than a win, or a draw a loss.
    pub fn changes_result(&self) -> bool {
        self.kept().signum() != self.value.margin.signum()
    }

    /// The final margin that the played move leaves its mover.
    pub fn kept(&self) -> i8 {
        self.value.margin.saturating_sub_unsigned(self.lost)
    }
}

/// Whether the side to move has a choice to be judged by. A first move is left to taste.
pub fn is_choice(position: &Position) -> bool {
    position.moves().len() > 1 && !position.setup().first_move[position.turn()]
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
        let computer = &mut self.computer;
        let answer = match *question {
            Question::Move { position, level, seed } => computer
                .choose(&position, level, seed, Limits::until(stop), |_| {})
                .map(|line| Answer::Move(line.best)),
            Question::PartnersMove { position, partner, seed } => partner
                .choose(&position, seed, Limits::until(stop), |_| {})
                .map(|line| Answer::Move(line.best)),
            Question::LocalsMove { position, local, seed } => {
                computer.choose_as(local, &position, seed, Limits::until(stop)).map(Answer::Move)
            }
            Question::Hint { position } => Appraisal::new(computer, perfect::NODES, stop)
                .best(&position)
                .map(|(pit, value)| {
                    Answer::Hint(Hint { pit, value, reason: Reason::of(&position, pit) })
                }),
            Question::Values { position } => {
                let values = Appraisal::new(computer, perfect::NODES, stop).values(&position);
                (!values.is_empty()).then_some(Answer::Values(values))
            }
            Question::Review { position, played } => Appraisal::new(computer, perfect::NODES, stop)
                .verdict(&position, played)
                .map(Answer::Review),
            Question::Estimate { position, played } => {
                Appraisal::new(computer, 0, stop).verdict(&position, played).map(Answer::Review)
            }
            Question::Counsel { position } => {
                let nodes = if loose_seeds(&position) > COUNSEL_REACH { 0 } else { COUNSEL_NODES };
                let values = Appraisal::new(computer, nodes, stop).values(&position);
                Counsel::of(&values, |pit| self.sequel(&position, pit, stop)).map(Answer::Counsel)
            }
            Question::Sequel { position, played } => {
                self.sequel(&position, played, stop).map(Answer::Sequel)
            }
            Question::Accuracy { ref choices } => {
                let verdict = |(position, played): &(Position, Pit)| {
                    Appraisal::brief(computer, GLANCE_NODES, stop).verdict(position, *played)
                };
                // From the end, so that each proof helps the one before it.
                Some(Answer::Accuracy(choices.iter().rev().filter_map(verdict).collect()))
            }
            Question::Ponder { position } => {
                Some(Answer::Ponder(computer.ponder(&position, Limits::until(stop))))
            }
        };
        answer.unwrap_or(Answer::GameOver)
    }

    fn sequel(&mut self, position: &Position, played: Pit, stop: &AtomicBool) -> Option<Sequel> {
        Sequel::of(position, played, |at| {
            Appraisal::brief(&mut self.computer, SEQUEL_NODES, stop).best(at).map(|(pit, _)| pit)
        })
    }
}
