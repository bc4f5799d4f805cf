use super::*;
use crate::game::library::Library;
use crate::game::tests::{Driver, GAME, assert_fits};

#[test]
fn the_review_shows_a_better_move_and_trying_again_keeps_the_original() {
    // The second half of the game, so that it is solved at once.
    let (opening, moves) = GAME.split_at(12 * 3);
    let middle = *crate::record::read_text(opening).unwrap().record.position();
    let mut driver = Driver::playing(&format!("[Position \"{middle}\"]\n{moves}"));
    driver.click("Review");
    driver.settle();
    driver.assert_says("Positions: 12. Judged: 12. Exact: 12.");

    driver.click(driver.screen().lines().find(|line| line.contains("gave up")).unwrap());
    driver.rest();
    let (ply, better) = (driver.game().ply(), driver.preview().unwrap().start());
    assert_ne!(better, driver.game().record.moves()[ply]);
    driver.assert_says(&format!("{better} was better"));

    driver.click("Try again from here");
    assert!(driver.game().person_and_level().is_some());
    let lengths = Vec::from_iter(driver.get::<Library>().games().map(|game| game.length()));
    assert_eq!(lengths, [ply, 11]);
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
    assert_fits([Open::text(GAME).into(), moves, panel::AllMoves.into(), judged]);
}
