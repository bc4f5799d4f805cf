//! `selus-engine replay` and `review`.

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::atomic::AtomicBool;

use super::{Failure, say};
use crate::ai::Computer;
use crate::ai::advisor::{Appraisal, Verdict};
use crate::record::{self, Record};

/// What the proof of one move may take.
const NODES_A_MOVE: u64 = 30_000_000;
/// Positions get harder towards the start, so after this many estimates in a row no more proofs
/// are tried.
const MISSES: usize = 2;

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

/// Prints the last position, and the count if the game was played out.
pub(super) fn replay(record: &Record) -> io::Result<()> {
    let position = record.position();
    say(position)?;
    if position.is_over() { say(position.score()) } else { say("*") }
}

/// Prints each move with a best move and the margin that it gave up.
pub(super) fn review(record: &Record) -> io::Result<()> {
    let (mut computer, stop) = (Computer::default(), AtomicBool::new(false));
    let mut misses = 0;
    // Backwards, because each proof then finds the later ones in the table.
    let backwards = record.moves().iter().enumerate().rev().filter_map(|(ply, &played)| {
        let nodes = if misses < MISSES { NODES_A_MOVE } else { 0 };
        let Verdict { best, lost, exact, .. } =
            Appraisal::new(&mut computer, nodes, &stop).verdict(record.position_at(ply), played)?;
        misses = if exact { 0 } else { misses + 1 };
        Some(format!("{played} {best} {lost} {}", if exact { "exact" } else { "estimate" }))
    });
    backwards.collect::<Vec<_>>().iter().rev().try_for_each(say)
}
