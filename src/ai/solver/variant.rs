//! A rule set as tables for the packed board, read from the rules themselves.

use std::array::from_fn;

use super::net::Net;
use crate::rules::{Ending, Pit, Rules, Side, Territory};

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
    /// The fewest seeds with which the first pit is played while there is another move.
    pub first_pit_needs: u64,
    /// Whether an emptied weg stays one, and a first move may start anywhere.
    pub regional: bool,
    pub net: &'static Net,
    /// Keeps the rule sets apart in the table.
    pub salt: u64,
}

impl Variant {
    pub fn new(rules: Rules) -> Variant {
        let (mover, customs, halves) = (Side::South, rules.customs(), Territory::default());
        let landing = |pit: Pit, maker| match customs.landing_in_weg(pit, maker, mover, halves) {
            Ending::CaptureAndMoveAgain => Landing::CaptureAndMoveAgain,
            Ending::Capture => Landing::Capture,
            _ => Landing::Nothing,
        };
        let number = Rules::all().take_while(|&other| other != rules).count() as u64;
        Variant {
            landing: from_fn(Pit::from_index)
                .map(|pit| [landing(pit, pit.half()), landing(pit, !pit.half())]),
            makes_weg: from_fn(|pit| customs.allows_weg(Pit::from_index(pit), mover, halves)),
            maker_owns: customs.weg_counts_for(Pit::first_of(!mover), mover, halves) == mover,
            first_move_makes_wegs: customs.first_move_makes_wegs,
            first_pit_needs: customs.first_pit_needs.into(),
            regional: customs.keeps_empty_wegs,
            net: Net::of(rules),
            salt: (number + 1).wrapping_mul(0xd6e8_feb8_6659_fd93),
        }
    }
}
