//! This module lists what a player can see that a move does, so that two moves can be compared.

use crate::rules::{MoveSummary, Pit, PitSet, Position, Side};

/// `MoveEffects` are the visible results of one move.
#[derive(Clone, Copy, Debug)]
pub(super) struct MoveEffects {
    pub summary: MoveSummary,
    /// The most seeds that the move and its bonus moves can capture.
    pub takes: u8,
    pub new_weg: Option<Pit>,
    /// What the opponent can do in reply. It is `None` if the mover is on turn again, since the next
    /// move changes it.
    pub reply: Option<Chances>,
    /// What the mover could do next, if the opponent did not interfere.
    pub follow_up: Chances,
    /// The seeds dropped in the wegs that count for the mover, and in those of the opponent.
    pub sown_for_mover: u8,
    pub sown_for_opponent: u8,
    /// The loose seeds left on the mover's half.
    pub kept: u8,
}

/// `Chances` are what one side could gain if it were on turn.
#[derive(Clone, Copy, Debug)]
pub(super) struct Chances {
    /// The pits that it could capture from with one move.
    pub captures: PitSet,
    /// The most seeds that it could capture, with its bonus moves.
    pub takes: u8,
    /// The pits that it could make wegs.
    pub wegs: PitSet,
}

impl MoveEffects {
    /// Returns the effects of the move from `pit`, or `None` if it is not legal.
    pub fn of(position: &Position, pit: Pit) -> Option<MoveEffects> {
        let summary = MoveSummary::of(position, pit)?;
        let (mover, after) = (summary.mover(), &summary.after);
        let sown_for = |side| {
            let drops = summary.laps().flat_map(|lap| lap.pits());
            let scores =
                |&pit: &Pit| position.weg(pit).is_some() && position.counts_for(pit) == side;
            drops.filter(scores).count() as u8
        };
        let is_kept = |&pit: &Pit| after.owner(pit) == mover && after.weg(pit).is_none();
        Some(MoveEffects {
            summary,
            takes: most_taken(&summary),
            new_weg: new_weg(&summary),
            reply: (after.turn() != mover || after.is_over()).then(|| Chances::of(after, !mover)),
            follow_up: Chances::of(after, mover),
            sown_for_mover: sown_for(mover),
            sown_for_opponent: sown_for(!mover),
            kept: Pit::all().filter(is_kept).map(|pit| after.seeds(pit)).sum(),
        })
    }

    /// Returns how many more seeds the move drops in the mover's wegs than in the opponent's.
    pub fn net_sown(&self) -> i16 {
        i16::from(self.sown_for_mover) - i16::from(self.sown_for_opponent)
    }
}

impl Chances {
    pub fn of(position: &Position, side: Side) -> Chances {
        let moves = Vec::from_iter(MoveSummary::all_for(position, side));
        Chances {
            captures: moves.iter().flat_map(|it| it.captured_pits).collect(),
            takes: moves.iter().map(most_taken).max().unwrap_or(0),
            wegs: moves.iter().filter_map(new_weg).collect(),
        }
    }
}

fn new_weg(summary: &MoveSummary) -> Option<Pit> {
    summary.makes_weg().then_some(summary.last)
}

fn most_taken(summary: &MoveSummary) -> u8 {
    let by_bonus_moves = || MoveSummary::all(&summary.after).map(|it| most_taken(&it)).max();
    summary.captured_seeds + summary.moves_again().then(by_bonus_moves).flatten().unwrap_or(0)
}
