//! Lessons, hints, the review and puzzles.

use super::driver::Driver;
use super::games::GAME;
use crate::ai::puzzles;
use crate::game::actions::{Action, Go, Setting};
use crate::game::save::{Achievements, Library, Speed};
use crate::game::table::{LESSONS, Mode};
use crate::game::turn::Preview;
use crate::rules::Pit;

fn previewed(driver: &Driver) -> Option<Pit> {
    driver.get::<Preview>().0.as_ref().map(|report| report.start())
}

#[test]
fn the_lessons_lead_from_the_first_start_to_a_game() {
    let mut driver = Driver::new();
    driver.click("Learn in 3 minutes");
    for (index, pit) in
        ["a1", "e2", "a1", "d2", "f2", "e2", "b1", "b1", "c1"].into_iter().enumerate()
    {
        driver.rest();
        if index == 3 {
            driver.click("a1");
            driver.assert_says("Not that one: a1 goes one lap and ends in an empty pit, c1. Aim for the pit that holds three.");
        }
        driver.click(pit);
        driver.rest();
        driver.assert_board_is_true();
        driver.click(if index + 1 < LESSONS.len() { "Next" } else { "Play a game" });
    }
    assert!(matches!(driver.table().mode, Mode::Play));
    assert_eq!(driver.get::<Achievements>().lessons, LESSONS.len());
}

#[test]
fn a_puzzle_refuses_a_slip_and_is_solved_by_following_the_hints() {
    let mut driver = Driver::new();
    let puzzle = &puzzles::all()[0];
    driver.act(Action::Set(Setting::Speed(Speed::Instant)));
    driver.act(Action::Go(Go::Puzzle(0)));
    driver.click(&puzzle.position.moves().find(|&pit| pit != puzzle.key).unwrap().to_string());
    driver.settle();
    driver.assert_says("lets the win slip");
    driver.click("Take it back");

    while !driver.table().game.is_over() {
        driver.click("Hint");
        driver.settle();
        driver.assert_says("With best play you win by");
        let hinted = previewed(&driver).unwrap();
        assert!(driver.table().game.ply() > 0 || hinted == puzzle.key);
        driver.click(&hinted.to_string());
        driver.settle();
    }
    driver.assert_says("Solved!");
    assert!(driver.get::<Achievements>().has_solved(puzzle));
}

#[test]
fn the_review_shows_a_better_move_and_trying_again_keeps_the_original() {
    // The second half of the game, so that it is solved at once.
    let moves: Vec<&str> = GAME.split(' ').collect();
    let middle = *crate::record::read_text(&moves[..12].join(" ")).unwrap().record.position();
    let mut driver =
        Driver::playing(&format!("[Position \"{middle}\"]\n{}", moves[12..].join(" ")));
    driver.click("Review");
    driver.settle();
    driver.assert_says("Positions: 12. Judged: 12. Exact: 12.");

    let screen = driver.screen();
    driver.click(screen.lines().find(|line| line.contains("gave up")).unwrap());
    driver.rest();
    let (ply, better) = (driver.table().game.ply(), previewed(&driver).unwrap());
    assert_ne!(better.to_string(), moves[12 + ply]);
    driver.assert_says(&format!("{better} was better"));

    driver.click("Try again from here");
    assert!(driver.table().game.person_and_level().is_some());
    let lengths: Vec<usize> =
        driver.get::<Library>().entries().iter().map(|entry| entry.saved.game.length()).collect();
    assert_eq!(lengths, [ply, 11]);
}

#[test]
fn the_move_list_steps_with_a_sowing_and_leaves_the_game_alone() {
    let mut driver = Driver::playing("f1 a3 e1 f3");
    for name in ["Menu", "Moves", "All moves", "1.\u{a0}f1"] {
        driver.click(name);
        driver.frames(1);
    }
    driver.rest();
    driver.click("Next move");
    assert!(driver.is_sowing());
    assert_eq!(driver.moves(), "f1 a3");
    driver.click("Close");
    assert_eq!(driver.moves(), "f1 a3 e1 f3");
}

#[test]
fn the_rules_pages_follow_the_rule_set_and_return_to_the_game() {
    let mut driver = Driver::playing("#rules=adowa&moves=c1");
    for name in ["Menu", "Rules", "Next", "Next", "Next", "Show me"] {
        driver.click(name);
        driver.frames(1);
    }
    driver.assert_says("End in a weg that the other player made");
    driver.click("Close");
    assert_eq!(driver.moves(), "c1");
}
