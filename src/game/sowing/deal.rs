//! The deal between rounds, in which each side lays out its counted seeds, three to a pit.

use std::iter::repeat_n;

use bevy::prelude::*;

use super::schedule::ChangeDue;
use super::sounds::Sounds;
use super::timeline::{BoardChange, TimedChange, at_pace, in_pairs};
use crate::game::board::{Effect, EffectKind, ShownBoardMut, pits_from};
use crate::game::frame::Pace;
use crate::game::view::{Place, counted_out};
use crate::rules::{Pit, Position, Setup, Side, Territory};
use crate::sound::Sound;

// Seconds at normal speed.
const SEED_INTERVAL: f32 = 0.085;
const FLIGHT: f32 = 0.45;
const CLAIM: f32 = 0.8;
const PAUSE: f32 = 0.7;

/// Both sides fill the pits that they keep. The side with seeds left then fills and takes the rest.
pub fn timeline(end: &Position, next: Territory, pace: f32) -> Vec<TimedChange> {
    let counted = counted_out(end);
    let mut changes = vec![BoardChange::Arrange(counted).lasting(PAUSE)];
    let mut barns = counted.barns;
    // A last pit that is one seed short gets the other side's odd one.
    let mut deal_seed = |side: Side, pit| {
        let giver = if barns[side] > 0 { side } else { !side };
        barns[giver] -= 1;
        BoardChange::Deal(giver, pit)
    };
    let pits = |side: Side, stays: bool| {
        pits_from(side)
            .filter(move |&pit| next.owner(pit) == side && (end.owner(pit) == side) == stays)
    };
    let once_per_seed = |pit: Pit| repeat_n(pit, Setup::default().seeds[pit.index()].into());

    let [south, north] = Side::BOTH.map(|side| pits(side, true).flat_map(once_per_seed));
    for pair in in_pairs(south, north) {
        changes.extend(pair.map(|(side, pit)| deal_seed(side, pit).lasting(0.0)));
        changes.push(BoardChange::Wait.lasting(SEED_INTERVAL));
    }
    changes.push(BoardChange::Wait.lasting(FLIGHT + PAUSE));
    for side in Side::BOTH {
        // A territory grows from its edge: on along the winner's half, then back into the other.
        let (own, other): (Vec<_>, Vec<_>) = pits(side, false).partition(|pit| pit.half() == side);
        for pit in own.into_iter().chain(other.into_iter().rev()) {
            changes
                .extend(once_per_seed(pit).map(|pit| deal_seed(side, pit).lasting(SEED_INTERVAL)));
            changes.push(BoardChange::Wait.lasting(FLIGHT));
            changes.push(BoardChange::Claim(side, pit).lasting(CLAIM));
        }
    }
    at_pace(changes, pace)
}

pub fn deal_and_claim(
    due: On<ChangeDue>,
    mut board: ShownBoardMut,
    mut sounds: Sounds,
    pace: Res<Pace>,
    mut effects: MessageWriter<Effect>,
) {
    match due.change {
        BoardChange::Deal(side, pit) => {
            board.send(Place::Barn(side), Place::Pit(pit), 1, FLIGHT * pace.0)
        }
        BoardChange::Claim(side, pit) => {
            board.set_owner(pit, side);
            effects.write(Effect(side, EffectKind::Claim(pit)));
            sounds.play(Sound::Weg);
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::view::diagram::sketch;
    use crate::rules::Rules;

    #[test]
    fn every_count_fills_the_board_and_claims_just_the_pits_that_change_hands() {
        let splits = ["9-9", "11-7", "3-15"];
        for (south, split) in (2..=52_u8).flat_map(|south| splits.map(|split| (south, split))) {
            let lead = 2 * i16::from(south) - 54;
            let end = sketch(Rules::default(), &format!("lead:{lead} owned:{split}"));
            let next = Territory::new((south + 1) / 3).unwrap();
            let mut seeds = [0; Pit::COUNT];
            let mut lent = 0;
            let mut claimed = Vec::new();
            for timed in timeline(&end, next, 1.0) {
                match timed.change {
                    BoardChange::Deal(giver, pit) => {
                        seeds[pit.index()] += 1;
                        lent += u8::from(giver != next.owner(pit));
                    }
                    BoardChange::Claim(side, pit) => claimed.push((pit, side)),
                    _ => {}
                }
            }
            claimed.sort_by_key(|&(pit, _)| pit);
            let changed = Pit::all().filter(|&pit| end.owner(pit) != next.owner(pit));
            assert!(changed.map(|pit| (pit, next.owner(pit))).eq(claimed), "{end}");
            assert_eq!((seeds, lent), ([3; Pit::COUNT], u8::from(south % 3 != 0)), "{end}");
        }
    }

    #[test]
    fn pits_are_claimed_from_the_edge_of_the_winners_territory() {
        let end = sketch(Rules::default(), "lead:12 owned:7-11");
        let changes = timeline(&end, Territory::new(11).unwrap(), 1.0);
        let claimed = changes.iter().filter_map(|timed| match timed.change {
            BoardChange::Claim(_, pit) => Some(pit.to_string()),
            _ => None,
        });
        assert_eq!(claimed.collect::<Vec<_>>(), ["e2", "d2", "c2", "b2"]);
    }
}
