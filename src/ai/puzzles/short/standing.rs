//! Judges an attempt at a short puzzle, and finds the moves that show why it missed.

use super::lines::{BestPlay, longest_chain, most_stubborn};
use super::{Goal, Short};
use crate::ai::preview::Preview;
use crate::rules::{CAPTURE_SEEDS, Pit, Position, Side};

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
        let play = |last: Option<Preview>, &pit| {
            let before = last.map_or(self.position, |last| last.next);
            Some(Preview::of(&before, pit).expect("the moves are legal"))
        };
        let Some(last) = moves.iter().fold(None, play) else { return Standing::Open(self.key()) };
        match self.goal {
            Goal::SafeWeg => safe_weg(&last),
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

fn safe_weg(played: &Preview) -> Standing {
    if !played.makes_weg() {
        return missed(Flaw::NoWeg);
    }
    let weg = played.last;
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
    let capture = Preview::all(position)
        .filter(|reply| reply.captures() && reply.mover == Side::North && at_stake(reply.last))
        .min_by_key(|capture| capture.laps)?;
    Some(Standing::Missed { sequel: vec![capture.pit], flaw: Flaw::Robbed(capture.last) })
}

/// A miss that the move itself shows.
fn missed(flaw: Flaw) -> Standing {
    Standing::Missed { sequel: Vec::new(), flaw }
}
