//! A trial plays the stand-ins for people through a challenge, and judges them as the game does.

use std::fmt;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use selus::internal::ai::character::Character;
use selus::internal::ai::highlights::moves_of;
use selus::internal::ai::opponent::Opponent;
use selus::internal::engine::{Contestant, MatchPlayer, play_out};
use selus::internal::journey::{Challenge, ChallengeAttempt, Format, Stop, StopTask};
use selus::record::Record;
use selus::rules::{MoveSummary, Side};

use crate::ideas;

/// The stand-ins have the names that `selus-engine match` gives them.
pub const STAND_INS: [&str; 4] = ["one-lap", "greedy", "2", "3"];

/// A `Sample` says which games to play.
#[derive(Clone, Copy)]
pub struct Sample {
    pub games: u32,
    pub seed: u64,
}

/// A `Trial` is a challenge, with the record from which the stand-ins play on.
#[derive(Clone)]
pub struct Trial {
    pub challenge: Challenge,
    pub start: Record,
}

/// An `Outcome` says how each stand-in did.
pub struct Outcome {
    /// The percentage of its attempts that it won.
    pub passes: [f64; 4],
    /// The percentage of its wins in which it did the feat.
    pub feats: [f64; 4],
    /// The player's choices in each attempt of all four stand-ins, from the fewest to the most.
    choices: Vec<usize>,
}

impl Trial {
    /// Where the stop teaches an idea, the stand-ins begin with the move that follows it.
    pub fn at(stop: &Stop) -> Option<Trial> {
        let mut start = stop.record()?;
        if let Some(key) = stop.idea.and_then(|idea| ideas::only_move(idea, start.start())) {
            start.push(key.pit).expect("a summary is of a legal move");
        }
        Some(Trial { challenge: *stop.challenge()?, start })
    }

    /// Returns the trial that `stop` would be with another format.
    pub fn in_format(stop: &Stop, format: Format) -> Option<Trial> {
        let task = StopTask::Challenge(Challenge { format, ..*stop.challenge()? });
        Trial::at(&Stop { task, ..stop.clone() })
    }

    pub fn character(&self) -> Option<Character> {
        match self.challenge.opponent {
            Opponent::Character(character) => Some(character),
            Opponent::Friendly(_) | Opponent::Level(_) => None,
        }
    }

    pub fn against(&self, character: Character) -> Trial {
        let challenge = Challenge { opponent: Opponent::Character(character), ..self.challenge };
        Trial { challenge, start: self.start.clone() }
    }

    pub fn outcome(&self, sample: Sample) -> Outcome {
        let mut outcome = Outcome { passes: [0.0; 4], feats: [0.0; 4], choices: Vec::new() };
        for (index, name) in STAND_INS.into_iter().enumerate() {
            let mut wins = 0;
            let mut feats = 0;
            for record in self.games(name, sample) {
                wins += usize::from(self.challenge.is_won(&attempt(&record)));
                feats += usize::from(self.challenge.earns_feat(&attempt(&record)));
                outcome.choices.push(choices(&record));
            }
            outcome.passes[index] = percent(wins, sample.games as usize);
            outcome.feats[index] = percent(feats, wins);
        }
        outcome.choices.sort_unstable();
        outcome
    }

    /// Returns the stand-in's finished games.
    pub fn games(&self, stand_in: &str, sample: Sample) -> impl Iterator<Item = Record> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(sample.seed);
        let stand_in: Contestant = stand_in.parse().expect("the engine knows the stand-ins");
        let mut players =
            [stand_in, Contestant::Computer(self.challenge.opponent)].map(MatchPlayer::new);
        (0..sample.games).map(move |_| {
            let mut record = self.start.clone();
            play_out(&mut record, &mut players, Side::South, &mut rng);
            record
        })
    }
}

impl Outcome {
    pub const HEADINGS: &str =
        "one-lap | greedy | Level 2 | Level 3 | Feats among wins | Choices: median, 99%, most";

    pub fn mean_pass(&self) -> f64 {
        self.passes.iter().sum::<f64>() / STAND_INS.len() as f64
    }

    /// Returns the number of choices that this percentage of the attempts did not exceed.
    pub fn choices(&self, percentile: usize) -> usize {
        self.choices[(self.choices.len() * percentile).div_ceil(100) - 1]
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let passes = join_rounded(&self.passes, " | ");
        let feats = join_rounded(&self.feats, ", ");
        let [median, long, most] = [50, 99, 100].map(|percentile| self.choices(percentile));
        write!(f, "{passes} | {feats} | {median}, {long}, {most}")
    }
}

pub fn attempt(record: &Record) -> ChallengeAttempt<'_> {
    ChallengeAttempt { record, side: Side::South, series: None }
}

/// Counts the player's choices in a game.
pub fn choices(record: &Record) -> usize {
    moves_of(record, Side::South).filter(|(_, it)| is_choice(it)).count()
}

/// Returns whether the mover had another move. An only move plays itself.
pub fn is_choice(played: &MoveSummary) -> bool {
    played.before.moves().len() > 1
}

pub fn percent(times: usize, chances: usize) -> f64 {
    100.0 * times as f64 / chances.max(1) as f64
}

pub fn join_rounded(figures: &[f64], separator: &str) -> String {
    Vec::from_iter(figures.iter().map(|it| format!("{it:.0}"))).join(separator)
}
