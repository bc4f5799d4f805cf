//! These tests run analyses to their end, and check the verdicts against exact values.

use std::sync::atomic::AtomicBool;

use super::*;
use crate::ai::advisor::{Advisor, Answer, MarginBounds, MoveCost, PositionProof, Question, Value};
use crate::ai::testing::{minimax, minimax_after, random_games};
use crate::rules::Position;

/// Returns the ends of random games, from where minimax can solve them.
fn endgames() -> impl Iterator<Item = Record> {
    random_games(2).filter_map(|game| {
        let solvable = game.iter().rev().take_while(|it| minimax(it).is_some()).last()?;
        let mut record = Record::new(*solvable);
        while let Some(pit) = record.position().moves().last() {
            record.push(pit).unwrap();
        }
        Some(record)
    })
}

/// Answers every question, and returns how many there were.
fn finish(analysis: &mut GameAnalysis, mut answer: impl FnMut(Question) -> Answer) -> usize {
    let mut questions = 0;
    while let Some(question) = analysis.question() {
        analysis.accept(answer(question));
        questions += 1;
        assert!(questions < 1_000);
    }
    questions
}

fn asking(advisor: &mut Advisor) -> impl FnMut(Question) -> Answer {
    |question| advisor.answer(&question, &AtomicBool::new(false))
}

/// Returns verdicts that prove nothing, and find every move perfect.
fn guesses(record: &Record) -> Vec<MoveReview> {
    let guess = |&played| MoveReview::new(played, Value { margin: 1, exact: false }, 0, false);
    record.moves().iter().map(guess).collect()
}

/// Proves who wins a position, and no more.
fn result_only(position: &Position) -> PositionProof {
    let margin = minimax(position).unwrap();
    let bounds = match margin {
        1.. => MarginBounds::at_least(2),
        0 => MarginBounds::exactly(0),
        _ => MarginBounds::at_most(-2),
    };
    PositionProof {
        bounds,
        best: position.moves().find(|&pit| minimax_after(position, pit) == margin),
    }
}

#[test]
fn a_new_or_a_wrongly_estimated_review_ends_with_the_verdicts_of_minimax() {
    let mut advisor = Advisor::default();
    let mut mistakes = 0;
    for record in endgames() {
        for saved in [Vec::new(), guesses(&record)] {
            let mut analysis = GameAnalysis::new(record.clone(), &saved, &[]);
            finish(&mut analysis, asking(&mut advisor));
            for (ply, verdict) in analysis.verdicts().unwrap().into_iter().enumerate() {
                let (position, played) = (record.position_at(ply), record.moves()[ply]);
                let margin = minimax_after(position, verdict.best);
                let lost = margin.abs_diff(minimax_after(position, played));
                let best = if lost == 0 { played } else { verdict.best };
                assert_eq!(Some(margin), minimax(position), "{position}");
                assert_eq!(
                    verdict,
                    MoveReview::new(best, Value { margin, exact: true }, lost, true)
                );
                mistakes += usize::from(lost > 0);
            }
        }
    }
    assert!(mistakes > 20, "{mistakes}");
}

#[test]
fn a_lost_win_is_proved_and_leads_the_story_without_its_margin() {
    let mut inexact = 0;
    for record in endgames() {
        let mut analysis = GameAnalysis::new(record.clone(), &guesses(&record), &[]);
        finish(&mut analysis, |question| match question {
            Question::Proof { position, .. } => Answer::Proof(result_only(&position)),
            other => panic!("{other:?}"),
        });
        let verdicts = analysis.verdicts().unwrap();
        let mut last_lost_win = None;
        for (ply, verdict) in verdicts.iter().enumerate() {
            let wins = |pit| minimax_after(record.position_at(ply), pit) > 0;
            let loses_win = record.position_at(ply).moves().any(wins) && !wins(record.moves()[ply]);
            assert_eq!(verdict.cost() == MoveCost::Win, loses_win);
            if loses_win {
                assert!(wins(verdict.best) && verdict.changes_result());
                inexact += usize::from(!verdict.exact);
                last_lost_win = Some(ply);
            }
        }
        let story = GameReview::of(&record, &verdicts, BySide { south: true, north: true });
        assert!(last_lost_win.is_none() || story.turning_point == last_lost_win);
    }
    assert!(inexact > 0);
}

#[test]
fn proofs_that_always_fail_are_given_up_and_not_tried_again_after_a_save() {
    let record = endgames().max_by_key(|it| it.moves().len()).unwrap();
    let mut analysis = GameAnalysis::new(record.clone(), &guesses(&record), &[]);
    let questions = finish(&mut analysis, |_| Answer::Proof(PositionProof::NONE));
    assert!(questions <= record.moves().len() + 24 && questions > 8, "{questions}");

    let saved = serde_json::to_string(analysis.progress()).unwrap();
    let progress: Vec<ProofProgress> = serde_json::from_str(&saved).unwrap();
    let reopened = GameAnalysis::new(record, &analysis.verdicts().unwrap(), &progress);
    assert_eq!((reopened.question(), reopened.verdicts()), (None, analysis.verdicts()));
}

#[test]
fn saved_proofs_that_cannot_be_true_are_made_again() {
    let record = endgames().max_by_key(|it| it.moves().len()).unwrap();
    let mut advisor = Advisor::default();
    let mut verdicts = |progress: &[ProofProgress]| {
        let mut analysis = GameAnalysis::new(record.clone(), &guesses(&record), progress);
        finish(&mut analysis, asking(&mut advisor));
        Vec::from_iter(analysis.verdicts().unwrap().iter().map(|it| (it.value, it.lost)))
    };
    let damaged =
        r#"[[10, -10, "a1", 0], [-128, -128, null, 0], [50, 54, null, 0], [127, 127, "a1", 0]]"#;
    let progress: Vec<ProofProgress> = serde_json::from_str(damaged).unwrap();
    assert_eq!(verdicts(&progress), verdicts(&[]));
}

#[test]
fn when_the_game_goes_on_only_the_new_move_is_judged() {
    let record = endgames().max_by_key(|it| it.moves().len()).unwrap();
    let mut shorter = record.clone();
    shorter.truncate(record.moves().len() - 1);
    let mut advisor = Advisor::default();
    let mut analysis = GameAnalysis::new(shorter, &[], &[]);
    finish(&mut analysis, asking(&mut advisor));
    let earlier = analysis.verdicts().unwrap();
    analysis.follow(record);
    assert_eq!(analysis.verdicts(), None);
    assert_eq!(finish(&mut analysis, asking(&mut advisor)), 1);
    assert_eq!(analysis.verdicts().unwrap().split_last().unwrap().1, earlier);
}
