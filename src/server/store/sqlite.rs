//! The SQLite backend has a few readers, and one writer that commits in batches.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use sqlx::any::AnyPoolOptions;
use sqlx::{AnyConnection, AnyPool, Connection, Executor, query, query_as, query_scalar};
use tokio::time::sleep;

use super::batch::Batcher;
use super::row::RowUpdate;
use super::{OpenError, Statement, StoreError, StoreResult, execute_all, schema};

/// Each reader is a thread. A read mostly waits for its thread, especially on a busy machine.
const READERS: u32 = 8;
const CHECKPOINT_RETRY_DELAY: Duration = Duration::from_millis(100);
/// On macOS a plain `fsync` leaves the data in the drive's cache.
const DURABILITY: &str = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON";

/// The writer has the one connection that writes.
pub struct Writer {
    pub file: PathBuf,
    /// Whether this start made the database.
    pub is_new: bool,
    connection: AnyPool,
    batcher: Batcher<Vec<Statement>>,
}

/// Opens or creates the database, and returns the pool of readers and the writer.
pub async fn open(file: &Path) -> Result<(AnyPool, Writer), OpenError> {
    let cannot_open = |cause| OpenError::File(file.to_owned(), cause);
    // In this form any path gets through the URL parser of sqlx's `Any`.
    let path = percent_encode(file.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
    let url = format!("sqlite:{path}");
    let is_new = set_up(&url).await.map_err(cannot_open)?;

    let connection = pool(&url, 1).await.map_err(cannot_open)?;
    schema::upgrade(&connection).await?;
    let readers = pool(&url, READERS).await.map_err(cannot_open)?;
    let writing = connection.clone();
    let batcher = Batcher::spawn(move |writes| commit(writing.clone(), writes));
    Ok((readers, Writer { file: file.to_owned(), is_new, connection, batcher }))
}

/// Creates the file if there is none, and returns whether the database is new. A pool would keep
/// retrying a bad file, and then report only a timeout instead of the cause.
async fn set_up(url: &str) -> sqlx::Result<bool> {
    let mut connection = AnyConnection::connect(&format!("{url}?mode=rwc")).await?;
    connection.execute("PRAGMA journal_mode = WAL").await?;
    let count = query_scalar("SELECT COUNT(*) FROM sqlite_schema WHERE name = 'games'");
    let tables: i64 = count.fetch_one(&mut connection).await?;
    connection.close().await?;
    Ok(tables == 0)
}

async fn pool(url: &str, connections: u32) -> sqlx::Result<AnyPool> {
    AnyPoolOptions::new()
        .max_connections(connections)
        .test_before_acquire(false)
        .after_connect(|connection, _| {
            Box::pin(async { connection.execute(DURABILITY).await.map(drop) })
        })
        .connect(url)
        .await
}

impl Writer {
    /// Returns the number of rows that the statements changed, once they are on the disk.
    pub async fn write(&self, statements: Vec<Statement>) -> StoreResult<u64> {
        self.batcher.write(statements).await
    }

    /// Returns the number of rows that were updated, which is 0 or 1.
    pub async fn update(&self, row: RowUpdate) -> StoreResult<u64> {
        let update = query(
            "UPDATE games SET revision = $2, players = $3, written = $4, game = $5
             WHERE code = $1 AND revision = $2 - 1",
        );
        let update = update.bind(row.code).bind(row.revision).bind(row.players);
        self.write(vec![update.bind(row.written).bind(row.game)]).await
    }

    /// Checks that the file exists and is writable. An open file accepts writes even after it is
    /// deleted or made read-only, so a test write would not show that.
    pub fn check_file(&self) -> StoreResult<()> {
        match fs::metadata(&self.file) {
            Ok(metadata) if !metadata.permissions().readonly() => Ok(()),
            _ => Err(StoreError::Unwritable(self.file.clone())),
        }
    }

    /// Takes no more writes, and moves the write-ahead log into the file. SQLite does that by
    /// itself only if no other program has the file open.
    pub async fn close(&self) -> StoreResult<()> {
        // While this is held no write can start, and a closed pool opens no other.
        let connection = self.connection.acquire().await?;
        let closing = self.connection.close();
        let mut connection = connection.detach();
        closing.await;

        // SQLite's own waiting would hold the write lock, and stall a server that starts meanwhile.
        connection.execute("PRAGMA busy_timeout = 0").await?;
        while !checkpoint(&mut connection).await? {
            sleep(CHECKPOINT_RETRY_DELAY).await;
        }
        Ok(connection.close().await?)
    }
}

/// Returns whether the file now holds the whole log. A reader's older snapshot prevents that.
async fn checkpoint(connection: &mut AnyConnection) -> sqlx::Result<bool> {
    let pragma = query_as("PRAGMA wal_checkpoint(TRUNCATE)");
    let (is_busy, logged, moved): (i64, i64, i64) = pragma.fetch_one(connection).await?;
    // Both counts are -1 while another program makes a checkpoint.
    Ok(is_busy == 0 || (logged >= 0 && moved == logged))
}

async fn commit(connection: AnyPool, writes: Vec<Vec<Statement>>) -> StoreResult<Vec<u64>> {
    let mut transaction = connection.begin().await?;
    let mut changed = Vec::new();
    for statements in writes {
        changed.push(execute_all(&mut transaction, statements).await?);
    }
    transaction.commit().await?;
    Ok(changed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_commit_waits_for_the_drive() {
        sqlx::any::install_default_drivers();
        let folder = tempfile::TempDir::new().unwrap();
        let (_, writer) = open(&folder.path().join("selus.db")).await.unwrap();
        for (pragma, expected) in [("PRAGMA synchronous", 2), ("PRAGMA fullfsync", 1)] {
            let value: i64 = query_scalar(pragma).fetch_one(&writer.connection).await.unwrap();
            assert_eq!(value, expected, "{pragma}");
        }
    }
}
