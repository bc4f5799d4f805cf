//! What one move would do, as far as a player sees it by counting.

use crate::rules::{Ending, Pit, PitSet, Position, Side, Step};

/// A legal move, tried out.
#[derive(Clone, Copy, Debug)]
pub struct Preview {
    pub mover: Side,
    pub pit: Pit,
    pub laps: u8,
    /// The pit that takes the last seed.
    pub last: Pit,
    pub next: Position,
    /// The pits that it captures from.
    pub robbed: PitSet,
    /// The seeds that it takes into the barn.
    pub taken: u8,
    /// The lap that ends in its first capture.
    pub capturing_lap: Option<u8>,
    ending: Ending,
}

impl Preview {
    /// `None` if the move is not legal.
    pub fn of(position: &Position, pit: Pit) -> Option<Preview> {
        let (mut laps, mut end, mut robbed, mut capturing_lap) = (0, None, PitSet::default(), None);
        let watch = |step| match step {
            Step::Lift { .. } => laps += 1,
            Step::Capture(pit) | Step::ColumnCapture { pit, .. } => {
                robbed = robbed.chain([pit]).collect();
                capturing_lap.get_or_insert(laps);
            }
            Step::End { pit, ending } => end = Some((pit, ending)),
            Step::Drop(_) | Step::NewWeg(_) | Step::WegCleared(_) | Step::Pass(_) => {}
        };
        let next = position.play_observed(pit, watch).ok()?;
        let (mover, (last, ending)) = (position.turn(), end?);
        let taken = next.setup().barns[mover] - position.setup().barns[mover];
        Some(Preview { mover, pit, laps, last, next, robbed, taken, capturing_lap, ending })
    }

    /// Every legal move, in ring order.
    pub fn all(position: &Position) -> impl Iterator<Item = Preview> + use<> {
        let position = *position;
        position.moves().filter_map(move |pit| Preview::of(&position, pit))
    }

    /// Every move that `side` would have, were it on turn.
    pub fn all_of(position: &Position, side: Side) -> impl Iterator<Item = Preview> + use<> {
        position.with_turn(side).into_iter().flat_map(|it| Preview::all(&it))
    }

    pub fn captures(&self) -> bool {
        self.taken > 0
    }

    pub fn captures_in_one_lap(&self) -> bool {
        self.capturing_lap == Some(1)
    }

    pub fn makes_weg(&self) -> bool {
        self.ending == Ending::NewWeg
    }

    /// Whether a bonus move was earned and can be made.
    pub fn moves_again(&self) -> bool {
        self.ending == Ending::CaptureAndMoveAgain
            && self.next.turn() == self.mover
            && !self.next.is_over()
    }

    /// How far the mover is ahead afterwards, in barns and wegs.
    pub fn lead(&self) -> i8 {
        self.next.score().margin(self.mover)
    }

    /// Whether counting one lap shows a capture or a weg.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn gains_in_one_lap(&self) -> bool {
        self.captures_in_one_lap() || (self.laps == 1 && self.makes_weg())
    }
}

/// The pits whose seeds count for `side`, and from which the other could capture if it moved now.
pub fn threatened_pits(position: &Position, side: Side) -> PitSet {
    let robbed = Preview::all_of(position, !side).flat_map(|it| it.robbed);
    robbed.filter(|&pit| position.counts_for(pit) == side).collect()
}
