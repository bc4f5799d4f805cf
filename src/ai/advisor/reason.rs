//! The plainest true thing to say for a move.

use serde::{Deserialize, Serialize};

use crate::ai::preview::Preview;
use crate::rules::{Pit, PitSet, Position, Side};

/// Why a move is good. Each is found by playing the moves, so it is true under any rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// No other move is legal.
    OnlyMove,
    /// It takes 2 at `pit`; `again` if that earns a bonus move that can be made.
    Captures { pit: Pit, again: bool },
    /// It takes `seeds` in all from the opponent's columns, `pit` among them.
    CapturesColumn { pit: Pit, seeds: u8 },
    /// It makes a weg at `pit`.
    MakesWeg { pit: Pit, their_half: bool },
    /// The opponent threatens to capture at `pit`, and cannot in reply to this move.
    PreventsCapture { pit: Pit },
    /// The opponent threatens to make a weg at `pit`, and cannot in reply to this move.
    PreventsWeg { pit: Pit },
    /// The mover cannot capture at `pit` now, and threatens to after this move.
    SetsUpCapture { pit: Pit },
    /// It sows `seeds` into the wegs that count for the mover, and fewer into the opponent's.
    FeedsWegs { seeds: u8 },
    /// None of the above.
    BestInTheLongRun,
}

impl Reason {
    /// The first reason that is true of playing `played`.
    pub fn of(position: &Position, played: Pit) -> Reason {
        match Preview::of(position, played) {
            Some(_) if position.moves().len() == 1 => Reason::OnlyMove,
            Some(it) if it.captures() && !position.rules().has_wegs() => {
                Reason::CapturesColumn { pit: it.robbed.min().unwrap_or(it.last), seeds: it.taken }
            }
            Some(it) if it.captures() => Reason::Captures { pit: it.last, again: it.moves_again() },
            Some(it) if it.makes_weg() => {
                Reason::MakesWeg { pit: it.last, their_half: position.owner(it.last) != it.mover }
            }
            Some(it) => Reason::of_quiet_move(position, &it.next),
            None => Reason::BestInTheLongRun,
        }
    }

    /// The pit that it speaks of.
    pub fn pit(self) -> Option<Pit> {
        match self {
            Reason::Captures { pit, .. }
            | Reason::CapturesColumn { pit, .. }
            | Reason::MakesWeg { pit, .. }
            | Reason::PreventsCapture { pit }
            | Reason::PreventsWeg { pit }
            | Reason::SetsUpCapture { pit } => Some(pit),
            Reason::OnlyMove | Reason::FeedsWegs { .. } | Reason::BestInTheLongRun => None,
        }
    }

    fn of_quiet_move(before: &Position, after: &Position) -> Reason {
        let mover = before.turn();
        let fed = |side| after.score().of(side).wegs - before.score().of(side).wegs;
        // If the opponent must pass, the mover's next move may bring their threat back.
        let prevented =
            |threat| only_in(before, after, !mover, threat).filter(|_| after.turn() != mover);
        if let Some(pit) = prevented(robbed) {
            Reason::PreventsCapture { pit }
        } else if let Some(pit) = prevented(made) {
            Reason::PreventsWeg { pit }
        } else if let Some(pit) = only_in(after, before, mover, robbed) {
            Reason::SetsUpCapture { pit }
        } else if fed(mover) > fed(!mover) {
            Reason::FeedsWegs { seeds: fed(mover) }
        } else {
            Reason::BestInTheLongRun
        }
    }
}

fn robbed(preview: Preview) -> PitSet {
    preview.robbed
}

fn made(preview: Preview) -> PitSet {
    preview.makes_weg().then_some(preview.last).into_iter().collect()
}

/// A pit that `side` could reach with a `threat` in `this` position, but not in `that`.
fn only_in(
    this: &Position,
    that: &Position,
    side: Side,
    threat: fn(Preview) -> PitSet,
) -> Option<Pit> {
    let threats = |at| Preview::all_of(at, side).flat_map(threat);
    threats(this).find(|&pit| threats(that).all(|other| other != pit))
}
