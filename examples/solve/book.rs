//! Building the opening book, and checking it.

use std::fs;
use std::path::Path;

use selus::ai::book::{Book, Survey, Surveyor, WINNER};
use selus::ai::perfect::NODES;
use selus::rules::{Pit, PitSet, Rules};

use crate::journal::Journal;
use crate::{Outcome, at};

pub fn build(rules: Rules, path: &Path, journal: &Path) -> Outcome {
    let mut journal = Journal::<Vec<Pit>>::open(journal, &format!("build-book {rules}"))?;
    let mut surveyor = Surveyor::new()?;
    let book = Book::walk_in(rules, |position| -> Outcome<PitSet> {
        let moves =
            journal.get_or(&position.to_string(), || Ok(surveyor.moves(position)?.collect()))?;
        Ok(moves.into_iter().collect())
    })?;
    let bytes = book.to_bytes();
    fs::write(path, &bytes).map_err(at(path))?;
    println!("{} positions, {} bytes", book.positions().len(), bytes.len());
    journal.finish()
}

/// Reading a book already follows every reply, so only the positions where it ends are left.
pub fn verify(path: &Path, journal: &Path) -> Outcome {
    let book = Book::from_bytes(&fs::read(path).map_err(at(path))?).map_err(at(path))?;
    let mut journal = Journal::open(journal, "verify-book")?;
    let (mut surveyor, mut all) = (Surveyor::new()?, Survey::default());
    for leaf in book.leaves() {
        let one = journal.get_or(&leaf.to_string(), || Ok(surveyor.verify_leaf(leaf)?))?;
        all.positions += one.positions;
        all.most_nodes = all.most_nodes.max(one.most_nodes);
    }
    println!("{WINNER} wins against every reply");
    println!(
        "in the book: {} positions, {} at its end",
        book.positions().len(),
        book.leaves().count()
    );
    println!("after it: {} positions", all.positions);
    println!("the hardest move: {} nodes, of {NODES} allowed", all.most_nodes);
    journal.finish()
}
