use super::*;
use crate::ai::advisor::{Value, Verdict};
use crate::game::library::Open;
use crate::game::tests::{Driver, GAME, assert_tour_fits};
use crate::game::ui::Part;

#[test]
fn the_review_shows_a_better_move_and_trying_again_keeps_the_original() {
    // The second half of the game, so that it is solved at once.
    let (opening, moves) = GAME.split_at(12 * 3);
    let middle = *crate::record::read_text(opening).unwrap().record.position();
    let mut driver = Driver::playing(&format!("[Position \"{middle}\"]\n{moves}"));
    driver.click_each(&["Menu", "Review"]);
    driver.settle();
    driver.assert_says("Positions: 12. Judged: 12. Exact: 12.");

    driver.click(driver.screen().lines().find(|line| line.contains("gave up")).unwrap());
    driver.rest();
    let (ply, better) = (driver.game().ply(), driver.preview().unwrap().start());
    assert_ne!(better, driver.game().record.moves()[ply]);
    driver.assert_says(&format!("{better} was better"));

    driver.assert_in_sight(|part| matches!(part, Part::Status(_)));

    driver.act(PlayFromHere);
    assert!(driver.game().person_and_level().is_some());
    let lengths = Vec::from_iter(driver.shelved().iter().map(|game| game.length()));
    assert_eq!(lengths, [ply, 11]);
}

#[test]
fn mistakes_rank_by_size_and_the_move_that_lost_the_game_is_always_among_them() {
    let game = Driver::playing(GAME).game().clone();
    let best = game.record.moves()[0];
    // The margin before the move, what it lost, and whether that is proved.
    let moves = [
        (20, 9, false),
        (11, 8, false),
        (3, 4, false),
        (-1, 7, true),
        (-8, 2, true),
        (-10, 1, true),
    ];
    let verdict =
        |(margin, lost, exact)| Some(Verdict { best, value: Value { margin, exact }, lost, exact });
    let review = Review { verdicts: Some(moves.map(verdict).into()) };
    assert_eq!(Vec::from_iter(review.costliest(&game).into_iter().map(|(ply, _)| ply)), [0, 1, 2]);
}

#[test]
fn the_move_list_steps_with_a_sowing_and_leaves_the_game_alone() {
    let mut driver = Driver::playing("f1 a3 e1 f3");
    driver.click_each(&["Menu", "Moves", "All moves", "1.\u{a0}f1"]);
    driver.rest();
    driver.click("Next move");
    assert!(driver.is_sowing());
    assert_eq!(driver.moves(), "f1 a3");
    driver.click("Close");
    assert_eq!(driver.moves(), "f1 a3 e1 f3");
}

#[test]
fn the_move_list_takes_in_a_move_that_is_made_behind_it() {
    let mut driver = Driver::playing("#north=1");
    driver.click_each(&["a1", "Menu", "Moves"]);
    driver.settle();
    driver.assert_says("Move 1 of 2.");
}

#[test]
fn the_list_and_the_review_fit() {
    let (moves, judged) = (OpenReview::Moves.into(), OpenReview::Judged.into());
    assert_tour_fits([Open::text(GAME).into(), moves, panel::AllMoves.into(), judged]);
}
