//! Times the making of a game beside few stored games, and beside many.

use std::time::{Duration, Instant};

use selus::internal::live::{GAMES_PATH, SeatToken};
use serde_json::json;
use sqlx::{Connection, SqliteConnection, query};
use tempfile::TempDir;

use super::percentile;
use super::support::Node;

const STORED: [u32; 2] = [1000, 100_000];
const ROUNDS: usize = 300;

pub async fn compare() {
    let mut servers = Vec::new();
    for stored in STORED {
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let node = Node::start(folder.path(), &["--games-per-hour", "0", "--max-games", "200000"]);
        create(&node).await;
        copy_first_game(&folder, stored).await;
        servers.push((node, folder, Vec::new()));
    }
    // The servers take turns, so that a slow spell of the disk falls on both.
    for _ in 0..ROUNDS {
        for (node, _, times) in &mut servers {
            times.push(create(node).await);
        }
    }
    println!("\n| Stored games | Making a game: median | 99% |\n|---|---|---|");
    for (stored, (_, _, times)) in STORED.iter().zip(&mut servers) {
        times.sort();
        println!("| {stored} | {} | {} |", percentile(times, 50), percentile(times, 99));
    }
}

async fn create(node: &Node) -> Duration {
    let client = node.client().with_token(&SeatToken::new(rand::random()));
    let request = json!({"rules": "selus", "side": "south", "name": "Abeba"});
    let start = Instant::now();
    client.post(GAMES_PATH, request).await.snapshot();
    start.elapsed()
}

/// Fills the database directly, as making so many games by request would take minutes.
async fn copy_first_game(folder: &TempDir, total: u32) {
    let url = format!("sqlite://{}/selus.db", folder.path().display());
    let mut database = SqliteConnection::connect(&url).await.unwrap();
    let copy = query(
        "WITH RECURSIVE copies(number) AS (SELECT 2 UNION ALL SELECT number + 1 FROM copies WHERE number < $1)
         INSERT INTO games
         SELECT hex(randomblob(8)), hex(randomblob(32)), revision, players, written, game
         FROM copies, (SELECT * FROM games LIMIT 1)",
    );
    copy.bind(total).execute(&mut database).await.unwrap();
    query("UPDATE game_count SET at_most = $1").bind(total).execute(&mut database).await.unwrap();
    database.close().await.unwrap();
}
