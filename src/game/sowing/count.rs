//! The final count, in which the seeds that are left on the board are poured into the barns.

use std::iter::repeat_n;

use bevy::prelude::*;

use super::schedule::Sowing;
use super::timeline::{BoardChange, TimedChange, at_pace, in_pairs};
use crate::game::board::{Count, Effect, EffectKind, SeedHolder};
use crate::game::view::{Place, Views};
use crate::rules::{BySide, Pit, Position, Side};
use crate::session::TurnPhase;

// Seconds at normal speed.
/// How long a poured seed flies.
pub const FLIGHT: f32 = 0.4;
const QUICK_INTERVAL: f32 = 0.025;
const PIT_PAUSE: f32 = 0.12;
/// Each of a close count's last seeds waits this long, and this much longer than the one before.
const SLOW_INTERVAL: f32 = 0.2;
const SLOWING: f32 = 0.035;
/// The wait before the seed that decides.
const SUSPENSE: f32 = 0.8;
/// A close count slows down for a side that is within this many seeds of its goal.
pub const SLOW_PART: u8 = 4;

/// The pit of each seed that counts for `side`.
fn seeds_of(end: &Position, side: Side) -> impl Iterator<Item = Pit> {
    let pits = Pit::all().filter(move |&pit| end.counts_for(pit) == side);
    pits.flat_map(|pit| repeat_n(pit, end.seeds(pit).into()))
}

/// Both barns fill at once, as the winner is known.
pub fn quick(end: &Position, pace: f32) -> Vec<TimedChange> {
    let mut changes = vec![BoardChange::Wait.lasting(0.25)];
    for pair in in_pairs(seeds_of(end, Side::South), seeds_of(end, Side::North)) {
        changes.extend(pair.map(|(side, pit)| BoardChange::Pour(side, pit).lasting(0.0)));
        changes.push(BoardChange::Wait.lasting(QUICK_INTERVAL));
    }
    changes.push(BoardChange::Wait.lasting(FLIGHT));
    at_pace(changes, pace)
}

/// The side that is further from its goal pours next: first a pit at a time, and then seed by seed.
/// So the two stay level, and the deciding seed comes as late as it can.
pub fn by_turns(end: &Position, goals: BySide<u8>, pace: f32) -> Vec<TimedChange> {
    let mut seeds = BySide::from_fn(|side| seeds_of(end, side).peekable());
    let mut lacking = BySide::from_fn(|side| goals[side].saturating_sub(end.setup().barns[side]));
    let surplus = |side| i16::from(end.score().of(side).total()) - i16::from(goals[side]);
    let mut changes = vec![BoardChange::Wait.lasting(0.6)];
    let mut interval = SLOW_INTERVAL;
    loop {
        let waiting = Side::BOTH.into_iter().filter_map(|side| Some((side, *seeds[side].peek()?)));
        // Where the two are level, the loser goes first.
        let next = waiting.max_by_key(|&(side, _)| (lacking[side], -surplus(side)));
        let Some((side, pit)) = next else { break };
        if lacking[side] > SLOW_PART {
            while lacking[side] > SLOW_PART && seeds[side].next_if_eq(&pit).is_some() {
                lacking[side] -= 1;
                changes.push(BoardChange::Pour(side, pit).lasting(QUICK_INTERVAL));
            }
            changes.push(BoardChange::Wait.lasting(PIT_PAUSE));
        } else {
            let wait = match lacking[side] {
                0 => QUICK_INTERVAL,
                1 => SUSPENSE,
                _ => interval,
            };
            seeds[side].next();
            lacking[side] = lacking[side].saturating_sub(1);
            interval += SLOWING;
            changes.extend([
                BoardChange::Wait.lasting(wait),
                BoardChange::Pour(side, pit).lasting(0.0),
            ]);
        }
    }
    // The last seed is given time to land and be seen.
    changes.push(BoardChange::Wait.lasting(1.4 * FLIGHT));
    at_pace(changes, pace)
}

/// How many seeds `side` still lacks with `count` in its barn, if a close count is in its slow part.
pub fn seeds_lacking(views: &Views, side: Side, count: u8) -> Option<u8> {
    let session = views.session();
    let is_close_count = session.phase() == TurnPhase::Counting && views.front().keeps_secret();
    let lacking = views.game().goal(side).saturating_sub(count);
    (is_close_count && lacking <= SLOW_PART).then_some(lacking)
}

/// Shows the last seeds of a close count as large numbers on the board.
pub fn show_tallies(
    views: Views,
    sowing: Res<Sowing>,
    counts: Query<(&SeedHolder, &Count), Changed<Count>>,
    mut effects: MessageWriter<Effect>,
) {
    for (&SeedHolder(place), &Count(count)) in &counts {
        if let Place::Barn(side) = place
            // After a skip the seeds land in no order, so only the last number is shown.
            && (sowing.is_active() || count == views.session().shown().score().of(side).total())
            && seeds_lacking(&views, side, count).is_some()
        {
            effects.write(Effect(side, EffectKind::Counted(count)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rules;

    #[test]
    fn in_a_close_count_the_loser_is_done_before_the_winner_passes_27() {
        for (barns, winner) in [("6-3", Side::South), ("4-5", Side::North)] {
            let text = format!("9n,0,8s,0,6n,0/0,0,0,0,0,0/0,5s,0,8n,9s,0 {barns} s - 0");
            let end = Position::parse(Rules::default(), &text).unwrap();
            let mut count = end.setup().barns;
            let mut turns = Vec::new();
            for timed in by_turns(&end, BySide::from_fn(|_| 28), 1.0) {
                let BoardChange::Pour(side, _) = timed.change else { continue };
                assert!(count[winner] < 28, "the count was decided early: {count:?}");
                count[side] += 1;
                turns.push(side);
            }
            turns.dedup();
            assert_eq!((count[winner], count[!winner]), (28, 26));
            assert!(turns.len() >= 8, "{turns:?}");
        }
    }
}
