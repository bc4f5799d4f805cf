//! The advisor answers everything that the game asks of the AI.
//!
//! A [`Question`] and its [`Answer`] are plain data, so they can cross to a thread or a Web Worker.

mod analyser;
mod coach;
#[cfg(test)]
mod coach_tests;
mod continuation;
mod reason;
#[cfg(test)]
mod tests;

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::Computer;
use super::opponent::Opponent;
use super::perfect::MAX_NODES;
use super::review::Accuracy;
use super::search::SearchLimits;
use crate::rules::{Pit, Position};
pub(crate) use analyser::Analyser;
pub use coach::{CoachAdvice, MoveCost, MoveWarning};
pub use continuation::{Continuation, OpponentGain};
pub use reason::Reason;

/// With the search's table and the book, a solver's table of this size stays under 64 MiB.
const TABLE_MIB: usize = 60;
/// The coach's proofs get few nodes, because they must be ready when the player has chosen.
const COACH_NODES: u64 = MAX_NODES / 4;
/// With more loose seeds than this the coach only estimates, as proofs would rarely finish.
const COACH_PROOF_SEEDS: u8 = 27;
/// Each move of a continuation gets this many nodes of proof, and as many of search.
const CONTINUATION_NODES: u64 = 10_000;
/// Each move of an accuracy question gets this many nodes of proof, and as many of search.
const ACCURACY_NODES: u64 = 10_000;

/// A `Question` is a request to the AI.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// Asks for an opponent's move. Except at level 6, the same question always gets the same move.
    Move { position: Position, opponent: Opponent, seed: u64 },
    /// Asks for the best move, and why it is good.
    Hint { position: Position },
    /// Asks for the value of every legal move.
    Values { position: Position },
    /// Asks what a move cost. A game is reviewed fastest from its last move backwards.
    Review { position: Position, played: Pit },
    /// Asks for a review with no proof, for a move that proofs are known not to reach.
    Estimate { position: Position, played: Pit },
    /// Asks which moves the coach would warn of or praise.
    CoachAdvice { position: Position },
    /// Asks for the best play after a move.
    Continuation { position: Position, played: Pit },
    /// Asks for both sides' moves from here to the end, each by a short search.
    Finish { position: Position },
    /// Asks how many of these moves were sound, with far less search than a review.
    Accuracy { choices: Vec<(Position, Pit)> },
    /// Asks for a little work on level 6's next reply, so that the reply comes sooner.
    Ponder { position: Position },
}

/// An `Answer` is the reply to the [`Question`] of the same name. `Review` also answers `Estimate`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Move(Pit),
    Hint(Hint),
    /// The moves are in ring order.
    Values(Vec<(Pit, Value)>),
    Review(MoveReview),
    CoachAdvice(CoachAdvice),
    Continuation(Continuation),
    Finish(Vec<Pit>),
    Accuracy(Accuracy),
    /// It is `true` if asking again would do more work.
    Ponder(bool),
    /// The game is over, or the move in the question is not legal.
    GameOver,
}

/// A `Value` is the final margin for the side to move, under best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Value {
    pub margin: i8,
    /// Whether the margin is proved rather than estimated.
    pub exact: bool,
}

/// A `Hint` is a best move, with its value and the reason to give for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub pit: Pit,
    pub value: Value,
    pub reason: Reason,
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
}

impl MoveReview {
    pub fn cost(&self) -> MoveCost {
        MoveCost::of(self.value.margin, self.lost, self.exact)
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

/// Returns whether the next move is worth judging. A forced move and a first move are not.
pub fn is_choice(position: &Position) -> bool {
    position.moves().len() > 1 && !position.setup().first_move[position.turn()]
}

/// An `Advisor` answers questions. It allocates its tables when first needed, and keeps them.
pub struct Advisor {
    computer: Computer,
}

impl Default for Advisor {
    fn default() -> Advisor {
        let mut computer = Computer::default();
        computer.options.table_mib = TABLE_MIB;
        Advisor { computer }
    }
}

impl Advisor {
    /// Does about the work of a move of level 6 at most. Setting `cancel` forces an early, rough answer.
    pub fn answer(&mut self, question: &Question, cancel: &AtomicBool) -> Answer {
        let computer = &mut self.computer;
        let answer = match *question {
            Question::Move { position, opponent, seed } => {
                computer.choose_move(&position, opponent, seed, cancel).map(Answer::Move)
            }
            Question::Hint { position } => {
                let best = Analyser::new(computer, MAX_NODES, cancel).best(&position);
                let hint = |(pit, value)| Hint { pit, value, reason: Reason::of(&position, pit) };
                best.map(hint).map(Answer::Hint)
            }
            Question::Values { position } => {
                let values = Analyser::new(computer, MAX_NODES, cancel).values(&position);
                (!values.is_empty()).then_some(Answer::Values(values))
            }
            Question::Review { position, played } => {
                let review = Analyser::new(computer, MAX_NODES, cancel).review(&position, played);
                review.map(Answer::Review)
            }
            Question::Estimate { position, played } => {
                Analyser::new(computer, 0, cancel).review(&position, played).map(Answer::Review)
            }
            Question::CoachAdvice { position } => {
                let nodes =
                    if position.loose_seeds() > COACH_PROOF_SEEDS { 0 } else { COACH_NODES };
                let values = Analyser::new(computer, nodes, cancel).values(&position);
                CoachAdvice::of(&values, |pit| continuation(computer, &position, pit, cancel))
                    .map(Answer::CoachAdvice)
            }
            Question::Continuation { position, played } => {
                continuation(computer, &position, played, cancel).map(Answer::Continuation)
            }
            Question::Finish { mut position } => {
                let moves = std::iter::from_fn(|| {
                    let pit = quick_best(computer, &position, cancel)?;
                    position = position.play(pit).ok()?;
                    Some(pit)
                });
                Some(Answer::Finish(moves.collect()))
            }
            Question::Accuracy { ref choices } => {
                let review = |(position, played): &(Position, Pit)| {
                    Analyser::quick(computer, ACCURACY_NODES, cancel).review(position, *played)
                };
                // The last move comes first, so that each proof helps the one before it.
                Some(Answer::Accuracy(choices.iter().rev().filter_map(review).collect()))
            }
            Question::Ponder { position } => {
                Some(Answer::Ponder(computer.ponder(&position, SearchLimits::until(cancel))))
            }
        };
        answer.unwrap_or(Answer::GameOver)
    }
}

fn continuation(
    computer: &mut Computer,
    position: &Position,
    played: Pit,
    cancel: &AtomicBool,
) -> Option<Continuation> {
    Continuation::of(position, played, |at| quick_best(computer, at, cancel))
}

fn quick_best(computer: &mut Computer, position: &Position, cancel: &AtomicBool) -> Option<Pit> {
    Analyser::quick(computer, CONTINUATION_NODES, cancel).best(position).map(|(pit, _)| pit)
}
