//! The versions of the database's layout.

use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AnyPool, SqlSafeStr};

use super::OpenError;

/// What makes each version from the one before. A database holds the checksum of each step that it
/// has had, so a step is never edited: append one, and add a fixture to `tests/server/schemas`.
const STEPS: [(&str, &str); 1] = [(
    "games",
    "CREATE TABLE games (
        code TEXT PRIMARY KEY,
        maker TEXT NOT NULL UNIQUE,
        revision BIGINT NOT NULL,
        players BIGINT NOT NULL,
        written BIGINT NOT NULL,
        game TEXT NOT NULL
    )",
)];

/// Brings a database of any earlier version up to ours.
pub async fn upgrade(pool: &AnyPool) -> Result<(), OpenError> {
    let migration = |(version, (name, sql)): (i64, (&'static str, &'static str))| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    };
    let migrator = Migrator::with_migrations((1..).zip(STEPS).map(migration).collect());
    migrator.run(pool).await.map_err(|error| match error {
        MigrateError::VersionMissing(version) => OpenError::Newer(version),
        other => OpenError::Migrate(other),
    })
}
