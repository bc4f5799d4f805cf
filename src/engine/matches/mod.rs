//! `selus-engine match`: two contestants play each other.

mod contestant;
mod details;

use std::collections::HashSet;
use std::fmt;
use std::num::NonZero;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::ai::Computer;
use crate::rules::{BySide, Position, Rules, Side};
use contestant::Contestant;
use details::Details;

/// A match, as its command line gives it.
#[derive(Clone, Copy, Debug, clap::Args)]
pub(super) struct Match {
    /// The player whose score is given: a level from 1 to 6, `guide`, `companion`, or one of the
    /// stand-ins `random`, `one-lap` and `greedy`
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
    /// The first player's side in every game: `south` or `north`. Without it, sides alternate
    #[arg(long, value_parser = side)]
    side: Option<Side>,
    /// Also print how close and how long the games were, and what each player did in them
    #[arg(long)]
    details: bool,
}

fn side(text: &str) -> Result<Side, &'static str> {
    let is_named = |side: &Side| side.to_string().eq_ignore_ascii_case(text);
    Side::BOTH.into_iter().find(is_named).ok_or("use `south` or `north`")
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
    details: Option<Details>,
}

impl Match {
    pub fn play(self) -> Report {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        let mut computers: [Computer; 2] = Default::default();
        let (mut results, mut margin) = (BySide::<Results>::default(), 0);
        let mut games = HashSet::new();
        let mut details = self.details.then(Details::default);
        for side in self.sides().cycle().take(self.games.get() as usize) {
            let (mut position, mut game) = (Position::start(self.rules), Vec::new());
            computers.iter_mut().for_each(Computer::forget);
            while let Some(played) = {
                let player = usize::from(position.turn() != side);
                [self.first, self.second][player].play(&position, &mut computers[player], &mut rng)
            } {
                game.push((position, played));
                position = played.next;
            }
            match position.score().leader() {
                Some(winner) if winner == side => results[side].wins += 1,
                Some(_) => results[side].losses += 1,
                None => results[side].draws += 1,
            }
            margin += i64::from(position.score().margin(side));
            games.insert(game.iter().map(|(_, played)| played.pit).collect::<Vec<_>>());
            if let Some(details) = &mut details {
                details.add(&game, side, position.score().margin(side));
            }
        }
        Report { terms: self, results, margin, different_games: games.len(), details }
    }

    /// The sides that the first player takes in turn.
    fn sides(self) -> impl Iterator<Item = Side> + Clone {
        Side::BOTH.into_iter().filter(move |&side| self.side.is_none_or(|only| only == side))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Match { first, second, games, rules, .. } = self.terms;
        let different = self.different_games;
        writeln!(f, "{first} against {second}, {rules}, {games} games ({different} different)")?;
        let mut points = 0.0;
        for side in self.terms.sides() {
            let Results { wins, draws, losses } = self.results[side];
            writeln!(f, "as {side}: {wins} won, {draws} drawn, {losses} lost")?;
            points += f64::from(wins) + f64::from(draws) / 2.0;
        }
        if let Some(details) = &self.details {
            writeln!(f, "{details}")?;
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
