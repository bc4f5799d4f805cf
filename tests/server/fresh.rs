//! These tests check live games on fresh boards.

use selus::internal::fresh::FreshKind;
use selus::rules::Side;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Node, Player, new_game};

const FILE: &str = include_str!("../../assets/boards.txt");

fn new_game_with(changes: Value) -> Value {
    let mut game = new_game();
    game.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    game
}

#[tokio::test]
async fn a_rematch_deals_another_board_and_the_head_start_stays_with_its_player() {
    let folder = TempDir::new().unwrap();
    let mut node = Node::start(folder.path(), &[]);
    let kind = FreshKind::with_head_start(Side::North, 8);
    let board = kind.pick(FILE, None, 0).unwrap();
    let host =
        Player::create(node.client(), new_game_with(json!({ "start": board.to_string() }))).await;
    let page = node.client().get(&format!("/join/{}", host.code)).await;
    assert!(page.body.contains("#v=3&amp;live="), "an older game must refuse the invite");
    let guest = Player::visitor(node.client(), host.code);
    assert_eq!(guest.join().await.snapshot().position, board.to_string());
    let pit = board.moves().next().unwrap();
    host.play(0, &pit.to_string()).await.snapshot();

    node.restart();
    assert_eq!(*guest.fetch().await.record().unwrap().position(), board.play(pit).unwrap());
    host.post_for_first_game("resign").await.snapshot();
    host.post_for_first_game("rematch").await.snapshot();
    let rematch = guest.post_for_first_game("rematch").await.snapshot();
    let start = rematch.config.start.unwrap();
    assert_eq!((rematch.you, start.kind), (Some(Side::South), kind.swapped()));
    assert_ne!(start.board.setup().seeds, board.setup().seeds);
}

#[tokio::test]
async fn a_start_that_is_no_fresh_board_or_is_for_other_rules_is_refused() {
    let folder = TempDir::new().unwrap();
    let node = Node::start(folder.path(), &[]);
    let player = Player::create(node.client(), new_game()).await;
    let board = FreshKind::EVEN.pick(FILE, None, 0).unwrap().to_string();
    for (changes, cause) in [
        (json!({ "start": "a1" }), "a position has 5 fields"),
        (
            json!({ "start": "0,0,0,0,0,1/0,0,0,0,0,0/1,0,0,0,0,4s 48-0 s - 0" }),
            "must be a fresh board",
        ),
        (json!({ "start": board, "rules": "adowa" }), "default rules"),
        (json!({ "start": board, "match": "conquest" }), "single game"),
    ] {
        player.client.post("/api/1/games", new_game_with(changes)).await.assert_refused(400, cause);
    }
}
