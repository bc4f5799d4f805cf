//! A backup carries everything, and opening one loses nothing.

use super::*;
use crate::game::settings::PreviewDepth;

pub fn export(driver: &mut Driver) -> String {
    driver.act(StorageMenu);
    driver.click("Save a backup");
    let backup = driver.exported();
    driver.click("Close");
    backup
}

#[test]
fn two_devices_merge_their_games_results_progress_and_settings() {
    let mut phone = Driver::almost_won();
    phone.click_and_settle("a1");
    phone.act(GoHome);
    phone.click_each(&["Lessons", "Start", "a1"]);
    let backup = export(&mut phone);

    let mut desk = Driver::playing("a1 a3");
    desk.act(Setting::Speed(Speed::Slow));
    desk.act(Setting::PreviewDepth(PreviewDepth::Off));
    for added in [1, 0] {
        desk.open_file(backup.clone());
        desk.assert_says(&format!("Games added: {added}."));
    }
    assert_eq!((desk.moves().as_str(), desk.saved_games().len()), ("a1 a3", 2));
    desk.record().assert_says("Runner: 1 won, 0 drawn");
    assert_eq!(desk.stored("progress.json")["lessons"], 1);
    assert_eq!(desk.restarted().get::<Settings>().speed, Speed::Slow);

    phone.open_file(export(&mut desk));
    let settings = phone.get::<Settings>();
    assert_eq!((settings.speed, settings.preview_depth), (Speed::Instant, PreviewDepth::Off));
    assert_eq!(phone.saved_games().len(), 2);
}

#[test]
fn the_longer_line_of_a_game_wins_and_lines_that_diverge_are_both_saved() {
    let mut phone = Driver::playing("a1 a3").instant();
    let mut desk = Driver::new();
    let early = export(&mut phone);
    desk.open_file(early.clone());
    phone.click("f2");
    desk.open_file(export(&mut phone));
    desk.open_file(early);
    assert_eq!(desk.saved_games(), ["a1 a3 f2"]);

    phone.click("a2");
    desk.click_each(&["Continue", "b2"]);
    let diverged = export(&mut phone);
    desk.open_file(diverged.clone());
    desk.open_file(diverged);
    assert_eq!(sorted_games(&desk), ["a1 a3 f2 a2", "a1 a3 f2 b2"]);
}

#[test]
fn the_stored_backup_opens_however_an_editor_has_saved_it() {
    let text = include_str!("../../../../tests/saves/backup-1.json");
    let marked = format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"));
    let wide = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes));
    for file in [text.into(), marked.into_bytes(), wide] {
        let mut driver = Driver::new();
        driver.open_file(file);
        assert_eq!(driver.restarted().library_games(), Driver::with_saves(3).library_games());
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
fn a_diverged_line_that_was_played_on_comes_back_whole() {
    let mut phone = Driver::playing("a1 a3").instant();
    let mut desk = Driver::new();
    desk.open_file(export(&mut phone));
    phone.click("f2");
    desk.click_each(&["Continue", "e2"]);
    desk.open_file(export(&mut phone));
    let branch = desk.library_games().into_iter().find(|game| game.branch_of.is_some()).unwrap();
    desk.act(ResumeGame(branch.id));
    desk.click("a2");
    phone.open_file(export(&mut desk));
    let games = phone.saved_games();
    for moves in ["a1 a3 e2", "a1 a3 f2 a2"] {
        assert!(games.contains(&moves.to_string()), "{games:?}");
    }
}

#[test]
fn help_that_was_used_on_another_device_is_marked() {
    let mut phone = Driver::almost_won();
    let mut desk = Driver::new();
    desk.open_file(export(&mut phone));
    phone.click("Hint");
    desk.open_file(export(&mut phone));
    desk.click_each(&["Continue", "a1"]);
    desk.record().assert_says("1 won (1 with help)");
}

#[test]
fn tags_that_version_1_saved_stay_whole_in_a_backup_and_their_record_opens_again() {
    let phone = Driver::playing("a1");
    let remark = "x".repeat(record::MAX_BYTES - 20);
    let name = phone.game().id.document();
    let mut saved = phone.stored(&name);
    saved["game"]["record"] = format!("[Note \"{remark}\"]\na1").into();
    phone.store(&name, 1, saved);

    let mut desk = Driver::new();
    desk.open_file(export(&mut phone.restarted()));
    desk.click_each(&["Continue", "a3"]);
    assert!(desk.restarted().library_games()[0].record.tag("Note") == Some(remark.as_str()));
    desk.act(ShareAction::SaveFile);
    assert_eq!(record::read(desk.exported().as_bytes()).unwrap().record.moves().len(), 2);
    desk.assert_says("A game keeps 32 KiB of tags.");
}

#[test]
fn a_game_that_both_devices_have_opened_is_listed_once() {
    let mut phone = Driver::playing(GAME);
    let mut desk = Driver::playing(GAME);
    phone.open("#moves=a1a3f2");
    desk.open("#moves=a1a3");
    desk.open("[South \"Ann\"]\na1 a3");
    desk.act(GoHome);
    desk.open_file(export(&mut phone));
    assert_eq!(sorted_games(&desk), ["a1 a3", "a1 a3 f2", GAME]);
}

#[test]
fn a_game_that_counts_takes_the_place_of_its_own_link_and_two_alike_both_stay() {
    let mut phone = Driver::almost_won();
    phone.click_and_settle("a1");
    let mut desk = Driver::playing(&format!("#north=1&moves={}", phone.moves().replace(' ', "")));
    assert!(phone.moves().replace(' ', "").starts_with(ALMOST_WON.split_once("moves=").unwrap().1));
    desk.act(GoHome);
    let from_desk = export(&mut desk);
    desk.open_file(export(&mut phone));
    phone.open_file(from_desk);
    assert_eq!(desk.restarted().library_games(), phone.restarted().library_games());
    assert_eq!(desk.saved_games().len(), 1);

    let mut twin = Driver::almost_won();
    twin.click_and_settle("a1");
    desk.open_file(export(&mut twin));
    assert_eq!(desk.saved_games().len(), 2);
    desk.record().assert_says("2 won");
}

#[test]
fn diverged_lines_are_listed_once_however_often_backups_are_exchanged() {
    let mut phone = Driver::almost_won();
    let mut desk = Driver::new();
    desk.open_file(export(&mut phone));
    desk.click_each(&["Continue", "Undo"]);
    let undone = desk.game().record.moves().get(desk.game().ply()).copied();
    let other = desk.position().moves().find(|&pit| Some(pit) != undone);
    desk.click(&other.unwrap().to_string());
    phone.click_and_settle("a1");
    phone.act(GoHome);
    desk.act(GoHome);
    for _ in 0..2 {
        let [from_phone, from_desk] = [&mut phone, &mut desk].map(export);
        phone.open_file(from_desk);
        desk.open_file(from_phone);
    }
    for driver in [phone, desk] {
        assert_eq!(driver.saved_games().len(), 2);
        let mut driver = driver.restarted();
        let won = driver.library_games().into_iter().find(|game| game.is_over()).unwrap();
        let results = driver.get::<Results>();
        assert!(!results.is_settled_elsewhere(&won), "the result stays with its line");
    }
}

#[test]
fn a_backup_that_does_not_fit_says_so_keeps_the_newest_and_leaves_room_to_play() {
    let mut phone = Driver::almost_won();
    phone.click_and_settle("a1");
    let mut saved = phone.stored(&phone.game().id.document());
    for id in 1..40 {
        saved["saved_at"] = id.into();
        phone.store(&GameId(id).document(), 2, saved.clone());
    }
    let backup = export(&mut phone.restarted());

    let (desk, disk) = Driver::on_disk(tempfile::TempDir::new().unwrap());
    let mut desk = desk.instant();
    disk.leave_room(saved.to_string().len() * 22);
    desk.open_file(backup);
    let saved_games = desk.restarted().library_games();
    let added = saved_games.len();
    let left_out = 40 - added;
    desk.assert_says(&format!(
        "Games added: {added}. Older games that do not fit here: {left_out}."
    ));
    desk.assert_fits();
    assert!((15..22).contains(&added) && saved_games.iter().all(|game| game.id.0 > 20));
    desk.record().assert_says("40 won");
    desk.open("a1");
    assert_eq!(desk.saved_games()[0], "a1");
}

#[test]
fn a_game_whose_resignation_was_undone_arrives_beside_the_resigned_one() {
    let mut phone = Driver::almost_won();
    phone.click_each(&["Menu", "Resign", "Resign"]);
    phone.settle();
    let early = export(&mut phone);
    phone.click("Undo");
    let backup = export(&mut phone);
    for before in [None, Some(early)] {
        let mut desk = Driver::new();
        for file in before.into_iter().chain([backup.clone(), backup.clone()]) {
            desk.open_file(file);
        }
        assert_eq!(desk.restarted().library_games(), phone.restarted().library_games());
    }
}
