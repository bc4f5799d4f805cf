use std::cell::Cell;

use serde_json::json;
use time::{OffsetDateTime, UtcOffset};

use super::past::PastHaulsMenu;
use super::streak::DailyPuzzles;
use super::*;
use crate::ai::puzzles;
use crate::game::board::{Daisy, Seat};
use crate::game::device::{DataFetched, Device};
use crate::game::library::Open;
use crate::game::save::{BOOKMARK_PREFIX, Merge};
use crate::game::tests::{Driver, released};

/// 2027-01-01, the day of the fifth haul.
const NEW_YEAR: i64 = 20_819;
const HOUR: i64 = 60;
const DAY: i64 = 24 * HOUR;

thread_local! {
    static CLOCK: Cell<OffsetDateTime> = const { Cell::new(OffsetDateTime::UNIX_EPOCH) };
}

fn number(number: u32) -> HaulNumber {
    HaulNumber::new(number).unwrap()
}

impl Driver {
    /// Sets the clock to this many minutes into the new year in Asmara, which is at UTC+3.
    fn at(mut self, minutes: i64) -> Driver {
        let wall = OffsetDateTime::from_unix_timestamp(NEW_YEAR * 86_400 + minutes * 60).unwrap();
        CLOCK.set(wall.replace_offset(UtcOffset::from_hms(3, 0, 0).unwrap()));
        self.app.world_mut().resource_mut::<Device>().clock = || CLOCK.get();
        self.frames(3);
        self
    }

    fn in_todays_haul(mut self) -> Driver {
        self.choose("Daily haul");
        self.frames(2);
        self
    }

    fn haul(&self) -> &OpenedHaul {
        self.front().unwrap()
    }

    fn play_turn(&mut self, turn: &Turn) {
        for played in &turn.moves[self.game().ply()..] {
            self.click_and_settle(&played.pit.to_string());
        }
        self.frames(2);
    }

    fn play_best(&mut self) {
        self.play_turn(&self.haul().best.clone());
    }

    /// Plays the turn that gains least, and returns its gain.
    fn play_worst(&mut self) -> u8 {
        let worst = Turn::all(&self.position()).into_iter().min_by_key(|it| it.gain).unwrap();
        self.play_turn(&worst);
        worst.gain
    }

    fn streak(&mut self) -> usize {
        self.read(|streak: Streak| streak.days())
    }
}

fn on_new_years_day() -> Driver {
    Driver::new().instant().at(10 * HOUR)
}

#[test]
fn three_tries_end_on_the_result_from_which_the_best_turn_can_be_watched() {
    let mut driver = on_new_years_day().in_todays_haul();
    let start = driver.position();
    let best = driver.haul().best.gain;
    driver.assert_says(&format!("Can you gain {best} seeds"));
    driver.assert_fits();
    for left in ["Two tries are left.", "One try is left."] {
        let gain = driver.play_worst();
        driver.assert_says(&format!("{gain} of {best}. {left}"));
        assert_eq!(driver.score_display(Seat::Near).total, Some(gain));
        assert!(driver.session().playable().is_empty());
        driver.assert_fits();
        driver.double_click("Try again");
        assert_eq!(driver.position(), start);
    }
    driver.assert_omits("haul-watch", "Watch the");
    driver.play_worst();
    driver.assert_says(&format!("of the {best} that were there"));
    driver.assert_says("Next haul in 14 h 0 min");
    driver.assert_fits();
    let mut driver = driver.at(DAY - 1);
    driver.assert_says("Next haul in 1 min");

    driver.click_and_settle(&format!("Watch the {best}"));
    driver.until("the best turn", |driver| driver.screen().contains("That is how"));
    assert_eq!(driver.score_display(Seat::Near).total, Some(best));
    driver.assert_fits();
    driver.click("Result");
    driver.assert_says(&format!("of the {best} that were there"));
    driver.click("Close");
    driver.click("Close");
    driver.find("Daily haul. 1-day streak. Done");
    driver.assert_fits();
}

#[test]
fn a_preview_shows_only_the_first_handful() {
    let mut driver = on_new_years_day().in_todays_haul();
    let moves = crate::rules::MoveSummary::all(&driver.position());
    let relay = moves.max_by_key(|it| it.lap_count).filter(|it| it.lap_count > 1).unwrap();
    driver.tap(&relay.pit.to_string());
    assert_eq!(driver.preview().unwrap().lap_count, 1);
    assert_eq!(driver.score_display(Seat::Near).gain, 0);
}

#[test]
fn the_shared_lines_name_no_move_and_open_the_same_board_in_any_language() {
    let mut driver = on_new_years_day().in_todays_haul();
    let start = driver.position();
    let best = driver.haul().best.gain;
    let gain = driver.play_worst();
    driver.click("Try again");
    driver.play_best();
    assert!(driver.count::<Daisy>() > 0);
    driver.click("Share");
    let count = usize::from(best.min(10));
    let earned = count * usize::from(gain) / usize::from(best);
    let missed = format!("{}{} {gain}/{best}", "🌼".repeat(earned), "⚪".repeat(count - earned));
    let found = format!("{} {best}/{best}", "🌼".repeat(count));
    let english = driver.exported();
    assert_eq!(english, format!("Selus daily haul #5\n{missed}\n{found}\n#v=3&haul=5"));

    driver.act(crate::game::settings::Setting::Language("ru".parse().ok()));
    driver.act(share::ShareHaul(number(5)));
    let released_link = include_str!("../../../../tests/records/link-3.txt");
    for text in [&english, &driver.exported(), released_link, "https://example.org/#haul=5"] {
        let mut friend = on_new_years_day();
        friend.open(text);
        friend.frames(2);
        assert_eq!((friend.position(), friend.running().is_none()), (start, true), "{text}");
    }
}

#[test]
fn a_link_may_be_a_day_ahead_and_any_other_bad_link_is_explained() {
    let mut driver = on_new_years_day();
    for (number, error) in [
        ("7", "Haul #7 comes on 3 Jan 2027."),
        ("0", "“haul”"),
        ("99999999999", "“haul”"),
        ("five", "“haul”"),
    ] {
        driver.act(Open::link(&format!("#v=3&haul={number}")));
        driver.frames(2);
        driver.assert_says(error);
        assert!(driver.views().shows_home());
    }
    driver.open("#v=3&haul=6");
    driver.play_best();
    assert_eq!([driver.streak(), driver.at(DAY).streak()], [0, 1]);
}

#[test]
fn a_restart_takes_back_no_move_and_a_haul_begun_on_its_day_counts_after_midnight() {
    let mut driver = on_new_years_day().at(DAY - 5).in_todays_haul();
    driver.play_worst();
    driver.click("Try again");
    let first = driver.haul().best.moves[0].pit.to_string();
    driver.click_and_settle(&first);

    let mut driver = driver.restarted().at(DAY + 5);
    assert_eq!(driver.moves(), first);
    driver.assert_says("Try 2 of 3");
    driver.play_best();
    driver.assert_says("1-day streak");
    driver.click("Play today’s haul");
    driver.assert_says("Daily haul #6");
    driver.play_best();
    driver.assert_says("at the first try!");
    driver.assert_says("2-day streak");

    driver.act(crate::game::view::GoHome);
    let driver = driver.at(3 * DAY - 1);
    driver.find("Daily haul. 2-day streak. New today");
    driver.at(3 * DAY).find("Daily haul. New today");
}

#[test]
fn a_haul_opened_on_its_day_counts_and_home_leads_back_to_it_while_it_is_half_played() {
    let mut driver = on_new_years_day().at(DAY - 2).in_todays_haul().at(DAY + 1);
    driver.play_worst();
    driver.click("Close");
    let mut driver = driver.in_todays_haul();
    driver.assert_says("Daily haul #5");
    driver.play_best();
    assert_eq!(driver.streak(), 1);
}

#[test]
fn a_try_in_one_window_is_used_up_in_another() {
    let mut one = on_new_years_day().in_todays_haul();
    let mut other = one.restarted().at(10 * HOUR);
    other.assert_says("Try 1 of 3");
    one.play_worst();
    other.refocus();
    other.frames(2);
    other.assert_says("Try 2 of 3");
}

#[test]
fn a_past_day_can_be_played_but_mends_no_streak() {
    let mut driver = on_new_years_day().at(10 * DAY).in_todays_haul();
    driver.play_best();
    driver.click("Past days");
    driver.assert_fits();
    driver.choose("#14 · Sunday");
    driver.play_best();
    assert_eq!(driver.streak(), 1);
    let best = driver.haul().best.gain;
    driver.click("Past days");
    driver.find(&format!("#14 · Sunday. 10 Jan 2027. {best}/{best}"));
    driver.click("Older");
    driver.click("Older");
    assert!(driver.get::<Menus>().includes(&PastHaulsMenu(number(1))));
}

#[test]
fn one_try_keeps_the_streak_but_a_haul_that_is_left_untried_for_days_does_not() {
    let mut tried = on_new_years_day().in_todays_haul();
    tried.play_worst();
    let mut tried = tried.at(2 * DAY);
    tried.click("Try again");
    tried.play_best();
    assert_eq!(tried.at(DAY).streak(), 1);

    let mut untried = on_new_years_day().in_todays_haul().at(2 * DAY);
    untried.play_best();
    untried.click("Close");
    untried.assert_says("a past day");
    assert_eq!(untried.at(DAY).streak(), 0);
}

#[test]
fn the_daily_puzzles_of_an_earlier_release_open_whole_and_their_streak_goes_on() {
    let mut driver = Driver::with_saves(6).instant().at(-DAY);
    assert_eq!(json!(driver.get::<DailyPuzzles>()), released(6, "daily.json"));
    assert_eq!(driver.streak(), 1);
    let mut driver = driver.in_todays_haul();
    driver.play_best();
    driver.assert_says("2-day streak");
}

#[test]
fn the_link_and_the_bookmark_of_a_daily_puzzle_still_open_it() {
    let position = puzzles::all()[puzzles::of_the_day(NEW_YEAR as u64)].position;
    let link = Game::exercise(position, position.turn()).to_link();
    let mut driver = on_new_years_day();
    driver.open(&format!("Selus, the puzzle of 2027-01-01. Found in 2 tries. {link}&puzzle=1"));
    assert_eq!((driver.position(), driver.running().is_none()), (position, true));

    let driver = Driver::new();
    let saved_at = crate::game::device::now_millis();
    let bookmark = json!({ "saved_at": saved_at, "event": { "of_day": NEW_YEAR } });
    driver.store(&format!("{BOOKMARK_PREFIX}puzzle.json"), 1, bookmark);
    assert_eq!(driver.restarted().position(), position);
}

#[test]
fn saved_hauls_open_whole() {
    let mut driver = Driver::with_saves(10).at(0);
    assert_eq!(json!(driver.get::<HaulHistory>()), released(10, "hauls.json"));
    assert_eq!(driver.streak(), 3);
}

#[test]
fn of_two_windows_the_better_result_or_else_the_further_tries_are_kept() {
    let worst_first = [
        json!({ "best": 9, "moves": ["a1"] }),
        json!({ "best": 9, "gains": [8] }),
        json!({ "best": 9, "gains": [9], "is_late": true }),
        json!({ "best": 9, "gains": [1, 2, 3] }),
        json!({ "best": 9, "gains": [1, 9] }),
        json!({ "best": 9, "gains": [9] }),
    ];
    let read = |it| serde_json::from_value::<HaulHistory>(json!({ "hauls": { "7": it } })).unwrap();
    for pair in worst_first.map(read).windows(2) {
        for (ours, theirs) in [(0, 1), (1, 0)] {
            let mut merged = pair[ours].clone();
            merged.merge(pair[theirs].clone());
            assert_eq!(merged, pair[1]);
        }
    }
}

#[test]
fn a_damaged_try_starts_again() {
    let start = on_new_years_day().in_todays_haul().position();
    let ends_turn = Turn::all(&start).into_iter().find(|it| it.moves.len() == 1).unwrap();
    let best = Turn::best(&start).unwrap().gain;
    for moves in [json!([ends_turn.moves[0].pit]), json!(["a3", "a3", "a3"])] {
        let driver = Driver::new();
        driver.store(
            "hauls.json",
            1,
            json!({ "hauls": { "5": { "best": best, "moves": moves } } }),
        );
        let mut driver = driver.restarted().instant().at(0).in_todays_haul();
        assert_eq!(driver.position(), start);
        driver.play_best();
        driver.assert_says("at the first try!");
    }
}

#[test]
fn a_hosts_error_page_in_place_of_the_boards_is_told_and_they_are_fetched_again() {
    let mut driver = on_new_years_day();
    driver.act(DataFetched { file: DataFile::Hauls, text: Some("<h1>Log in</h1>".to_owned()) });
    let driver = driver.in_todays_haul();
    driver.assert_says("could not be fetched");
    driver.in_todays_haul().assert_says("Daily haul #5");
}

#[test]
fn a_daisy_stands_for_a_seed_or_in_a_shorter_row_for_its_share() {
    let progress = history::HaulProgress { best: 14, ..default() };
    let earned = |gain, count| progress.daisies(gain, count).filter(|&it| it).count();
    assert_eq!([earned(9, 14), earned(7, 10), earned(13, 10), earned(14, 10)], [9, 5, 9, 10]);
}
