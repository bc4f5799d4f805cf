//! `selus-engine replay` and `review`.

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::atomic::AtomicBool;

use super::{Failure, say};
use crate::ai::Computer;
use crate::ai::advisor::{Appraisal, Verdict};
use crate::record::{self, Record};
use crate::rules::Side;

/// What the proofs of one game or round may take together: several seconds.
const REVIEW_NODES: u64 = 14_000_000;

/// Reads a file, or standard input for `-`.
pub(super) fn open(path: &Path) -> Result<Record, Failure> {
    let (name, read) = if path == Path::new("-") {
        ("standard input".to_owned(), record::read_from(io::stdin().lock()))
    } else {
        let name = path.display().to_string();
        match File::open(path) {
            Ok(file) => (name, record::read_from(file)),
            Err(cause) => return Err(Failure::Open { name, cause }),
        }
    };
    read.map(|link| link.record).map_err(|cause| Failure::Record { name, cause })
}

/// Prints the last position, the count if the game was played out, and a match's rounds.
pub(super) fn replay(record: &Record) -> io::Result<()> {
    let position = record.position();
    say(position)?;
    if position.is_over() { say(position.score()) } else { say("*") }?;
    let Some(conquest) = record.conquest() else { return Ok(()) };
    let counts: String = conquest.counts().iter().map(|count| format!(" {count}")).collect();
    let outcome = match record.winner() {
        Some(Side::South) => "south",
        Some(Side::North) => "north",
        None if record.is_over() => "draw",
        None => "*",
    };
    say(format_args!("rounds{counts} {outcome}"))
}

/// Prints each move with a best move and the margin that it gave up.
pub(super) fn review(record: &Record) -> io::Result<()> {
    record.rounds().try_for_each(|round| review_round(&round))
}

/// Each round has a budget of its own, or the last one's opening would leave none for the others.
fn review_round(record: &Record) -> io::Result<()> {
    let (mut computer, stop) = (Computer::default(), AtomicBool::new(false));
    let mut appraisal = Appraisal::new(&mut computer, REVIEW_NODES, &stop);
    // Backwards: the easiest proofs come first, and each finds the later ones in the table.
    let backwards = record.moves().iter().enumerate().rev().filter_map(|(ply, &played)| {
        let Verdict { best, lost, exact, .. } =
            appraisal.verdict(record.position_at(ply), played)?;
        Some(format!("{played} {best} {lost} {}", if exact { "exact" } else { "estimate" }))
    });
    backwards.collect::<Vec<_>>().iter().rev().try_for_each(say)
}
