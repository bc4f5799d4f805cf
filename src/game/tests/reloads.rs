//! A reload leads back to what was open. The puzzles' own tests are in their folder.

use serde_json::json;

use super::driver::headless_app;
use super::{Driver, GAME, released};
use crate::game::device;
use crate::game::frame::Inbox;
use crate::game::library::{Open, StorageMenu};
use crate::game::platform::desktop::folder::Folder;
use crate::game::view::bookmark::OpenBookmarksOver;
use crate::game::view::{GoHome, ViewStack};
use crate::session::GameId;

#[test]
fn a_lesson_a_rules_page_and_a_move_list_open_again_until_they_are_closed() {
    let tours = [
        &["Home", "Lessons", "Start", "Next", "Next"][..],
        &["Rules", "Next", "Next", "Next"],
        &["Moves", "Previous move", "Previous move"],
    ];
    for tour in tours {
        let mut driver = Driver::playing(GAME).instant();
        driver.click("Menu");
        driver.click_each(tour);
        driver.settle();
        let mut reloaded = driver.restarted();
        reloaded.settle();
        assert_eq!(reloaded.screen(), driver.screen());
        reloaded.click("Close");
        assert!(reloaded.restarted().views().shows_home(), "{tour:?}");
    }
}

#[test]
fn a_bookmark_is_followed_only_for_a_day_and_only_on_its_own_device() {
    let mut driver = Driver::new().instant();
    driver.click_each(&["Lessons", "Start"]);
    driver.act(StorageMenu);
    driver.click("Save a backup");
    assert!(!driver.exported().contains("bookmark"));

    let mut saved = driver.stored("bookmark-lesson.json");
    saved["saved_at"] = json!(saved["saved_at"].as_u64().unwrap() - 25 * 3600 * 1000);
    driver.store("bookmark-lesson.json", 1, saved);
    assert!(driver.restarted().views().shows_home());
}

#[test]
fn a_bookmark_that_leads_nowhere_leaves_the_title() {
    let mut driver = Driver::playing("a1");
    driver.act(GoHome);
    for (name, event) in [
        ("lesson", json!({ "lesson": 999, "stop": null })),
        ("rules", json!(["selus", 99])),
        ("review", json!({ "game": 5, "round": 0, "ply": 0, "is_judged": true })),
        ("puzzle", json!({ "at_stop": "harbour" })),
        ("code", json!("garbage")),
    ] {
        let saved = json!({ "saved_at": u64::MAX, "event": event });
        driver.store(&format!("bookmark-{name}.json"), 1, saved);
    }
    assert_eq!(driver.restarted().screen(), driver.screen());
}

#[test]
fn each_stored_bookmark_and_attempt_opens() {
    let bookmarks = [
        // Its stop is a puzzle no longer, so the title screen opens.
        ("puzzle", "Journey"),
        ("lesson", "The relay"),
        ("rules", "3/9 · Wegs"),
        ("review", "Move 1 of 2."),
        ("code", "7KQ2"),
        ("friend", "Боб"),
    ];
    for (name, shown) in bookmarks {
        let driver = Driver::new();
        let document = format!("bookmark-{name}.json");
        driver.store("game-00000000000000d1.json", 2, released(8, "game-00000000000000d1.json"));
        let mut saved = released(8, &document);
        saved["saved_at"] = device::now_millis().into();
        driver.store(&document, 1, saved);
        let mut driver = driver.restarted();
        driver.assert_shows(shown);
    }
}

#[test]
fn another_window_does_not_cost_this_one_its_place() {
    let mut first = Driver::new().instant();
    first.click_each(&["Lessons", "Start"]);
    let mut second = first.restarted();
    second.open("a1");
    assert!(second.views().shows_running());
    first.refocus();
    assert_eq!(first.restarted().screen(), first.screen());
}

#[test]
fn a_game_that_is_reloaded_from_its_address_gets_back_only_what_was_open_over_it() {
    let mut first = Driver::playing("a1").instant();
    let own_game = first.game().id;
    first.click_each(&["Menu", "Rules"]);
    let shows_rules_over = |id| {
        first.refocus();
        // The page's address is opened within the first frame.
        let mut app = headless_app(Folder(Some(first.folder.path().to_owned())));
        app.finish();
        app.cleanup();
        let inbox = app.world().resource::<Inbox>();
        inbox.trigger(Open::text("f1"));
        inbox.trigger(OpenBookmarksOver(id));
        app.update();
        !app.world().resource::<ViewStack>().shows_running()
    };
    assert_eq!([own_game, GameId(7)].map(shows_rules_over), [true, false]);

    // An address that is opened after the first frame is no reload.
    first.refocus();
    let mut second = first.restarted();
    second.open("f1");
    second.app.world_mut().trigger(OpenBookmarksOver(own_game));
    second.frames(1);
    assert!(second.views().shows_running());
}
