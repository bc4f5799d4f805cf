//! This benchmark plays many live games on `selus-server`, and times their moves. On SQLite it then
//! times the making of games.
//!
//! `cargo bench --no-default-features --features server --bench load`
//!
//! With `SELUS_POSTGRES`, as in the tests, each game's players are on two different nodes.
//! `SELUS_GAMES` has it play only that many games.

mod creation;
mod game;
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../../tests/server/support/mod.rs"]
mod support;

use std::env;
use std::sync::Arc;
use std::time::Duration;

use tempfile::TempDir;
use tokio::sync::Semaphore;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use game::{Game, MOVE_INTERVAL, TIMED_MOVES};
use support::{Client, Cluster};

const LOADS: [(u32, Protocol); 3] =
    [(2000, Protocol::Http1), (2000, Protocol::Http2), (10_000, Protocol::Http2)];
const PING_INTERVAL: Duration = Duration::from_millis(20);
const SET_UP_AT_ONCE: usize = 64;
/// With two polls and a move each, these stay within the 200 requests that a connection may have open.
const GAMES_PER_CONNECTION: u32 = 50;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Protocol {
    /// Each player has connections of their own, as they do with no proxy or behind nginx.
    Http1,
    /// Players share connections, as they do behind Caddy.
    Http2,
}

// The client uses one thread, to leave the other cores to the server.
#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(u64::MAX).expect("the limit on open files can be raised");
    println!(
        "| Games | Protocol | Move: median | 99% | Worst | Ping: median | 99% | Peak memory |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    if let Ok(games) = env::var("SELUS_GAMES") {
        return measure(games.parse().expect("SELUS_GAMES is a number"), Protocol::Http2).await;
    }
    for (games, protocol) in LOADS {
        measure(games, protocol).await;
    }
    if env::var("SELUS_POSTGRES").is_err() {
        creation::compare().await;
    }
}

async fn measure(count: u32, protocol: Protocol) {
    // `/tmp` may be in memory, and the wait for the disk is part of a move.
    let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let flags = ["--games-per-hour", "0", "--connections", "30000"];
    let cluster = Cluster::in_folder(folder, None, &flags).await;
    let games = set_up(&cluster, count, protocol).await;

    let start = Instant::now() + MOVE_INTERVAL;
    let [pinger, _] = connect(&cluster, protocol);
    let pinging = tokio::spawn(ping(pinger, start));
    let playing: JoinSet<_> = games
        .into_iter()
        .map(|game| game.play(start + MOVE_INTERVAL.mul_f64(rand::random())))
        .collect();
    let mut moves = playing.join_all().await.concat();
    let mut pings = pinging.await.unwrap();

    moves.sort();
    pings.sort();
    let [median, high, worst] = [50, 99, 100].map(|share| percentile(&moves, share));
    let [ping_median, ping_high] = [50, 99].map(|share| percentile(&pings, share));
    let memory = cluster.nodes.iter().map(|node| peak_memory(node.process.id()));
    let memory =
        Vec::from_iter(memory.map(|it| it.unwrap_or_else(|| "unknown".to_owned()))).join(" + ");
    println!(
        "| {count} | {protocol:?} | {median} | {high} | {worst} | {ping_median} | {ping_high} | {memory} |"
    );
}

fn connect(cluster: &Cluster, protocol: Protocol) -> [Client; 2] {
    let clients = [cluster.first_client(), cluster.second_client()];
    if protocol == Protocol::Http2 { clients.map(Client::over_http2) } else { clients }
}

async fn set_up(cluster: &Cluster, count: u32, protocol: Protocol) -> Vec<Game> {
    let slots = Arc::new(Semaphore::new(SET_UP_AT_ONCE));
    let mut games = JoinSet::new();
    let mut clients = connect(cluster, protocol);
    for seed in 0..count {
        if protocol == Protocol::Http1 || seed.is_multiple_of(GAMES_PER_CONNECTION) {
            clients = connect(cluster, protocol);
        }
        let (slots, clients) = (slots.clone(), clients.clone());
        games.spawn(async move {
            let _slot = slots.acquire().await;
            Game::set_up(clients, seed.into()).await
        });
    }
    games.join_all().await
}

/// Times the empty endpoint while the games are played. No ping waits for the one before it.
async fn ping(client: Client, start: Instant) -> Vec<Duration> {
    let end = start + MOVE_INTERVAL * TIMED_MOVES;
    let mut pings = JoinSet::new();
    for due in (0..).map(|count| start + PING_INTERVAL * count).take_while(|&due| due < end) {
        let client = client.clone();
        pings.spawn(async move {
            sleep_until(due).await;
            assert_eq!(client.get("/api/1/ping").await.status, 200);
            due.elapsed()
        });
    }
    pings.join_all().await
}

fn percentile(sorted: &[Duration], share: usize) -> String {
    let time = sorted[(sorted.len() * share).div_ceil(100) - 1];
    format!("{:.1} ms", time.as_secs_f64() * 1e3)
}

/// Reads a process's peak resident memory, which works only on Linux.
fn peak_memory(process: u32) -> Option<String> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes: u64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(format!("{} MB", kibibytes * 1024 / 1_000_000))
}
