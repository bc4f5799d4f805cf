//! This module defines each idea: the move that follows it, the mistake that ignores it, and how
//! their lines differ.

use selus::internal::journey::StopIdea;
use selus::rules::{Lap, MoveSummary, Pit, PitSet, Position, Side, WEG_SEEDS};

use crate::play::gains;

/// Returns South's first move, if it is the only one that follows the idea.
pub fn only_move(idea: StopIdea, position: &Position) -> Option<MoveSummary> {
    let mut moves = MoveSummary::all(position).filter(|it| is_followed(idea, it));
    moves.next().filter(|_| moves.next().is_none())
}

fn is_followed(idea: StopIdea, played: &MoveSummary) -> bool {
    let MoveSummary { before, after, .. } = played;
    let others = || MoveSummary::all(before).filter(|it| it.pit != played.pit);
    let is_quiet = after.turn() == Side::North
        && !after.is_over()
        && !played.captures()
        && !played.makes_weg();
    match idea {
        StopIdea::CaptureFirst => {
            let is_still_there = |pit| new_wegs(after, Side::South).contains(pit);
            played.moves_again() && new_wegs(before, Side::South).any(is_still_there)
        }
        StopIdea::SafeWeg => played.makes_weg() && before.owner(played.last) == Side::North,
        StopIdea::GuardWeg => {
            is_quiet
                && !before.threatened_pits(Side::South).is_empty()
                && !can_capture(after, Side::North)
        }
        StopIdea::OrderCaptures => {
            played.captures() && others().all(|it| longest_chain(&it) < longest_chain(played))
        }
        StopIdea::SpoilThree => {
            let is_spoiled = |pit| is_three(before, pit) && after.seeds(pit) == WEG_SEEDS;
            is_quiet
                && new_wegs(before, Side::North).any(is_spoiled)
                && new_wegs(after, Side::North).is_empty()
        }
        StopIdea::CarryPastToll => {
            let carried = carried_past_toll(played);
            is_quiet && carried >= 2 && others().all(|it| carried_past_toll(&it) < carried)
        }
        StopIdea::LeaveNoThree => {
            let is_safe = |position: &Position| new_wegs(position, Side::North).is_empty();
            is_quiet && is_safe(after) && is_safe(before) && !others().any(|it| is_safe(&it.after))
        }
        StopIdea::SetUpCapture => {
            is_quiet
                && !can_capture(before, Side::South)
                && can_capture(after, Side::South)
                && after_any_reply(after, MoveSummary::captures_in_one_lap)
        }
        StopIdea::SetUpWeg => {
            let is_new_three = |pit| is_three(after, pit) && !is_three(before, pit);
            is_quiet && after_any_reply(after, |next| next.makes_weg() && is_new_three(next.last))
        }
        StopIdea::Wait => {
            let is_small = played.lap_count == 1 && before.seeds(played.pit) == 1;
            let will_keep = |offer: MoveSummary| {
                after_any_reply(after, |next| next.pit == offer.pit && gains(next))
            };
            is_quiet
                && is_small
                && before.score() == after.score()
                && !can_gain(before, Side::North)
                && others().filter(gains).any(will_keep)
        }
    }
}

/// Returns whether a tempting move makes the very mistake that the idea warns of.
pub fn is_ignored(idea: StopIdea, played: &MoveSummary) -> bool {
    let replies = || MoveSummary::all(&played.after).filter(|it| it.mover() == Side::North);
    let is_calm = || !can_gain(&played.before, Side::North) && !replies().any(|it| gains(&it));
    match idea {
        StopIdea::CaptureFirst => played.makes_weg(),
        StopIdea::SafeWeg => {
            played.makes_weg() && replies().any(|it| it.captured_pits.contains(played.last))
        }
        StopIdea::GuardWeg => replies().any(|it| it.captures()),
        StopIdea::OrderCaptures => played.captures(),
        StopIdea::SpoilThree | StopIdea::LeaveNoThree => {
            replies().any(|it| it.makes_weg() && is_three(&played.after, it.last))
        }
        StopIdea::CarryPastToll | StopIdea::SetUpCapture | StopIdea::SetUpWeg => {
            !gains(played) && is_calm()
        }
        StopIdea::Wait => gains(played),
    }
}

/// Returns whether the idea is what sets two lines of best play apart. The `winning` line begins
/// with the idea's move, and the `tempting` line with the biggest number.
pub fn explains(idea: StopIdea, winning: &[MoveSummary], tempting: &[MoveSummary]) -> bool {
    let [first, second, ..] = tempting else { return false };
    let Some(next) = winning.iter().skip(1).find(|it| it.mover() == Side::South) else {
        return false;
    };
    let more = |side, amount: fn(&MoveSummary) -> i16| {
        let total = |line: &[MoveSummary]| {
            line.iter().filter(|it| it.mover() == side).map(amount).sum::<i16>()
        };
        total(winning) - total(tempting)
    };
    let more_captures = |side| more(side, |it| it.captures().into());
    let more_wegs = |side| more(side, |it| it.makes_weg().into());
    let gains_the_same = |side| more_captures(side) == 0 && more_wegs(side) == 0;
    match idea {
        StopIdea::CaptureFirst => next.makes_weg() && more_captures(Side::South) > 0,
        StopIdea::SafeWeg => {
            second.captured_pits.contains(first.last) && more_captures(Side::North) < 0
        }
        StopIdea::GuardWeg => second.captures() && more_captures(Side::North) < 0,
        StopIdea::OrderCaptures => {
            next.pit == first.pit && next.captures() && more_captures(Side::South) > 0
        }
        StopIdea::SpoilThree | StopIdea::LeaveNoThree => {
            second.makes_weg() && more_wegs(Side::North) < 0
        }
        StopIdea::CarryPastToll => {
            Side::BOTH.into_iter().all(gains_the_same) && more(Side::South, tolls_paid) < 0
        }
        StopIdea::SetUpCapture => next.captures() && more_captures(Side::South) > 0,
        StopIdea::SetUpWeg => next.makes_weg() && more_wegs(Side::South) > 0,
        StopIdea::Wait => next.pit == first.pit && gains(next),
    }
}

/// Returns how much a move adds to its mover's score.
pub fn seeds_scored(played: &MoveSummary) -> i16 {
    let score = |position: &Position| i16::from(position.score().of(played.mover()).total());
    score(&played.after) - score(&played.before)
}

fn is_toll(played: &MoveSummary, pit: Pit) -> bool {
    played.before.weg(pit) == Some(!played.mover())
}

/// Counts the seeds that a move drops in the opponent's wegs.
fn tolls_paid(played: &MoveSummary) -> i16 {
    played.laps().flat_map(Lap::pits).filter(|&pit| is_toll(played, pit)).count() as i16
}

/// Counts the most seeds that one lap of a move drops beyond an opponent's weg.
fn carried_past_toll(played: &MoveSummary) -> usize {
    let beyond = |lap: Lap| lap.pits().skip_while(|&pit| !is_toll(played, pit)).skip(1).count();
    played.laps().map(beyond).max().unwrap_or(0)
}

fn is_three(position: &Position, pit: Pit) -> bool {
    position.weg(pit).is_none() && position.seeds(pit) == WEG_SEEDS - 1
}

fn can_capture(position: &Position, side: Side) -> bool {
    MoveSummary::all_for(position, side).any(|it| it.captures())
}

/// Returns whether `side` could capture or make a weg, if it were on turn.
fn can_gain(position: &Position, side: Side) -> bool {
    MoveSummary::all_for(position, side).any(|it| gains(&it))
}

/// Returns the pits at which `side` could make a weg, if it were on turn.
fn new_wegs(position: &Position, side: Side) -> PitSet {
    MoveSummary::all_for(position, side).filter(MoveSummary::makes_weg).map(|it| it.last).collect()
}

/// Returns whether South has a move of this `kind` next, whatever North replies.
fn after_any_reply(position: &Position, kind: impl Fn(&MoveSummary) -> bool) -> bool {
    MoveSummary::all(position).all(|reply| {
        MoveSummary::all(&reply.after).any(|next| next.mover() == Side::South && kind(&next))
    })
}

/// Counts the captures of the longest chain that begins with this move.
fn longest_chain(played: &MoveSummary) -> u8 {
    if !played.moves_again() {
        return played.captures().into();
    }
    1 + MoveSummary::all(&played.after).map(|it| longest_chain(&it)).max().unwrap_or(0)
}
