//! Sows all the rest of a game that is won, in a few seconds and with no hands.

use super::timeline::{BoardChange, TimedChange};
use crate::rules::{MoveSummary, Step};

// Seconds at normal speed.
const LONGEST: f32 = 2.4;
const REWIND: f32 = 0.2;
const HOP: f32 = 0.1;
const BETWEEN_MOVES: f32 = 0.1;
/// How long a seed flies from pit to pit.
pub const FLIGHT: f32 = 0.16;

/// With `rewind`, the board first catches up with the start of the first move.
pub fn timeline(moves: &[MoveSummary], rewind: bool, pace: f32) -> Vec<TimedChange> {
    let start = moves.first().filter(|_| rewind).map(|first| *first.before.setup());
    let mut changes =
        Vec::from_iter(start.map(|setup| BoardChange::Arrange(setup).lasting(REWIND)));
    changes.push(BoardChange::Wait.lasting(0.0));
    for summary in moves {
        let mut from = summary.pit;
        for step in summary.steps() {
            match step {
                Step::Lift { pit, .. } => from = pit,
                Step::Drop(pit) => changes.push(BoardChange::Hop(from, pit).lasting(HOP)),
                step => changes.push(BoardChange::Step(summary.mover(), step).lasting(0.0)),
            }
        }
        changes.push(BoardChange::Wait.lasting(BETWEEN_MOVES));
    }
    let seconds: f32 = changes.iter().map(|timed| timed.seconds).sum();
    let stretch = pace.min(1.0) * (LONGEST / seconds).min(1.0);
    changes.iter().map(|timed| timed.change.lasting(timed.seconds * stretch)).collect()
}
