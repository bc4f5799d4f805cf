//! This module says what is wrong with a mistake, without giving the better move away.

use super::OpponentGain;
use super::effects::MoveEffects;
use crate::rules::{MoveSummary, Pit, Position};

/// A `MoveFault` is true of a mistake, and false of the better move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveFault {
    /// It lets the opponent gain this, which is never [`OpponentGain::Nothing`].
    Allows(OpponentGain),
    /// It captures nothing.
    MissesCapture,
    /// It makes no weg, and captures nothing.
    MissesWeg,
    /// The mistake and its reply show nothing that the better move avoids.
    Unseen,
}

impl MoveFault {
    /// Returns the plainest fault of `played`, whose continuation has this `gain`.
    pub fn of(position: &Position, played: Pit, better: Pit, gain: OpponentGain) -> MoveFault {
        let [Some(played), Some(better)] = [played, better].map(|it| MoveEffects::of(position, it))
        else {
            return MoveFault::Unseen;
        };
        let is_avoided = better.reply.is_some_and(|reply| match gain {
            OpponentGain::Captures(seeds) => reply.takes < seeds,
            OpponentGain::MakesWeg => reply.wegs.is_empty(),
            OpponentGain::WegsGrow(seeds) => most_growth(&better) < seeds,
            OpponentGain::Nothing => false,
        });
        let gains_nothing = played.takes == 0 && played.new_weg.is_none();
        match gain {
            OpponentGain::Captures(_) if is_avoided => MoveFault::Allows(gain),
            _ if played.takes == 0 && better.takes > 0 => MoveFault::MissesCapture,
            OpponentGain::MakesWeg if is_avoided => MoveFault::Allows(gain),
            _ if gains_nothing && better.new_weg.is_some() => MoveFault::MissesWeg,
            _ if is_avoided => MoveFault::Allows(gain),
            _ => MoveFault::Unseen,
        }
    }
}

/// Returns the most that the opponent's wegs can grow by a move and one reply.
fn most_growth(effects: &MoveEffects) -> u8 {
    let MoveSummary { before, after, .. } = effects.summary;
    let in_wegs = |position: Position| position.score().of(!before.turn()).wegs;
    let ends = MoveSummary::all(&after).map(|reply| reply.after).chain([after]);
    ends.map(in_wegs).max().unwrap_or(0).saturating_sub(in_wegs(before))
}
