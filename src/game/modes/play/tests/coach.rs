use super::*;
use crate::game::settings::Settings;

/// Only a1 wins. After e1 or f2, North captures twice from c1.
const THREATENED: &str = "#north=5&position=0,4n,0,0,0,0/0,2,2,0,0,1/1,0,5s,0,1,0+20-18+s+-+0";

fn coached(link: &str) -> Driver {
    let mut driver = Driver::new().instant();
    driver.open(link);
    driver
}

fn is_marked(driver: &Driver, pit: &str) -> bool {
    let items = driver.get::<crate::game::ui::ScreenItems>();
    items.control(driver.find(pit)).unwrap().name.contains("under threat")
}

#[test]
fn a_threatened_weg_is_marked_unless_the_previewed_move_saves_it() {
    let mut driver = coached(THREATENED);
    assert!(is_marked(&driver, "c1") && !is_marked(&driver, "b3"));
    driver.tap("e1");
    assert!(is_marked(&driver, "c1"));
    driver.tap("a1");
    assert!(!is_marked(&driver, "c1"));
    driver.tap("f2");
    driver.act(Setting::ToggleCoach);
    assert!(!is_marked(&driver, "c1"));
}

#[test]
fn the_coach_asks_once_before_a_losing_move_and_shows_the_reply() {
    let mut driver = coached(THREATENED);
    driver.click("e1");
    driver.until("the question", |driver| !driver.views().shows_running());
    assert_eq!(driver.moves(), "");
    assert_eq!(driver.preview().unwrap().pit.to_string(), "e1");
    assert!(driver.session().shows_what_if(false));
    driver.settle();
    driver.assert_says(
        "Careful! You have a winning move, and this is not it. It lets Judge capture 4 seeds.",
    );
    assert_eq!(driver.moves(), "e1 b2 c2");
    assert_eq!(driver.restarted().library_games()[0].length(), 0, "the move has not been made");
    driver.assert_fits();

    driver.double_click("Choose again");
    assert_eq!((driver.moves().as_str(), driver.game().is_helped()), ("", false));
    driver.assert_board_matches_game();
    driver.click("e1");
    assert!(driver.views().shows_running() && driver.moves() == "e1");
    assert!(!driver.game().is_helped());
}

#[test]
fn a_warning_is_help_only_if_it_is_followed_even_after_a_reload() {
    let cases = [(false, "Play it anyway", false), (true, "e1", false), (true, "a1", true)];
    for (reloads, then, is_helped) in cases {
        let mut driver = coached(THREATENED);
        driver.click_and_settle("e1");
        if reloads {
            driver = driver.restarted();
            driver.click("Continue");
        }
        driver.click_and_settle(then);
        assert!(driver.game().ply() > 0);
        assert_eq!(driver.restarted().library_games()[0].is_helped(), is_helped, "{then}");
    }
}

#[test]
fn praise_goes_when_another_window_undoes_its_move() {
    let mut first = coached(THREATENED);
    first.click_and_settle("a1");
    first.assert_says("You found");
    let mut second = first.restarted();
    second.click_each(&["Continue", "Undo"]);
    first.refocus();
    first.assert_omits("praise", "You found");
}

#[test]
fn a_questioned_move_can_be_played_anyway_or_dropped_by_key() {
    let mut driver = coached(THREATENED);
    driver.click_and_settle("e1");
    driver.press(Key::Escape);
    driver.click_and_settle("f2");
    driver.double_click("Play it anyway");
    driver.settle();
    assert!(driver.views().shows_running() && driver.moves().starts_with("f2 "));
    driver.assert_board_matches_game();
}

#[test]
fn undo_takes_back_only_a_move_that_waits_for_the_coach() {
    let mut driver = coached("#north=1&moves=a1a3");
    driver.click("Menu");
    driver.edit(|session: &mut Session| session.hold_for_coach("f2".parse().ok()));
    driver.until("the advice", |driver| driver.questions().is_empty());
    driver.act(PlayCommand::Undo);
    driver.click_and_settle("Continue");
    assert_eq!((driver.moves().as_str(), driver.game().is_helped()), ("a1 a3", false));
}

#[test]
fn the_only_good_move_is_praised_unless_it_was_hinted() {
    let mut driver = coached(THREATENED);
    driver.click_and_settle("a1");
    driver.assert_says("No other move leads to a win.");
    assert!(!driver.game().is_helped());
    driver.assert_fits();

    driver.click_each(&["Undo", "Hint"]);
    driver.settle();
    driver.assert_says("They threaten to capture here. Can you stop it? (c1)");
    assert_eq!(driver.preview(), None);
    assert!(driver.view().spotlight().eq(["c1".parse().unwrap()]));
    driver.assert_fits();
    driver.click("Hint");
    driver.assert_says("Try a1: it stops their capture.");
    driver.click_and_settle("a1");
    driver.assert_omits("praise", "You found");
}

#[test]
fn no_move_is_held_for_friends_or_with_the_coach_off() {
    let mut off = coached(THREATENED);
    off.act(Setting::ToggleCoach);
    let friends = coached(&THREATENED.replace("north=5", "north=human"));
    for mut driver in [friends, off] {
        driver.settle();
        driver.click("e1");
        assert!(driver.views().shows_running() && driver.moves() == "e1");
    }
}

#[test]
fn settings_that_are_older_than_the_coach_keep_it_off_and_keep_their_level() {
    let [new, old] = [Driver::new(), Driver::with_saves(1)].map(|it| it.choices());
    assert_eq!((new.0.coach, new.1.opponent), (true, Opponent::COMPANION));
    assert_eq!((old.0.coach, old.1.opponent), (false, Opponent::Level(4.try_into().unwrap())));
    let driver = Driver::new();
    driver.store("settings.json", 1, serde_json::json!({ "coach": null }));
    assert!(driver.restarted().get::<Settings>().coach);
}

#[test]
fn the_guide_and_the_companion_play_other_rules_and_are_restored_from_saves_and_records() {
    for opponent in [Opponent::GUIDE, Opponent::COMPANION] {
        let mut driver = Driver::new().instant();
        driver.act(GameOption::Opponent(opponent));
        driver.click("New game");
        driver.choose_place("Gabata of Adowa");
        driver.click_each(&["Start", "c1"]);
        driver.settle();
        assert!(driver.game().ply() > 1);
        let mut elsewhere = Driver::new();
        let record = driver.game().record.to_string();
        elsewhere.open(&record);
        for game in [&driver.restarted().library_games()[0], elsewhere.game()] {
            assert_eq!(game.person_and_opponent(), Some((Side::South, opponent)));
        }
    }
}
