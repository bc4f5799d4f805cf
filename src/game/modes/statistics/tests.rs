use serde_json::json;

use super::highlights::{Backlog, Highlights};
use super::*;
use crate::game::library::StorageMenu;
use crate::game::tests::{ALMOST_WON, Driver, released};
use crate::game::view::GoHome;
use crate::rules::MoveSummary;

impl Driver {
    /// Opens the statistics, and waits until every game has been analysed.
    pub fn open_statistics(&mut self) {
        self.app.world_mut().trigger(AnalyseGames);
        self.act(StatisticsMenu);
        self.until("the statistics", |driver| driver.get::<Backlog>().0.is_empty());
        self.frames(2);
    }
}

#[test]
fn a_games_best_moves_outlast_it_and_can_be_watched() {
    let mut driver = Driver::almost_won();
    driver.click_and_settle("a1");
    let record = driver.game().record.clone();
    let moves = (0..)
        .zip(record.moves())
        .filter_map(|(ply, &pit)| MoveSummary::of(record.position_at(ply), pit));
    let own = Vec::from_iter(moves.filter(|it| it.mover() == driver.game().near_side()));
    let laps = own.iter().map(|it| it.lap_count).max().unwrap();
    driver.until("the analysis", |driver| driver.get::<Highlights>().relay.is_some());
    driver.act(GoHome);
    driver.act(StorageMenu);
    driver.click("Delete finished games");

    let mut driver = driver.restarted();
    assert!(driver.library_games().is_empty());
    driver.open_statistics();
    driver.assert_says("Your accuracy in one game");
    driver.assert_fits();
    driver.click("Close");
    driver.choose("Your rating");
    driver.click(&format!("Best relay: {laps}"));
    for _ in 0..2 {
        driver.settle();
        assert_eq!((driver.game().ply(), driver.game().last_move().unwrap().lap_count), (1, laps));
        driver.click("Again");
    }
    driver.assert_fits();
    driver.click("Done");
    driver.choose("Capture chain");
    driver.settle();
    assert!(driver.game().last_move().unwrap().captures());
}

#[test]
fn a_game_that_is_no_result_adds_no_statistics() {
    let mut driver = Driver::playing(ALMOST_WON).instant();
    driver.click_and_settle("a1");
    driver.open_statistics();
    driver.assert_says("your record begins here");
    assert_eq!(*driver.get::<Highlights>(), Highlights::default());
}

#[test]
fn games_from_older_saves_are_analysed_when_the_statistics_are_opened() {
    let mut driver = Driver::with_saves(4);
    assert!(driver.get::<Highlights>().accuracy.is_empty());
    driver.open_statistics();
    let accuracy = Vec::from_iter(driver.get::<Highlights>().accuracy.values());
    assert!(matches!(accuracy[..], [it] if 0 < it.sound && it.sound <= it.choices), "{accuracy:?}");
}

#[test]
fn saved_highlights_open_whole() {
    assert_eq!(json!(Driver::with_saves(6).get::<Highlights>()), released(6, "highlights.json"));
}
