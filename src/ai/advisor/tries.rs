//! This module judges every move that a player may try in place of a reviewed mistake.
//!
//! A move is refused only if it is proved worse than another, or is estimated far worse.

use serde::{Deserialize, Serialize};

use super::{Analyser, MarginBounds, MoveCost, MoveReview, MoveValue};
use crate::ai::perfect::WINNING_MARGIN;
use crate::rules::{Pit, Position};

/// An unproved move is refused if its estimate trails the best estimate by this margin.
const CLEARLY_WORSE: u8 = 10;

/// A `TryVerdict` compares a move with the best move and with the move that was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TryVerdict {
    /// No move is known to be better. `exact` says whether it is proved that none is.
    Best { exact: bool },
    /// It is better than the played move and throws away no win, but another is better still.
    Closer,
    /// It throws away the win, or is no better than the played move.
    Mistake(MoveCost),
}

/// Judges each legal move. `played` and the review's best move keep what the `review` says of them.
pub(super) fn judge(
    analyser: &mut Analyser,
    position: &Position,
    played: Pit,
    review: MoveReview,
) -> Option<Vec<(Pit, TryVerdict)>> {
    let mut moves = MoveValue::unknown(position);
    for value in &mut moves {
        value.narrow(proved_by(review, played, value.pit));
    }
    // One test tells whether a move is as good as the best, and is far cheaper than its margin.
    if review.value.exact {
        analyser.test_moves(position, &mut moves, review.value.margin, |_| true);
    } else if review.loses_win {
        analyser.test_moves(position, &mut moves, WINNING_MARGIN, |_| true);
    }
    analyser.solve_moves(position, &mut moves);
    if moves.iter().any(|it| !it.bounds.is_exact()) {
        // A position's estimates often share an error, so solved moves need one too, to compare with.
        let mut estimated = MoveValue::unknown(position);
        analyser.estimate_moves(position, &mut estimated);
        for (value, estimated) in moves.iter_mut().zip(estimated) {
            *value = MoveValue { bounds: value.bounds.and(estimated.bounds), ..estimated };
        }
    }

    let mistake = *moves.iter().find(|it| it.pit == played)?;
    let verdict = |value: MoveValue| match value.pit {
        pit if pit == review.best => TryVerdict::Best { exact: review.value.exact },
        pit if pit == played => TryVerdict::Mistake(review.cost()),
        _ => compare(value, mistake, &moves),
    };
    Some(moves.iter().map(|&it| (it.pit, verdict(it))).collect())
}

/// Returns the bounds that a review proves for the move from `pit`.
fn proved_by(review: MoveReview, played: Pit, pit: Pit) -> MarginBounds {
    let [best, after] = [review.value.margin, review.margin_after()];
    let facts = [
        (review.value.exact, MarginBounds::at_most(best)),
        (review.value.exact && pit == review.best, MarginBounds::exactly(best)),
        (review.exact && pit == played, MarginBounds::exactly(after)),
        (review.loses_win && pit == review.best, MarginBounds::at_least(WINNING_MARGIN)),
        (review.loses_win && pit == played, MarginBounds::at_most(0)),
    ];
    let proved = facts.into_iter().filter_map(|(holds, bounds)| holds.then_some(bounds));
    proved.fold(MarginBounds::UNKNOWN, MarginBounds::and)
}

pub(super) fn compare(tried: MoveValue, played: MoveValue, moves: &[MoveValue]) -> TryVerdict {
    let best = MoveValue::bounds_of_best(moves);
    let behind_best = |of: fn(MoveValue) -> i8| {
        moves.iter().copied().map(of).fold(i8::MIN, i8::max).abs_diff(of(tried))
    };
    let lost = behind_best(MoveValue::margin);
    let seems_worse = lost > 0 && behind_best(|it| it.estimate) >= CLEARLY_WORSE;
    let is_proved_best = tried.bounds.low >= best.high;
    let is_proved_worse = tried.bounds.high < best.low;
    if is_proved_best || !(is_proved_worse || seems_worse) {
        TryVerdict::Best { exact: is_proved_best }
    } else if (best.wins(), tried.bounds.wins()) == (Some(true), Some(false)) {
        TryVerdict::Mistake(MoveCost::Win)
    } else if tried.margin() > played.margin() {
        TryVerdict::Closer
    } else {
        TryVerdict::Mistake(MoveCost::of_margin(lost, best.is_exact() && tried.bounds.is_exact()))
    }
}
