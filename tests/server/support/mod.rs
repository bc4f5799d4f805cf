//! These helpers start servers and proxies, and act as their clients.

mod client;
mod cluster;
mod connection;
#[cfg(target_os = "linux")]
mod nginx;
mod node;
mod player;
mod push_service;

pub use client::{Client, Reply};
pub use cluster::{Cluster, Dump};
pub use connection::Connection;
#[cfg(target_os = "linux")]
pub use nginx::Nginx;
pub use node::Node;
pub use player::{Player, new_game};
pub use push_service::{Push, PushService};

use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection as _, SqliteConnection, query_scalar, raw_sql};
use tempfile::TempDir;

pub const HOUR: Duration = Duration::from_secs(3600);
pub const DAY: Duration = Duration::from_secs(24 * 3600);
/// Only something that never happens takes this long.
const DEADLINE: Duration = Duration::from_secs(60);

/// Fails the test rather than let it hang.
pub async fn with_deadline<T>(future: impl Future<Output = T>) -> T {
    tokio::time::timeout(DEADLINE, future).await.expect("it happens in the end")
}

pub async fn wait_until(mut condition: impl AsyncFnMut() -> bool) {
    with_deadline(async {
        while !condition().await {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    })
    .await;
}

#[cfg(unix)]
pub fn send_signal(process: &std::process::Child, name: &str) {
    let kill = format!("kill -{name} {}", process.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

/// All that the servers in this folder have reported.
pub fn read_log(folder: &TempDir) -> String {
    std::fs::read_to_string(folder.path().join("log")).unwrap()
}

/// Opens or creates the folder's `selus.db` as another program would, and runs `sql` on it.
pub async fn open_database(folder: &TempDir, sql: &'static str) -> SqliteConnection {
    let url = format!("sqlite://{}/selus.db?mode=rwc", folder.path().display());
    let mut database = SqliteConnection::connect(&url).await.unwrap();
    raw_sql(sql).execute(&mut database).await.unwrap();
    database
}

/// Counts the games in an SQLite file, which must be undamaged.
pub async fn count_games(file: &Path) -> i64 {
    let mut database = SqliteConnectOptions::new().filename(file).connect().await.unwrap();
    let check = query_scalar::<_, String>("PRAGMA integrity_check").fetch_one(&mut database);
    assert_eq!(check.await.unwrap(), "ok");
    let games = query_scalar("SELECT COUNT(*) FROM games").fetch_one(&mut database).await.unwrap();
    database.close().await.unwrap();
    games
}

/// Gives requests that were just sent the time to start waiting. No test passes or fails by it.
pub async fn let_polls_settle() {
    tokio::time::sleep(Duration::from_millis(100)).await;
}

/// Starts a server that must fail to start, and returns its error message.
pub fn startup_error(folder: &TempDir, flags: &[&str]) -> String {
    let mut command = node::command(folder.path(), flags);
    let mut server = command.stderr(Stdio::piped()).spawn().unwrap();
    let started = node::start_line(&mut server).is_some();
    if started {
        server.kill().unwrap();
    }
    let output = server.wait_with_output().unwrap();
    assert!(!started, "it started with {flags:?}");
    assert!(matches!(output.status.code(), Some(1 | 2)), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}
