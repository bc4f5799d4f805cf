//! `selus-server` hosts live games and serves the web game.
//!
//! `http` turns a request into a call of the `game_service`. That loads the game from the `store`,
//! has the [`referee`](crate::referee) apply the action, and saves the result, which wakes the game's
//! polls. `proxy` finds the client's address for the `address_limits`.
//! A player who is away gets `notifications`, through `push`.

mod address_limits;
mod api_error;
mod game_service;
mod health;
mod http;
mod ip;
mod log;
mod metrics;
mod notifications;
mod options;
mod proxy;
mod push;
mod rate_limiter;
mod signals;
mod store;
mod texts;

use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::pin::pin;
use std::process::ExitCode;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use clap::Parser;
use tokio::net::TcpListener;
use tokio::time::timeout;

use game_service::GameService;
use metrics::Metrics;
use notifications::NewsScheduler;
use options::{ServerCommand, ServerOptions};
use push::PushSender;
use signals::stop_signal;
use store::{DatabaseLocation, GameStore};

/// A shutdown that takes longer than this logs why.
const SLOW_SHUTDOWN: Duration = Duration::from_secs(2);

#[derive(Debug, thiserror::Error)]
enum RunError {
    #[error("cannot listen on {address}: {cause}")]
    Listen { address: SocketAddr, cause: io::Error },
    #[error("{} is no site: it has no index.html", .0.display())]
    NoSite(PathBuf),
    #[error(transparent)]
    Database(#[from] store::OpenError),
    #[error("cannot set notifications up: {0}")]
    PushKey(store::StoreError),
    #[error("no backup was made: {0}")]
    Backup(#[from] store::BackupError),
    #[error("the latest games may still be in the database's -wal file, so keep that with it: {0}")]
    Close(#[from] store::StoreError),
    #[error(transparent)]
    Metrics(#[from] prometheus::Error),
    #[error(transparent)]
    System(#[from] io::Error),
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let options = ServerOptions::parse();
    log::start(options.log_level);
    let runtime = tokio::runtime::Runtime::new().map_err(RunError::from);
    match runtime.and_then(|runtime| runtime.block_on(run(options))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            tracing::error!("{error}");
            ExitCode::FAILURE
        }
    }
}

async fn run(options: ServerOptions) -> Result<(), RunError> {
    let database = DatabaseLocation::parse(&options.database)?;
    match &options.command {
        None => serve(database, &options).await,
        Some(ServerCommand::Backup { file }) => {
            let summary = store::back_up(database, file).await?;
            writeln!(io::stdout(), "{summary}").ok();
            Ok(())
        }
    }
}

async fn serve(database: DatabaseLocation, options: &ServerOptions) -> Result<(), RunError> {
    let site = http::find_site(options.site.clone()).map_err(RunError::NoSite)?;
    let address = options.listen;
    let listener =
        TcpListener::bind(address).await.map_err(|cause| RunError::Listen { address, cause })?;
    let address = listener.local_addr()?;
    let store = Arc::new(GameStore::open(&database).await?);
    let has_invite_pages = site.is_some() || options.site_url.is_some();
    let metrics = start_metrics(options, &store).await?;
    let sender =
        PushSender::open(&store, options.push_host.clone()).await.map_err(RunError::PushKey)?;
    let scheduler = NewsScheduler { store: store.clone(), sender, metrics: metrics.clone() };
    let service = Arc::new(
        GameService::open(store.clone(), scheduler, options.limits, has_invite_pages).await,
    );
    let stop = stop_signal()?;

    // Scripts take the line's last word for the address.
    let what = if site.is_some() { "Selus, with" } else { "Selus's API, with no site and" };
    writeln!(io::stdout(), "{what} {}, is at http://{address}/", store.describe()).ok();
    let router = http::router(service.clone(), store.clone(), site, metrics.clone(), options);
    tokio::select! {
        () = http::serve(listener, address.port(), router, &metrics, options) => {}
        () = service.run_cleanup() => {}
        () = stop => {}
    }
    close(&store).await
}

/// The default address may be taken by another node, which must not keep this one from starting.
async fn start_metrics(
    options: &ServerOptions,
    store: &Arc<GameStore>,
) -> Result<Arc<Metrics>, RunError> {
    let metrics = Arc::new(Metrics::new()?);
    let address = options.metrics.unwrap_or(metrics::DEFAULT_ADDRESS);
    if !options.no_metrics
        && let Err(cause) = metrics::listen(address, metrics.clone(), store.clone()).await
    {
        if options.metrics.is_some() {
            return Err(RunError::Listen { address, cause });
        }
        tracing::warn!(
            "no metrics are given at {address}, so choose another with --metrics: {cause}"
        );
    }
    Ok(metrics)
}

/// Closes the database, however long that takes, unless a second stop signal arrives.
async fn close(store: &GameStore) -> Result<(), RunError> {
    let mut closing = pin!(store.close());
    if let Ok(closed) = timeout(SLOW_SHUTDOWN, &mut closing).await {
        return Ok(closed?);
    }
    let stop = stop_signal()?;
    tracing::warn!("waiting for another program to end its transaction on the database");
    tokio::select! {
        closed = closing => Ok(closed?),
        () = stop => Err(store::StoreError::Stopped.into()),
    }
}

/// Locks a mutex even if it is poisoned, so that one request's panic does not fail all later ones.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
