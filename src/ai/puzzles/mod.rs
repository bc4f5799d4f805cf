//! A long puzzle is a position from real play in which exactly one move wins. The puzzles that end
//! within three moves are in [`short`].

pub mod short;

use std::sync::LazyLock;

use crate::rules::{Pit, Position, Rules};

/// The file has one puzzle a line, as `examples/puzzles.rs` prints them.
const FILE: &str = include_str!("../../../assets/puzzles.txt");
/// The daily puzzle moves this far through the list. The step is prime, so it visits every puzzle.
const DAILY_STEP: u64 = 37;

/// A `Puzzle` is a position of the default rules in which only `key` wins, of three or more moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub position: Position,
    pub key: Pit,
    pub grade: Grade,
}

/// A `Grade` says what the key move does. The grades run from the easiest to see to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// It captures once.
    Capture,
    /// It captures, and so does the best bonus move.
    Chain,
    /// It makes a weg.
    Weg,
    /// It neither captures nor makes a weg.
    Quiet,
}

impl Grade {
    /// Every grade, the easiest first.
    pub const ALL: [Grade; 4] = [Grade::Capture, Grade::Chain, Grade::Weg, Grade::Quiet];

    /// Returns its word in the puzzle file.
    pub fn word(self) -> &'static str {
        match self {
            Grade::Capture => "capture",
            Grade::Chain => "chain",
            Grade::Weg => "weg",
            Grade::Quiet => "quiet",
        }
    }
}

/// Returns every puzzle, the easiest first.
pub fn all() -> &'static [Puzzle] {
    static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        lines().map(|line| parse(line).expect("the puzzle file is well formed")).collect()
    });
    &ALL
}

/// Returns the index in [`all`] of a day's puzzle, in releases that had no daily haul.
pub fn of_the_day(days_since_1970: u64) -> usize {
    let count = all().len() as u64;
    (days_since_1970 % count * DAILY_STEP % count) as usize
}

fn lines() -> impl Iterator<Item = &'static str> {
    FILE.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

fn parse(line: &str) -> Option<Puzzle> {
    let mut fields = line.split('|').map(str::trim);
    let position = Position::parse(Rules::default(), fields.next()?).ok()?;
    let key = fields.next()?.parse().ok()?;
    let word = fields.next()?;
    Some(Puzzle { position, key, grade: Grade::ALL.into_iter().find(|it| it.word() == word)? })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::sync::atomic::AtomicBool;

    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::IteratorRandom;

    use super::*;
    use crate::ai::advisor::Analyser;
    use crate::ai::{Computer, perfect};

    #[test]
    fn there_are_100_different_puzzles_and_every_grade_in_order() {
        assert!(all().iter().map(|it| it.position).collect::<HashSet<_>>().len() >= 100);
        let grades = all().chunk_by(|a, b| a.grade == b.grade).map(|run| run[0].grade);
        assert!(grades.eq(Grade::ALL));
    }

    #[test]
    fn each_key_does_what_its_grade_says() {
        let taken = |from: &Position, pit| {
            let barn = |at: &Position| at.setup().barns[from.turn()];
            barn(&from.play(pit).unwrap()) > barn(from)
        };
        for &Puzzle { position, key, grade } in all() {
            let next = position.play(key).unwrap();
            let made_weg =
                Pit::all().any(|pit| next.weg(pit).is_some() && position.weg(pit).is_none());
            assert_eq!(taken(&position, key), grade <= Grade::Chain);
            assert_eq!(made_weg, grade == Grade::Weg);
            let again = next.turn() == position.turn() && next.moves().any(|pit| taken(&next, pit));
            assert!(again || grade != Grade::Chain, "{position}");
        }
    }

    /// The game must find exact values wherever the player strays, on a slow device too.
    #[test]
    fn only_the_key_wins_and_a_tenth_of_the_budget_proves_any_continuation() {
        let mut computer = Computer::default();
        let cancel = AtomicBool::new(false);
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(54);
        for (&Puzzle { mut position, key, .. }, line) in all().iter().zip(lines()) {
            let mut values = |at: &Position| {
                Analyser::new(&mut computer, perfect::MAX_NODES / 10, &cancel).values(at)
            };
            let mut winning = values(&position);
            assert!(winning.len() >= 3, "{line}");
            winning.retain(|(_, value)| value.margin > 0);
            let [(pit, value)] = winning[..] else { panic!("{line}") };
            assert!(pit == key && line.ends_with(&format!("| {}", value.margin)), "{line}");

            while let Some(pit) = position.moves().choose(&mut rng) {
                assert!(values(&position).iter().all(|(_, value)| value.exact), "{position}");
                position = position.play(pit).unwrap();
            }
        }
    }

    #[test]
    fn the_daily_puzzle_repeats_only_after_all_the_others() {
        let count = all().len();
        for first in [0, 20_812, u64::MAX - 999] {
            let days: HashSet<usize> = (first..).take(count).map(of_the_day).collect();
            assert_eq!(days, (0..count).collect());
        }
    }
}
