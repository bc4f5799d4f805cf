//! Lifts seeds into the hand, drops them into pits, and at the end pours them into the barns.

use bevy::prelude::*;

use super::schedule::ChangeDue;
use super::timeline::{BoardChange, FALL};
use super::{count, finish};
use crate::game::board::ShownBoardMut;
use crate::game::frame::Pace;
use crate::game::view::Place;
use crate::rules::Step;

pub fn move_seeds(
    due: On<ChangeDue>,
    mut board: ShownBoardMut,
    pace: Res<Pace>,
    mut last_duration: Local<f32>,
) {
    // In the racing start the first hand's change takes no time, so the last duration is used.
    if due.seconds > 0.0 {
        *last_duration = due.seconds;
    }
    let flight = |share: f32| (*last_duration * share).min(FALL * pace.0).max(0.05);
    match due.change {
        BoardChange::Arrange(setup) => board.arrange(&setup, due.seconds * 0.7),
        BoardChange::Step(side, Step::Lift { pit, seeds }) => {
            board.send(Place::Pit(pit), Place::Hand(side), seeds, flight(1.2))
        }
        BoardChange::Step(side, Step::Drop(pit)) => {
            // A lap's last seed must have landed before the next change.
            let share = if board.count(Place::Hand(side)) == 1 { 0.7 } else { 1.2 };
            board.send(Place::Hand(side), Place::Pit(pit), 1, flight(share))
        }
        BoardChange::SlowDrop(side, pit) => {
            board.send(Place::Hand(side), Place::Pit(pit), 1, due.seconds * 0.9)
        }
        BoardChange::Hop(from, to) => {
            board.send(Place::Pit(from), Place::Pit(to), 1, finish::FLIGHT * pace.0.min(1.0))
        }
        BoardChange::Pour(side, pit) => {
            board.send(Place::Pit(pit), Place::Barn(side), 1, count::FLIGHT * pace.0.min(1.0));
            if board.count(Place::Pit(pit)) == 0 {
                board.set_weg(pit, None);
            }
        }
        _ => {}
    }
}
