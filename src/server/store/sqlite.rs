//! The embedded database: a few readers, and one writer that commits in batches.

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use sqlx::any::AnyPoolOptions;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AnyConnection, AnyPool, Connection, Executor};
use tokio::sync::{mpsc, oneshot};

use super::{OpenError, Statement, StoreError, schema};

/// Each is a thread. A read is mostly the wait for that thread, above all on a busy machine.
const READERS: u32 = 8;
const LARGEST_BATCH: usize = 512;

type Receipt = oneshot::Sender<Result<u64, StoreError>>;

/// Each commit waits for the disk, which allows a few hundred a second. So all the writes that
/// arrive during one share the next.
pub struct Writer {
    connection: AnyPool,
    queue: mpsc::Sender<(Statement, Receipt)>,
}

/// Gives the readers and the writer.
pub async fn open(url: &str) -> Result<(AnyPool, Writer), OpenError> {
    let options: SqliteConnectOptions = url.parse()?;
    let file = options.get_filename().as_os_str().as_encoded_bytes();
    if file.is_empty() || url.contains(":memory:") || url.contains("mode=memory") {
        return Err(OpenError::InMemory);
    }
    // In this form any path gets through the URL parser of sqlx's `Any`.
    let url = format!("sqlite:{}?mode=rwc", percent_encode(file, NON_ALPHANUMERIC));

    // A pool would keep trying a bad file, and then tell only that its time ran out.
    let mut first = AnyConnection::connect(&url).await?;
    first.execute("PRAGMA journal_mode = WAL").await?;
    first.close().await?;

    let connection = pool(&url, 1).await?;
    schema::upgrade(&connection).await?;
    let (queue, waiting) = mpsc::channel(LARGEST_BATCH);
    tokio::spawn(keep_writing(connection.clone(), waiting));
    Ok((pool(&url, READERS).await?, Writer { connection, queue }))
}

async fn pool(url: &str, connections: u32) -> sqlx::Result<AnyPool> {
    AnyPoolOptions::new()
        .max_connections(connections)
        .test_before_acquire(false)
        .after_connect(|connection, _| {
            Box::pin(async { connection.execute("PRAGMA synchronous = FULL").await.map(drop) })
        })
        .connect(url)
        .await
}

impl Writer {
    /// Tells how many rows the statement changed, once they are on the disk.
    pub async fn write(&self, statement: Statement) -> Result<u64, StoreError> {
        let (receipt, outcome) = oneshot::channel();
        self.queue.send((statement, receipt)).await.map_err(|_| StoreError::Stopped)?;
        outcome.await.map_err(|_| StoreError::Stopped)?
    }

    pub async fn close(&self) {
        self.connection.close().await;
    }
}

async fn keep_writing(connection: AnyPool, mut waiting: mpsc::Receiver<(Statement, Receipt)>) {
    let mut batch = Vec::new();
    while waiting.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
        let (statements, receipts): (Vec<_>, Vec<_>) = batch.drain(..).unzip();
        let outcome = commit(&connection, statements).await;
        for (index, receipt) in receipts.into_iter().enumerate() {
            let own = outcome.as_ref().map(|changed| changed[index]).map_err(StoreError::clone);
            receipt.send(own).ok();
        }
    }
}

async fn commit(connection: &AnyPool, statements: Vec<Statement>) -> Result<Vec<u64>, StoreError> {
    let mut transaction = connection.begin().await?;
    let mut changed = Vec::new();
    for statement in statements {
        changed.push(statement.execute(&mut *transaction).await?.rows_affected());
    }
    transaction.commit().await?;
    Ok(changed)
}
