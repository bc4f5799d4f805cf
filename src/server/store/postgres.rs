//! The PostgreSQL backend is shared by all nodes, which also notify each other through it.

use std::io::ErrorKind;
use std::sync::Arc;
use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::postgres::PgListener;
use sqlx::{AnyConnection, AnyPool, Connection, Executor, query};
use tokio::time::{sleep, timeout};

use super::cache::GameCache;
use super::postgres_tls::with_default_sslmode;
use super::{GameRow, OpenError, Statement, StoreResult, execute_all, schema};

const CHANNEL: &str = "selus_games";
const CONNECTIONS: u32 = 10;
/// A request that waits this long for a connection is told to try again.
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(10);
/// A firewall may silently drop an idle connection, so the listener reconnects after this long.
const LISTEN_IDLE_TIMEOUT: Duration = Duration::from_secs(240);
const RECONNECT_DELAY: Duration = Duration::from_secs(1);
/// The lock's number spells "selus". At this isolation level the next statement sees all that the
/// lock's last holder wrote. The timeout frees the lock of a node that has vanished.
const TAKE_LOCK: &str = "SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
    SET LOCAL idle_in_transaction_session_timeout = '10s';
    SELECT 1 FROM pg_advisory_xact_lock(x'73656c7573'::bigint)";

pub async fn open(url: &str, cache: Arc<GameCache>) -> Result<AnyPool, OpenError> {
    let url = with_default_sslmode(url)?;
    // A pool would keep retrying, and then report only a timeout instead of the cause.
    AnyConnection::connect(&url).await.map_err(explain)?.close().await?;
    let pool = AnyPoolOptions::new().max_connections(CONNECTIONS).acquire_timeout(ACQUIRE_TIMEOUT);
    let pool = pool.connect(&url).await?;
    schema::upgrade(&pool).await?;
    tokio::spawn(run_listener(url, cache));
    Ok(pool)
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

pub async fn notify(pool: &AnyPool, row: &GameRow) -> StoreResult<()> {
    let payload = format!("{} {}", row.code, row.revision);
    // `Any` cannot read the function's type, which is `void`.
    let notify = query("SELECT 1 FROM pg_notify($1, $2)").bind(CHANNEL).bind(payload);
    notify.execute(pool).await?;
    Ok(())
}

async fn run_listener(url: String, cache: Arc<GameCache>) {
    loop {
        if let Err(cause) = relay(&url, &cache).await {
            tracing::error!("cannot hear the other nodes: {cause}");
        }
        sleep(RECONNECT_DELAY).await;
    }
}

/// Passes notifications to `cache` until the connection is lost or has been idle too long.
async fn relay(url: &str, cache: &GameCache) -> sqlx::Result<()> {
    let mut listener = PgListener::connect(url).await?;
    listener.eager_reconnect(false);
    listener.listen(CHANNEL).await?;
    // Any game may have changed while no one listened.
    cache.invalidate_all();
    while let Ok(received) = timeout(LISTEN_IDLE_TIMEOUT, listener.try_recv()).await
        && let Some(notification) = received?
    {
        if let Some((code, revision)) = notification.payload().split_once(' ')
            && let (Ok(code), Ok(revision)) = (code.parse(), revision.parse())
        {
            cache.invalidate(code, revision);
        }
    }
    Ok(())
}
