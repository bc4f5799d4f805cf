//! This benchmark plays many live games on one `selus-server`, and times their moves. It then times
//! the making of games.
//!
//! `cargo bench --no-default-features --features server --bench load`

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/server/support/client.rs"]
mod client;
mod creation;
mod game;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/server/support/node.rs"]
mod node;

use std::sync::Arc;
use std::time::Duration;

use tempfile::TempDir;
use tokio::sync::Semaphore;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use client::Client;
use game::{Game, MOVE_INTERVAL, TIMED_MOVES};
use node::Node;

const LOADS: [u32; 2] = [200, 2000];
const PING_INTERVAL: Duration = Duration::from_millis(20);
const SET_UP_AT_ONCE: usize = 64;

// The client uses one thread, to leave the other cores to the server.
#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(u64::MAX).expect("the limit on open files can be raised");
    println!("| Games | Moves | Move: median | 99% | Worst | Ping: median | 99% | Peak memory |");
    println!("|---|---|---|---|---|---|---|---|");
    for games in LOADS {
        measure(games).await;
    }
    creation::compare().await;
}

async fn measure(count: u32) {
    // `/tmp` may be in memory, and the wait for the disk is part of a move.
    let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let node = Node::start(folder.path(), &["--games-per-hour", "0"]);
    let games = set_up(&node, count).await;

    let start = Instant::now() + MOVE_INTERVAL;
    let pinging = tokio::spawn(ping(node.client(), start));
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
    let memory = peak_memory(node.process.id()).unwrap_or_else(|| "unknown".to_owned());
    println!(
        "| {count} | {} | {median} | {high} | {worst} | {ping_median} | {ping_high} | {memory} |",
        moves.len()
    );
}

async fn set_up(node: &Node, count: u32) -> Vec<Game> {
    let slots = Arc::new(Semaphore::new(SET_UP_AT_ONCE));
    let mut games = JoinSet::new();
    for seed in 0..count {
        let slots = slots.clone();
        let clients = [node.client(), node.client()];
        games.spawn(async move {
            let _slot = slots.acquire().await;
            Game::set_up(clients, seed.into()).await
        });
    }
    games.join_all().await
}

/// Times the empty endpoint while the games are played.
async fn ping(client: Client, start: Instant) -> Vec<Duration> {
    let end = start + MOVE_INTERVAL * TIMED_MOVES;
    let mut times = Vec::new();
    for due in (0..).map(|count| start + PING_INTERVAL * count).take_while(|&due| due < end) {
        sleep_until(due).await;
        assert_eq!(client.get("/api/1/ping").await.status, 200);
        times.push(due.elapsed());
    }
    times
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
