//! Deleting games, and a library of any size or age.

use serde_json::json;

use super::*;
use crate::game::device::{self, Install};
use crate::game::tests::released;

impl Driver {
    /// Stores copies of a finished game, as another program would have.
    fn fill_library(&mut self, games: u64) {
        self.open(GAME);
        let saved = self.stored(&self.game().id.document());
        for id in 1..games {
            self.store(&GameId(id).document(), 2, saved.clone());
        }
    }
}

#[test]
fn a_deleted_game_can_be_restored_and_its_result_stays() {
    let mut driver = Driver::almost_won();
    driver.click_and_settle("a1");
    let before = driver.library_games();
    driver.act(GoHome);
    driver.click("Past games");
    driver.double_click(driver.screen().lines().find(|line| line.starts_with("Delete")).unwrap());
    assert!(driver.saved_games().is_empty());
    driver.assert_fits();
    driver.record().assert_says("1 won");
    driver.choose("Undo deleting");
    assert_eq!(driver.restarted().library_games(), before);
    driver.record().assert_says("1 won");
}

#[test]
fn the_finished_games_are_deleted_and_restored_at_once() {
    let mut driver = Driver::playing("a1");
    driver.fill_library(3);
    let mut driver = driver.restarted();
    driver.click_each(&["Past games", "Storage", "Delete finished games"]);
    driver.assert_says("Games deleted: 3.");
    driver.assert_fits();
    assert_eq!(driver.saved_games(), ["a1"]);
    driver.click("Undo deleting");
    assert_eq!(driver.saved_games().len(), 4);
}

#[test]
fn a_save_from_the_future_misdates_nothing_and_does_not_stay_in_front() {
    let driver = Driver::playing("a1");
    let name = driver.game().id.document();
    let mut saved = driver.stored(&name);
    saved["saved_at"] = json!(device::now_millis() + 10 * 366 * 86_400_000);
    driver.store(&name, 2, saved);
    std::fs::remove_file(driver.folder.path().join("index.json")).unwrap();

    let mut driver = driver.restarted();
    driver.open("f1");
    assert_eq!(driver.saved_games(), ["f1", "a1"]);
    let saved_at = driver.stored(&driver.game().id.document())["saved_at"].as_u64();
    assert!(saved_at.unwrap() <= device::now_millis());
}

#[test]
fn the_title_and_past_games_read_no_more_of_a_large_library_than_of_a_small_one() {
    let [small, large] = [20, 300].map(|games| {
        let mut filler = Driver::new();
        filler.fill_library(games);
        let (mut driver, disk) = Driver::on_disk(filler.restarted().folder);
        driver.click("Past games");
        driver.choose("Older");
        driver.assert_fits();
        driver.choose("South – North");
        assert_eq!(driver.moves(), GAME);
        disk.reads()
    });
    assert_eq!(small, large);
}

#[test]
fn a_browser_that_may_clear_the_saves_offers_a_way_to_keep_them_once() {
    let at_risk = |mut driver: Driver, install| {
        let mut device = driver.app.world_mut().resource_mut::<device::Device>();
        device.may_clear_store = true;
        device.install = install;
        driver.frames(2);
        driver
    };
    for install in [Install::FromShareMenu, Install::Unavailable, Install::ByDialog] {
        let mut driver = at_risk(Driver::playing(GAME).instant(), install);
        driver.open("f1 f3");
        driver.open("a1 a3 f2");
        driver.act(GoHome);
        driver.assert_omits("keep-saves", "Keep your progress");
        driver.open("a1 f3");
        driver.assert_omits("keep-saves", "Keep your progress");
        at_risk(driver.restarted(), install).assert_omits("keep-saves", "Keep your progress");

        driver.act(GoHome);
        driver.assert_says("Keep your progress");
        driver.assert_fits();
        driver.click("Save a backup");
        assert!(driver.exported().contains("selus_backup"));
        assert_eq!(driver.stored("reminder.json"), released(8, "reminder.json"));
        at_risk(driver.restarted(), install).assert_omits("keep-saves", "Keep your progress");
    }
}
