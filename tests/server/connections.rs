//! These tests check the limits on connections.

use std::fs::{self, File};

use selus::internal::live::{GAMES_PATH, SeatToken, Snapshot};
use serde_json::json;
use tempfile::TempDir;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::support::{
    Cluster, Connection, Node, Player, let_polls_settle, new_game, with_deadline,
};

/// This is far more than the system's buffers take.
const DOWNLOAD_BYTES: u64 = 256 << 20;

/// A server whose site has a large `/game.wasm`.
pub fn serve_download(flags: &[&str]) -> (Node, TempDir) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("index.html"), "").unwrap();
    File::create(folder.path().join("game.wasm")).unwrap().set_len(DOWNLOAD_BYTES).unwrap();
    (Node::start(folder.path(), &[&["--site", "."], flags].concat()), folder)
}

#[tokio::test]
async fn a_connection_too_many_waits_its_turn() {
    let cluster = Cluster::with(&["--connections", "1"]).await;
    let address = cluster.first_client().address().await;
    let token = SeatToken::new(1);
    let mut first = Connection::open(address).await;
    first.post(GAMES_PATH, &token, new_game()).await;
    let game: Snapshot = serde_json::from_str(&first.answer().await.1).unwrap();
    let moves = format!("{GAMES_PATH}/{}/moves", game.code);

    // The second connection's move is sent long before the first's, and yet comes too late.
    let mut second = Connection::open(address).await;
    second.post(&moves, &token, json!({"game": 1, "ply": 0, "pit": "a1"})).await;
    for other in 2..22 {
        first.post(GAMES_PATH, &SeatToken::new(other), new_game()).await;
        assert_eq!(first.answer().await.0, 200);
    }
    first.post(&moves, &token, json!({"game": 1, "ply": 0, "pit": "f1"})).await;
    assert_eq!(first.answer().await.0, 200);
    drop(first);
    assert_eq!(second.answer().await.0, 409);
}

#[tokio::test]
async fn one_connection_in_http2_carries_as_many_requests_as_there_may_be_connections() {
    let cluster = Cluster::with(&["--connections", "3", "--poll-seconds", "600"]).await;
    let proxy = cluster.first_client().over_http2();
    let address = proxy.address().await;
    assert_eq!(proxy.get("/live.json").await.body, format!(r#"{{"server":"http://{address}"}}"#));
    let host = Player::create(proxy, new_game()).await;
    let polls = [
        host.poll_with("?seen=1").await,
        host.poll_with("?seen=1").await,
        host.poll_with("?seen=1").await,
    ];
    // The move is sent long before the other connection's, and yet comes too late.
    let waiting = host.clone();
    let waiting = tokio::spawn(async move { waiting.play(0, "a1").await });
    let_polls_settle().await;
    host.via(cluster.first_client()).play(0, "f1").await.snapshot();
    for poll in polls {
        assert_eq!(poll.await.unwrap().moves.len(), 1);
    }
    assert_eq!(waiting.await.unwrap().status, 409);
}

#[tokio::test]
async fn downloads_that_are_not_read_are_cut_off() {
    let (node, _folder) = serve_download(&["--connections", "3", "--timeout-seconds", "1"]);
    let mut stalled = Vec::new();
    for _ in 0..3 {
        let mut download = Connection::open(node.client().address().await).await;
        assert_eq!(download.start_download("/game.wasm").await, Some(200));
        stalled.push(download);
    }
    assert_eq!(with_deadline(node.client().get("/api/1/ping")).await.status, 200);
}

#[tokio::test]
async fn a_poll_may_outlast_the_timeout() {
    let cluster = Cluster::with(&["--timeout-seconds", "1", "--poll-seconds", "2"]).await;
    let host = cluster.host().await;
    host.via(cluster.first_client()).client.get(&host.path("?seen=1")).await.snapshot();
}

/// Only Linux answers at every loopback address.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn one_address_cannot_hold_every_connection() {
    let (node, _folder) = serve_download(&["--connections", "6"]);
    let address = node.client().address().await;
    let download = async || {
        let mut connection = Connection::open_from([127, 0, 0, 2].into(), address).await;
        connection.start_download("/game.wasm").await.map(|_| connection)
    };
    let held = [download().await, download().await, download().await, download().await];
    assert_eq!(held.each_ref().map(Option::is_some), [true, true, true, false]);
    assert_eq!(node.client().at("127.0.0.3").get("/api/1/ping").await.status, 200);
    drop(held);
    crate::support::wait_until(async || download().await.is_some()).await;
}

#[tokio::test]
async fn an_endless_head_is_cut_off() {
    let cluster = Cluster::start().await;
    let mut stream = TcpStream::connect(cluster.first_client().address().await).await.unwrap();
    let head = format!("{:a<16384}", "GET /api/1/ping HTTP/1.1\r\nCookie: ");
    stream.write_all(head.as_bytes()).await.unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).await.unwrap();
    assert!(answer.starts_with("HTTP/1.1 431"), "{answer}");
}
