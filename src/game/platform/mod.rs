//! The only place that knows the desktop from the web.

#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
mod inbox;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use desktop::{entropy, run, site};
pub use inbox::Inbox;
#[cfg(target_arch = "wasm32")]
pub use web::{entropy, run, site};

/// Milliseconds since 1970.
pub fn now_millis() -> u64 {
    web_time::SystemTime::now()
        .duration_since(web_time::UNIX_EPOCH)
        .map_or(0, |since| since.as_millis() as u64)
}

/// The day at Greenwich, such as `2026-12-25`.
pub fn date(millis: u64) -> String {
    let moment = time::OffsetDateTime::from_unix_timestamp((millis / 1000) as i64);
    moment.map(|moment| moment.date().to_string()).unwrap_or_default()
}
