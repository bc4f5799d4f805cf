//! `/api/1/health` fails while games cannot be saved.

use std::fs;
use std::time::Instant;

use sqlx::any::AnyConnectOptions;
use sqlx::query_scalar;
use tempfile::TempDir;
use tokio::io::copy_bidirectional;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;

use crate::support::{Client, Cluster, Node, open_database, wait_until};

const HEALTH: &str = "/api/1/health";

async fn await_status(client: Client, status: u16) {
    wait_until(async || client.get(HEALTH).await.status == status).await;
}

#[tokio::test]
async fn health_follows_the_database_and_leaves_nothing_in_it() {
    let cluster = Cluster::start().await;
    assert_eq!(cluster.first_client().get(HEALTH).await.status, 200);
    cluster.sql("ALTER TABLE games RENAME COLUMN written TO broken").await;
    await_status(cluster.first_client(), 503).await;
    cluster.sql("ALTER TABLE games RENAME COLUMN broken TO written").await;
    await_status(cluster.first_client(), 200).await;
    assert_eq!(cluster.sql("DELETE FROM games").await, 0);
}

#[tokio::test]
async fn health_fails_after_a_players_write_has() {
    let cluster = Cluster::start().await;
    let host = cluster.host().await;
    // The check's own write still works, as on a disk with just room for that.
    cluster.sql("CREATE UNIQUE INDEX one_game ON games (players)").await;
    cluster.sql("UPDATE games SET players = 2").await;
    cluster.host().await;
    host.play(0, "a1").await.assert_refused(503, "database");
    cluster.first_client().get(HEALTH).await.assert_refused(503, "cannot save games");
}

/// A limit on the size of files stands in for the disk's.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn health_fails_while_the_disk_is_full() {
    use rlimit::{INFINITY, Resource, prlimit};

    use crate::support::{Player, new_game, read_log};

    let folder = TempDir::new().unwrap();
    let node = Node::start_ignoring("XFSZ", folder.path());
    let host = Player::create(node.client(), new_game()).await;
    let id = node.process.id().try_into().unwrap();
    let limit_files = |bytes| prlimit(id, Resource::FSIZE, Some((bytes, INFINITY)), None).unwrap();
    limit_files(fs::metadata(folder.path().join("selus.db-wal")).unwrap().len());
    node.client().get(HEALTH).await.assert_refused(503, "cannot save games");
    assert!(read_log(&folder).contains("the health check failed"));
    limit_files(INFINITY);
    await_status(node.client(), 200).await;
    host.play(0, "a1").await.snapshot();
}

#[tokio::test]
async fn health_fails_while_the_file_is_read_only_or_gone() {
    let folder = TempDir::new().unwrap();
    let node = Node::start(folder.path(), &[]);
    let file = folder.path().join("selus.db");
    let writable = fs::metadata(&file).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(&file, read_only).unwrap();
    node.client().get(HEALTH).await.assert_refused(503, "cannot save games");
    fs::set_permissions(&file, writable).unwrap();
    await_status(node.client(), 200).await;
    if cfg!(unix) {
        fs::remove_file(&file).unwrap();
        await_status(node.client(), 503).await;
    }
}

#[tokio::test]
async fn health_writes_at_most_once_a_second() {
    let folder = TempDir::new().unwrap();
    let node = Node::start(folder.path(), &[]);
    let mut database = open_database(&folder, "").await;
    // This changes whenever another connection has committed.
    let mut data_version = async || -> i64 {
        query_scalar("PRAGMA data_version").fetch_one(&mut database).await.unwrap()
    };
    let start = Instant::now();
    let mut versions = vec![data_version().await];
    for _ in 0..100 {
        assert_eq!(node.client().get(HEALTH).await.status, 200);
        versions.push(data_version().await);
    }
    versions.dedup();
    let writes = versions.len() as u64 - 1;
    assert!((1..=start.elapsed().as_secs() + 1).contains(&writes), "{writes} writes");
}

/// Passes connections on to `upstream` while `is_up`, and cuts them all when it is not.
async fn relay(listener: TcpListener, upstream: String, is_up: watch::Receiver<bool>) {
    while let Ok((mut near, _)) = listener.accept().await {
        let mut far = TcpStream::connect(&upstream).await.unwrap();
        let mut is_up = is_up.clone();
        tokio::spawn(async move {
            tokio::select! {
                biased;
                _ = is_up.wait_for(|is_up| !is_up) => {}
                _ = copy_bidirectional(&mut near, &mut far) => {}
            }
        });
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs SELUS_POSTGRES"]
async fn health_fails_while_postgresql_is_down() {
    let cluster = Cluster::start().await;
    let mut url = cluster.database.parse::<AnyConnectOptions>().unwrap().database_url;
    let upstream = format!("{}:{}", url.host_str().unwrap(), url.port().unwrap_or(5432));
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    url.set_host(Some("127.0.0.1")).unwrap();
    url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
    let is_up = watch::Sender::new(true);
    tokio::spawn(relay(listener, upstream, is_up.subscribe()));

    let node = Node::start(cluster.folder.path(), &["--database", url.as_str()]);
    assert_eq!(node.client().get(HEALTH).await.status, 200);
    is_up.send_replace(false);
    await_status(node.client(), 503).await;
    is_up.send_replace(true);
    await_status(node.client(), 200).await;
}
