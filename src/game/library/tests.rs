use std::path::Path;

use super::*;
use crate::game::host::Errand;
use crate::game::settings::{Setting, Settings, Speed};
use crate::game::table::{Origin, QuickGame};
use crate::game::tests::{Driver, GAME};
use crate::record;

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
    first.open("f1");
    let mut games = first.saved_games();
    games.sort();
    assert_eq!(games, ["a1 a3 f2 a2", "a1 a3 f2 b2", "f1"]);
}

#[test]
fn a_game_keeps_its_id_and_origin_from_its_start_also_through_version_1() {
    let position = "0,0,4n,0,0,0/0,0,0,0,0,0/1,1,0,0,0,7s 21-20 s - 0";
    for (start, origin, inferred) in [
        (QuickGame.into(), Origin::Here, Origin::Here),
        (crate::game::ui::Action::from(Open::text(position)), Origin::SetUp, Origin::Opened),
        (Open::text("f1 a3").into(), Origin::Opened, Origin::Opened),
        (Open::text("#moves=f1a3").into(), Origin::Received, Origin::Opened),
    ] {
        let mut driver = Driver::new();
        driver.act(start);
        let id = driver.game().id;
        driver.click("a1");
        let saved = || driver.restarted().get::<Library>().game(id).map(|game| game.origin);
        assert_eq!(saved(), Some(origin));

        let mut old = serde_json::json!({ "version": 1, "data": driver.stored(&id.document()) });
        old["data"]["game"].as_object_mut().unwrap().remove("origin");
        std::fs::write(driver.folder.path().join(id.document()), old.to_string()).unwrap();
        assert_eq!(saved(), Some(inferred));
    }
}

#[test]
fn another_ending_keeps_the_finished_game_and_its_result() {
    let mut driver = Driver::playing("#north=2&moves=a1a3");
    driver.click_each(&["Menu", "Resign", "Resign"]);
    driver.settle();
    driver.assert_says("You resigned");
    driver.click_each(&["Close", "Undo", "Menu", "Title screen", "Past games"]);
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

    let original = record::read(&std::fs::read(path).unwrap()).unwrap();
    for share in [Share::CopyRecord, Share::SaveFile, Share::CopyLink] {
        driver.act(share);
        let errand = driver.app.world_mut().resource_mut::<Messages<Errand>>().drain().last();
        let Some(Errand::Copy(text) | Errand::SaveFile { text, .. }) = errand else {
            panic!("no errand for {share:?}")
        };
        let read = record::read_text(&text).unwrap();
        assert_eq!(read.record.moves(), original.record.moves());
        assert_eq!(read.players.north, original.players.north);
    }
}
