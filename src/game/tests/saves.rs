//! Nothing is lost to an update, to damage or to a failing store.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, io};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::Driver;
use crate::game::host::Store;
use crate::game::library::Library;
use crate::game::platform::desktop::folder::Folder;
use crate::game::settings::Settings;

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

    /// The moves of each game that a restart would find.
    pub fn saved_games(&self) -> Vec<String> {
        let restarted = self.restarted();
        let games = restarted.get::<Library>().games().map(|game| game.record.moves().iter());
        games.map(|moves| Vec::from_iter(moves.map(ToString::to_string)).join(" ")).collect()
    }
}

#[test]
fn the_saves_of_every_version_open_whole() {
    let mut first = Driver::with_saves(1);
    assert_eq!(json!(first.get::<Settings>()), released(1, "settings.json"));
    for (set, driver) in [(1, &first), (2, &Driver::with_saves(2))] {
        assert_eq!(driver.get::<Library>().games().len(), 2);
        for game in driver.get::<Library>().games() {
            let mut stored = released(set, &game.id.document())["game"].take();
            stored.as_object_mut().unwrap().entry("origin").or_insert("opened".into());
            assert_eq!(json!(game), stored);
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
    let mut driver = Driver::saving_in(folder.into(), |folder| Disk(folder, full.clone()));
    driver.open("a1");
    full.store(true, Ordering::Relaxed);
    driver.click("a3");
    driver.rest();
    driver.assert_says("Saving is not possible");
    driver.click_each(&["Close", "f2"]);
    driver.rest();
    assert!(!driver.screen().contains("Saving is not possible"));
    assert_eq!(driver.saved_games(), ["a1"]);

    full.store(false, Ordering::Relaxed);
    driver.click("a2");
    assert_eq!(driver.saved_games(), ["a1 a3 f2 a2"]);
}
