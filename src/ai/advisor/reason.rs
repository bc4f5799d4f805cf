//! The plainest true thing to say for a move.

use serde::{Deserialize, Serialize};

use crate::ai::preview::Preview;
use crate::rules::{Pit, Position, Side};

/// Why a move is good. Each is found by playing the moves, so it is true under any rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// No other move is legal.
    OnlyMove,
    /// It takes 2 at `pit`; `again` if that earns a bonus move that can be made.
    Captures { pit: Pit, again: bool },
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
            Some(it) if it.captures() => Reason::Captures { pit: it.last, again: it.moves_again() },
            Some(it) if it.makes_weg() => {
                Reason::MakesWeg { pit: it.last, their_half: it.last.half() != it.mover }
            }
            Some(it) => Reason::of_quiet_move(position, &it.next),
            None => Reason::BestInTheLongRun,
        }
    }

    /// The pit that it speaks of.
    pub fn pit(self) -> Option<Pit> {
        match self {
            Reason::Captures { pit, .. }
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
        if let Some(pit) = prevented(Preview::captures) {
            Reason::PreventsCapture { pit }
        } else if let Some(pit) = prevented(Preview::makes_weg) {
            Reason::PreventsWeg { pit }
        } else if let Some(pit) = only_in(after, before, mover, Preview::captures) {
            Reason::SetsUpCapture { pit }
        } else if fed(mover) > fed(!mover) {
            Reason::FeedsWegs { seeds: fed(mover) }
        } else {
            Reason::BestInTheLongRun
        }
    }
}

/// A pit where `side` could end a move with a `threat` in `this` position, but not in `that`.
fn only_in(
    this: &Position,
    that: &Position,
    side: Side,
    threat: fn(&Preview) -> bool,
) -> Option<Pit> {
    let threats = |at| Preview::all_of(at, side).filter(threat).map(|it| it.last);
    threats(this).find(|&pit| threats(that).all(|other| other != pit))
}
