//! The schedule chooses the position of a game to prove next, the most telling first.
//!
//! Each position gets a few attempts at most, so the questions come to an end.

use super::proofs::GameProofs;
use crate::ai::advisor::{CLEAR_MARGIN, MoveReview, ProofAim};

/// A `ProofStage` is one pass over the positions whose `aim` is not settled.
struct ProofStage {
    aim: ProofAim,
    /// Whether it is only for positions that would complete the proof of a lost win.
    is_for_lost_wins: bool,
    /// The attempts that each position gets. The solver's table carries the work from one to the next.
    attempts: u8,
    /// The stage is given up when it has failed at this many positions.
    most_failures: usize,
}

#[rustfmt::skip]
const STAGES: [ProofStage; 5] = [
    ProofStage { aim: ProofAim::EasyResult, is_for_lost_wins: false, attempts: 1, most_failures: usize::MAX },
    ProofStage { aim: ProofAim::Result,     is_for_lost_wins: true,  attempts: 4, most_failures: 2 },
    ProofStage { aim: ProofAim::Result,     is_for_lost_wins: false, attempts: 1, most_failures: 6 },
    // The stage before may have proved the first half of more lost wins.
    ProofStage { aim: ProofAim::Result,     is_for_lost_wins: true,  attempts: 4, most_failures: 2 },
    ProofStage { aim: ProofAim::Margin,     is_for_lost_wins: false, attempts: 1, most_failures: 2 },
];

/// A `ProofAttempt` is one question of the schedule.
#[derive(Clone, Copy, Debug)]
pub(super) struct ProofAttempt {
    pub ply: usize,
    pub aim: ProofAim,
    /// The position's count of attempts afterwards.
    pub number: u8,
}

/// Returns the next attempt, given a verdict on every move.
pub(super) fn next_attempt(proofs: &GameProofs, verdicts: &[MoveReview]) -> Option<ProofAttempt> {
    let attempts = |ply: usize| proofs.progress[ply].attempts;
    let mut last = 0;
    STAGES.iter().find_map(|stage| {
        let first = last;
        last += stage.attempts;
        let is_open = |&ply: &usize| {
            !stage.aim.is_settled_by(proofs.at(ply).bounds)
                && (!stage.is_for_lost_wins || may_prove_lost_win(proofs, verdicts, ply))
        };
        let open = (0..=verdicts.len()).filter(is_open);
        let (failed, waiting): (Vec<_>, Vec<_>) = open.partition(|&ply| attempts(ply) >= last);
        // Later positions are easier, but the result matters most around a costly move.
        let loss = |ply| if stage.aim == ProofAim::Result { loss_around(verdicts, ply) } else { 0 };
        let ply = waiting.into_iter().max_by_key(|&ply| (loss(ply), ply))?;
        let number = attempts(ply).max(first) + 1;
        (failed.len() < stage.most_failures).then_some(ProofAttempt { ply, aim: stage.aim, number })
    })
}

/// Returns whether a position is the unproved half of a move that may have lost a win.
fn may_prove_lost_win(proofs: &GameProofs, verdicts: &[MoveReview], ply: usize) -> bool {
    let wins = |ply| (proofs.at(ply).bounds.wins(), proofs.after(ply).wins());
    let by_move_into = ply.checked_sub(1).is_some_and(|ply| {
        wins(ply) == (Some(true), None) && verdicts[ply].margin_after() < CLEAR_MARGIN
    });
    let by_move_from = verdicts.get(ply).is_some_and(|verdict| {
        wins(ply) == (None, Some(false)) && verdict.value.margin > -CLEAR_MARGIN
    });
    by_move_into || by_move_from
}

/// Returns the larger loss of the move into a position and the move from it.
fn loss_around(verdicts: &[MoveReview], ply: usize) -> u8 {
    let around = (ply.saturating_sub(1)..=ply).filter_map(|ply| verdicts.get(ply));
    around.map(|verdict| verdict.lost).max().unwrap_or(0)
}
