//! Judges an attempt at a short puzzle, and finds the moves that show why it missed.

use super::lines::{BestPlay, longest_chain, most_stubborn};
use super::{Goal, Short};
use crate::ai::preview::Preview;
use crate::rules::{CAPTURE_SEEDS, Pit, Position, Side, Step};

/// Where an attempt stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    /// The player is on turn, and this move (among any others) keeps to the goal.
    Open(Pit),
    /// The opponent is on turn, the goal still holds, and this is their most stubborn move.
    Reply(Pit),
    /// The goal is reached.
    Solved,
    /// The last move missed. `sequel`, at most six moves, is played after it to show why.
    Missed { sequel: Vec<Pit>, flaw: Flaw },
}

/// Why a move missed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The move made no weg.
    NoWeg,
    /// Its weg lies on the own half, though it cannot be robbed at once.
    OwnHalf,
    /// The sequel is the opponent's capture from the weg at this pit.
    Robbed(Pit),
    /// The relay had this many laps.
    Laps(u8),
    /// The most that this turn can now take, in all. The sequel plays it out.
    Takes(u8),
    /// The sequel plays the game to its end under best play, and the player does not win.
    NotWon,
}

impl Short {
    /// Where the attempt stands after these legal moves, both sides', from `position`.
    /// The caller stops at the first `Solved` or `Missed`.
    pub fn standing(&self, moves: &[Pit]) -> Standing {
        let (mut before, mut last) = (self.position, None::<Preview>);
        for &pit in moves {
            before = last.map_or(before, |last| last.next);
            last = Some(Preview::of(&before, pit).expect("the moves are legal"));
        }
        let Some(last) = last else { return Standing::Open(self.key()) };
        match self.goal {
            Goal::SafeWeg => safe_weg(&before, &last),
            Goal::Relay(laps) if last.laps == laps => Standing::Solved,
            Goal::Relay(_) => missed(Flaw::Laps(last.laps)),
            Goal::Take(seeds) => take(seeds, &self.position, &last),
            Goal::Guard => robbery(&last.next, |_| true).unwrap_or(Standing::Solved),
            Goal::Win(_) => win(&last.next),
        }
    }

    fn key(&self) -> Pit {
        let holds = |&pit: &Pit| !matches!(self.standing(&[pit]), Standing::Missed { .. });
        self.position.moves().find(holds).expect("a puzzle has a solution")
    }
}

fn safe_weg(before: &Position, played: &Preview) -> Standing {
    if !played.makes_weg() {
        return missed(Flaw::NoWeg);
    }
    let weg = last_pit(before, played.pit);
    match weg.half() {
        Side::North => Standing::Solved,
        Side::South => robbery(&played.next, |pit| pit == weg).unwrap_or(missed(Flaw::OwnHalf)),
    }
}

fn take(seeds: u8, start: &Position, played: &Preview) -> Standing {
    let taken = played.next.setup().barns.south - start.setup().barns.south;
    if taken >= seeds {
        return Standing::Solved;
    }
    let chain = if played.captures() { longest_chain(&played.next) } else { Vec::new() };
    let most = taken + CAPTURE_SEEDS * chain.len() as u8;
    if most >= seeds {
        Standing::Open(chain[0])
    } else {
        Standing::Missed { sequel: chain, flaw: Flaw::Takes(most) }
    }
}

fn win(position: &Position) -> Standing {
    let BestPlay { moves, end } = BestPlay::after(position);
    if end.score().margin(Side::South) <= 0 {
        return Standing::Missed { sequel: moves, flaw: Flaw::NotWon };
    }
    let next = match position.turn() {
        Side::South => moves.first().copied().map(Standing::Open),
        Side::North => most_stubborn(position).map(Standing::Reply),
    };
    next.unwrap_or(Standing::Solved)
}

/// The opponent's capture from a weg `at_stake` that is easiest to follow, if they have one.
fn robbery(position: &Position, at_stake: impl Fn(Pit) -> bool) -> Option<Standing> {
    let (capture, weg) = Preview::all(position)
        .filter(|reply| reply.captures() && reply.pit.half() == Side::North)
        .map(|capture| (capture, last_pit(position, capture.pit)))
        .filter(|&(_, weg)| at_stake(weg))
        .min_by_key(|(capture, _)| capture.laps)?;
    Some(Standing::Missed { sequel: vec![capture.pit], flaw: Flaw::Robbed(weg) })
}

/// A miss that the move itself shows.
fn missed(flaw: Flaw) -> Standing {
    Standing::Missed { sequel: Vec::new(), flaw }
}

/// Where the last seed of the move from `first` falls.
fn last_pit(position: &Position, first: Pit) -> Pit {
    let mut last = first;
    let watch = |step| {
        if let Step::End { pit, .. } = step {
            last = pit;
        }
    };
    position.play_observed(first, watch).expect("the move is legal");
    last
}
