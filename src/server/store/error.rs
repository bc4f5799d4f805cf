//! These are the errors of opening and using the database.

use std::path::PathBuf;
use std::sync::Arc;

use sqlx::migrate::MigrateError;

/// The error for a database that cannot be opened. It never quotes the URL's password.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("--database must begin with sqlite:// or postgres://")]
    UnknownKind,
    #[error("--database must name a file, as games in memory would not outlast the server")]
    InMemory,
    #[error("cannot open the database: {0}")]
    Connect(#[from] sqlx::Error),
    #[error("cannot open {0}: {1}")]
    File(PathBuf, sqlx::Error),
    #[error(
        "cannot secure the connection to PostgreSQL: {0}. Add sslrootcert=FILE to its URL to trust \
         its certificate's issuer, or sslmode=disable if the network is safe"
    )]
    Tls(sqlx::Error),
    #[error("the database has version {0} of the schema, from a newer selus-server")]
    Newer(i64),
    #[error("cannot set the database up: {0}")]
    Migrate(MigrateError),
}

/// The error for a read or a write that failed.
#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the database failed: {0}")]
    Database(Arc<sqlx::Error>),
    #[error("the game {0} is damaged")]
    Damaged(String),
    #[error("the key in the table push_key is damaged: delete its row to have a new one made")]
    DamagedKey,
    #[error("a write was cut off")]
    Stopped,
    #[error("{0} is missing or read-only")]
    Unwritable(PathBuf),
    #[error("the database did not answer in time")]
    Slow,
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> StoreError {
        StoreError::Database(Arc::new(error))
    }
}
