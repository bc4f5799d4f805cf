//! Who can play a match: the computer's opponents, and stand-ins for people.

use std::fmt;
use std::str::FromStr;
use std::sync::atomic::AtomicBool;

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use crate::ai::Computer;
use crate::ai::local::Local;
use crate::ai::opponent::Opponent;
use crate::ai::partner::Partner;
use crate::ai::preview::Preview;
use crate::ai::search::Limits;
use crate::record::Level;
use crate::rules::Position;

#[derive(Clone, Copy, Debug)]
pub enum Contestant {
    /// Plays any move.
    Random,
    /// Captures or makes a weg if one lap does it, and otherwise plays any move.
    OneLap,
    /// Plays a move that leaves it the best count, however long the relay.
    Greedy,
    Partner(Partner),
    Level(Level),
    Local(Local),
}

/// A contestant with the tables that it thinks in.
pub struct Seat {
    contestant: Contestant,
    computer: Computer,
}

impl Seat {
    pub fn new(contestant: impl Into<Contestant>) -> Seat {
        Seat { contestant: contestant.into(), computer: Computer::default() }
    }

    /// Forgets every earlier game.
    pub fn forget(&mut self) {
        self.computer.forget();
    }

    /// Its move, unless the game is over.
    pub fn play(&mut self, position: &Position, rng: &mut impl Rng) -> Option<Preview> {
        let stop = AtomicBool::new(false);
        let limits = Limits::until(&stop);
        let pit = match self.contestant {
            Contestant::Random => position.moves().choose(rng)?,
            Contestant::OneLap => return any_best(position, Preview::gains_in_one_lap, rng),
            Contestant::Greedy => return any_best(position, Preview::lead, rng),
            Contestant::Partner(it) => it.choose(position, rng.random(), limits, |_| {})?.best,
            Contestant::Level(level) => {
                self.computer.choose(position, level, rng.random(), limits, |_| {})?.best
            }
            Contestant::Local(it) => self.computer.choose_as(it, position, rng.random(), limits)?,
        };
        Some(Preview::of(position, pit).expect("the computer's moves are legal"))
    }
}

/// One of the moves with the most `merit`.
fn any_best<M: Ord>(
    position: &Position,
    merit: fn(&Preview) -> M,
    rng: &mut impl Rng,
) -> Option<Preview> {
    let most = Preview::all(position).map(|preview| merit(&preview)).max()?;
    Preview::all(position).filter(|preview| merit(preview) == most).choose(rng)
}

impl From<Opponent> for Contestant {
    fn from(opponent: Opponent) -> Contestant {
        match opponent {
            Opponent::Partner(partner) => Contestant::Partner(partner),
            Opponent::Level(level) => Contestant::Level(level),
            Opponent::Local(local) => Contestant::Local(local),
        }
    }
}

impl FromStr for Contestant {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Contestant, Self::Err> {
        Ok(match text.to_ascii_lowercase().as_str() {
            "random" => Contestant::Random,
            "one-lap" => Contestant::OneLap,
            "greedy" => Contestant::Greedy,
            "guide" => Contestant::Partner(Partner::Guide),
            "companion" => Contestant::Partner(Partner::Companion),
            _ => Contestant::Level(text.parse().or(Err(
                "use a level from 1 to 6, `guide`, `companion`, `random`, `one-lap` or `greedy`",
            ))?),
        })
    }
}

impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Contestant::Random => f.write_str("random play"),
            Contestant::OneLap => f.write_str("one-lap play"),
            Contestant::Greedy => f.write_str("greedy play"),
            Contestant::Partner(Partner::Guide) => f.write_str("the guide"),
            Contestant::Partner(Partner::Companion) => f.write_str("the companion"),
            Contestant::Level(level) => write!(f, "level {level}"),
            Contestant::Local(local) => write!(f, "{local}"),
        }
    }
}
