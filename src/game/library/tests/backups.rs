//! A backup carries everything, and opening one loses nothing.

use super::*;
use crate::game::settings::Foresight;
use crate::game::table::Home;

fn export(driver: &mut Driver) -> String {
    driver.act(StorageMenu);
    driver.click("Save a backup");
    let backup = driver.exported();
    driver.click("Close");
    backup
}

#[test]
fn two_devices_merge_their_games_results_progress_and_settings() {
    let mut phone = Driver::almost_won();
    phone.play_to_result("a1");
    phone.act(Home);
    phone.click_each(&["Lessons", "Start", "a1"]);
    let backup = export(&mut phone);

    let mut desk = Driver::playing("a1 a3");
    desk.act(Setting::Speed(Speed::Slow));
    desk.act(Setting::Foresight(Foresight::Off));
    for added in [1, 0] {
        desk.open_file(backup.clone());
        desk.assert_says(&format!("Games added: {added}."));
    }
    assert_eq!((desk.moves().as_str(), desk.saved_games().len()), ("a1 a3", 2));
    desk.record().assert_says("level 1: 1 won, 0 drawn");
    assert_eq!(desk.stored("progress.json")["lessons"], 1);
    assert_eq!(desk.restarted().get::<Settings>().speed, Speed::Slow);

    phone.open_file(export(&mut desk));
    let settings = phone.get::<Settings>();
    assert_eq!((settings.speed, settings.foresight), (Speed::Instant, Foresight::Off));
    assert_eq!(phone.saved_games().len(), 2);
}

#[test]
fn the_longer_line_of_a_game_stands_and_lines_that_part_are_both_kept() {
    let (mut phone, mut desk) = (Driver::playing("a1 a3").instant(), Driver::new());
    let early = export(&mut phone);
    desk.open_file(early.clone());
    phone.click("f2");
    desk.open_file(export(&mut phone));
    desk.open_file(early);
    assert_eq!(desk.saved_games(), ["a1 a3 f2"]);

    phone.click("a2");
    desk.click_each(&["Continue", "b2"]);
    let parted = export(&mut phone);
    (0..2).for_each(|_| desk.open_file(parted.clone()));
    let mut games = desk.saved_games();
    games.sort();
    assert_eq!(games, ["a1 a3 f2 a2", "a1 a3 f2 b2"]);
}

#[test]
fn the_stored_backup_opens_however_an_editor_has_saved_it() {
    let text = include_str!("../../../../tests/saves/backup-1.json");
    let marked = format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"));
    let wide = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes));
    for file in [text.into(), marked.into_bytes(), wide] {
        let mut driver = Driver::new();
        driver.open_file(file);
        assert_eq!(driver.restarted().shelved(), Driver::with_saves(3).shelved());
        driver.record().assert_says("2 won (1 with help)");
    }
}

#[test]
fn a_bad_backup_is_refused_with_its_cause_and_writes_nowhere_else() {
    let mut driver = Driver::playing("a1");
    let backup = export(&mut driver);
    driver.open_file(&backup[..backup.find("selus_backup").unwrap() + 40]);
    driver.assert_says("damaged or cut short");
    driver.open_file(r#"{"version": 9, "data": {"selus_backup": {}}}"#);
    driver.assert_says("newer version");
    driver.open_file(r#"{"version": 1, "data": {"selus_backup": {"./a.json": "", "b.sh": ""}}}"#);
    assert!(["a.json", "b.sh"].iter().all(|name| !driver.folder.path().join(name).exists()));
    assert_eq!(driver.saved_games(), ["a1"]);
}

#[test]
fn a_parted_line_that_was_played_on_comes_back_whole() {
    let (mut phone, mut desk) = (Driver::playing("a1 a3").instant(), Driver::new());
    desk.open_file(export(&mut phone));
    phone.click("f2");
    desk.click_each(&["Continue", "e2"]);
    desk.open_file(export(&mut phone));
    let branch = desk.shelved().into_iter().find(|game| game.branch_of.is_some()).unwrap();
    desk.act(Resume(branch.id));
    desk.click("a2");
    phone.open_file(export(&mut desk));
    let games = phone.saved_games();
    assert!(
        ["a1 a3 e2", "a1 a3 f2 a2"].iter().all(|it| games.contains(&it.to_string())),
        "{games:?}"
    );
}

#[test]
fn help_that_was_had_on_another_device_is_marked() {
    let (mut phone, mut desk) = (Driver::almost_won(), Driver::new());
    desk.open_file(export(&mut phone));
    phone.click("Hint");
    desk.open_file(export(&mut phone));
    desk.click_each(&["Continue", "a1"]);
    desk.record().assert_says("1 won (1 with help)");
}

#[test]
fn tags_that_version_1_kept_stay_whole_in_a_backup_and_their_record_opens_again() {
    let (phone, remark) = (Driver::playing("a1"), "x".repeat(record::MAX_BYTES - 20));
    let name = phone.game().id.document();
    let mut saved = phone.stored(&name);
    saved["game"]["record"] = format!("[Note \"{remark}\"]\na1").into();
    phone.store(&name, 1, saved);

    let mut desk = Driver::new();
    desk.open_file(export(&mut phone.restarted()));
    desk.click_each(&["Continue", "a3"]);
    assert!(desk.restarted().shelved()[0].record.tag("Note") == Some(remark.as_str()));
    desk.act(Share::SaveFile);
    assert_eq!(record::read(desk.exported().as_bytes()).unwrap().record.moves().len(), 2);
    desk.assert_says("A game keeps 32 KiB of tags.");
}
