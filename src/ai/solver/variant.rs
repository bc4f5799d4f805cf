//! A rule set as tables for the packed board, read from the rules themselves.

use std::array::from_fn;

use super::net::Net;
use crate::rules::{Ending, Pit, Rules, Side};

/// What a last seed in a weg that was not empty brings.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Landing {
    Nothing,
    Capture,
    CaptureAndMoveAgain,
}

/// The points on which rule sets differ. Pits count from the mover's first.
pub struct Variant {
    /// By pit, and by whether the weg counts for the player across from it.
    pub landing: [[Landing; 2]; Pit::COUNT],
    /// Whether a four becomes a weg, by pit.
    pub makes_weg: [bool; Pit::COUNT],
    /// Whether a weg made on the far half counts for its maker.
    pub maker_owns: bool,
    pub first_move_makes_wegs: bool,
    /// Whether an emptied weg stays one, and a first move may start anywhere.
    pub regional: bool,
    pub net: &'static Net,
    /// Keeps the rule sets apart in the table.
    pub salt: u64,
}

impl Variant {
    pub fn new(rules: Rules) -> Variant {
        let mover = Side::South;
        let landing = |pit: Pit, maker| match rules.landing_in_weg(pit, maker, mover) {
            Ending::CaptureAndMoveAgain => Landing::CaptureAndMoveAgain,
            Ending::Capture => Landing::Capture,
            _ => Landing::Nothing,
        };
        let number = Rules::all().take_while(|&other| other != rules).count() as u64;
        Variant {
            landing: from_fn(Pit::from_index)
                .map(|pit| [landing(pit, pit.half()), landing(pit, !pit.half())]),
            makes_weg: from_fn(|pit| rules.allows_weg(Pit::from_index(pit), mover)),
            maker_owns: rules.weg_owner(Pit::first_of(!mover), mover) == mover,
            first_move_makes_wegs: rules.first_move_makes_wegs(),
            regional: rules.is_regional(),
            net: Net::of(rules),
            salt: (number + 1).wrapping_mul(0xd6e8_feb8_6659_fd93),
        }
    }
}
