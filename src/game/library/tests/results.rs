//! A result is the player's own, counts once, and never changes.

use serde_json::json;

use super::*;
use crate::game::modes::PlayCommand;
use crate::game::view::{GameFactory, StartGame};
use crate::session::{Controller, Game};

impl Driver {
    /// One move from a win over level 1, in a game that was played here.
    pub fn almost_won() -> Driver {
        let mut driver = Driver::new().instant().without_coach();
        driver.begin_almost_won();
        driver
    }

    pub fn begin_almost_won(&mut self) {
        let game = self.read(|mut factory: ResMut<GameFactory>| {
            let link = record::read_text(ALMOST_WON).unwrap();
            factory.adopt(Game::new(link.record.clone(), Controller::named_in(&link)), Origin::Here)
        });
        self.act(StartGame(game));
    }

    pub fn click_and_settle(&mut self, pit: &str) {
        self.click(pit);
        self.settle();
    }

    /// Past games, as a restart would show it.
    pub fn past_games(&self) -> Driver {
        let mut restarted = self.restarted();
        restarted.act(PastGames(0));
        restarted
    }

    /// The statistics screen, as a restart would show it.
    pub fn record(&self) -> Driver {
        let mut restarted = self.restarted();
        restarted.open_statistics();
        restarted
    }
}

#[test]
fn a_win_that_is_undone_and_won_again_counts_once_and_stays_finished() {
    let mut driver = Driver::almost_won();
    driver.click_and_settle("a1");
    driver.act(PlayCommand::Undo);
    driver.past_games().assert_omits("unfinished", "unfinished");
    driver.click_and_settle("a1");
    driver.record().assert_says("Runner: 1 won, 0 drawn, 0 lost");
    assert_eq!(driver.saved_games().len(), 1);
}

#[test]
fn another_ending_keeps_the_finished_game_and_its_result() {
    let mut driver = Driver::almost_won();
    driver.click_each(&["Menu", "Resign", "Resign"]);
    driver.settle();
    driver.click("Undo");
    driver.click_and_settle("a1");
    driver.click_each(&["Menu", "Scoring"]);
    driver.assert_says("only a game’s first ending counts");
    driver.assert_fits();
    for is_damaged in [false, true] {
        if is_damaged {
            driver.store("results.json", 1, json!("garbage"));
        }
        driver.record().assert_says("Runner: 0 won, 0 drawn, 1 lost");
        let list = driver.past_games();
        list.assert_says("You resigned.");
        list.assert_says("finished · another ending");
    }
}

#[test]
fn a_win_with_a_hint_an_undo_or_a_review_is_marked_as_helped() {
    for help in [&["Hint"][..], &["Undo"], &["Menu", "Review", "Close", "Close"]] {
        let mut driver = Driver::almost_won();
        driver.click_each(help);
        while !driver.game().is_at_latest() {
            driver.click("Redo");
        }
        driver.click_and_settle("a1");
        driver.click_each(&["Menu", "Scoring"]);
        driver.assert_says("Won with help");
        driver.record().assert_says("1 won (1 with help), 0 drawn");
    }
}

#[test]
fn playing_on_from_the_end_of_the_move_list_is_the_same_game() {
    let mut driver = Driver::almost_won();
    driver.click_each(&["Menu", "Moves", "Play from here", "a1"]);
    driver.record().assert_says("1 won, 0 drawn");
}

#[test]
fn games_from_elsewhere_are_no_results() {
    let nothing_left = "0,0,0,0,0,0/0,0,0,0,0,0/0,0,0,0,0,0%2054-0%20s%20-%200";
    let mut driver = Driver::playing(ALMOST_WON).instant();
    driver.click_and_settle("a1");
    driver.click_each(&["Menu", "Scoring"]);
    driver.assert_says("Not among your results");
    driver.open(&format!("#south=human&north=6&position={nothing_left}"));
    driver.open(&format!("#north=human&south=2&moves={}", GAME.replace(' ', "")));
    driver.open(&format!("[South \"Computer, level 3\"]\n[Date \"2026.01.01\"]\n{GAME}"));
    assert_eq!(driver.saved_games().len(), 4);
    driver.record().assert_omits("results", " won");
}

#[test]
fn a_link_cannot_finish_a_game_that_counts() {
    let mut driver = Driver::almost_won();
    driver.act(GoHome);
    driver.open(&format!("{ALMOST_WON}a1"));
    driver.record().assert_omits("results", " won");
}

#[test]
fn version_1_results_carry_over_and_its_second_endings_do_not_count() {
    let driver = Driver::new();
    let save = |id: u8, seed: u8, tags: &str| {
        let record = format!("[Format \"1\"]\n{tags}\n{GAME}\n");
        let players = json!({ "south": { "computer": 2 }, "north": "human" });
        let game =
            json!({ "record": record, "ply": 9, "players": players, "seed": seed, "series": null });
        driver.store(&format!("game-{id:016x}.json"), 1, json!({ "saved_at": id, "game": game }));
    };
    let dated = "[Date \"2026.12.01\"]\n";
    for (id, seed, tags) in [(1, 1, dated), (2, 1, dated), (3, 2, dated), (4, 3, "")] {
        save(id, seed, tags);
    }
    driver.record().assert_says("Sower: 2 won, 0 drawn, 0 lost");
}

#[test]
fn stored_results_open() {
    Driver::with_saves(3).record().assert_says("Runner: 2 won (1 with help), 1 drawn, 1 lost");
}

#[test]
fn a_line_that_comes_to_the_same_end_is_the_same_game() {
    let mut driver = Driver::playing(GAME).instant();
    let finished = driver.game().clone();
    driver.click_each(&["Undo", "Undo", "Undo", "e3"]);
    assert_eq!(driver.saved_games().len(), 2);
    driver.click_each(&["c1", "d3"]);
    assert_eq!(driver.game(), &finished);
    assert_eq!(driver.restarted().library_games(), [finished]);

    let mut driver = Driver::almost_won();
    for buttons in [&["Menu", "Resign", "Resign"][..], &["Undo", "Menu", "Resign", "Resign"]] {
        driver.click_each(buttons);
        driver.settle();
    }
    driver.past_games().assert_omits("game-repeat", "another ending");
    assert_eq!(driver.saved_games().len(), 1);
}
