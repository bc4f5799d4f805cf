//! The advisor answers everything that the game asks of the AI.
//!
//! A [`Question`] and its [`Answer`] are plain data, so they can cross to a thread or a Web Worker.

mod analyser;
mod bounds;
mod coach;
#[cfg(test)]
mod coach_tests;
mod coaching;
mod continuation;
mod cost;
mod effects;
mod fault;
mod hinting;
mod proof;
mod reason;
#[cfg(test)]
mod reason_tests;
#[cfg(test)]
mod tests;
mod tries;
#[cfg(test)]
mod tries_tests;

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::Computer;
use super::opponent::Opponent;
use super::perfect::MAX_NODES;
use super::review::Accuracy;
use super::search::SearchLimits;
use crate::rules::{Pit, Position};
pub(crate) use analyser::Analyser;
pub use bounds::MarginBounds;
use bounds::MoveValue;
pub use coach::{CoachAdvice, MoveWarning};
pub use coaching::{CoachDecision, Coaching};
pub use continuation::{Continuation, OpponentGain};
pub use cost::{MoveCost, MoveReview};
pub use fault::MoveFault;
use hinting::Hinting;
pub use proof::{PositionProof, ProofAim};
pub use reason::Reason;
pub use tries::TryVerdict;

/// With the search's table and the book, a solver's table of this size stays under 64 MiB.
const TABLE_MIB: usize = 60;
/// An estimate this far from level is rarely wrong about who wins.
pub(super) const CLEAR_MARGIN: i8 = 5;
/// Each move of an accuracy question gets this many nodes of proof, and as many of search.
const ACCURACY_NODES: u64 = 10_000;

/// A `Question` is a request to the AI.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// Asks for an opponent's move. Except at level 6, the same question always gets the same move.
    Move { position: Position, opponent: Opponent, seed: u64 },
    /// Asks for the best move, and why it is good.
    Hint { position: Position },
    /// Asks for a little work on a hint, so that the hint comes sooner.
    PrepareHint { position: Position },
    /// Asks for the value of every legal move.
    Values { position: Position },
    /// Asks what a move cost. A game is reviewed fastest from its last move backwards.
    Review { position: Position, played: Pit },
    /// Asks for a review with no proof, for a move that proofs are known not to reach.
    Estimate { position: Position, played: Pit },
    /// Asks for bounds on a position's margin, to improve a review.
    Proof { position: Position, aim: ProofAim },
    /// Asks how each legal move compares with the mistake `played`, which has this `review`.
    Tries { position: Position, played: Pit, review: MoveReview },
    /// Asks which moves the coach would warn of or praise.
    CoachAdvice { position: Position },
    /// Asks for a little more proof for that advice, about all the moves or only the `chosen` one.
    CoachStep { advice: CoachAdvice, chosen: Option<Pit> },
    /// Asks for the best play after a move.
    Continuation { position: Position, played: Pit },
    /// Asks for both sides' moves from here to the end, each by a short search.
    Finish { position: Position },
    /// Asks how many of these moves were sound, with far less search than a review.
    Accuracy { choices: Vec<(Position, Pit)> },
    /// Asks for a little work on level 6's next reply, so that the reply comes sooner.
    Ponder { position: Position },
}

/// An `Answer` is the reply to the [`Question`] of the same name. `Review` also answers `Estimate`,
/// `CoachAdvice` also answers `CoachStep`, and `Ponder` also answers `PrepareHint`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Move(Pit),
    Hint(Hint),
    /// The moves are in ring order.
    Values(Vec<(Pit, Value)>),
    Review(MoveReview),
    Proof(PositionProof),
    /// The moves are in ring order.
    Tries(Vec<(Pit, TryVerdict)>),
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

/// A `Hint` is a best move, with its value and what sets it apart from the worse moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub pit: Pit,
    pub value: Value,
    pub reason: Reason,
}

/// Returns whether the next move is worth judging. A forced move and a first move are not.
pub fn is_choice(position: &Position) -> bool {
    position.moves().len() > 1 && !position.setup().first_move[position.turn()]
}

/// An `Advisor` answers questions. It allocates its tables when first needed, and keeps them.
pub struct Advisor {
    computer: Computer,
    hinting: Hinting,
}

impl Default for Advisor {
    fn default() -> Advisor {
        let mut computer = Computer::default();
        computer.options.table_mib = TABLE_MIB;
        Advisor { computer, hinting: Hinting::default() }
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
                self.hinting.finish(computer, &position, cancel).map(Answer::Hint)
            }
            Question::PrepareHint { position } => {
                Some(Answer::Ponder(self.hinting.advance(computer, &position, cancel)))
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
            Question::Proof { position, aim } => {
                let mut analyser = Analyser::new(computer, aim.nodes(), cancel);
                (!position.is_over()).then(|| Answer::Proof(analyser.prove(&position, aim)))
            }
            Question::Tries { position, played, review } => {
                let mut analyser = Analyser::new(computer, MAX_NODES, cancel);
                tries::judge(&mut analyser, &position, played, review).map(Answer::Tries)
            }
            Question::CoachAdvice { position } => {
                let nodes = CoachAdvice::first_nodes(&position);
                let mut analyser = Analyser::new(computer, nodes, cancel);
                CoachAdvice::first(&mut analyser, position).map(Answer::CoachAdvice)
            }
            Question::CoachStep { ref advice, chosen } => {
                // About half of a step goes into the proof with which a hint begins.
                self.hinting.count(&advice.position, coach::STEP_NODES / 2);
                let mut analyser = Analyser::new(computer, coach::STEP_NODES, cancel);
                Some(Answer::CoachAdvice(advice.clone().after_step(&mut analyser, chosen)))
            }
            Question::Continuation { position, played } => {
                let mut analyser = Analyser::new(computer, 0, cancel);
                analyser.continuation(&position, played).map(Answer::Continuation)
            }
            Question::Finish { mut position } => {
                let mut analyser = Analyser::new(computer, 0, cancel);
                let moves = std::iter::from_fn(|| {
                    let pit = analyser.quick_best(&position)?;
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
