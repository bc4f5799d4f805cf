//! `selus-engine match`: two levels play each other, with sides alternating.

use std::collections::HashSet;
use std::fmt;
use std::num::NonZero;
use std::str::FromStr;
use std::sync::atomic::AtomicBool;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::ai::Computer;
use crate::ai::search::Limits;
use crate::record::Level;
use crate::rules::{BySide, Pit, Position, Rules, Side};

/// A match, as its command line gives it.
#[derive(Clone, Copy, Debug, clap::Args)]
pub(super) struct Match {
    /// The player whose score is given: a level from 1 to 6, or `random`
    first: Contestant,
    /// Its opponent
    second: Contestant,
    /// How many games to play
    #[arg(long, default_value = "400")]
    games: NonZero<u32>,
    /// The rule set
    #[arg(long, default_value_t)]
    rules: Rules,
    /// The same seed plays the same games
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

#[derive(Clone, Copy, Debug)]
enum Contestant {
    Random,
    Computer(Level),
}

/// The first player's games on one side.
#[derive(Clone, Copy, Debug, Default)]
struct Results {
    wins: u32,
    draws: u32,
    losses: u32,
}

/// How a match went for its first player.
pub(super) struct Report {
    terms: Match,
    results: BySide<Results>,
    margin: i64,
    different_games: usize,
}

impl Match {
    pub fn play(self) -> Report {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        let mut computers: [Computer; 2] = Default::default();
        let (mut results, mut margin) = (BySide::<Results>::default(), 0);
        let mut games = HashSet::new();
        for side in Side::BOTH.into_iter().cycle().take(self.games.get() as usize) {
            let (mut position, mut moves) = (Position::start(self.rules), Vec::new());
            computers.iter_mut().for_each(Computer::forget);
            while let Some((pit, next)) = {
                let player = usize::from(position.turn() != side);
                [self.first, self.second][player].play(&position, &mut computers[player], &mut rng)
            } {
                moves.push(pit);
                position = next;
            }
            match position.score().leader() {
                Some(winner) if winner == side => results[side].wins += 1,
                Some(_) => results[side].losses += 1,
                None => results[side].draws += 1,
            }
            margin += i64::from(position.score().margin(side));
            games.insert(moves);
        }
        Report { terms: self, results, margin, different_games: games.len() }
    }
}

impl Contestant {
    /// Its move and the position after it, unless the game is over.
    fn play(
        self,
        position: &Position,
        computer: &mut Computer,
        rng: &mut Xoshiro256PlusPlus,
    ) -> Option<(Pit, Position)> {
        let stop = AtomicBool::new(false);
        let pit = match self {
            Contestant::Random => position.moves().choose(rng)?,
            Contestant::Computer(level) => {
                computer.choose(position, level, rng.random(), Limits::until(&stop), |_| {})?.best
            }
        };
        Some((pit, position.play(pit).expect("the computer's moves are legal")))
    }
}

impl FromStr for Contestant {
    type Err = String;

    fn from_str(text: &str) -> Result<Contestant, String> {
        match text.parse() {
            Ok(level) => Ok(Contestant::Computer(level)),
            Err(_) if text.eq_ignore_ascii_case("random") => Ok(Contestant::Random),
            Err(_) => Err("use a level from 1 to 6, or `random`".to_owned()),
        }
    }
}

impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Contestant::Random => f.write_str("random play"),
            Contestant::Computer(level) => write!(f, "level {level}"),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Match { first, second, games, rules, .. } = self.terms;
        let different = self.different_games;
        writeln!(f, "{first} against {second}, {rules}, {games} games ({different} different)")?;
        let mut points = 0.0;
        for side in Side::BOTH {
            let Results { wins, draws, losses } = self.results[side];
            writeln!(f, "as {side}: {wins} won, {draws} drawn, {losses} lost")?;
            points += f64::from(wins) + f64::from(draws) / 2.0;
        }
        let games = f64::from(games.get());
        let [low, high] = wilson_interval(points / games, games).map(|share| share * 100.0);
        let (score, margin) = (points / games * 100.0, self.margin as f64 / games);
        write!(
            f,
            "score {score:.1}% (95% interval {low:.1} to {high:.1}), mean margin {margin:+.1}"
        )
    }
}

/// Where the true share lies with 95% confidence. Draws only make it narrower than this.
fn wilson_interval(share: f64, games: f64) -> [f64; 2] {
    let pull = 1.96 * 1.96 / games;
    let spread = (pull * share * (1.0 - share) + pull * pull / 4.0).sqrt();
    [-spread, spread].map(|spread| ((share + pull / 2.0 + spread) / (1.0 + pull)).clamp(0.0, 1.0))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_interval_is_wilsons() {
        let percent =
            |share, games| super::wilson_interval(share, games).map(|it| (it * 1e3).round());
        assert_eq!(percent(0.5, 100.0), [404.0, 596.0]);
        assert_eq!(percent(1.0, 10.0), [722.0, 1000.0]);
    }
}
