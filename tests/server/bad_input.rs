//! A rejected request names its cause, and changes nothing.

use selus::internal::live::{GAMES_PATH, SeatToken};
use serde_json::json;
use tempfile::TempDir;

use crate::support::{Cluster, Player, new_game, startup_error};

#[tokio::test]
async fn a_bad_game_is_not_made() {
    let cluster = Cluster::start().await;
    let client = cluster.first_client().with_token(&SeatToken::new(1));
    for (field, value, cause) in [
        ("rules", json!("chess"), "`chess` is not a rule set"),
        ("rules", json!("abalalae"), "needs wegs"),
        ("match", json!("duel"), "expected `conquest`"),
        ("side", json!("east"), "side: unknown variant `east`"),
        ("name", json!(7), "name: invalid type"),
        ("name", json!("a\0b"), "control character"),
        ("name", json!("a".repeat(65)), "at most 64 characters"),
    ] {
        let mut body = new_game();
        body["match"] = json!("conquest");
        body[field] = value;
        client.post(GAMES_PATH, body).await.assert_refused(400, cause);
    }
    cluster.first_client().post(GAMES_PATH, new_game()).await.assert_refused(403, "needs a token");
    assert_eq!(cluster.sql("DELETE FROM games").await, 0);
}

#[tokio::test]
async fn a_bad_move_changes_nothing() {
    let cluster = Cluster::start().await;
    let [south, north] = cluster.pair(&[]).await;
    let before = south.fetch().await;
    let padded = |spaces| format!(r#"{{"game":1,"ply":0,"pit":"a1"}}{}"#, " ".repeat(spaces));
    for (body, status, cause) in [
        ("", 400, "EOF"),
        ("a1", 400, "expected value"),
        (&"[".repeat(4000), 400, "bad body"),
        (r#"{"game":1,"ply":0}"#, 400, "missing field `pit`"),
        (r#"{"game":1,"ply":0,"pit":"a1"} a1"#, 400, "trailing"),
        (r#"{"game":1,"ply":-1,"pit":"a1"}"#, 400, "ply: invalid value"),
        (r#"{"game":1e99,"ply":0,"pit":"a1"}"#, 400, "game: invalid type"),
        (r#"{"game":1,"ply":0,"pit":"g9"}"#, 400, "`g9` is not a pit"),
        (r#"{"game":1,"ply":0,"pit":"b1"}"#, 400, "an end of the outer row"),
        (r#"{"game":1,"ply":0,"pit":"f3"}"#, 400, "on the other half"),
        (r#"{"game":0,"ply":0,"pit":"a1"}"#, 409, "this is game 1"),
        (r#"{"game":1,"ply":18446744073709551615,"pit":"a1"}"#, 409, "at ply 0"),
        (&padded(4096), 413, "4096 bytes"),
        (&padded(5 << 20), 413, "4096 bytes"),
    ] {
        let reply = south.client.send("POST", &south.path("/moves"), body.to_owned()).await;
        reply.unwrap().assert_refused(status, cause);
    }
    north.play(0, "a1").await.assert_refused(403, "not your turn");
    let chat = json!({"phrase": "my own words", "after": 0});
    south.post("say", chat).await.assert_refused(400, "unknown variant");
    assert_eq!(south.fetch().await, before);
}

#[tokio::test]
async fn nobody_acts_for_a_seat_without_its_token() {
    let cluster = Cluster::start().await;
    let [south, _] = cluster.pair(&[]).await;
    let before = south.fetch().await;
    let of_another_game = Player { code: south.code, ..cluster.host().await };
    let tokenless = Player { client: cluster.first_client(), ..south.clone() };
    let body =
        json!({"game": 1, "ply": 0, "pit": "a1", "kind": "rematch", "phrase": "oops", "after": 0});
    for action in ["moves", "resign", "takeback", "rematch", "decline", "say"] {
        of_another_game.post(action, body.clone()).await.assert_refused(403, "no seat");
        tokenless.post(action, body.clone()).await.assert_refused(403, "needs a token");
    }
    for header in ["Bearer", "Bearer short", south.token.reveal()] {
        let client = cluster.first_client().with_header("authorization", header);
        client.post(&south.path("/moves"), &body).await.assert_refused(400, "Bearer TOKEN");
    }
    assert_eq!(south.fetch().await, before);
}

#[tokio::test]
async fn a_bad_address_is_named() {
    let cluster = Cluster::start().await;
    let host = cluster.host().await;
    for (path, status, cause) in [
        ("/api/1/games/00000000", 404, "no such game"),
        ("/api/1/games/123", 404, "8 letters and digits"),
        ("/api/1/games/%ff", 404, "8 letters and digits"),
        ("/api/2/games", 404, "no such path"),
        ("/", 404, "no such path"),
        (GAMES_PATH, 405, "method"),
        (&host.path("/undo"), 404, "no such path"),
        (&host.path("?seen=soon"), 400, "seen: invalid digit"),
    ] {
        cluster.first_client().get(path).await.assert_refused(status, cause);
    }
}

#[test]
fn a_bad_command_line_is_named() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("notes.txt"), "These are no games.".repeat(50)).unwrap();
    let no_socket = format!("postgres://me:hunter2@x/games?host={}", folder.path().display());
    for (flags, cause) in [
        (["--database", "mysql://me:hunter2@x/games"], "must begin with sqlite:// or postgres://"),
        (["--database", "sqlite::memory:"], "must name a file"),
        (["--database", "sqlite://"], "must name a file"),
        (["--database", "sqlite://missing/games.db"], "unable to open database file"),
        (["--database", "sqlite://notes.txt"], "not a database"),
        (["--database", &no_socket], if cfg!(unix) { "No such file" } else { "communicating" }),
        (["--site", "missing"], "missing is no site"),
        (["--public-url", "example.org"], "such as https://"),
        (["--trusted-proxy", "example.org"], "such as 10.0.0.5"),
        (["--poll-seconds", "0"], "--poll-seconds"),
    ] {
        let said = startup_error(&folder, &flags);
        assert!(said.contains(cause) && !said.contains("hunter2"), "{flags:?}: {said}");
    }
}
