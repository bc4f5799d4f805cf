//! Where things lie on the board, in board units: one unit from pit to pit, y up.

use bevy::prelude::*;

use crate::game::theme::{Shape, palette};
use crate::game::view::Place;
use crate::rules::{Pit, Side};

pub const PIT_RADIUS: f32 = 0.425;

/// Every pit in sowing order, from a side's first pit.
pub fn pits_from(side: Side) -> impl Iterator<Item = Pit> + Clone {
    Pit::all().map(move |pit| Pit::from_index(Pit::first_of(side).index() + pit.index()))
}

/// A side of the screen. Colours and emblems belong to seats, so a player's own never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Near,
    Far,
}

impl Seat {
    pub fn colour(self) -> Color {
        self.pick(palette::AMBER, palette::TEAL)
    }

    /// The colour of this seat's route, which stands out from both woods.
    pub fn route_colour(self) -> Color {
        self.pick(palette::FLAME, palette::LAGOON)
    }

    pub fn emblem(self) -> Shape {
        self.pick(Shape::Coin, Shape::Diamond)
    }

    /// 1 or -1: the far seat sees the board turned half round.
    pub fn facing(self) -> f32 {
        self.pick(1.0, -1.0)
    }

    pub fn pick<T>(self, near: T, far: T) -> T {
        if self == Seat::Near { near } else { far }
    }
}

/// The board's orientation, from which the position of everything on it follows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardGeometry {
    /// On a phone the board is turned a quarter, so that the near barn is at the bottom.
    pub upright: bool,
    pub near: Side,
}

impl BoardGeometry {
    pub fn seat(self, side: Side) -> Seat {
        if side == self.near { Seat::Near } else { Seat::Far }
    }

    /// Converts from along and across the board, as the near player sees it, to screen x and y.
    pub fn turned(self, lengthwise: Vec2) -> Vec2 {
        if self.upright { -lengthwise.perp() } else { lengthwise }
    }

    /// Half the slab's size. An upright slab is wider, as a phone has width to spare.
    pub fn half_size(self) -> Vec2 {
        if self.upright { Vec2::new(2.14, 3.88) } else { Vec2::new(4.08, 1.94) }
    }

    fn row_pitch(self) -> f32 {
        if self.upright { 1.34 } else { 1.16 }
    }

    /// The size of the part of the board that belongs to a pit.
    pub fn cell(self) -> Vec2 {
        self.turned(Vec2::new(1.0, self.row_pitch())).abs()
    }

    fn lengthwise(self, pit: Pit) -> Vec2 {
        let x = f32::from(pit.column()) - 2.5;
        let y = f32::from(pit.row()) - 1.0;
        Vec2::new(x, y * self.row_pitch()) * self.seat(Side::South).facing()
    }

    pub fn pit(self, pit: Pit) -> Vec2 {
        self.turned(self.lengthwise(pit))
    }

    /// The offset of a pit's count, at its upper left. Over few seeds there is room for it on the rim,
    /// where it cannot be taken for the next pit's.
    pub fn count_offset(self, count: u8) -> Vec2 {
        let beside = if self.upright { Vec2::new(-0.535, 0.27) } else { Vec2::new(-0.36, 0.45) };
        if count < 7 { 0.84 * beside } else { beside }
    }

    /// Where a threat to a pit is marked, at its upper right.
    pub fn threat_mark(self, pit: Pit) -> Vec2 {
        self.pit(pit) + Vec2::new(0.3, 0.28)
    }

    /// Where a pit's part in a move is told, at its lower right.
    pub fn note(self, pit: Pit) -> Vec2 {
        self.pit(pit) + if self.upright { Vec2::new(0.4, -0.26) } else { Vec2::new(0.27, -0.38) }
    }

    /// Where a longer note on a pit lies: below it, and a little towards the middle of the board.
    pub fn long_note(self, pit: Pit) -> Vec2 {
        let inwards = if self.upright { -0.1 * self.pit(pit).x } else { 0.0 };
        self.pit(pit) + Vec2::new(inwards, -0.43)
    }

    /// Where a player is told to play a pit: beyond it, clear of its seeds and of the finger.
    pub fn prompt(self, pit: Pit, is_for_far_seat: bool) -> Vec2 {
        self.pit(pit) + Vec2::Y * if is_for_far_seat { -0.5 } else { 0.5 }
    }

    /// Where a side's first pit is labelled, on the wood towards the board's edge.
    pub fn first_pit_label(self, side: Side) -> Vec2 {
        let pit = self.pit(Pit::first_of(side));
        pit + Vec2::Y * 0.53 * pit.y.signum()
    }

    /// Where a side's barn is labelled, at the end that has no count.
    pub fn barn_label(self, side: Side) -> Vec2 {
        self.barn(self.seat(side)) + self.turned(Vec2::NEG_Y * 1.55)
    }

    pub fn centre(self, place: Place) -> Vec2 {
        match place {
            Place::Pit(pit) => self.pit(pit),
            Place::Barn(side) | Place::Hand(side) => self.barn(self.seat(side)),
        }
    }

    /// Half the size of a place's bowl.
    pub fn bowl(self, place: Place) -> Vec2 {
        match place {
            Place::Pit(_) => Vec2::splat(PIT_RADIUS),
            _ if self.upright => Vec2::new(1.32, 0.32),
            _ => Vec2::new(0.35, 1.22),
        }
    }

    pub fn barn(self, seat: Seat) -> Vec2 {
        self.turned(Vec2::X * if self.upright { 3.4 } else { 3.48 }) * seat.facing()
    }

    /// The directions of a player's hand and forearm. Both lie over the wood between two rows.
    pub fn arm_directions(self, seat: Seat) -> [Vec2; 2] {
        let angles = if self.upright { [2.24, 1.8] } else { [2.55, 2.88] };
        angles.map(|angle| Vec2::from_angle(angle) * seat.facing())
    }

    /// The offset from a pit to the palm that sows into it, which leaves the pit in view.
    pub fn palm_offset(self, seat: Seat) -> Vec2 {
        seat.facing() * if self.upright { Vec2::new(0.64, -0.7) } else { Vec2::new(0.72, -0.66) }
    }

    /// The corners of the route from the middle of a pit to the middle of the next.
    pub fn route_from(self, pit: Pit) -> Vec<Vec2> {
        let from = self.lengthwise(pit);
        let to = self.lengthwise(pit.next());
        if pit.half() == pit.next().half() {
            return vec![self.turned(from), self.turned(to)];
        }
        // The route to the other half curves, to run between two rows clear of the seam.
        let bend = |across: f32| {
            let [corner, straight] =
                [0.09, 0.38].map(|along| (to - from) * Vec2::new(along, across));
            let shares = (0..=8_u8).map(|step| f32::from(step) / 8.0);
            shares.map(move |share| (corner * share).lerp(corner.lerp(straight, share), share))
        };
        let corners = bend(0.55).map(|it| from + it).chain(bend(0.45).rev().map(|it| to - it));
        corners.map(|corner| self.turned(corner)).collect()
    }
}
