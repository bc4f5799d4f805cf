//! What a move leads to: the best play after it, until the opponent's turn is over.

use serde::{Deserialize, Serialize};

use crate::ai::preview::Preview;
use crate::rules::{Pit, Position};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sequel {
    /// Any bonus moves, and then the reply with its own. Empty if the opponent must pass.
    pub moves: Vec<Pit>,
    pub harm: Harm,
}

/// The plainest gain that the opponent has from a move and its sequel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Harm {
    /// They capture this many seeds.
    Takes(u8),
    MakesWeg,
    /// Their wegs grow by this many. One seed is too usual to be told.
    Feeds(u8),
    /// None of these.
    Unseen,
}

impl Sequel {
    /// `None` if `played` is not legal.
    pub(super) fn of(
        position: &Position,
        played: Pit,
        mut best: impl FnMut(&Position) -> Option<Pit>,
    ) -> Option<Sequel> {
        let (mover, mut last, mut moves) =
            (position.turn(), Preview::of(position, played)?, vec![]);
        while (last.moves_again() || (last.mover == mover && last.next.turn() != mover))
            && let Some(next) = best(&last.next).and_then(|pit| Preview::of(&last.next, pit))
        {
            moves.push(next.pit);
            last = next;
        }
        let [before, after] = [position, &last.next].map(|it| it.score().of(!mover));
        let harm = match (after.barn - before.barn, after.wegs.saturating_sub(before.wegs)) {
            (seeds @ 1.., _) => Harm::Takes(seeds),
            _ if last.mover != mover && last.makes_weg() => Harm::MakesWeg,
            (_, seeds @ 2..) => Harm::Feeds(seeds),
            _ => Harm::Unseen,
        };
        Some(Sequel { moves, harm })
    }
}
