//! Puzzles that end within three of the player's moves, and refute a wrong move on the board.

mod lines;
mod standing;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::LazyLock;

use crate::rules::{Position, Rules};
pub use standing::{Flaw, Standing};

/// One puzzle a line, as `examples/short-puzzles` prints them.
const FILE: &str = include_str!("../../../../assets/short-puzzles.txt");

/// South has three or more moves, and one reaches the goal. Those of [`all`] have the default rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Short {
    pub position: Position,
    pub goal: Goal,
}

/// What the player is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Make a weg that cannot be robbed: one on the other half.
    SafeWeg,
    /// Play the relay of exactly this many laps, the longest on the board.
    Relay(u8),
    /// Take this many seeds this turn, by captures in a row.
    Take(u8),
    /// Leave the opponent, who threatens a weg that the player made, with no capture.
    Guard,
    /// End the game as its winner within this many own moves. There is no slower win.
    Win(u8),
}

/// Every short puzzle, by goal, and within a goal the easiest first.
pub fn all() -> &'static [Short] {
    static ALL: LazyLock<Vec<Short>> = LazyLock::new(|| {
        let lines = FILE.lines().filter(|line| !line.starts_with('#'));
        lines.map(|line| parse(line).expect("the puzzle file is well formed")).collect()
    });
    &ALL
}

fn parse(line: &str) -> Option<Short> {
    let (position, goal) = line.split_once(" | ")?;
    let position = Position::parse(Rules::default(), position).ok()?;
    Some(Short { position, goal: Goal::parse(goal)? })
}

impl Goal {
    /// Reads it as it is displayed.
    pub(crate) fn parse(text: &str) -> Option<Goal> {
        Some(match text.split(' ').collect::<Vec<_>>()[..] {
            ["safe-weg"] => Goal::SafeWeg,
            ["relay", laps] => Goal::Relay(laps.parse().ok()?),
            ["take", seeds] => Goal::Take(seeds.parse().ok()?),
            ["guard"] => Goal::Guard,
            ["win", moves] => Goal::Win(moves.parse().ok()?),
            _ => return None,
        })
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Goal::SafeWeg => write!(f, "safe-weg"),
            Goal::Relay(laps) => write!(f, "relay {laps}"),
            Goal::Take(seeds) => write!(f, "take {seeds}"),
            Goal::Guard => write!(f, "guard"),
            Goal::Win(moves) => write!(f, "win {moves}"),
        }
    }
}

/// Its line in the puzzle file.
impl fmt::Display for Short {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} | {}", self.position, self.goal)
    }
}
