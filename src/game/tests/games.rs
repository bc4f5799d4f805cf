//! Whole games, and the ways through them.

use super::driver::Driver;
use crate::game::actions::{Action, Setting};
use crate::game::board::{Place, Stage};
use crate::game::save::Speed;
use crate::game::screens::Menu;
use crate::rules::{Rules, Side};

/// Ends 25-29.
pub const GAME: &str = "f1 a3 e1 f3 f2 f1 b2 e2 e3 b1 a3 e2 d3 c1 f3 f1 a2 a1 b2 e2 e3 c1 d3";

fn play_to_the_end(driver: &mut Driver) {
    loop {
        // A menu holds the computer back while the board is checked.
        driver.act(Action::Open(Menu::Game));
        driver.rest();
        driver.assert_board_is_true();
        if driver.table().game.is_over() {
            return;
        }
        let (ply, mut playable) = (driver.table().game.ply(), driver.table().playable());
        driver.act(Action::CloseMenu);
        if let Some(pit) = playable.nth(ply % playable.len().max(1)) {
            driver.click(&pit.to_string());
        }
        driver.until("a move", |driver| driver.table().game.ply() > ply);
    }
}

#[test]
fn under_every_rule_set_the_entities_follow_the_rules_through_a_whole_game() {
    let mut driver = Driver::new();
    driver.act(Action::Set(Setting::Speed(Speed::Fast)));
    for (index, rules) in Rules::all().enumerate() {
        driver.open(&format!("#rules={rules}&{}=1", ["north", "south"][index % 2]));
        play_to_the_end(&mut driver);
        assert_eq!(driver.position().rules(), rules);
        assert!(driver.position().is_over());
    }
}

#[test]
fn the_sowing_alone_makes_robs_and_clears_wegs() {
    let mut driver = Driver::new();
    for (board, wegs, barn) in [
        ("0,2,0,0,3,0/0,0,0,2,0,0/2,0,0,0,0,0 23-22 s - 0", 1, 23),
        ("0,2,0,0,4n,0/0,0,0,2,0,0/2,0,0,0,0,0 22-22 s - 0", 1, 24),
        ("0,2,0,0,1n,0/0,0,0,2,0,0/2,0,0,0,0,0 24-23 s - 0", 0, 26),
    ] {
        driver.open(board);
        driver.rest();
        driver.click("d2");
        assert!(driver.is_sowing());
        driver.rest();
        driver.assert_board_is_true();
        let shown = driver.get::<Stage>().setup();
        assert_eq!((shown.wegs.iter().flatten().count(), shown.barns.south), (wegs, barn));
    }
}

#[test]
fn one_tap_starts_a_game_that_the_computer_answers() {
    let mut driver = Driver::new();
    driver.click("Play");
    driver.rest();
    driver.click("a1");
    driver.assert_says("You played a1. The last seed made four at d1: a new weg.");
    driver.settle();
    assert_eq!((driver.table().game.ply(), driver.position().turn()), (2, Side::South));
}

#[test]
fn the_race_is_sown_by_two_hands_at_once() {
    let mut driver = Driver::new();
    driver.open("#rules=selus,opening=race");
    driver.until("two full hands", |driver| {
        assert!(driver.is_sowing());
        Side::BOTH.into_iter().all(|side| driver.get::<Stage>().count(Place::Hand(side)) > 0)
    });
    driver.rest();
    driver.assert_board_is_true();
}

#[test]
fn the_end_explains_the_count_and_offers_a_rematch() {
    let mut driver = Driver::playing(GAME.strip_suffix(" d3").unwrap());
    driver.click("d3");
    driver.settle();
    for text in [
        "North wins.",
        "In the barn: South 2, North 0",
        "In own wegs: South 23, North 29",
        "Total: South 25, North 29",
    ] {
        driver.assert_says(text);
    }
    driver.click("Rematch");
    assert_eq!(driver.moves(), "");
}

#[test]
fn undo_returns_to_the_players_choice_at_any_moment_and_drops_the_late_answer() {
    let mut driver = Driver::playing("#north=5&moves=a1a3");
    driver.click("f2");
    assert!(driver.is_sowing());
    driver.click("Undo");
    driver.settle();
    driver.frames(20);
    assert_eq!(driver.moves(), "a1 a3");
    driver.assert_board_is_true();

    driver.click("Redo");
    driver.settle();
    let answered = driver.moves();
    assert!(answered.starts_with("a1 a3 f2 "));
    for (button, moves) in [("Undo", "a1 a3"), ("Undo", ""), ("Redo", "a1 a3"), ("Redo", &answered)]
    {
        driver.click(button);
        driver.rest();
        assert_eq!(driver.moves(), moves);
        driver.assert_board_is_true();
    }
}

#[test]
fn a_lone_player_can_have_the_game_finished_or_only_moves_played() {
    let lone = "#north=1&position=0,0,4n,0,0,0/0,0,0,0,0,0/1,1,0,0,0,7s 21-20 s - 0&moves=b1";
    let mut driver = Driver::playing(&lone.replace(' ', "%20"));
    driver.click("Finish for me");
    driver.settle();
    driver.assert_says("You win!");

    driver.act(Action::Set(Setting::ToggleOnlyMove));
    driver.open("0,0,4n,0,0,0/0,0,0,0,0,0/0,0,1,0,0,7s 21-21 s - 0");
    driver.until("the only moves", |driver| driver.table().game.is_over());
    assert_eq!(driver.moves(), "c1 d1 e1");
}

#[test]
fn a_series_swaps_sides_and_adds_up_the_seeds() {
    let mut driver = Driver::new();
    driver.act(Action::Set(Setting::Speed(Speed::Instant)));
    driver.act(Action::Set(Setting::ToggleSeries));
    for name in ["New game", "A friend", "South’s name"] {
        driver.click(name);
    }
    driver.press(bevy::input::keyboard::Key::Character("Я".into()));
    for (start, expected) in
        [("Start", "North wins."), ("Second game", "Both games: Я 54, South 54")]
    {
        driver.click(start);
        driver.frames(1);
        GAME.split(' ').for_each(|pit| driver.click(pit));
        driver.settle();
        driver.assert_says(expected);
    }
    driver.assert_says("Series: A draw.");
}

#[test]
fn the_set_up_board_edits_values_and_plays_a_position() {
    let mut driver = Driver::playing("0,0,4n,0,0,0/0,0,0,0,0,0/1,1,0,0,0,7s 21-20 s - 0");
    for name in ["Menu", "Set up a board", "f1", "d2", "d2", "f1", "Wegs", "e1"] {
        driver.click(name);
        driver.frames(1);
    }
    driver.assert_says("The weg at e1 is empty");
    for name in ["e1", "e1", "Values"] {
        driver.click(name);
    }
    driver.settle();
    driver.assert_says("Each move’s final margin for South");
    driver.assert_board_is_true();
    driver.click("Play");
    assert_eq!(driver.position().to_string(), "0,0,4n,0,0,0/0,0,0,2,0,0/1,1,0,0,0,5s 21-20 s - 0");
}
