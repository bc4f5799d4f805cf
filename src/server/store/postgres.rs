//! The PostgreSQL backend is shared by all nodes, which also notify each other through it.

use std::io::{self, ErrorKind};
use std::iter::{from_fn, once};
use std::sync::Arc;
use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::postgres::{PgListener, PgPoolOptions};
use sqlx::{AnyConnection, AnyPool, Connection, Executor, PgPool, query_as, query_scalar};
use tokio::time::{sleep, timeout};

use super::batch::Batcher;
use super::cache::GameCache;
use super::postgres_tls::with_default_sslmode;
use super::row::{GameRow, RowUpdate};
use super::{OpenError, Statement, StoreResult, execute_all, schema};

const CHANNEL: &str = "selus_games";
const CONNECTIONS: u32 = 8;
/// Batches run one at a time. The second connection serves while the first is checked, or hangs.
const BATCH_CONNECTIONS: u32 = 2;
/// A request that waits this long for a connection is told to try again.
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(10);
/// Every move waits for a batch and for the listener, so neither may hang on a dead connection.
const QUERY_TIMEOUT: Duration = Duration::from_secs(10);
/// A firewall may silently drop an idle connection, so the listener reconnects after this long.
const LISTEN_IDLE_TIMEOUT: Duration = Duration::from_secs(240);
const RECONNECT_DELAY: Duration = Duration::from_secs(1);
/// The lock's number spells "selus". At this isolation level the next statement sees all that the
/// lock's last holder wrote. The timeout frees the lock of a node that has vanished.
const TAKE_LOCK: &str = "SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
    SET LOCAL idle_in_transaction_session_timeout = '10s';
    SELECT 1 FROM pg_advisory_xact_lock(x'73656c7573'::bigint)";
/// The rows are locked in order, so that two nodes' batches cannot deadlock. It selects the numbers,
/// from 1, of the updates that applied.
const UPDATE_AND_NOTIFY: &str = "WITH
    locked AS MATERIALIZED (SELECT code FROM games WHERE code = ANY($1) ORDER BY code FOR UPDATE),
    saved AS (
        UPDATE games
        SET (revision, players, written, game) = (given.revision, given.players, given.written, given.game)
        FROM locked JOIN unnest($1, $2, $3, $4, $5)
            WITH ORDINALITY AS given (code, revision, players, written, game, number) USING (code)
        WHERE games.code = ANY($1) AND games.code = given.code AND games.revision = given.revision - 1
        RETURNING given.number, given.code, given.revision
    )
    SELECT number FROM saved, pg_notify($6, code || ' ' || revision)";

/// Opens the database, and returns the pool and the batcher of updates to games.
pub async fn open(
    url: &str,
    cache: Arc<GameCache>,
) -> Result<(AnyPool, Batcher<RowUpdate>), OpenError> {
    let url = with_default_sslmode(url)?;
    // A pool would keep retrying, and then report only a timeout instead of the cause.
    AnyConnection::connect(&url).await.map_err(explain)?.close().await?;
    let pool = AnyPoolOptions::new().max_connections(CONNECTIONS).acquire_timeout(ACQUIRE_TIMEOUT);
    let pool = pool.connect(&url).await?;
    schema::upgrade(&pool).await?;
    // `Any` has no arrays, which a batch needs.
    let updating =
        PgPoolOptions::new().max_connections(BATCH_CONNECTIONS).acquire_timeout(ACQUIRE_TIMEOUT);
    let updating = updating.connect(&url).await?;
    tokio::spawn(run_listener(url, cache));
    Ok((pool, Batcher::spawn(move |rows| update_and_notify(updating.clone(), rows))))
}

fn explain(error: sqlx::Error) -> OpenError {
    match &error {
        sqlx::Error::Tls(_) => OpenError::Tls(error),
        // This is how rustls reports a certificate that it does not accept.
        sqlx::Error::Io(cause) if cause.kind() == ErrorKind::InvalidData => OpenError::Tls(error),
        _ => OpenError::Connect(error),
    }
}

pub async fn write(pool: &AnyPool, statement: Statement) -> StoreResult<u64> {
    Ok(statement.execute(pool).await?.rows_affected())
}

/// Commits the statements together, while no other call of this runs on any node.
pub async fn write_exclusively(pool: &AnyPool, statements: Vec<Statement>) -> StoreResult<u64> {
    let mut transaction = pool.begin().await?;
    transaction.execute(TAKE_LOCK).await?;
    let changed = execute_all(&mut transaction, statements).await?;
    transaction.commit().await?;
    Ok(changed)
}

/// Returns 1 for each update that applied, and 0 for the others.
async fn update_and_notify(pool: PgPool, rows: Vec<RowUpdate>) -> StoreResult<Vec<u64>> {
    let numbers = |column: fn(&RowUpdate) -> i64| Vec::from_iter(rows.iter().map(column));
    let update = query_scalar(UPDATE_AND_NOTIFY)
        .bind(Vec::from_iter(rows.iter().map(|row| &*row.code)))
        .bind(numbers(|row| row.revision))
        .bind(numbers(|row| row.players))
        .bind(numbers(|row| row.written))
        .bind(Vec::from_iter(rows.iter().map(|row| &*row.game)))
        .bind(CHANNEL);
    let applied: Vec<i64> = in_time(update.fetch_all(&pool)).await?;
    Ok((1..).zip(&rows).map(|(number, _)| applied.contains(&number).into()).collect())
}

async fn in_time<T>(query: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    timeout(QUERY_TIMEOUT, query).await.map_err(io::Error::from)?
}

async fn run_listener(url: String, cache: Arc<GameCache>) {
    loop {
        if let Err(cause) = follow_changes(&url, &cache).await {
            tracing::error!("cannot hear the other nodes: {cause}");
        }
        sleep(RECONNECT_DELAY).await;
    }
}

/// Keeps `cache` up to date until the connection is lost or has been idle too long.
async fn follow_changes(url: &str, cache: &GameCache) -> sqlx::Result<()> {
    let mut listener = PgListener::connect(url).await?;
    listener.eager_reconnect(false);
    listener.listen(CHANNEL).await?;
    // Any game may have changed while no one listened.
    cache.clear();
    while let Ok(received) = timeout(LISTEN_IDLE_TIMEOUT, listener.try_recv()).await
        && let Some(first) = received?
    {
        let changes = once(first).chain(from_fn(|| listener.next_buffered()));
        let codes = Vec::from_iter(changes.filter_map(|it| outdated_code(it.payload(), cache)));
        if codes.is_empty() {
            continue;
        }
        // Any role may listen and notify, so the games themselves come from the table.
        let select = query_as("SELECT code, revision, game FROM games WHERE code = ANY($1)");
        let rows = in_time(select.bind(codes).fetch_all(&mut listener)).await?;
        for row in rows.into_iter().filter_map(|columns| GameRow::decode(columns).ok()) {
            cache.put(&Arc::new(row));
        }
    }
    Ok(())
}

/// The code in a notification, if the cache needs that revision of its game.
fn outdated_code(payload: &str, cache: &GameCache) -> Option<String> {
    let (code, revision) = payload.split_once(' ')?;
    cache.is_behind(code.parse().ok()?, revision.parse().ok()?).then(|| code.to_owned())
}
