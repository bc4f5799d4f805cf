//! This module finds the plainest reason that sets a good move apart from worse ones.

use serde::{Deserialize, Serialize};

use super::effects::{Chances, MoveEffects};
use crate::rules::{Pit, PitSet, Position};

/// A `Reason` is true of a good move, and false of each move that it was compared with.
///
/// It is found by playing moves, so it holds in any rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// No other move is legal.
    OnlyMove,
    /// It captures from the weg at `pit`.
    Captures { pit: Pit },
    /// It takes `seeds` in all from the opponent's columns, `pit` among them.
    CapturesColumn { pit: Pit, seeds: u8 },
    /// It captures at `pit`, and with its bonus moves can take `seeds`. The others take fewer.
    CapturesMore { pit: Pit, seeds: u8 },
    /// It makes a weg at `pit`.
    MakesWeg { pit: Pit, their_half: bool },
    /// The opponent threatens to capture at `pit`, and cannot in reply to this move.
    PreventsCapture { pit: Pit },
    /// The opponent cannot capture in reply.
    LeavesNoCapture,
    /// The opponent can take `seeds` in reply, and more after the other moves.
    LeavesLessToCapture { seeds: u8 },
    /// The opponent threatens to make a weg at `pit`, and cannot in reply to this move.
    PreventsWeg { pit: Pit },
    /// The opponent cannot make a weg in reply.
    LeavesNoWeg,
    /// After this move, the mover threatens to capture at `pit`.
    SetsUpCapture { pit: Pit },
    /// It drops `seeds` in the mover's wegs. The others drop fewer there.
    SowsIntoWegs { seeds: u8 },
    /// It drops `seeds` in the opponent's wegs, which may be none. The others drop more there.
    SparesTheirWegs { seeds: u8 },
    /// After this move, the mover threatens to make a weg at `pit`.
    SetsUpWeg { pit: Pit },
    /// It leaves more loose seeds on the mover's half than the others.
    KeepsSeeds,
    /// Nothing on the board sets it apart.
    BestInTheLongRun,
}

impl Reason {
    /// Returns the plainest reason to play `pit` rather than any of the `others`, which may include it.
    pub fn of(position: &Position, pit: Pit, others: impl IntoIterator<Item = Pit>) -> Reason {
        if position.moves().len() == 1 {
            return Reason::OnlyMove;
        }
        let others = others.into_iter().filter(|&other| other != pit);
        let worse = Vec::from_iter(others.filter_map(|other| MoveEffects::of(position, other)));
        let better = MoveEffects::of(position, pit).filter(|_| !worse.is_empty());
        let reason = better.and_then(|better| Comparison { position, better, worse }.reason());
        reason.unwrap_or(Reason::BestInTheLongRun)
    }

    /// Returns whether it tells a player what to look for.
    pub fn is_clue(self) -> bool {
        !matches!(self, Reason::OnlyMove | Reason::BestInTheLongRun)
    }

    /// Returns the pit to mark, on the board before the move.
    pub fn pit(self) -> Option<Pit> {
        match self {
            Reason::Captures { pit }
            | Reason::CapturesColumn { pit, .. }
            | Reason::CapturesMore { pit, .. }
            | Reason::MakesWeg { pit, .. }
            | Reason::PreventsCapture { pit }
            | Reason::PreventsWeg { pit }
            | Reason::SetsUpCapture { pit }
            | Reason::SetsUpWeg { pit } => Some(pit),
            Reason::OnlyMove
            | Reason::LeavesNoCapture
            | Reason::LeavesLessToCapture { .. }
            | Reason::LeavesNoWeg
            | Reason::SowsIntoWegs { .. }
            | Reason::SparesTheirWegs { .. }
            | Reason::KeepsSeeds
            | Reason::BestInTheLongRun => None,
        }
    }
}

/// A `Comparison` holds a move and the moves that it is to be told from.
struct Comparison<'a> {
    position: &'a Position,
    better: MoveEffects,
    worse: Vec<MoveEffects>,
}

impl Comparison<'_> {
    /// Tries the reasons from the most telling to the least.
    fn reason(&self) -> Option<Reason> {
        (self.captures_more())
            .or_else(|| self.makes_weg().filter(|_| self.all_worse(|it| it.new_weg.is_none())))
            .or_else(|| self.leaves_less_to_capture())
            .or_else(|| self.leaves_fewer_wegs())
            .or_else(|| self.makes_weg())
            .or_else(|| self.captures())
            .or_else(|| self.spares_their_wegs())
            .or_else(|| self.keeps_seeds())
            .or_else(|| self.sets_up(|it| it.wegs).map(|pit| Reason::SetsUpWeg { pit }))
            .or_else(|| self.sows_into_wegs())
            .or_else(|| self.sets_up(|it| it.captures).map(|pit| Reason::SetsUpCapture { pit }))
    }

    fn captures_more(&self) -> Option<Reason> {
        let pit = self.better.summary.captured_pits.min()?;
        let seeds = self.better.takes;
        if self.all_worse(|it| it.takes == 0) {
            self.captures()
        } else {
            self.all_worse(|it| it.takes < seeds).then_some(Reason::CapturesMore { pit, seeds })
        }
    }

    fn captures(&self) -> Option<Reason> {
        let summary = &self.better.summary;
        let is_alone = |&pit: &Pit| self.all_worse(|it| !it.summary.captured_pits.contains(pit));
        let pit = summary.captured_pits.filter(is_alone).min()?;
        Some(if self.position.rules().has_wegs() {
            Reason::Captures { pit }
        } else {
            Reason::CapturesColumn { pit, seeds: summary.captured_seeds }
        })
    }

    fn makes_weg(&self) -> Option<Reason> {
        let pit = self.better.new_weg?;
        let their_half = self.position.owner(pit) != self.position.turn();
        self.all_worse(|it| it.new_weg != Some(pit)).then_some(Reason::MakesWeg { pit, their_half })
    }

    fn leaves_less_to_capture(&self) -> Option<Reason> {
        let seeds = self.better.reply?.takes;
        if !self.all_worse_allow(|reply| reply.takes > seeds) {
            return None;
        }
        Some(match self.prevented(|it| it.captures) {
            _ if seeds > 0 => Reason::LeavesLessToCapture { seeds },
            Some(pit) => Reason::PreventsCapture { pit },
            None => Reason::LeavesNoCapture,
        })
    }

    fn leaves_fewer_wegs(&self) -> Option<Reason> {
        let left = self.better.reply?.wegs.len();
        if !self.all_worse_allow(|reply| reply.wegs.len() > left) {
            return None;
        }
        let prevented = self.prevented(|it| it.wegs).map(|pit| Reason::PreventsWeg { pit });
        prevented.or((left == 0).then_some(Reason::LeavesNoWeg))
    }

    fn spares_their_wegs(&self) -> Option<Reason> {
        let seeds = self.better.sown_for_opponent;
        let spares =
            self.all_worse(|it| it.sown_for_opponent > seeds) && self.sows_best_on_balance();
        spares.then_some(Reason::SparesTheirWegs { seeds })
    }

    fn sows_into_wegs(&self) -> Option<Reason> {
        let seeds = self.better.sown_for_mover;
        let sows_more =
            self.all_worse(|it| it.sown_for_mover < seeds) && self.sows_best_on_balance();
        sows_more.then_some(Reason::SowsIntoWegs { seeds })
    }

    /// The seeds dropped in one side's wegs are no reason if the other side's cancel them out.
    fn sows_best_on_balance(&self) -> bool {
        self.all_worse(|it| it.net_sown() < self.better.net_sown())
    }

    fn keeps_seeds(&self) -> Option<Reason> {
        self.all_worse(|it| it.kept < self.better.kept).then_some(Reason::KeepsSeeds)
    }

    /// Returns a pit that the opponent threatens now, and after every move but the better one.
    fn prevented(&self, targets: fn(Chances) -> PitSet) -> Option<Pit> {
        let left = targets(self.better.reply?);
        targets(Chances::of(self.position, !self.position.turn())).find(|&pit| {
            !left.contains(pit) && self.all_worse_allow(|reply| targets(reply).contains(pit))
        })
    }

    /// Returns a pit that the mover threatens after the better move, if the others threaten none.
    fn sets_up(&self, targets: fn(Chances) -> PitSet) -> Option<Pit> {
        let is_alone = self.all_worse(|it| targets(it.follow_up).is_empty());
        targets(self.better.follow_up).min().filter(|_| is_alone)
    }

    fn all_worse(&self, test: impl Fn(&MoveEffects) -> bool) -> bool {
        self.worse.iter().all(test)
    }

    fn all_worse_allow(&self, test: impl Fn(Chances) -> bool) -> bool {
        self.all_worse(|it| it.reply.is_some_and(&test))
    }
}
