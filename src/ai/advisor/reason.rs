//! The plainest true thing to say for a move.

use serde::{Deserialize, Serialize};

use crate::rules::{Ending, Pit, Position, Side, Step};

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
    pub(super) fn of(position: &Position, played: Pit) -> Reason {
        let mover = position.turn();
        match outcome(position, played) {
            Some(_) if position.moves().len() == 1 => Reason::OnlyMove,
            Some((next, pit, ending)) if ending.captures() => {
                let can_move = next.turn() == mover && !next.is_over();
                Reason::Captures { pit, again: ending == Ending::CaptureAndMoveAgain && can_move }
            }
            Some((_, pit, Ending::NewWeg)) => {
                Reason::MakesWeg { pit, their_half: pit.half() != mover }
            }
            Some((next, ..)) => Reason::of_quiet_move(position, &next),
            None => Reason::BestInTheLongRun,
        }
    }

    fn of_quiet_move(before: &Position, after: &Position) -> Reason {
        let mover = before.turn();
        let makes_weg = |ending| ending == Ending::NewWeg;
        let fed = |side| after.score().of(side).wegs - before.score().of(side).wegs;
        // If the opponent must pass, the mover's next move may bring their threat back.
        let prevented = |threat: fn(Ending) -> bool| {
            only_in(before, after, !mover, threat).filter(|_| after.turn() != mover)
        };
        if let Some(pit) = prevented(Ending::captures) {
            Reason::PreventsCapture { pit }
        } else if let Some(pit) = prevented(makes_weg) {
            Reason::PreventsWeg { pit }
        } else if let Some(pit) = only_in(after, before, mover, Ending::captures) {
            Reason::SetsUpCapture { pit }
        } else if fed(mover) > fed(!mover) {
            Reason::FeedsWegs { seeds: fed(mover) }
        } else {
            Reason::BestInTheLongRun
        }
    }
}

/// The position after a move, with where and why its sowing ended.
fn outcome(position: &Position, played: Pit) -> Option<(Position, Pit, Ending)> {
    let mut end = None;
    let watch = |step| {
        if let Step::End { pit, ending } = step {
            end = Some((pit, ending));
        }
    };
    let next = position.play_observed(played, watch).ok()?;
    end.map(|(pit, ending)| (next, pit, ending))
}

/// A pit where `side` could end a move with a `threat` in `this` position, but not in `that`.
fn only_in(
    this: &Position,
    that: &Position,
    side: Side,
    threat: fn(Ending) -> bool,
) -> Option<Pit> {
    threats(this, side, threat).find(|&pit| threats(that, side, threat).all(|other| other != pit))
}

/// The pits where `side` could end a move with a `threat`, if it were on turn.
fn threats(
    position: &Position,
    side: Side,
    threat: fn(Ending) -> bool,
) -> impl Iterator<Item = Pit> {
    let mut board = *position.setup();
    board.turn = side;
    let on_turn = Position::new(position.rules(), board).ok().filter(|it| it.turn() == side);
    on_turn
        .into_iter()
        .flat_map(|position| position.moves().filter_map(move |pit| outcome(&position, pit)))
        .filter_map(move |(_, pit, ending)| threat(ending).then_some(pit))
}
