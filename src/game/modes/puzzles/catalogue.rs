//! Every puzzle in one list: the short ones, and then those that are played to the end.

use std::ops::Range;
use std::sync::LazyLock;

use super::kinds::{ShortKind, long_name_key};
use crate::ai::puzzles::short::{self, Goal, ShortPuzzle};
use crate::ai::puzzles::{self, Puzzle};
use crate::game::device::Day;
use crate::game::theme::{Words, say};
use crate::rules::Position;

/// An entry in the list of puzzles.
pub struct ListedPuzzle {
    pub position: Position,
    /// The goal of a short puzzle. A long one has `None`.
    pub goal: Option<Goal>,
    /// The key of its kind's name.
    pub kind: &'static str,
}

pub static ALL: LazyLock<Vec<ListedPuzzle>> = LazyLock::new(|| {
    let short = short::all().iter().map(|&ShortPuzzle { position, goal }| ListedPuzzle {
        position,
        goal: Some(goal),
        kind: ShortKind::of(goal).name_key,
    });
    let long = puzzles::all().iter().map(|&Puzzle { position, grade, .. }| ListedPuzzle {
        position,
        goal: None,
        kind: long_name_key(grade),
    });
    short.chain(long).collect()
});

/// The indices of all the puzzles of the same kind as the one at `index`.
pub fn of_same_kind(index: usize) -> Range<usize> {
    let is_alike = |other: &&ListedPuzzle| other.kind == ALL[index].kind;
    let first = index - ALL[..index].iter().rev().take_while(is_alike).count();
    first..index + ALL[index..].iter().take_while(is_alike).count()
}

/// The indices of each kind's puzzles.
pub fn kinds() -> impl Iterator<Item = Range<usize>> {
    let next = |kind: &Range<usize>| (kind.end < ALL.len()).then(|| of_same_kind(kind.end));
    std::iter::successors(Some(of_same_kind(0)), next)
}

/// The index of the puzzle that releases with no haul gave on a day.
pub fn of_day(day: Day) -> usize {
    short::all().len() + puzzles::of_the_day(day.0.into())
}

pub fn caption(words: &Words, index: usize) -> String {
    let number = index - of_same_kind(index).start + 1;
    let kind = say!(words, ALL[index].kind);
    say!(words, "puzzle-caption", number, kind)
}
