//! The only place that knows the desktop from the web.

pub mod audio;
#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
mod engine;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use desktop::run;
pub use engine::{engine, renderer};
#[cfg(target_arch = "wasm32")]
pub use web::run;

use super::theme::say;
use super::ui::{Notice, Tone};

fn confirmation(key: &'static str) -> Notice {
    Notice::keyed(Tone::Confirmation, key)
}

/// The notice that a file or the clipboard has failed.
fn failure(cause: impl ToString) -> Notice {
    let cause = cause.to_string();
    Notice::new(Tone::Error, move |words| say!(words, "notice-failed", cause = &cause))
}
