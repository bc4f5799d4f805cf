//! Where things lie on the board, in board units: one unit from pit to pit, y up.

use bevy::prelude::*;

use crate::game::table::Place;
use crate::game::theme::{Shape, palette};
use crate::rules::{Pit, Side};

pub const PIT_RADIUS: f32 = 0.39;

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

    pub fn emblem(self) -> Shape {
        self.pick(Shape::Coin, Shape::Diamond)
    }

    pub fn ring(self) -> Shape {
        self.pick(Shape::Ring, Shape::DashedRing)
    }

    /// 1 or -1: the far seat sees the board turned half round.
    pub fn facing(self) -> f32 {
        self.pick(1.0, -1.0)
    }

    fn pick<T>(self, near: T, far: T) -> T {
        if self == Seat::Near { near } else { far }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plan {
    /// On a phone the barns lie above and below the rows, not at their ends.
    pub upright: bool,
    pub near: Side,
}

impl Plan {
    pub fn seat(self, side: Side) -> Seat {
        if side == self.near { Seat::Near } else { Seat::Far }
    }

    /// Half the slab's size.
    pub fn reach(self) -> Vec2 {
        if self.upright { Vec2::new(3.15, 3.1) } else { Vec2::new(4.26, 1.88) }
    }

    /// Half the size of the part that holds the pits.
    pub fn field_reach(self) -> Vec2 {
        if self.upright { Vec2::new(3.04, 2.06) } else { Vec2::new(3.06, 1.67) }
    }

    pub fn row_pitch(self) -> f32 {
        if self.upright { 1.38 } else { 1.12 }
    }

    pub fn pit(self, pit: Pit) -> Vec2 {
        let (x, y) = (f32::from(pit.column()) - 2.5, f32::from(pit.row()) - 1.0);
        Vec2::new(x, y * self.row_pitch()) * self.seat(Side::South).facing()
    }

    /// A hand's is where it rests, off its owner's edge of the board.
    pub fn centre(self, place: Place) -> Vec2 {
        match place {
            Place::Pit(pit) => self.pit(pit),
            Place::Barn(side) => self.barn(self.seat(side)),
            Place::Hand(side) => Vec2::NEG_Y * self.reach().y * self.seat(side).facing(),
        }
    }

    /// Where a pit's name and its count are written. On a phone they need a line of their own.
    pub fn captions(self, pit: Pit) -> [Vec2; 2] {
        let offsets = if self.upright {
            [(-0.17, -0.52), (0.18, -0.5)]
        } else {
            [(-0.36, -0.4), (0.33, -0.35)]
        };
        offsets.map(|offset| self.pit(pit) + Vec2::from(offset))
    }

    /// Each barn is at its owner's right hand.
    pub fn barn(self, seat: Seat) -> Vec2 {
        seat.facing() * if self.upright { Vec2::new(0.75, -2.5) } else { Vec2::new(3.62, 0.0) }
    }

    pub fn barn_reach(self) -> Vec2 {
        if self.upright { Vec2::new(1.7, 0.33) } else { Vec2::new(0.39, 1.15) }
    }

    /// The ends of a barn, which carry its owner's emblem and its count.
    pub fn barn_ends(self, seat: Seat) -> [Vec2; 2] {
        let along = if self.upright { Vec2::NEG_X * 1.7 } else { Vec2::Y * 1.15 * seat.facing() };
        [1.0, -1.0].map(|end| self.barn(seat) + along * end * seat.facing())
    }

    /// A point on the way from `pit` to the next, from rim to rim as `share` goes from 0 to 1.
    pub fn route(self, pit: Pit, share: f32) -> Vec2 {
        let (from, to) = (self.pit(pit), self.pit(pit.next()));
        // The upper end of a way between rows stays clear of the captions under its pit.
        let rim = |this: Vec2, other: Vec2| {
            if self.upright && this.y > other.y { 0.66 } else { PIT_RADIUS + 0.04 }
        };
        if !crosses(pit) {
            let way = (to - from).normalize();
            return (from + way * rim(from, to)).lerp(to - way * rim(to, from), share);
        }
        // The way to the other half slips between two rows.
        let way = (to - from).signum();
        let start = from + way * Vec2::new(0.02, rim(from, to));
        let end = to - way * Vec2::new(0.02, rim(to, from));
        let bend = Vec2::new(way.x * 0.14, (end.y - start.y) * 0.85);
        let (first, second) = (start + bend, end - bend);
        // The curve dawdles at its ends, and this evens out its speed.
        let share = FloatExt::lerp(share, 0.5 - ((1.0 - 2.0 * share).asin() / 3.0).sin(), 0.6);
        let [a, b, c] =
            [start.lerp(first, share), first.lerp(second, share), second.lerp(end, share)];
        a.lerp(b, share).lerp(b.lerp(c, share), share)
    }
}

/// Whether the next pit lies on the other half.
pub fn crosses(pit: Pit) -> bool {
    pit.half() != pit.next().half()
}
