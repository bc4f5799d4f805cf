//! These tests check the advisor's answers against the rules and against plain minimax.

use super::*;
use crate::ai::book::Book;
use crate::ai::testing::{minimax, minimax_after, random_games};
use crate::record::Level;
use crate::rules::Rules;

fn ask(advisor: &mut Advisor, question: Question) -> Answer {
    advisor.answer(&question, &AtomicBool::new(false))
}

#[test]
fn endgame_answers_agree_with_minimax() {
    let mut advisor = Advisor::default();
    let mut mistakes = 0;
    for position in random_games(2).flat_map(|game| game.into_iter().rev().take(14)) {
        let Some(margin) = minimax(&position) else { continue };
        let value_of = |pit| Value { margin: minimax_after(&position, pit), exact: true };
        let value = Value { margin, exact: true };

        let values = position.moves().map(|pit| (pit, value_of(pit))).collect();
        assert_eq!(ask(&mut advisor, Question::Values { position }), Answer::Values(values));
        let Answer::Hint(hint) = ask(&mut advisor, Question::Hint { position }) else { panic!() };
        assert_eq!((hint.value, value_of(hint.pit)), (value, value), "{position}");
        for played in position.moves() {
            let answer = ask(&mut advisor, Question::Review { position, played });
            let Answer::Review(review) = answer else { panic!() };
            let lost = margin.abs_diff(value_of(played).margin);
            let best = if lost == 0 { played } else { review.best };
            assert_eq!(review, MoveReview::new(best, value, lost, true), "{position}");
            assert_eq!(value_of(best), value);
            mistakes += usize::from(lost > 0);
        }
    }
    assert!(mistakes > 20, "{mistakes}");
}

#[test]
fn a_review_that_tries_no_proof_is_right_wherever_it_claims_one() {
    let mut advisor = Advisor::default();
    let mut exact = 0;
    for position in random_games(2).flat_map(|game| game.into_iter().rev().take(10)) {
        let Some(margin) = minimax(&position) else { continue };
        for played in position.moves() {
            let answer = ask(&mut advisor, Question::Estimate { position, played });
            let Answer::Review(review @ MoveReview { exact: true, .. }) = answer else { continue };
            let truth = (margin, minimax_after(&position, played));
            let claim = (review.value.margin, review.margin_after());
            assert_eq!(claim, truth, "{played} in {position}");
            exact += 1;
        }
    }
    assert!(exact > 200, "{exact}");
}

#[test]
fn a_stopped_answer_is_legal_and_marked_as_an_estimate() {
    let uneven = "3,3,3,3,3,3/3,3,3,3,3,3/3,3,3,3,3,3 0-0 s sn 0 12-6";
    assert_only_estimated(Position::parse(Rules::Massawa, uneven).unwrap());
    // Starts with no book.
    for rules in [Rules::Adowa, Rules::Aksum, Rules::Abalalae] {
        assert_only_estimated(Position::start(rules));
    }
}

fn assert_only_estimated(position: Position) {
    let mut advisor = Advisor::default();
    let cancel = AtomicBool::new(true);
    let mut ask = |question| advisor.answer(&question, &cancel);

    let opponent = Opponent::STRONGEST;
    let Answer::Move(pit) = ask(Question::Move { position, opponent, seed: 1 }) else { panic!() };
    let Answer::Hint(hint) = ask(Question::Hint { position }) else { panic!() };
    assert!(position.check(pit).and(position.check(hint.pit)).is_ok() && !hint.value.exact);
    let Answer::Values(values) = ask(Question::Values { position }) else { panic!() };
    assert!(values.iter().map(|&(pit, _)| pit).eq(position.moves()));
    for (played, value) in values {
        let Answer::Review(review) = ask(Question::Review { position, played }) else { panic!() };
        assert!(!value.exact && !review.exact && !review.value.exact);
        assert_eq!(review.lost, hint.value.margin.abs_diff(value.margin));
    }
}

#[test]
fn a_finished_game_or_an_illegal_move_has_no_answer() {
    let text = "0,0,0,6s,0,10s/0,0,15n,0,0,0/0,0,0,11s,0,0 10-2 s - 0";
    let position = Position::parse(Rules::default(), text).unwrap();
    let played = "b1".parse().unwrap();
    let review = MoveReview::new(played, Value { margin: 0, exact: false }, 2, false);
    let mut advisor = Advisor::default();
    for question in [
        Question::Move { position, opponent: Opponent::Level(Level::GENTLEST), seed: 0 },
        Question::Move { position, opponent: Opponent::STRONGEST, seed: 0 },
        Question::Hint { position },
        Question::Values { position },
        Question::Review { position, played },
        Question::Proof { position, aim: ProofAim::Result },
        Question::Tries { position, played, review },
        Question::CoachAdvice { position },
        Question::Continuation { position, played },
        Question::Review { position: Position::start(Rules::default()), played },
    ] {
        assert_eq!(ask(&mut advisor, question), Answer::GameOver);
    }
}

#[test]
fn questions_and_answers_cross_as_json() {
    let position = *random_games(1).last().unwrap().last().unwrap();
    let played = position.moves().next().unwrap();
    let mut advisor = Advisor::default();
    let Answer::Review(review) = ask(&mut advisor, Question::Review { position, played }) else {
        panic!()
    };
    let Answer::CoachAdvice(advice) = ask(&mut advisor, Question::CoachAdvice { position }) else {
        panic!()
    };
    for question in [
        Question::Move { position, opponent: Opponent::Level(Level::GENTLEST), seed: u64::MAX },
        Question::Hint { position },
        Question::Values { position },
        Question::Review { position, played },
        Question::Move { position, opponent: Opponent::COMPANION, seed: u64::MAX },
        Question::Estimate { position, played },
        Question::CoachAdvice { position },
        Question::Continuation { position, played },
        Question::CoachStep { advice, chosen: Some(played) },
        Question::Proof { position, aim: ProofAim::Margin },
        Question::Tries { position, played, review },
        Question::Ponder { position },
    ] {
        let json = serde_json::to_string(&question).unwrap();
        assert_eq!(serde_json::from_str::<Question>(&json).unwrap(), question);
        let answer = ask(&mut advisor, question);
        let json = serde_json::to_string(&answer).unwrap();
        assert_eq!(serde_json::from_str::<Answer>(&json).unwrap(), answer);
    }
}

#[test]
fn a_hint_in_the_opening_keeps_the_books_win() {
    let book = Book::of(Rules::default()).unwrap();
    let mut advisor = Advisor::default();
    let cancel = AtomicBool::new(true);
    let mut hints = 0;
    for position in random_games(20).flatten() {
        let Some(winning) = book.moves(&position).filter(|&moves| !moves.is_empty()) else {
            continue;
        };
        let Answer::Hint(hint) = advisor.answer(&Question::Hint { position }, &cancel) else {
            panic!()
        };
        assert!(winning.contains(hint.pit) && hint.value.margin > 0, "{position}");
        hints += 1;
    }
    assert!(hints > 20, "{hints}");
}
