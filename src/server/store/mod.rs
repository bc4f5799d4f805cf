//! The [`GameStore`] keeps each game in one row, in SQLite or PostgreSQL.
//!
//! The whole game is JSON in the `game` column, so a new field of a game needs no change here.

mod backup;
mod batch;
mod cache;
mod error;
mod location;
mod postgres;
mod postgres_tls;
mod row;
mod schema;
mod sqlite;

use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use sqlx::any::AnyArguments;
use sqlx::{Any, AnyConnection, AnyPool, query, query_as, query_scalar};

use super::lock;
use crate::live::GameCode;
use crate::referee::{ServerGame, Timestamp, TokenHash};
pub use backup::{BackupError, back_up};
use batch::Batcher;
use cache::GameCache;
pub use error::{OpenError, StoreError};
pub use location::DatabaseLocation;
pub use row::GameRow;
use row::{RowUpdate, encode};

type StoreResult<T> = Result<T, StoreError>;
type Statement = sqlx::query::Query<'static, Any, AnyArguments>;

/// After a write has failed, the health check fails for this long. A full disk can reject a game
/// and still accept the check's smaller write.
const UNHEALTHY_PERIOD: Duration = Duration::from_secs(5);

/// Where a game may be read from.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    /// The cache, or the database if the cache lacks the game.
    Cache,
    Database,
}

/// The game store reads and writes games in either database.
pub struct GameStore {
    pool: AnyPool,
    backend: StoreBackend,
    /// It is told of each write on any node.
    pub cache: Arc<GameCache>,
    last_failed_write: Mutex<Option<(Instant, StoreError)>>,
}

enum StoreBackend {
    Sqlite(sqlite::Writer),
    Postgres(Batcher<RowUpdate>),
}

impl GameStore {
    /// Opens or creates the database.
    pub async fn open(location: &DatabaseLocation) -> Result<GameStore, OpenError> {
        sqlx::any::install_default_drivers();
        let cache = Arc::<GameCache>::default();
        let (pool, backend) = match location {
            DatabaseLocation::Sqlite(file) => {
                let (readers, writer) = sqlite::open(file).await?;
                (readers, StoreBackend::Sqlite(writer))
            }
            DatabaseLocation::Postgres(url) => {
                let (pool, batcher) = postgres::open(url, cache.clone()).await?;
                (pool, StoreBackend::Postgres(batcher))
            }
        };
        Ok(GameStore { pool, backend, cache, last_failed_write: Mutex::default() })
    }

    /// The database's file, if it is SQLite.
    pub fn file(&self) -> Option<&Path> {
        match &self.backend {
            StoreBackend::Sqlite(writer) => Some(&writer.file),
            StoreBackend::Postgres(_) => None,
        }
    }

    /// Describes the database for the server's first line of output.
    pub fn describe(&self) -> String {
        match &self.backend {
            StoreBackend::Sqlite(writer) if writer.is_new => {
                format!("a new database in {}", writer.file.display())
            }
            StoreBackend::Sqlite(writer) => format!("its games in {}", writer.file.display()),
            StoreBackend::Postgres(_) => "its games in PostgreSQL".to_owned(),
        }
    }

    /// Moves SQLite's write-ahead log into its file. This waits for other programs' transactions.
    pub async fn close(&self) -> StoreResult<()> {
        let StoreBackend::Sqlite(writer) = &self.backend else { return Ok(()) };
        self.pool.close().await;
        writer.close().await
    }

    /// Fails unless a game could be saved now. It commits a write that leaves nothing behind.
    pub async fn check(&self) -> StoreResult<()> {
        if let StoreBackend::Sqlite(writer) = &self.backend {
            writer.check_file()?;
        }
        let insert = query(
            "INSERT INTO games (code, maker, revision, players, written, game)
             VALUES ('health check', 'health check', 0, 0, 0, '')",
        );
        let delete = query("DELETE FROM games WHERE code = 'health check'");
        self.write_exclusively(vec![insert, delete]).await?;
        match &*lock(&self.last_failed_write) {
            Some((time, cause)) if time.elapsed() < UNHEALTHY_PERIOD => Err(cause.clone()),
            _ => Ok(()),
        }
    }

    pub async fn find(&self, code: GameCode, source: Source) -> StoreResult<Option<Arc<GameRow>>> {
        if source == Source::Cache
            && let Some(row) = self.cache.get(code)
        {
            return Ok(Some(row));
        }
        self.read("SELECT code, revision, game FROM games WHERE code = $1", &code.to_string()).await
    }

    pub async fn find_by_creator(&self, creator: &TokenHash) -> StoreResult<Option<Arc<GameRow>>> {
        self.read("SELECT code, revision, game FROM games WHERE maker = $1", creator.as_str()).await
    }

    /// The games in which a player has yet to be notified.
    pub async fn codes_with_unseen_news(&self) -> StoreResult<Vec<GameCode>> {
        let select = query_scalar(r#"SELECT code FROM games WHERE game LIKE '%"unseen":%'"#);
        let codes: Vec<String> = select.fetch_all(&self.pool).await?;
        Ok(codes.iter().filter_map(|code| code.parse().ok()).collect())
    }

    /// The private key for Web Push. If the database has none yet, it keeps `new_key`.
    pub async fn push_key_or(&self, new_key: String) -> StoreResult<String> {
        let select = || query_scalar("SELECT secret FROM push_key");
        if let Some(key) = select().fetch_optional(&self.pool).await? {
            return Ok(key);
        }
        let insert = query("INSERT INTO push_key VALUES (1, $1) ON CONFLICT DO NOTHING");
        self.write(insert.bind(new_key)).await?;
        Ok(select().fetch_one(&self.pool).await?)
    }

    /// Counts the games, which takes longer the more there are.
    pub async fn count(&self) -> StoreResult<i64> {
        Ok(query_scalar("SELECT COUNT(*) FROM games").fetch_one(&self.pool).await?)
    }

    /// Whether there were `max_games` when a game was last added or refused.
    pub async fn is_full(&self, max_games: u32) -> StoreResult<bool> {
        let at_most: i64 =
            query_scalar("SELECT at_most FROM game_count").fetch_one(&self.pool).await?;
        Ok(at_most >= max_games.into())
    }

    /// Adds a game, unless its code or its creator already has one, or there may be `max_games`.
    pub async fn add(
        &self,
        code: GameCode,
        creator: &TokenHash,
        game: &ServerGame,
        max_games: u32,
    ) -> StoreResult<()> {
        let insert = query(
            "INSERT INTO games (code, maker, revision, players, written, game)
             SELECT $1, $2, 1, 1, $3, $4 WHERE (SELECT at_most FROM game_count) < $5
             ON CONFLICT DO NOTHING",
        )
        .bind(code.to_string())
        .bind(creator.as_str().to_owned())
        .bind(Timestamp::now().0)
        .bind(encode(code, game)?)
        .bind(i64::from(max_games));
        let raise_bound = query("UPDATE game_count SET at_most = at_most + 1");
        // The games are really counted only when the bound has reached the limit.
        let recount = query(
            "UPDATE game_count SET at_most = (SELECT COUNT(*) FROM games) WHERE at_most >= $1",
        );
        // Without the lock, two requests could both read the bound before either adds a game.
        let statements = vec![insert, raise_bound, recount.bind(i64::from(max_games))];
        self.write_exclusively(statements).await.inspect_err(|cause| self.note_failure(cause))?;
        Ok(())
    }

    /// Saves a game as `change` leaves it, and returns it, or `None` if the game has been deleted.
    /// If `row` is out of date, `change` is called again with the latest game.
    pub async fn update<E: From<StoreError>>(
        &self,
        mut row: Arc<GameRow>,
        mut change: impl FnMut(&mut ServerGame) -> Result<(), E>,
    ) -> Result<Option<Arc<GameRow>>, E> {
        let mut may_be_cached = true;
        loop {
            let mut game = row.game.clone();
            match change(&mut game) {
                Ok(()) if game != row.game => {
                    if let Some(saved) = self.replace(&row, game).await? {
                        return Ok(Some(saved));
                    }
                }
                // Only the database's own row can show that a change is wrong, or is a repeat.
                _ if may_be_cached => {}
                unchanged => return unchanged.map(|()| Some(row)),
            }
            let Some(latest) = self.find(row.code, Source::Database).await? else {
                return Ok(None);
            };
            (row, may_be_cached) = (latest, false);
        }
    }

    /// Saves `game` in place of `old`. Returns `None` if the row has changed since it was read.
    async fn replace(&self, old: &GameRow, game: ServerGame) -> StoreResult<Option<Arc<GameRow>>> {
        let row = Arc::new(GameRow { code: old.code, revision: old.revision + 1, game });
        let updated = match &self.backend {
            StoreBackend::Sqlite(writer) => writer.update(row.to_update()?).await,
            StoreBackend::Postgres(batcher) => batcher.write(row.to_update()?).await,
        };
        if updated.inspect_err(|cause| self.note_failure(cause))? == 0 {
            return Ok(None);
        }
        self.cache.put(&row);
        Ok(Some(row))
    }

    /// Deletes the games that were last written before these times.
    pub async fn delete_older(&self, unjoined: Timestamp, joined: Timestamp) -> StoreResult<()> {
        let delete =
            query("DELETE FROM games WHERE written < CASE players WHEN 1 THEN $1 ELSE $2 END");
        self.write(delete.bind(unjoined.0).bind(joined.0)).await.map(drop)
    }

    async fn read(&self, select: &'static str, value: &str) -> StoreResult<Option<Arc<GameRow>>> {
        let Some(columns) = query_as(select).bind(value).fetch_optional(&self.pool).await? else {
            return Ok(None);
        };
        let row = Arc::new(GameRow::decode(columns)?);
        self.cache.put(&row);
        Ok(Some(row))
    }

    /// Commits a statement, and returns the number of rows that it changed.
    async fn write(&self, statement: Statement) -> StoreResult<u64> {
        let outcome = match &self.backend {
            StoreBackend::Sqlite(writer) => writer.write(vec![statement]).await,
            StoreBackend::Postgres(_) => postgres::write(&self.pool, statement).await,
        };
        outcome.inspect_err(|cause| self.note_failure(cause))
    }

    /// Commits the statements together, while no other call of this runs on any node.
    async fn write_exclusively(&self, statements: Vec<Statement>) -> StoreResult<u64> {
        match &self.backend {
            StoreBackend::Sqlite(writer) => writer.write(statements).await,
            StoreBackend::Postgres(_) => postgres::write_exclusively(&self.pool, statements).await,
        }
    }

    fn note_failure(&self, cause: &StoreError) {
        *lock(&self.last_failed_write) = Some((Instant::now(), cause.clone()));
    }
}

/// Executes the statements, and returns the total number of rows that they changed.
async fn execute_all(
    connection: &mut AnyConnection,
    statements: Vec<Statement>,
) -> sqlx::Result<u64> {
    let mut changed = 0;
    for statement in statements {
        changed += statement.execute(&mut *connection).await?.rows_affected();
    }
    Ok(changed)
}
