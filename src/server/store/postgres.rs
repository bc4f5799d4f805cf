//! The shared database, through which the nodes also wake each other's polls.

use std::sync::Arc;
use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::postgres::PgListener;
use sqlx::{AnyConnection, AnyPool, Connection, query};
use tokio::time::{sleep, timeout};

use super::{OpenError, StoreError, schema};
use crate::live::Code;
use crate::server::bells::Bells;
use crate::server::report;

const CHANNEL: &str = "selus_games";
const CONNECTIONS: u32 = 10;
/// After this a request is told to try again.
const PATIENCE: Duration = Duration::from_secs(10);
/// A firewall may drop a quiet connection with no word, so after this a new one is made.
const LONGEST_SILENCE: Duration = Duration::from_secs(240);
const BETWEEN_TRIES: Duration = Duration::from_secs(1);

pub async fn open(url: &str, bells: Arc<Bells>) -> Result<AnyPool, OpenError> {
    // A pool would keep trying, and then tell only that its time ran out.
    AnyConnection::connect(url).await?.close().await?;
    let pool = AnyPoolOptions::new().max_connections(CONNECTIONS).acquire_timeout(PATIENCE);
    let pool = pool.connect(url).await?;
    schema::upgrade(&pool).await?;
    tokio::spawn(keep_relaying(url.to_owned(), bells));
    Ok(pool)
}

pub async fn notify(pool: &AnyPool, code: Code) -> Result<(), StoreError> {
    // `Any` cannot read the function's type, which is `void`.
    let notify = query("SELECT 1 FROM pg_notify($1, $2)").bind(CHANNEL).bind(code.to_string());
    notify.execute(pool).await?;
    Ok(())
}

async fn keep_relaying(url: String, bells: Arc<Bells>) {
    loop {
        if let Err(cause) = relay(&url, &bells).await {
            report(format_args!("cannot hear the other nodes: {cause}"));
        }
        sleep(BETWEEN_TRIES).await;
    }
}

/// Rings for each notification, until the connection is lost or long silent.
async fn relay(url: &str, bells: &Bells) -> sqlx::Result<()> {
    let mut listener = PgListener::connect(url).await?;
    listener.eager_reconnect(false);
    listener.listen(CHANNEL).await?;
    // Any game may have changed while no one listened.
    bells.ring_all();
    while let Ok(heard) = timeout(LONGEST_SILENCE, listener.try_recv()).await
        && let Some(notification) = heard?
    {
        if let Ok(code) = notification.payload().parse() {
            bells.ring(code);
        }
    }
    Ok(())
}
