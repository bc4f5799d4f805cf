//! Nothing is lost: restarts, damage, failing stores and second windows.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, io};

use bevy::prelude::Messages;
use tempfile::TempDir;

use super::driver::Driver;
use super::games::GAME;
use crate::game::actions::{Action, Errand, Setting, Share};
use crate::game::platform::desktop::folder::Folder;
use crate::game::save::{Achievements, Library, Settings, Speed, Store};
use crate::game::table::Game;
use crate::record;

fn saved_games(folder: &Path) -> Vec<String> {
    let driver = Driver::saving_in(folder);
    let moves = |game: &Game| {
        game.record.moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    };
    driver.get::<Library>().entries().iter().map(|entry| moves(&entry.saved.game)).collect()
}

#[test]
fn a_move_is_saved_before_it_is_sown_and_continue_returns_to_it() {
    let folder = TempDir::new().unwrap();
    let mut first = Driver::saving_in(folder.path());
    first.act(Action::Set(Setting::Speed(Speed::Slow)));
    first.open("a1 a3");
    first.click("f2");
    assert!(first.is_sowing());

    let mut second = Driver::saving_in(folder.path());
    second.click("Continue");
    assert_eq!(second.moves(), "a1 a3 f2");
    assert_eq!(second.get::<Settings>().speed, Speed::Slow);

    // Both windows now play on in the same game, and then one opens another.
    first.rest();
    first.click("a2");
    second.frames(1);
    second.click("b2");
    first.open("f1");
    let mut games = saved_games(folder.path());
    games.sort();
    assert_eq!(games, ["a1 a3 f2 a2", "a1 a3 f2 b2", "f1"]);
}

#[test]
fn another_ending_keeps_the_finished_game_and_its_result() {
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::saving_in(folder.path());
    driver.open("#north=2&moves=a1a3");
    for name in ["Menu", "Resign", "Resign"] {
        driver.click(name);
    }
    driver.settle();
    driver.assert_says("You resigned");
    for name in ["Close", "Undo", "Menu", "Title screen", "Past games"] {
        driver.click(name);
        driver.frames(1);
    }
    driver.assert_says("Sower · level 2: 0 won, 0 drawn, 1 lost");
    driver.assert_says("unfinished, 2 moves");
}

#[test]
fn a_bad_record_leaves_the_game_as_it_was() {
    let mut driver = Driver::playing("a1 a3");
    driver.open("f1 a3\nf1");
    driver.assert_says("Line 2: “f1”: This move is illegal: the pit is empty.");
    assert_eq!(driver.moves(), "a1 a3");
}

#[test]
fn a_dropped_file_opens_and_is_copied_and_saved_as_it_was() {
    let mut driver = Driver::new();
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/records/russian-keyboard.selus");
    driver.drop_file(&path);
    driver.until("the file", |driver| driver.moves() == GAME);
    driver.assert_says("Игрок");

    let original = record::read(&fs::read(path).unwrap()).unwrap();
    for share in [Share::CopyRecord, Share::SaveFile, Share::CopyLink] {
        driver.act(Action::Share(share));
        let errand = driver.app.world_mut().resource_mut::<Messages<Errand>>().drain().last();
        let Some(Errand::Copy(text) | Errand::SaveFile { text, .. }) = errand else {
            panic!("no errand for {share:?}")
        };
        let read = record::read_text(&text).unwrap();
        assert_eq!(
            (read.record.moves(), read.players.north),
            (original.record.moves(), original.players.north)
        );
    }
}

#[test]
fn damaged_and_newer_saves_are_set_aside_untouched() {
    for (name, bytes, told) in [
        ("settings.json", &b"{\"version\": 1, \"data\": {\"spe\xff"[..], "was damaged"),
        ("game-0000000000000001.json", b"", "was damaged"),
        ("progress.json", b"{\"version\": 2, \"data\": {}}", "newer version"),
    ] {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join(format!("set-aside-1-{name}")), "earlier").unwrap();
        fs::write(folder.path().join(name), bytes).unwrap();
        Driver::saving_in(folder.path()).assert_says(told);
        assert_eq!(fs::read(folder.path().join(format!("set-aside-2-{name}"))).unwrap(), bytes);
        assert_eq!(
            fs::read(folder.path().join(format!("set-aside-1-{name}"))).unwrap(),
            b"earlier"
        );
    }
}

/// A folder on a disk that can fill up.
struct Disk(Folder, Arc<AtomicBool>);

impl Store for Disk {
    fn names(&self) -> io::Result<Vec<String>> {
        self.0.names()
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name)
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        if self.1.load(Ordering::Relaxed) {
            Err(io::ErrorKind::StorageFull.into())
        } else {
            self.0.write(name, text)
        }
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.0.rename(from, to)
    }
}

#[test]
fn a_full_disk_gets_one_notice_and_play_goes_on() {
    let (folder, full) = (TempDir::new().unwrap(), Arc::new(AtomicBool::new(false)));
    let mut driver = Driver::with_store(Disk(Folder(Some(folder.path().to_owned())), full.clone()));
    driver.open("a1");
    full.store(true, Ordering::Relaxed);
    driver.click("a3");
    driver.rest();
    driver.assert_says("Saving is not possible");
    driver.click("Close");
    driver.click("f2");
    driver.rest();
    assert!(!driver.screen().contains("Saving is not possible"));
    assert_eq!(saved_games(folder.path()), ["a1"]);

    full.store(false, Ordering::Relaxed);
    driver.click("a2");
    assert_eq!(saved_games(folder.path()), ["a1 a3 f2 a2"]);
}

#[test]
fn saves_of_format_1_open_whole() {
    let folder = TempDir::new().unwrap();
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves/1");
    for entry in fs::read_dir(&fixtures).unwrap().map(Result::unwrap) {
        fs::copy(entry.path(), folder.path().join(entry.file_name())).unwrap();
    }
    let stored = |name: &str| {
        serde_json::from_slice::<serde_json::Value>(&fs::read(fixtures.join(name)).unwrap())
            .unwrap()["data"]
            .take()
    };
    let mut driver = Driver::saving_in(folder.path());
    assert_eq!(serde_json::json!(driver.get::<Settings>()), stored("settings.json"));
    assert_eq!(serde_json::json!(driver.get::<Achievements>()), stored("progress.json"));
    let entries = driver.get::<Library>().entries();
    assert_eq!(entries.len(), 2);
    for entry in entries {
        assert_eq!(serde_json::json!(entry.saved), stored(&entry.id.document()));
    }
    driver.click("Продолжить");
    assert_eq!((driver.moves().as_str(), driver.table().game.length()), (&GAME[..5], 4));
}
