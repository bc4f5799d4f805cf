//! Tests of saving, opening and sharing games.

mod backups;
mod links;
mod managing;
mod results;

use std::path::Path;

use super::*;
use crate::game::settings::{Setting, Settings, Speed};
use crate::game::tests::{ALMOST_WON, Driver, GAME};
use crate::game::view::{GoHome, PlayNextRival};
use crate::record;
use crate::rules::Rules;
use crate::session::{GameId, Origin};

fn sorted_games(driver: &Driver) -> Vec<String> {
    let mut games = driver.saved_games();
    games.sort();
    games
}

#[test]
fn a_move_is_saved_before_it_is_sown_and_continue_returns_to_it() {
    let mut first = Driver::playing("a1 a3");
    first.act(Setting::Speed(Speed::Slow));
    first.click("f2");
    assert!(first.is_sowing());

    let mut second = first.restarted();
    second.click("Continue");
    assert_eq!(second.game(), first.game());
    assert_eq!(second.get::<Settings>().speed, Speed::Slow);

    // Both windows now play on in the same game, and then one opens another.
    first.rest();
    first.click("a2");
    second.click("b2");
    second.assert_says("Another window played this game differently.");
    first.open("f1");
    assert_eq!(sorted_games(&first), ["a1 a3 f2 a2", "a1 a3 f2 b2", "f1"]);
}

#[test]
fn a_game_keeps_its_id_and_origin_from_its_start_also_through_version_1() {
    let position = "0,0,4n,0,0,0/0,0,0,0,0,0/1,1,0,0,0,7s 21-20 s - 0";
    for (start, origin, inferred) in [
        (PlayNextRival.into(), Origin::Here, Origin::Here),
        (crate::game::ui::Action::from(Open::text(position)), Origin::SetUp, Origin::Opened),
        (Open::text("f1 a3").into(), Origin::Opened, Origin::Opened),
        (Open::text("#moves=f1a3").into(), Origin::Received, Origin::Opened),
    ] {
        let mut driver = Driver::new();
        driver.act(start);
        let id = driver.game().id;
        driver.click("a1");
        let saved = || {
            Vec::from_iter(driver.restarted().library_games().iter().map(|it| (it.id, it.origin)))
        };
        assert_eq!(saved(), [(id, origin)]);

        let mut old = driver.stored(&id.document());
        old["game"].as_object_mut().unwrap().remove("origin");
        driver.store(&id.document(), 1, old);
        assert_eq!(saved(), [(id, inferred)]);
    }
}

#[test]
fn a_refocused_window_follows_the_other() {
    let mut first = Driver::playing("a1 a3");
    let mut second = first.restarted();
    second.click_each(&["Continue", "f2"]);
    first.refocus();
    first.assert_says("This game has moved on in another window.");
    assert_eq!((first.moves().as_str(), first.saved_games().len()), ("a1 a3 f2", 1));
}

#[test]
fn a_copied_position_comes_back_under_its_rules() {
    let mut driver = Driver::new().instant();
    for rules in Rules::all() {
        driver.open(&format!("#rules={rules}"));
        let pit = driver.position().moves().next().unwrap();
        driver.click(&pit.to_string());
        let position = driver.position();
        driver.act(ShareAction::CopyPosition);
        let copied = driver.exported();
        driver.open(&copied);
        assert_eq!((driver.position(), driver.moves().as_str()), (position, ""));
    }
}

#[test]
fn tags_are_kept_up_to_the_limit_and_what_is_exported_opens_again() {
    let many = String::from_iter((0..80_000).map(|index| format!("[T{index} \"\"]\n")));
    let long = "x".repeat(record::MAX_BYTES - 40);
    let controls = "\u{7f}".repeat(874_000);
    let [long, controls] = [long, controls].map(|text| format!("[Note \"{text}\"]\n"));
    for tags in [many, long, controls] {
        let mut driver = Driver::playing(&format!("[South \"Ann\"]\n{tags}a1 a3"));
        driver.assert_says("A game keeps 32 KiB of tags.");
        assert!(driver.stored(&driver.game().id.document()).to_string().len() < 64 << 10);
        driver.act(ShareAction::SaveFile);
        let read = record::read(driver.exported().as_bytes()).unwrap().record;
        assert_eq!((read.moves().len(), read.tag("South")), (2, Some("Ann")));
    }
    let remark = "A long remark. ".repeat(1000) + "Done.";
    let driver = Driver::playing(&format!("[Note \"{remark}\"]\na1"));
    assert_eq!(driver.restarted().library_games()[0].record.tag("Note"), Some(remark.as_str()));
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

    let original = record::read(&std::fs::read(path).unwrap()).unwrap();
    for share in [ShareAction::CopyRecord, ShareAction::SaveFile, ShareAction::CopyLink] {
        driver.act(share);
        let read = record::read_text(&driver.exported()).unwrap();
        assert_eq!(read.record.moves(), original.record.moves());
        assert_eq!(read.players.north, original.players.north);
    }
}
