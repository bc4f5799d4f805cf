//! This module counts the coach's warnings, and times how long it holds a move.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use selus::internal::ai::advisor::{Advisor, CoachDecision, Coaching};

use crate::games::Choice;

/// A `Player` takes a fixed time to think, and tallies what the coach does.
pub struct Player {
    pub name: &'static str,
    /// It chooses each move once this many of the coach's questions have been answered.
    patience: usize,
    warned_of_thrown_wins: usize,
    other_warnings: usize,
    /// How long each move was held after it was chosen.
    waits: Vec<Duration>,
}

impl Player {
    pub const HEADINGS: &str =
        "Warned of | With close games | Other warnings a game | Mean wait | 99th percentile";

    pub fn new(name: &'static str, patience: usize) -> Player {
        Player { name, patience, warned_of_thrown_wins: 0, other_warnings: 0, waits: Vec::new() }
    }

    /// Makes one game's choices, and returns those that throw away a win with no warning.
    pub fn play<'a>(&mut self, choices: &'a [Choice]) -> Vec<&'a Choice> {
        let mut advisor = Advisor::default();
        let mut coaching = Coaching::default();
        let mut missed = Vec::new();
        for choice in choices.iter().filter(|it| !it.is_close) {
            let mut ask = |held, most| {
                for _ in 0..most {
                    let Some(question) = coaching.question(&choice.position, held) else { break };
                    coaching.accept(advisor.answer(&question, &AtomicBool::new(false)));
                }
            };
            ask(None, self.patience);
            let chosen_at = Instant::now();
            ask(Some(choice.played), usize::MAX);
            self.waits.push(chosen_at.elapsed());
            match (coaching.decide(&choice.position, choice.played), choice.throws_win) {
                (CoachDecision::Warn(_), Some(true)) => self.warned_of_thrown_wins += 1,
                (CoachDecision::Warn(_), _) => self.other_warnings += 1,
                (_, Some(true)) => missed.push(choice),
                _ => {}
            }
        }
        missed
    }

    /// Returns the figures under [`Player::HEADINGS`], given the wins `thrown` away in all the games.
    pub fn figures(mut self, games: usize, thrown: &[&Choice]) -> String {
        let share = |of| crate::percent(self.warned_of_thrown_wins, of);
        let [open, all] =
            [thrown.iter().filter(|it| !it.is_close).count(), thrown.len()].map(share);
        let others = self.other_warnings as f64 / games as f64;
        self.waits.sort();
        let mean = self.waits.iter().sum::<Duration>() / self.waits.len().max(1) as u32;
        let long = self.waits.get(self.waits.len() * 99 / 100).copied().unwrap_or_default();
        let [mean, long] = [mean, long].map(|wait| wait.as_millis());
        format!("{open:.1}% | {all:.1}% | {others:.2} | {mean} ms | {long} ms")
    }
}
