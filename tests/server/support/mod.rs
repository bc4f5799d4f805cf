mod client;
mod cluster;
mod node;
mod player;

pub use client::{Client, Reply};
pub use cluster::Cluster;
pub use node::Node;
pub use player::{Player, new_game};

use std::process::Stdio;
use std::time::Duration;

use tempfile::TempDir;

pub const HOUR: Duration = Duration::from_secs(3600);
pub const DAY: Duration = Duration::from_secs(24 * 3600);

/// Gives requests that were just sent the time to start waiting. No test passes or fails by it.
pub async fn let_polls_settle() {
    tokio::time::sleep(Duration::from_millis(100)).await;
}

/// What a server says when it refuses to start.
pub fn complaint(folder: &TempDir, flags: &[&str]) -> String {
    let mut command = node::command(folder.path(), flags);
    let mut server = command.stderr(Stdio::piped()).spawn().unwrap();
    let started = node::address_of(&mut server).is_some();
    if started {
        server.kill().unwrap();
    }
    let output = server.wait_with_output().unwrap();
    assert!(!started, "it started with {flags:?}");
    assert!(matches!(output.status.code(), Some(1 | 2)), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}
