//! What one move would do, as far as a player sees it by counting.

use crate::rules::{Ending, Pit, PitSet, Position, Setup, Side, Step};

/// A legal move, tried out.
#[derive(Clone, Copy, Debug)]
pub struct Preview {
    pub mover: Side,
    pub pit: Pit,
    pub laps: u8,
    /// The pit that takes the last seed.
    pub last: Pit,
    pub next: Position,
    ending: Ending,
}

impl Preview {
    /// `None` if the move is not legal.
    pub fn of(position: &Position, pit: Pit) -> Option<Preview> {
        let (mut laps, mut end) = (0, None);
        let watch = |step| match step {
            Step::Lift { .. } => laps += 1,
            Step::End { pit, ending } => end = Some((pit, ending)),
            _ => {}
        };
        let next = position.play_observed(pit, watch).ok()?;
        end.map(|(last, ending)| Preview { mover: position.turn(), pit, laps, last, next, ending })
    }

    /// Every legal move, in ring order.
    pub fn all(position: &Position) -> impl Iterator<Item = Preview> + use<> {
        let position = *position;
        position.moves().filter_map(move |pit| Preview::of(&position, pit))
    }

    /// Every move that `side` would have, were it on turn.
    pub fn all_of(position: &Position, side: Side) -> impl Iterator<Item = Preview> + use<> {
        let on_turn = Position::new(position.rules(), Setup { turn: side, ..*position.setup() });
        on_turn.into_iter().filter(move |it| it.turn() == side).flat_map(|it| Preview::all(&it))
    }

    pub fn captures(&self) -> bool {
        self.ending.captures()
    }

    pub fn captures_in_one_lap(&self) -> bool {
        self.laps == 1 && self.captures()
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
        self.laps == 1 && (self.captures() || self.makes_weg())
    }
}

/// The wegs that count for `side`, and from which the other could capture if it moved now.
pub fn threatened_wegs(position: &Position, side: Side) -> PitSet {
    let owner = |pit| position.weg(pit).map(|maker| position.rules().weg_owner(pit, maker));
    let robbed = Preview::all_of(position, !side).filter(Preview::captures).map(|it| it.last);
    robbed.filter(|&pit| owner(pit) == Some(side)).collect()
}
