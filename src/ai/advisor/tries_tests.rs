//! These tests check the verdicts on tries against exact values.

use std::collections::HashSet;
use std::mem::discriminant;

use super::*;
use crate::ai::testing::{minimax, minimax_after, random_games};

#[test]
fn in_endgames_every_try_gets_the_verdict_of_minimax() {
    let mut advisor = Advisor::default();
    let mut ask = |question| advisor.answer(&question, &AtomicBool::new(false));
    let mut seen = HashSet::new();
    for position in random_games(10).flat_map(|game| game.into_iter().rev().take(16)) {
        let Some(best) = minimax(&position) else { continue };
        let after = |pit| minimax_after(&position, pit);
        for played in position.moves().filter(|&pit| after(pit) < best) {
            let due = |pit| match after(pit) {
                margin if margin == best => TryVerdict::Best { exact: true },
                margin if best > 0 && margin <= 0 => TryVerdict::Mistake(MoveCost::Win),
                margin if margin > after(played) => TryVerdict::Closer,
                margin => TryVerdict::Mistake(MoveCost::Seeds(best.abs_diff(margin) / 2)),
            };
            let Answer::Review(review) = ask(Question::Review { position, played }) else {
                panic!()
            };
            let due = Vec::from_iter(position.moves().map(|pit| (pit, due(pit))));
            seen.extend(due.iter().map(|(_, verdict)| discriminant(verdict)));
            assert_eq!(
                ask(Question::Tries { position, played, review }),
                Answer::Tries(due),
                "{position}"
            );
        }
    }
    assert_eq!(seen.len(), 3);
}

#[test]
fn with_little_proof_no_best_move_is_refused_and_the_review_is_not_contradicted() {
    let cancel = AtomicBool::new(false);
    let mut solved = Computer::default();
    let (mut unproved, mut refused) = (0, 0);
    let middles =
        random_games(2).filter_map(|game| game.into_iter().find(|it| it.loose_seeds() <= 14));
    for position in middles {
        let values = Analyser::new(&mut solved, 200_000, &cancel).values(&position);
        let Some(&(played, worst)) = values.iter().min_by_key(|it| it.1.margin) else { continue };
        let best = values.iter().map(|it| it.1.margin).max().unwrap();
        let mut computer = Computer::default();
        computer.options.table_mib = 1;
        let review =
            Analyser::quick(&mut computer, 300, &cancel).review(&position, played).unwrap();
        if values.iter().any(|it| !it.1.exact) || worst.margin == best || review.lost == 0 {
            continue;
        }
        let mut analyser = Analyser::new(&mut computer, 1_000, &cancel);
        let verdicts = tries::judge(&mut analyser, &position, played, review).unwrap();
        for ((pit, verdict), (_, value)) in verdicts.into_iter().zip(values) {
            let is_accepted = matches!(verdict, TryVerdict::Best { .. });
            assert!(
                is_accepted || (value.margin < best && pit != review.best),
                "{pit} in {position}"
            );
            assert!(verdict != TryVerdict::Best { exact: true } || value.margin == best);
            assert!(pit != played || verdict == TryVerdict::Mistake(review.cost()));
            unproved += usize::from(verdict == TryVerdict::Best { exact: false });
            refused += usize::from(!is_accepted && pit != played);
        }
    }
    assert!(unproved > 5 && refused > 5, "{unproved} {refused}");
}

#[test]
fn an_unproved_move_is_compared_by_its_estimate_with_the_estimate_of_the_best() {
    let value =
        |pit: &str, bounds, estimate| MoveValue { pit: pit.parse().unwrap(), bounds, estimate };
    let best = value("a1", MarginBounds::exactly(20), 6);
    let played = value("b1", MarginBounds::exactly(-10), -10);
    let verdict = |estimate| {
        let tried = value("c1", MarginBounds::at_most(20), estimate);
        tries::compare(tried, played, &[best, played, tried])
    };
    let refused = TryVerdict::Mistake(MoveCost::Estimated(16));
    assert_eq!(
        [4, -4, -12].map(verdict),
        [TryVerdict::Best { exact: false }, TryVerdict::Closer, refused]
    );
}
