//! A [`Cluster`] is the servers of one test, on a database of their own.

use std::time::Duration;

use selus::internal::live::GameCode;
use serde_json::Value;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, query, query_scalar, raw_sql};
use tempfile::TempDir;

use super::{Client, Node, Player, new_game, read_log};

pub struct Cluster {
    pub nodes: Vec<Node>,
    pub folder: TempDir,
    pub database: String,
}

/// One database, as each of the two programs dumps it.
#[derive(Clone, Copy)]
pub struct Dump {
    pub sqlite: &'static str,
    pub postgres: &'static str,
}

impl Dump {
    async fn restore(self, database: &str) {
        let (url, sql) = match database.starts_with("sqlite") {
            true => (format!("{database}?mode=rwc"), self.sqlite),
            false => (database.to_owned(), self.postgres),
        };
        let mut connection = AnyConnection::connect(&url).await.unwrap();
        raw_sql(sql).execute(&mut connection).await.unwrap();
        connection.close().await.unwrap();
    }
}

impl Cluster {
    /// Starts a cluster whose polls outlast any test, so a poll that returns must have been woken.
    pub async fn start() -> Cluster {
        Cluster::with(&["--poll-seconds", "600"]).await
    }

    pub async fn with(flags: &[&str]) -> Cluster {
        Cluster::restored(None, flags).await
    }

    /// Starts a cluster on the database of a dump, or else on a new one.
    pub async fn restored(dump: Option<Dump>, flags: &[&str]) -> Cluster {
        Cluster::in_folder(TempDir::new().unwrap(), dump, flags).await
    }

    pub async fn in_folder(folder: TempDir, dump: Option<Dump>, flags: &[&str]) -> Cluster {
        sqlx::any::install_default_drivers();
        let (database, nodes) = match std::env::var("SELUS_POSTGRES") {
            Ok(server) => (new_database(&server).await, 2),
            // After two slashes, sqlx's `Any` would take a Windows drive for a host.
            Err(_) => (format!("sqlite:{}/games.db", folder.path().display()), 1),
        };
        if let Some(dump) = dump {
            dump.restore(&database).await;
        }
        let flags = [&["--database", &database], flags].concat();
        // The nodes start together, to test that they all survive the race to set the database up.
        let nodes = std::thread::scope(|scope| {
            let start = |_| scope.spawn(|| Node::start(folder.path(), &flags));
            let starting: Vec<_> = (0..nodes).map(start).collect();
            starting.into_iter().map(|node| node.join().unwrap()).collect()
        });
        Cluster { nodes, folder, database }
    }

    /// A client of the first node.
    pub fn first_client(&self) -> Client {
        self.nodes[0].client()
    }

    /// A client of the other node, if there are two.
    pub fn second_client(&self) -> Client {
        self.nodes.last().unwrap().client()
    }

    /// Clients that take turns between the two nodes.
    pub fn clients(&self, count: usize) -> impl Iterator<Item = Client> {
        self.nodes.iter().cycle().take(count).map(Node::client)
    }

    /// Creates a game that no one has joined, and returns South.
    pub async fn host(&self) -> Player {
        Player::create(self.first_client(), new_game()).await
    }

    /// Creates a game, plays these moves, and returns South and North.
    pub async fn pair(&self, moves: &[&str]) -> [Player; 2] {
        let pair = self.pair_for(new_game()).await;
        for (ply, pit) in moves.iter().enumerate() {
            let turn = pair[0].fetch().await.record().unwrap().position().turn();
            pair[turn as usize].play(ply, pit).await.snapshot();
        }
        pair
    }

    /// Creates a game from `body`, and returns its creator and their guest.
    pub async fn pair_for(&self, body: Value) -> [Player; 2] {
        let host = Player::create(self.first_client(), body).await;
        let guest = Player::visitor(self.second_client(), host.code);
        guest.join().await.snapshot();
        [host, guest]
    }

    pub fn restart(&mut self) {
        for node in &mut self.nodes {
            node.restart();
        }
    }

    pub fn log(&self) -> String {
        read_log(&self.folder)
    }

    pub async fn connect(&self) -> AnyConnection {
        AnyConnection::connect(&self.database).await.unwrap()
    }

    /// Runs SQL directly on the database, and returns the number of rows that it changed.
    pub async fn sql(&self, sql: &str) -> u64 {
        let done = raw_sql(AssertSqlSafe(sql)).execute(&mut self.connect().await).await;
        done.unwrap().rows_affected()
    }

    /// The JSON that the database holds for a game.
    pub async fn stored(&self, code: GameCode) -> String {
        let select = query_scalar("SELECT game FROM games WHERE code = $1").bind(code.to_string());
        select.fetch_one(&mut self.connect().await).await.unwrap()
    }

    /// Moves a game's timestamps back, as if no one had visited it for `span`.
    pub async fn age(&self, code: GameCode, span: Duration) {
        let millis = i64::try_from(span.as_millis()).unwrap();
        let mut game: Value = serde_json::from_str(&self.stored(code).await).unwrap();
        for player in game["players"].as_object_mut().unwrap().values_mut() {
            if let Some(seen) = player.get_mut("seen") {
                *seen = (seen.as_i64().unwrap() - millis).into();
            }
        }
        for field in ["moved_at", "declined_at"] {
            if let Some(time) = game.get_mut(field) {
                *time = (time.as_i64().unwrap() - millis).into();
            }
        }
        let update = query(
            "UPDATE games SET revision = revision + 1, game = $1, written = written - $2 WHERE code = $3",
        );
        let update = update.bind(game.to_string()).bind(millis).bind(code.to_string());
        update.execute(&mut self.connect().await).await.unwrap();
    }
}

/// Dropping a PostgreSQL database at once, before it reaches the disk, is quicker than deleting
/// them all at the end.
impl Drop for Cluster {
    fn drop(&mut self) {
        self.nodes.clear();
        let Ok(server) = std::env::var("SELUS_POSTGRES") else { return };
        let (_, name) = self.database.rsplit_once('/').unwrap();
        let sql = format!("DROP DATABASE {name} WITH (FORCE)");
        // The test's own runtime cannot be blocked on from inside.
        let thread = std::thread::spawn(move || {
            tokio::runtime::Runtime::new().unwrap().block_on(administer(&server, sql))
        });
        thread.join().ok();
    }
}

async fn administer(server: &str, sql: String) {
    let mut connection = AnyConnection::connect(&format!("{server}/postgres")).await.unwrap();
    raw_sql(AssertSqlSafe(sql)).execute(&mut connection).await.unwrap();
}

async fn new_database(server: &str) -> String {
    let name = format!("selus_test_{:x}", rand::random::<u64>());
    administer(server, format!("CREATE DATABASE {name}")).await;
    format!("{server}/{name}")
}
