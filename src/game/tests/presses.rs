//! One press too many does no harm.

use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase::{Ended, Started};

use super::{ALMOST_WON, Driver};
use crate::game::settings::Setting;
use crate::game::view::GoHome;

#[test]
fn enter_on_undo_once_too_often_plays_nothing_however_slowly() {
    for pause in [0, 8] {
        let mut driver = Driver::playing("a1 a3").instant();
        driver.tab_to("Undo");
        for _ in 0..5 {
            driver.press(Key::Enter);
            driver.frames(pause);
        }
        assert_eq!((driver.game().ply(), driver.game().length()), (0, 2));
    }
}

#[test]
fn enter_pressed_repeatedly_in_the_last_sowing_stops_at_the_result() {
    let mut driver = Driver::playing(ALMOST_WON);
    driver.tab_to("a1");
    driver.press(Key::Enter);
    driver.press_each(vec![Key::Enter; 12]);
    driver.assert_says("You win!");

    // After a pause Enter counts, but the pit that the focus then falls on stays unplayed.
    for _ in 0..3 {
        driver.frames(4);
        driver.press(Key::Enter);
    }
    assert_eq!(driver.game().length(), 0);
}

#[test]
fn a_double_click_on_a_pit_leaves_the_bonus_move_unspent() {
    let mut driver = Driver::playing("#south=human&north=human&moves=a1a3e2c3");
    driver.act(Setting::ReducedMotion(true));
    driver.double_click("a1");
    assert_eq!(driver.moves(), "a1 a3 e2 c3 a1");
    driver.assert_says("moves again");
}

#[test]
fn a_double_click_on_any_button_of_the_title_or_the_menu_does_what_one_click_does() {
    let mut driver = Driver::new().instant();
    let front = ["Play a friend. Here or far away", "Daily haul. New today", "Your record"];
    let rest = [
        "Journey. The reef",
        "New game",
        "Lessons",
        "Puzzle run",
        "Rules",
        "Past games",
        "Settings",
    ];
    let title = [&front[..], &rest].concat();
    let menu = ["New game", "Moves", "Tools", "Settings", "Resign"];
    for (width, height) in [(360.0, 640.0), (1280.0, 720.0)] {
        driver.resize(width, height);
        for (index, &name) in title.iter().chain(&menu).enumerate() {
            let [once, twice] = [Driver::click, Driver::double_click].map(|click| {
                driver.act(GoHome);
                if index >= title.len() {
                    driver.open("a1 a3");
                    driver.click("Menu");
                } else if !driver.screen().contains(name) {
                    driver.click("More");
                }
                click(&mut driver, name);
                driver.frames(2);
                (driver.screen(), driver.choices(), driver.game().record.clone())
            });
            assert_eq!(once, twice, "{name}");
        }
    }
}

#[test]
fn a_button_that_stays_counts_both_clicks() {
    let mut driver = Driver::playing("a1 a3 f2").instant();
    driver.double_click("Undo");
    assert_eq!(driver.moves(), "a1");
}

#[test]
fn the_panels_buttons_keep_their_places_when_another_appears() {
    let lone = "0,0,4n,0,0,0/0,0,0,0,0,0/1,1,0,0,0,7s 30-11 s - 0";
    let mut driver = Driver::new().instant();
    for (width, height) in super::fit::WINDOWS {
        driver.resize(width, height);
        driver.open(&lone.replace("30-11", "20-21"));
        let places = |driver: &mut Driver| ["Undo", "Hint", "Menu"].map(|name| driver.centre(name));
        let before = places(&mut driver);
        driver.open(lone);
        driver.frames(2);
        driver.assert_says("Finish now");
        assert_eq!(places(&mut driver), before, "{width}×{height}");
    }
}

#[test]
fn a_held_key_gives_its_command_once() {
    let mut driver = Driver::playing("a1 a3 f2").instant();
    driver.hold(Key::Character("u".into()));
    assert_eq!(driver.moves(), "a1 a3");
    driver.tab_to("Undo");
    driver.hold(Key::Enter);
    assert_eq!(driver.moves(), "a1");
}

#[test]
fn space_skips_a_sowing_after_a_click_on_a_button() {
    let mut driver = Driver::playing("#rules=selus,opening=long&moves=a1");
    driver.click_each(&["Menu", "Replay"]);
    assert!(driver.is_sowing());
    driver.press(Key::Space);
    assert!(!driver.is_sowing());
}

#[test]
fn a_result_that_appears_just_before_a_key_or_a_tap_takes_neither() {
    for by_key in [true, false] {
        let mut driver = Driver::playing(ALMOST_WON);
        driver.set_frame_time(std::time::Duration::from_millis(100));
        driver.click("a1");
        driver.until("the result", |driver| driver.screen().contains("Review"));
        let press = |driver: &mut Driver| {
            let next_game = driver.centre("Play Weaver");
            if by_key {
                driver.press(Key::Space);
            } else {
                driver.touch(Started, next_game);
                driver.touch(Ended, next_game);
            }
            driver.game().length()
        };
        assert!(press(&mut driver) > 0);
        driver.frames(8);
        assert_eq!(press(&mut driver), 0);
    }
}
