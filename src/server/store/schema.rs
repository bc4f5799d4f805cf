//! This module defines the database schema as a list of migrations.

use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AnyPool, SqlSafeStr};

use super::OpenError;

/// Each migration makes one version of the schema. A database stores the checksums of those that it
/// has run, so never edit one. Append a new one, and add a fixture to `tests/server/schemas`.
const MIGRATIONS: [(&str, &str); 3] =
    [("games", GAMES), ("game count", GAME_COUNT), ("push key", PUSH_KEY)];

const GAMES: &str = "CREATE TABLE games (
        code TEXT PRIMARY KEY,
        maker TEXT NOT NULL UNIQUE,
        revision BIGINT NOT NULL,
        players BIGINT NOT NULL,
        written BIGINT NOT NULL,
        game TEXT NOT NULL
    )";

/// Counting the games takes longer the more there are, so one row keeps an upper bound on their
/// number. Deleting games need not lower it.
const GAME_COUNT: &str = "CREATE TABLE game_count (at_most BIGINT NOT NULL);
    INSERT INTO game_count SELECT COUNT(*) FROM games";

/// Its one row has the private key with which every node signs its notifications.
const PUSH_KEY: &str = "CREATE TABLE push_key (id BIGINT PRIMARY KEY, secret TEXT NOT NULL)";

/// Runs the migrations that the database has not run yet.
pub async fn upgrade(pool: &AnyPool) -> Result<(), OpenError> {
    let migration = |(version, (name, sql)): (i64, (&'static str, &'static str))| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    };
    let migrator = Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect());
    migrator.run(pool).await.map_err(|error| match error {
        MigrateError::VersionMissing(version) => OpenError::Newer(version),
        other => OpenError::Migrate(other),
    })
}
