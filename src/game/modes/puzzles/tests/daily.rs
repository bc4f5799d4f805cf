use std::cell::Cell;

use serde_json::json;
use time::{OffsetDateTime, UtcOffset};

use super::super::daily::ShareResult;
use super::super::*;
use crate::ai::advisor::{Advisor, Answer, Question};
use crate::ai::puzzles;
use crate::game::device::Device;
use crate::game::save::Merge;
use crate::game::tests::{Driver, released};

/// 2027-01-01.
const NEW_YEAR: i64 = 20_819;

thread_local! {
    static CLOCK: Cell<OffsetDateTime> = const { Cell::new(OffsetDateTime::UNIX_EPOCH) };
}

impl Driver {
    /// Sets the clock to this many minutes into the new year in Asmara, which is at UTC+3.
    fn set_clock(&mut self, minutes: i64) {
        let wall = OffsetDateTime::from_unix_timestamp(NEW_YEAR * 86_400 + minutes * 60).unwrap();
        CLOCK.set(wall.replace_offset(UtcOffset::from_hms(3, 0, 0).unwrap()));
        self.app.world_mut().resource_mut::<Device>().clock = || CLOCK.get();
        self.frames(2);
    }

    /// Plays the best moves, as if unaided.
    fn solve_long(&mut self) {
        let mut advisor = Advisor::default();
        while !self.front::<OpenedPuzzle>().unwrap().is_solved() {
            let question = Question::Hint { position: self.position() };
            let Answer::Hint(hint) = advisor.answer(&question, &false.into()) else {
                panic!("no hint")
            };
            self.click_and_settle(&hint.pit.to_string());
        }
    }
}

#[test]
fn the_day_turns_at_the_players_midnight_and_the_streak_lasts_until_a_day_is_missed() {
    let mut driver = Driver::new().instant();
    driver.set_clock(-1);
    assert_eq!(driver.get::<Today>().0.to_string(), "2026-12-31");
    driver.choose("Today’s puzzle. New every day");
    let old = driver.position();
    // It counts for the day on which it was begun.
    driver.set_clock(1);
    driver.solve_long();
    driver.assert_says("Found at the first try.");
    driver.click_each(&["Close", "Today’s puzzle. 1-day streak"]);
    assert_ne!(driver.position(), old);
    driver.click_and_settle("Hint");
    driver.solve_long();
    driver.assert_says("Found with help. 2 days in a row.");
    driver.assert_fits();
    driver.click("Close");
    driver.assert_says("Today’s puzzle. 2-day streak. Solved");
    driver.assert_fits();

    let mut driver = driver.restarted();
    driver.set_clock(48 * 60 - 1);
    driver.find("Today’s puzzle. 2-day streak");
    driver.set_clock(48 * 60);
    driver.find("Today’s puzzle. New every day");
}

#[test]
fn a_slip_outlasts_a_restart_and_the_shared_line_opens_the_same_puzzle() {
    let mut driver = Driver::new().instant();
    let puzzle = &puzzles::all()[puzzles::of_the_day(NEW_YEAR as u64)];
    driver.set_clock(600);
    driver.choose("Today’s puzzle");
    let wrong = puzzle.position.moves().find(|&pit| pit != puzzle.key).unwrap();
    driver.click_and_settle(&wrong.to_string());
    let mut driver = driver.restarted();
    driver.set_clock(601);
    driver.settle();
    driver.click("Take it back");
    driver.solve_long();
    driver.act(ShareResult(Day(NEW_YEAR as u32)));
    let line = driver.exported();
    assert!(line.starts_with("Selus, the puzzle of 2027-01-01. Found in 2 tries. #v=1&"), "{line}");

    for (minutes, caption) in [(602, "Puzzle of the day"), (6000, "Next")] {
        let mut friend = Driver::new();
        friend.set_clock(minutes);
        friend.open(&line);
        assert_eq!((friend.position(), friend.running().is_none()), (puzzle.position, true));
        friend.assert_says(caption);
    }
    let as_a_game = Driver::playing(line.strip_suffix("&puzzle=1").unwrap());
    assert!(as_a_game.views().shows_running());
}

#[test]
fn of_two_windows_attempts_the_better_solution_is_kept() {
    let read =
        |daily| serde_json::from_value::<DailyHistory>(json!({ "days": { "7": daily } })).unwrap();
    let best = read(json!({ "solved": true }));
    for other in [json!({ "slips": ["x"] }), json!({ "solved": true, "hinted": true })].map(read) {
        for [mut ours, theirs] in [[best.clone(), other.clone()], [other, best.clone()]] {
            ours.merge(theirs);
            assert_eq!(ours, best);
        }
    }
}

#[test]
fn a_saved_daily_history_opens_whole() {
    assert_eq!(json!(Driver::with_saves(6).get::<DailyHistory>()), released(6, "daily.json"));
}

#[test]
fn a_reload_after_midnight_keeps_the_moves_the_day_and_the_streak() {
    let driver = Driver::new().choosing_only_moves().instant();
    let days = (NEW_YEAR - 30..NEW_YEAR).map(|day| (day.to_string(), json!({ "solved": true })));
    driver.store("daily.json", 1, json!({ "days": serde_json::Map::from_iter(days) }));
    let mut driver = driver.restarted();
    driver.set_clock(24 * 60 - 5);
    driver.choose("Today’s puzzle. 30-day streak");
    driver.click_and_settle(&puzzles::all()[puzzles::of_the_day(NEW_YEAR as u64)].key.to_string());
    let moves = driver.moves();

    let mut driver = driver.restarted();
    driver.set_clock(24 * 60 + 1);
    driver.settle();
    assert_eq!(driver.moves(), moves);
    driver.click("Restart");
    assert_eq!(driver.restarted().moves(), "");
    driver.solve_long();
    driver.assert_says("Found at the first try. 31 days in a row.");
    assert!(driver.restarted().views().shows_home());
}

#[test]
fn todays_puzzle_counts_when_it_is_solved_from_the_list_and_can_be_shared_later() {
    let mut driver = Driver::new().instant();
    driver.set_clock(600);
    driver.act(OpenPuzzle::Listed(catalogue::of_day(Day(NEW_YEAR as u32))));
    driver.solve_long();
    let mut driver = driver.restarted();
    driver.set_clock(601);
    driver.click_each(&["Today’s puzzle. 1-day streak. Solved", "Share"]);
    assert!(driver.exported().contains("Found at the first try."));
}

#[test]
fn the_computer_does_not_offer_to_make_a_deciding_move() {
    let mut driver = Driver::new().instant();
    driver.set_clock(38 * 24 * 60);
    assert_eq!(driver.get::<Today>().0.to_string(), "2027-02-08");
    driver.choose("Today’s puzzle");
    driver.click_and_settle("b1");
    driver.assert_says("Still winning.");
    driver.assert_omits("finish", "Finish now");
}
