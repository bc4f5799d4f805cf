//! A game is marked as helped for the help that was taken in it, and for nothing else.

use super::super::*;
use crate::ai::puzzles;
use crate::game::tests::Driver;
use crate::session::Game;

#[test]
fn a_puzzle_that_is_played_over_a_game_is_no_help_in_that_game() {
    let mut driver = Driver::almost_won();
    let puzzle = &puzzles::all()[0];
    let link = Game::exercise(puzzle.position, puzzle.position.turn()).to_link();
    driver.open(&format!("{link}&puzzle=1"));
    driver.click_and_settle(&puzzle.key.to_string());
    driver.click_and_settle("Hint");
    assert!(driver.game().is_helped());
    assert!(!driver.running().unwrap().game.is_helped());
}

#[test]
fn the_values_of_the_games_own_board_are_help_and_looking_at_that_board_is_not() {
    for (buttons, is_helped) in [(&["Close"][..], false), (&["Values", "Close"], true)] {
        let mut driver = Driver::almost_won();
        driver.click_each(&["Menu", "Tools", "Set up a board"]);
        driver.click_each(buttons);
        assert_eq!(driver.game().is_helped(), is_helped);
    }
}

#[test]
fn a_game_from_the_set_up_board_is_no_result_even_from_the_start() {
    let mut driver = Driver::new().instant();
    driver.click_each(&["Tools", "Set up a board", "Play"]);
    driver.resign();
    driver.click_each(&["Menu", "Scoring"]);
    driver.assert_says("Not among your results");
    assert!(driver.get::<Results>().is_empty());
}

#[test]
fn looking_back_at_a_won_game_is_no_help() {
    let mut driver = Driver::almost_won();
    driver.click_and_settle("a1");
    driver.act(PlayCommand::Undo);
    driver.click("Hint");
    driver.act(PlayCommand::Redo);
    assert!(driver.game().is_over() && !driver.game().is_helped());
}

#[test]
fn a_hint_in_one_window_counts_when_the_other_plays_on() {
    let mut first = Driver::almost_won();
    let mut second = first.restarted();
    second.click_each(&["Continue", "Hint"]);
    first.click_and_settle("a1");
    first.record().assert_says("1 won (1 with help)");
}
