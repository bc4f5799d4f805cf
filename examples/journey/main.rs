//! This example measures the journey's difficulty, and finds positions for its stops.
//! `docs/stops.md` has the figures.
//!
//! ```text
//! cargo run --release --no-default-features --example journey -- help
//! ```

mod climb;
mod find;
mod ideas;
#[path = "../short-puzzles/play.rs"]
mod play;
#[path = "../short-puzzles/quality.rs"]
mod quality;
mod ratio;
mod road;
mod styles;
mod teaching;
mod trial;
mod tune;

use std::num::NonZero;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use selus::internal::ai::character::Character;
use selus::internal::journey::{self, Stop};
use trial::Sample;

#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// The games behind each figure
    #[arg(long, global = true, default_value = "1000")]
    games: NonZero<u32>,
    /// The same seed plays the same games
    #[arg(long, global = true, default_value_t = 0)]
    seed: u64,
}

#[derive(Subcommand)]
enum Command {
    /// Measure the trades' habits, and fail unless each clearly leads in its own
    Styles,
    /// Play the stand-ins through every challenge, and fail if one is too long or too steep
    Road,
    /// Print the winning and the tempting line of each idea, and fail unless its board teaches it
    Ideas,
    /// Play each local beside its gentler self, and fail unless that is easier
    Gentler,
    /// Play one challenge against other locals
    Locals {
        #[arg(value_parser = stop)]
        stop: &'static Stop,
        /// Each a trade and a skill, such as 'weaver 24'
        #[arg(required = true)]
        locals: Vec<Character>,
    },
    /// Print how often each feat would be met among the wins at one challenge
    Feats {
        #[arg(value_parser = stop)]
        stop: &'static Stop,
    },
    /// Print other boards for a stop that has a puzzle or a set position
    Find {
        #[arg(value_parser = stop)]
        stop: &'static Stop,
        #[command(flatten)]
        search: find::Search,
    },
}

fn stop(id: &str) -> Result<&'static Stop, &'static str> {
    journey::stop(id).ok_or("assets/journey.json has no such stop")
}

fn main() -> ExitCode {
    let Arguments { command, games, seed } = Arguments::parse();
    let sample = Sample { games: games.get(), seed };
    let faults = match command {
        Command::Styles => styles::report(sample),
        Command::Road => road::report(sample),
        Command::Ideas => teaching::report(sample),
        Command::Gentler => road::report_gentler(sample),
        Command::Locals { stop, locals } => {
            Vec::from_iter(tune::locals(stop, &locals, sample).err())
        }
        Command::Feats { stop } => Vec::from_iter(tune::feats(stop, sample).err()),
        Command::Find { stop, search } => Vec::from_iter(find::report(stop, search, sample).err()),
    };
    for fault in &faults {
        eprintln!("error: {fault}");
    }
    if faults.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
