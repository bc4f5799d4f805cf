//! `selus-engine`: the rules and the computer with no window. No part of the API.

mod matches;
mod records;
mod ugi;

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use clap::{Parser, Subcommand};

use crate::ai::solver::{self, OutOfMemory};
use crate::record::ReadError;
pub use matches::{Contestant, Seat};

/// A message that quotes bad input is cut in the middle to this many characters.
const LONGEST_MESSAGE: usize = 400;

/// The rules of Selus and its computer player, with no window.
///
/// With no command it speaks UGI, the Universal Game Interface, on standard input and output.
#[derive(Parser)]
#[command(name = "selus-engine", version)]
struct Arguments {
    #[command(subcommand)]
    task: Option<Task>,
}

#[derive(Subcommand)]
enum Task {
    /// Print a record's last position, and its count or `*`
    Replay {
        /// A `.selus` record, or `-` for standard input
        file: PathBuf,
    },
    /// Print each move of a record with a best move and the seeds of margin that it gave up
    Review {
        /// A `.selus` record, or `-` for standard input
        file: PathBuf,
    },
    /// Play two levels, opponents or stand-ins against each other
    Match(matches::Match),
    /// Solve a fixed set of positions, and print the nodes and the nodes a second
    Bench,
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    Arguments(String),
    #[error("cannot open {name}: {cause}")]
    Open { name: String, cause: io::Error },
    #[error("{name}: {cause}")]
    Record { name: String, cause: ReadError },
    #[error(transparent)]
    Memory(#[from] OutOfMemory),
    #[error(transparent)]
    Output(#[from] io::Error),
}

/// Does what the process's arguments ask.
pub fn main() -> ExitCode {
    match run(Arguments::parse().task) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has all that it wants, as in `selus-engine review game.selus | head`.
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            writeln!(io::stderr(), "selus-engine: {}", one_line(&failure)).ok();
            // The status that clap gives to bad arguments.
            if matches!(failure, Failure::Arguments(_)) { 2.into() } else { ExitCode::FAILURE }
        }
    }
}

fn run(task: Option<Task>) -> Result<(), Failure> {
    match task {
        None => Ok(ugi::serve()?),
        Some(Task::Replay { file }) => Ok(records::replay(&records::open(&file)?)?),
        Some(Task::Review { file }) => Ok(records::review(&records::open(&file)?)?),
        Some(Task::Match(terms)) => Ok(say(terms.play().map_err(Failure::Arguments)?)?),
        Some(Task::Bench) => bench(),
    }
}

fn bench() -> Result<(), Failure> {
    let began = Instant::now();
    let nodes = solver::bench()?;
    let speed = nodes as f64 / began.elapsed().as_secs_f64();
    Ok(say(format_args!("{nodes} nodes {speed:.0} nps"))?)
}

/// Writes one whole line at once. Unlike `println!`, it does not panic when no one is listening.
fn say(line: impl Display) -> io::Result<()> {
    let mut output = io::stdout().lock();
    writeln!(output, "{line}")?;
    output.flush()
}

/// A message that is short and safe to print, whatever input it quotes.
fn one_line(message: &impl Display) -> String {
    let printable = |letter: char| if letter.is_control() { '\u{fffd}' } else { letter };
    let mut letters: Vec<char> = message.to_string().chars().map(printable).collect();
    if letters.len() > LONGEST_MESSAGE {
        letters.splice(LONGEST_MESSAGE / 2..letters.len() - LONGEST_MESSAGE / 2, ['…']);
    }
    letters.into_iter().collect()
}
