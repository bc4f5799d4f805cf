//! What one move would do, as far as a player sees it by counting.

use crate::rules::{Ending, Pit, Position, Step};

/// A legal move, tried out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Preview {
    pub pit: Pit,
    pub laps: u8,
    pub next: Position,
    ending: Ending,
}

impl Preview {
    /// `None` if the move is not legal.
    pub fn of(position: &Position, pit: Pit) -> Option<Preview> {
        let (mut laps, mut end) = (0, None);
        let watch = |step| match step {
            Step::Lift { .. } => laps += 1,
            Step::End { ending, .. } => end = Some(ending),
            _ => {}
        };
        let next = position.play_observed(pit, watch).ok()?;
        Some(Preview { pit, laps, next, ending: end? })
    }

    /// Every legal move, in ring order.
    pub fn all(position: &Position) -> impl Iterator<Item = Preview> {
        position.moves().filter_map(|pit| Preview::of(position, pit))
    }

    pub fn captures(&self) -> bool {
        self.ending.captures()
    }

    pub fn captures_in_one_lap(&self) -> bool {
        self.laps == 1 && self.captures()
    }
}

/// Only the engine's matches ask these.
#[cfg(not(target_arch = "wasm32"))]
impl Preview {
    pub fn makes_weg(&self) -> bool {
        self.ending == Ending::NewWeg
    }

    /// Whether counting one lap shows a capture or a weg.
    pub fn gains_in_one_lap(&self) -> bool {
        self.laps == 1 && (self.captures() || self.makes_weg())
    }

    /// How far the mover is ahead afterwards, in barns and wegs.
    pub fn lead(&self) -> i8 {
        self.next.score().margin(self.pit.half())
    }
}
