//! The server's log goes through `tracing` to standard error. It never has a player's name or token.

use std::fmt::Display;
use std::io;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::lock;

const REPEAT_INTERVAL: Duration = Duration::from_secs(60);

/// Only the server's own events are written, as a library's might hold a request's contents.
pub fn start(level: Level) {
    // The report of a failed write would panic when standard error is closed.
    let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr).log_internal_errors(false);
    let own_events = Targets::new().with_target(env!("CARGO_CRATE_NAME"), level);
    tracing_subscriber::registry().with(lines.with_target(false)).with(own_events).init();
}

/// A throttled log reports at most once a minute, so that requests cannot flood the log.
#[derive(Default)]
pub struct ThrottledLog {
    last_report: Mutex<Option<Instant>>,
}

impl ThrottledLog {
    pub fn report(&self, problem: impl Display) {
        let mut last_report = lock(&self.last_report);
        if last_report.is_none_or(|time| time.elapsed() >= REPEAT_INTERVAL) {
            *last_report = Some(Instant::now());
            tracing::warn!("{problem}");
        }
    }
}
