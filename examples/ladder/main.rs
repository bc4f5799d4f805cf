//! This example rates the rivals, and checks the ladder. `docs/opponent.md` has the figures.
//!
//! ```text
//! cargo run --release --no-default-features --example ladder -- help
//! ```

mod climb;
mod rate;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use selus::internal::engine::{Contestant, MatchPlayer, play_out};
use selus::internal::ladder::Rival;
use selus::record::Record;
use selus::rules::{Position, Rules, Side};
use skillratings::Outcomes;

#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// The same seed plays the same games
    #[arg(long, global = true, default_value_t = 0)]
    seed: u64,
}

#[derive(Subcommand)]
enum Command {
    /// Play stand-ins against the rivals, and print src/ladder/ratings.rs
    Rate,
    /// Let stand-ins climb the ladder, and fail unless eight games bring each to even matches
    Climb,
}

fn main() -> ExitCode {
    let Arguments { command, seed } = Arguments::parse();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    match command {
        Command::Rate => rate::print_ratings(&mut rng),
        Command::Climb if climb::all_find_even_matches(&mut rng) => {}
        Command::Climb => return ExitCode::FAILURE,
    }
    ExitCode::SUCCESS
}

/// A stand-in for a person and a rival, who play any number of games.
struct Pairing([MatchPlayer; 2]);

impl Pairing {
    fn new(stand_in: &str, rival: Rival) -> Pairing {
        let stand_in = stand_in.parse().expect("a contestant's name");
        Pairing([stand_in, Contestant::Computer(rival.opponent())].map(MatchPlayer::new))
    }

    /// The stand-in moves first, as the player does on the ladder.
    fn play(&mut self, rng: &mut impl Rng) -> Outcomes {
        let mut record = Record::new(Position::start(Rules::default()));
        play_out(&mut record, &mut self.0, Side::South, rng);
        match record.winner() {
            Some(Side::South) => Outcomes::WIN,
            Some(Side::North) => Outcomes::LOSS,
            None => Outcomes::DRAW,
        }
    }

    /// Returns the stand-in's share of the points, of which a draw gives half.
    fn score(mut self, games: u32, rng: &mut impl Rng) -> f64 {
        (0..games).map(|_| self.play(rng).to_chess_points()).sum::<f64>() / f64::from(games)
    }
}
