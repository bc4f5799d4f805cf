//! Nothing is lost to an update, to damage or to a failing store.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, io};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::Driver;
use crate::game::host::Store;
use crate::game::library::{PastGames, Shelf};
use crate::game::platform::desktop::folder::Folder;
use crate::game::settings::{Settings, Speed};
use crate::game::table::{Game, Home};

fn fixtures(set: u8) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/saves/{set}"))
}

fn data(path: PathBuf) -> Value {
    serde_json::from_slice::<Value>(&fs::read(path).unwrap()).unwrap()["data"].take()
}

pub fn released(set: u8, name: &str) -> Value {
    data(fixtures(set).join(name))
}

impl Driver {
    pub fn with_saves(set: u8) -> Driver {
        let folder = TempDir::new().unwrap();
        for entry in fs::read_dir(fixtures(set)).unwrap().map(Result::unwrap) {
            fs::copy(entry.path(), folder.path().join(entry.file_name())).unwrap();
        }
        Driver::saving_in(folder.into(), |folder| folder)
    }

    pub fn stored(&self, name: &str) -> Value {
        data(self.folder.path().join(name))
    }

    pub fn store(&self, name: &str, version: u8, data: Value) {
        let document = json!({ "version": version, "data": data }).to_string();
        fs::write(self.folder.path().join(name), document).unwrap();
    }

    /// The saved games, the latest first.
    pub fn shelved(&mut self) -> Vec<Game> {
        self.read(|mut shelf: Shelf| {
            let entries = shelf.entries().to_vec();
            Vec::from_iter(entries.iter().map(|entry| shelf.game(entry.id).unwrap().clone()))
        })
    }

    /// The moves of each game that a restart would find.
    pub fn saved_games(&self) -> Vec<String> {
        let games = self.restarted().shelved();
        let moves = games.iter().map(|game| game.record.moves().iter());
        moves.map(|moves| Vec::from_iter(moves.map(ToString::to_string)).join(" ")).collect()
    }
}

#[test]
fn the_saves_of_every_version_open_whole() {
    let mut first = Driver::with_saves(1);
    assert_eq!(json!(first.get::<Settings>()), released(1, "settings.json"));
    for set in 1..=3 {
        let games = Driver::with_saves(set).shelved();
        assert_eq!(games.len(), 2);
        for game in games {
            let stored = released(set, &game.id.document())["game"].take();
            for (field, value) in stored.as_object().unwrap() {
                assert_eq!(json!(game)[field], *value, "{field} in set {set}");
            }
        }
    }
    first.click("Продолжить");
    assert_eq!((first.moves().as_str(), first.game().length()), ("f1 a3", 4));
}

#[test]
fn damaged_and_newer_saves_are_set_aside_untouched() {
    for (name, bytes, told) in [
        ("settings.json", &b"{\"version\": 1, \"data\": {\"spe\xff"[..], "was damaged"),
        ("game-0000000000000001.json", b"", "was damaged"),
        ("progress.json", b"{\"version\": 2, \"data\": {}}", "newer version"),
    ] {
        let folder = TempDir::new().unwrap();
        let aside = [1, 2].map(|number| folder.path().join(format!("set-aside-{number}-{name}")));
        fs::write(&aside[0], "earlier").unwrap();
        fs::write(folder.path().join(name), bytes).unwrap();
        let driver = Driver::saving_in(folder.into(), |folder| folder);
        driver.assert_says(told);
        assert_eq!(aside.map(|path| fs::read(path).unwrap()), [b"earlier", bytes]);
    }
}

#[test]
fn many_damaged_saves_get_one_notice() {
    let driver = Driver::new();
    (0..11).for_each(|id| driver.store(&format!("game-{id:016x}.json"), 1, json!("garbage")));
    let mut driver = driver.restarted();
    driver.assert_says("11 saved files were damaged.");
    driver.click("Close");
    driver.assert_omits("damaged");
}

#[test]
fn one_bad_setting_costs_only_itself() {
    let driver = Driver::new();
    driver.store(
        "settings.json",
        1,
        json!({ "language": "fr", "speed": "slow", "level": 9, "volume": 5 }),
    );
    let driver = driver.restarted();
    let expected = Settings { speed: Speed::Slow, volume: 5, ..Settings::default() };
    assert_eq!(*driver.get::<Settings>(), expected);
    driver.assert_omits("damaged");
}

/// A folder on a disk with room for so many bytes of games.
struct Disk(Folder, Arc<AtomicUsize>);

impl Store for Disk {
    fn names(&self) -> io::Result<Vec<String>> {
        self.0.names()
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name)
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        let others = self.names()?.into_iter().filter(|it| it.starts_with("game") && it != name);
        let used: usize = others.map(|it| self.read(&it).unwrap().unwrap().len()).sum();
        if name.starts_with("game") && used + text.len() > self.1.load(Ordering::Relaxed) {
            Err(io::ErrorKind::StorageFull.into())
        } else {
            self.0.write(name, text)
        }
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.0.rename(from, to)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.remove(name)
    }
}

#[test]
fn full_storage_is_said_for_as_long_as_it_lasts_and_deleting_a_game_ends_it() {
    let (folder, room) = (TempDir::new().unwrap(), Arc::new(AtomicUsize::new(usize::MAX)));
    let mut driver =
        Driver::saving_in(folder.into(), |folder| Disk(folder, room.clone())).instant();
    driver.open("[South \"Old\"]\nf1");
    driver.open("a1");
    room.store(400, Ordering::Relaxed);
    driver.click("a3");
    driver.assert_says("Storage is full, so new moves are not being saved. To make room");
    driver.click_each(&["Close", "f2"]);
    driver.assert_omits("To make room");
    driver.assert_says("Not saved: storage is full.");
    assert_eq!(driver.saved_games(), ["a1", "f1"]);

    driver.act(Home);
    driver.assert_says("Not saved: storage is full.");
    driver.act(PastGames(0));
    driver.assert_says("unfinished, 3 moves · not saved");
    driver.choose("Delete Old");
    driver.assert_omits("not saved");
    driver.assert_omits("Storage is full");
    assert_eq!(driver.saved_games(), ["a1 a3 f2"]);
}

#[test]
fn what_waits_for_room_is_saved_on_coming_back_and_on_closing() {
    let (folder, room) = (TempDir::new().unwrap(), Arc::new(AtomicUsize::new(0)));
    let mut driver =
        Driver::saving_in(folder.into(), |folder| Disk(folder, room.clone())).instant();
    driver.open("a1");
    room.store(usize::MAX, Ordering::Relaxed);
    driver.refocus();
    assert_eq!(driver.saved_games(), ["a1"]);

    room.store(0, Ordering::Relaxed);
    driver.click("a3");
    room.store(usize::MAX, Ordering::Relaxed);
    driver.app.world_mut().write_message(bevy::app::AppExit::Success);
    driver.frames(1);
    assert_eq!(driver.saved_games(), ["a1 a3"]);
}
