//! This module defines the command line. Its doc comments are the text of `--help`.

use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::time::Duration;

use axum::http::Uri;
use axum::http::uri::Authority;
use clap::{Args, Parser, Subcommand, value_parser};
use ipnet::IpNet;
use tracing::Level;

/// Referees live games of Selus, and serves the web game.
#[derive(Parser)]
#[command(name = "selus-server", version)]
pub struct ServerOptions {
    #[command(subcommand)]
    pub command: Option<ServerCommand>,
    /// Where to listen. Port 0 picks a free one
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:8080")]
    pub listen: SocketAddr,
    /// The built web game [default: dist, if it is there]
    ///
    /// Only web file types and the contents of .well-known are served. Other hidden files and
    /// SQLite databases never are. A file's .br or .gz copy is sent to browsers that accept it.
    /// Browsers cache a release's own folder permanently, and revalidate the rest.
    #[arg(long, value_name = "FOLDER")]
    pub site: Option<PathBuf>,
    /// The web game's address, if a static host serves it
    ///
    /// An invite's page, which names its host in a chat's preview, leads there. Without this flag
    /// it leads to the --site. With neither, invites have no page.
    #[arg(long, value_name = "URL", value_parser = public_url)]
    pub site_url: Option<String>,
    /// sqlite://FILE, or postgres://… for any number of nodes
    ///
    /// A PostgreSQL on another machine must show a valid certificate for its name. Add
    /// ?sslrootcert=FILE to the URL to trust your own issuer. An sslmode in the URL or in PGSSLMODE
    /// overrides this, such as disable on a private network.
    #[arg(long, global = true, value_name = "URL", default_value = "sqlite://selus.db")]
    pub database: String,
    /// The server URL that live.json gives [default: the URL that it was requested at]
    ///
    /// Without this flag, live.json gives the folder of the requesting page, or else the request's
    /// host. The desktop game has no page, so set it if the site is below a path, or if the proxy
    /// replaces Host or drops X-Forwarded-Proto. Rather than give 127.0.0.1 to a player behind a
    /// proxy, live.json returns 503.
    #[arg(long, value_name = "URL", value_parser = public_url)]
    pub public_url: Option<String>,
    /// Trust every peer as a proxy. Use this only if nothing else can reach the server
    #[arg(long)]
    pub trust_forwarded: bool,
    /// Proxies on other machines whose X-Forwarded-For is trusted, such as 10.0.0.5,172.16.0.0/12
    #[arg(long, value_name = "ADDRESSES", value_delimiter = ',', value_parser = network)]
    pub trusted_proxy: Vec<IpNet>,
    /// Push services that notifications may go to, besides Google's, Mozilla's, Apple's and Microsoft's
    #[arg(long, value_name = "HOSTS", value_delimiter = ',')]
    pub push_host: Vec<Authority>,
    /// Where to give /metrics, in Prometheus's format [default: 127.0.0.1:9464, if that is free]
    #[arg(long, value_name = "ADDRESS:PORT")]
    pub metrics: Option<SocketAddr>,
    /// Give no metrics
    #[arg(long, conflicts_with = "metrics")]
    pub no_metrics: bool,
    /// How much to log: error, warn, info, or debug for every request
    #[arg(long, value_name = "LEVEL", default_value = "warn")]
    pub log_level: Level,
    #[command(flatten, next_help_heading = "Limits")]
    pub limits: ServerLimits,
}

/// What the program does in place of serving.
#[derive(Subcommand)]
pub enum ServerCommand {
    /// Copies the SQLite database to a file, whether or not a server is using it
    Backup {
        /// The file to write. An existing file is replaced only by a complete copy
        file: PathBuf,
    },
}

/// The limits that flags can change.
#[derive(Clone, Copy, Args)]
pub struct ServerLimits {
    /// The size of a request's body
    #[arg(long, value_name = "N", default_value_t = 4096)]
    pub body_bytes: usize,
    /// Open connections on this node. More wait their turn
    ///
    /// Once half are taken, an address that holds a hundredth gets no more. A proxy's connections
    /// count against its clients, and this machine's against no one. A proxy that speaks HTTP/2 may
    /// have this many requests open.
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub connections: u32,
    /// Spectators who wait on one game, on this node
    #[arg(long, value_name = "N", default_value_t = 200)]
    pub watchers: u16,
    /// Games in the database
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    pub max_games: u32,
    /// New games from one address. 0 is no limit
    #[arg(long, value_name = "N", default_value_t = 30)]
    pub games_per_hour: u32,
    /// Wrong codes from one address. 0 is no limit
    ///
    /// Past the limit, an address finds only the games in which it has a seat. Requests from this
    /// machine may come through a tunnel, so they are slowed to five a second instead.
    #[arg(long, value_name = "N", default_value_t = 60)]
    pub wrong_codes_per_hour: u32,
    /// How long a game that no one has joined is kept after its creator's last visit
    #[arg(long, value_name = "N", default_value_t = 14, value_parser = value_parser!(u16).range(1..))]
    pub unjoined_days: u16,
    /// How long any other game is kept after its players' last visit
    #[arg(long, value_name = "N", default_value_t = 180, value_parser = value_parser!(u16).range(1..))]
    pub idle_days: u16,
    /// How long a poll waits for a change. The game times out after 35 s, so keep it to 30
    #[arg(long, value_name = "N", default_value_t = 25, value_parser = value_parser!(u16).range(1..))]
    poll_seconds: u16,
    /// How long a client may take to send a request's head or body, or leave a response unread
    #[arg(long, value_name = "N", default_value_t = 30, value_parser = value_parser!(u16).range(1..))]
    timeout_seconds: u16,
}

impl ServerLimits {
    pub fn poll_wait(&self) -> Duration {
        Duration::from_secs(self.poll_seconds.into())
    }

    pub fn timeout(&self) -> Duration {
        Duration::from_secs(self.timeout_seconds.into())
    }
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let network = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
    network.map_err(|_| "write an address such as 10.0.0.5, or a network such as 10.0.0.0/8")
}

fn public_url(text: &str) -> Result<String, &'static str> {
    let is_web = |url: Uri| matches!(url.scheme_str(), Some("http" | "https"));
    if text.parse().is_ok_and(is_web) {
        Ok(text.trim_end_matches('/').to_owned())
    } else {
        Err("write an address such as https://example.org")
    }
}
