//! This module decides whether a board teaches its idea. `find`, `ideas` and the tests all ask it.

use std::collections::HashSet;
use std::fmt;
use std::sync::atomic::AtomicBool;

use selus::internal::ai::advisor::{Advisor, Answer, Question};
use selus::internal::ai::opponent::Opponent;
use selus::internal::ai::solver::{Budget, Solver};
use selus::internal::journey::{self, Stop, StopIdea};
use selus::rules::{MoveSummary, Pit, Position, Side};

use crate::ideas;
use crate::trial::{Outcome, Sample, Trial, is_choice};

/// These limits keep a board small enough to think through.
pub const MOST_LOOSE_SEEDS: u8 = 13;
const FIRST_MOVES: std::ops::RangeInclusive<usize> = 3..=4;
const MOST_IN_A_PIT: u8 = 5;
const MOST_WEGS: usize = 6;
/// No first move has more laps than this, nor does South's later play in the winning line.
const MOST_LAPS: u8 = 3;
const CHOICES_TO_WIN: std::ops::RangeInclusive<usize> = 2..=8;
/// A larger lead for either side would make the game look decided.
const LARGEST_LEAD: i8 = 8;
/// The opponent's play is tried with this many seeds in each position.
const OPPONENT_SEEDS: u64 = 32;
/// Each stand-in that is shown the first move must win at least this percentage of its games.
const LEAST_PASS: f64 = 90.0;

/// The two ways to read "the biggest number": the mover's own gain, and their lead.
const BIGGEST_NUMBERS: [fn(&MoveSummary) -> i16; 2] = [ideas::seeds_scored, |it| it.lead().into()];

/// A `Line` is a first move and then both sides' best play to the end.
struct Line(Vec<MoveSummary>);

/// A `Lesson` shows how a board teaches its idea.
pub struct Lesson {
    winning: Line,
    /// The lines of the first moves that show the biggest number.
    tempting: Vec<Line>,
    /// How the stand-ins do once they have been shown the first move.
    outcome: Outcome,
}

/// A `Fault` says why a board does not teach its idea. They are checked in this order, so a board
/// with a later fault has come closer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    BoardIsLarge,
    NotOneMoveFollowsIdea,
    IdeaShowsBiggestNumber,
    TemptationIsAnotherMistake,
    ScoreIsNotClose,
    IdeaDoesNotWin,
    BiggestNumberDoesNotFail,
    WinHasAnotherCause,
    AnotherMoveWins,
    WinIsLong,
    OpponentIsTooWeak,
    RestIsHard,
}

/// An `Examiner` has the tables with which boards are checked.
pub struct Examiner {
    solver: Solver,
    advisor: Advisor,
}

/// Prints how each stop's board teaches its idea, and returns the faults.
pub fn report(sample: Sample) -> Vec<String> {
    let mut examiner = Examiner::new();
    println!("| Stop | Wins | Tempts | {} |", Outcome::HEADINGS);
    let fault = |(stop @ Stop { id, .. }, idea): (&Stop, StopIdea)| {
        let lesson = examiner.lesson(idea, &Trial::at(stop)?, sample);
        let fault = lesson.map(|lesson| println!("| {id} | {lesson} |")).err()?;
        Some(format!("{id}: {fault:?}"))
    };
    teaching().filter_map(fault).collect()
}

fn teaching() -> impl Iterator<Item = (&'static Stop, StopIdea)> {
    journey::stops().iter().filter_map(|stop| Some((stop, stop.idea?)))
}

impl Examiner {
    pub fn new() -> Examiner {
        Examiner {
            solver: Solver::new(4).expect("the table is small"),
            advisor: Advisor::default(),
        }
    }

    /// Returns the lesson of a trial's board, or else its first fault.
    pub fn lesson(
        &mut self,
        idea: StopIdea,
        trial: &Trial,
        sample: Sample,
    ) -> Result<Lesson, Fault> {
        let position = trial.start.start();
        let key = hidden_move(idea, position)?;
        let lead = position.score().margin(Side::South);
        require(lead.abs() <= LARGEST_LEAD, Fault::ScoreIsNotClose)?;
        require(self.margin(&key.after) > 0, Fault::IdeaDoesNotWin)?;
        let tempting = tempting_moves(position);
        // A toll is only one seed, which is the difference between a win and a draw.
        let at_best = if idea == StopIdea::CarryPastToll { 0 } else { -2 };
        let all_fail = tempting.iter().all(|it| self.margin(&it.after) <= at_best);
        require(all_fail, Fault::BiggestNumberDoesNotFail)?;

        let winning = self.line(key);
        let tempting = Vec::from_iter(tempting.into_iter().map(|it| self.line(it)));
        let is_explained = tempting.iter().all(|it| ideas::explains(idea, &winning.0, &it.0));
        require(is_explained, Fault::WinHasAnotherCause)?;
        let mut others = MoveSummary::all(position).filter(|it| *it != key);
        require(others.all(|it| self.margin(&it.after) <= 0), Fault::AnotherMoveWins)?;
        require(winning.is_short(), Fault::WinIsLong)?;

        let can_win = |number| self.can_win_by(number, position, trial.challenge.opponent);
        require(!BIGGEST_NUMBERS.into_iter().any(can_win), Fault::OpponentIsTooWeak)?;
        let outcome = trial.outcome(sample);
        require(outcome.passes.iter().all(|&it| it >= LEAST_PASS), Fault::RestIsHard)?;
        Ok(Lesson { winning, tempting, outcome })
    }

    /// Returns whether South, always taking the biggest `number`, can win with some way of breaking
    /// its ties and some of the replies that the opponent was seen to make.
    fn can_win_by(
        &mut self,
        number: fn(&MoveSummary) -> i16,
        start: &Position,
        opponent: Opponent,
    ) -> bool {
        let mut seen = HashSet::new();
        let mut waiting = vec![*start];
        while let Some(position) = waiting.pop() {
            let next = match position.turn() {
                _ if position.is_over() && position.score().margin(Side::South) > 0 => return true,
                Side::South => Vec::from_iter(biggest(&position, number).map(|it| it.after)),
                Side::North => self.replies(position, opponent),
            };
            waiting.extend(next.into_iter().filter(|&it| seen.insert(it)));
        }
        false
    }

    /// Returns the position after the opponent's move, once for each seed.
    fn replies(&mut self, position: Position, opponent: Opponent) -> Vec<Position> {
        let reply = |seed| {
            let question = Question::Move { position, opponent, seed };
            match self.advisor.answer(&question, &AtomicBool::new(false)) {
                Answer::Move(pit) => position.play(pit).ok(),
                _ => None,
            }
        };
        (0..OPPONENT_SEEDS).filter_map(reply).collect()
    }

    /// Returns South's final margin under best play.
    fn margin(&mut self, position: &Position) -> i8 {
        let solution = self.solver.solve(position, Budget::unlimited(), |_| {});
        let margin = solution.exact().expect("the budget has no limit");
        if position.turn() == Side::South { margin } else { -margin }
    }

    fn line(&mut self, first: MoveSummary) -> Line {
        let margin = self.margin(&first.after);
        let next = |last: &MoveSummary| {
            let best = MoveSummary::all(&last.after).filter(|it| self.margin(&it.after) == margin);
            best.max_by_key(MoveSummary::lead)
        };
        Line(std::iter::successors(Some(first), next).collect())
    }
}

/// Returns the move that follows the idea, if the board is small and a bigger number tempts.
/// The barns make no difference to this.
pub fn hidden_move(idea: StopIdea, position: &Position) -> Result<MoveSummary, Fault> {
    require(is_small(position), Fault::BoardIsLarge)?;
    let key = ideas::only_move(idea, position).ok_or(Fault::NotOneMoveFollowsIdea)?;
    let tempting = tempting_moves(position);
    require(!tempting.contains(&key), Fault::IdeaShowsBiggestNumber)?;
    let is_ignored = tempting.iter().all(|it| ideas::is_ignored(idea, it));
    require(is_ignored, Fault::TemptationIsAnotherMistake)?;
    Ok(key)
}

fn require(holds: bool, fault: Fault) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(fault) }
}

pub fn is_small(position: &Position) -> bool {
    let is_weg = |&pit: &Pit| position.weg(pit).is_some();
    position.loose_seeds() <= MOST_LOOSE_SEEDS
        && position.turn() == Side::South
        && FIRST_MOVES.contains(&position.moves().len())
        && Pit::all().filter(is_weg).count() <= MOST_WEGS
        && Pit::all().all(|pit| is_weg(&pit) || position.seeds(pit) <= MOST_IN_A_PIT)
        && MoveSummary::all(position).all(|it| it.lap_count <= MOST_LAPS)
}

/// Returns every move that shows the biggest number, read in either way.
fn tempting_moves(position: &Position) -> Vec<MoveSummary> {
    let is_biggest = |played, number| biggest(position, number).any(|it| it == played);
    let tempts = |&played: &_| BIGGEST_NUMBERS.into_iter().any(|it| is_biggest(played, it));
    MoveSummary::all(position).filter(tempts).collect()
}

/// Returns every move that ties for the biggest `number`.
fn biggest(
    position: &Position,
    number: fn(&MoveSummary) -> i16,
) -> impl Iterator<Item = MoveSummary> {
    let most = MoveSummary::all(position).map(|it| number(&it)).max();
    MoveSummary::all(position).filter(move |it| Some(number(it)) == most)
}

impl Line {
    fn is_short(&self) -> bool {
        let own = || self.0.iter().filter(|it| it.mover() == Side::South);
        own().all(|it| it.lap_count <= MOST_LAPS)
            && CHOICES_TO_WIN.contains(&own().filter(|it| is_choice(it)).count())
    }
}

/// A line is written with North's moves in brackets, `x` after a capture and `*` after a new weg.
impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for played in &self.0 {
            let marks = [(played.captures(), "x"), (played.makes_weg(), "*")];
            let mark = marks.into_iter().find(|&(applies, _)| applies).map_or("", |(_, it)| it);
            match played.mover() {
                Side::South => write!(f, "{}{mark} ", played.pit)?,
                Side::North => write!(f, "({}{mark}) ", played.pit)?,
            }
        }
        self.0.last().map_or(Ok(()), |last| write!(f, "{}", last.after.score()))
    }
}

impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let tempting = Vec::from_iter(self.tempting.iter().map(Line::to_string));
        write!(f, "{} | {} | {}", self.winning, tempting.join("; "), self.outcome)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trial::attempt;

    const SAMPLE: Sample = Sample { games: 100, seed: 1 };

    #[test]
    fn every_board_teaches_its_idea() {
        assert_eq!(report(SAMPLE), [""; 0]);
    }

    #[test]
    fn the_winning_line_does_the_feat_against_the_best_defence() {
        let mut examiner = Examiner::new();
        for (stop, idea) in teaching() {
            let mut record = stop.record().unwrap();
            let key = hidden_move(idea, record.start()).unwrap();
            examiner.line(key).0.iter().for_each(|it| record.push(it.pit).unwrap());
            assert!(stop.challenge().unwrap().earns_feat(&attempt(&record)), "{}", stop.id);
        }
    }

    #[test]
    fn no_board_teaches_the_idea_of_another_stop() {
        let mut examiner = Examiner::new();
        for (stop, own) in teaching() {
            let trial = Trial::at(stop).unwrap();
            for (_, idea) in teaching().filter(|&(_, idea)| idea != own) {
                assert!(examiner.lesson(idea, &trial, SAMPLE).is_err(), "{} {idea:?}", stop.id);
            }
        }
    }

    #[test]
    fn the_biggest_number_is_found_to_win_against_an_opponent_who_defends_badly() {
        let stop = journey::stop("sandbar").unwrap();
        let trial = Trial::at(stop).unwrap().against("mason 20".parse().unwrap());
        let lesson = Examiner::new().lesson(stop.idea.unwrap(), &trial, SAMPLE);
        assert_eq!(lesson.err(), Some(Fault::OpponentIsTooWeak));
    }
}
