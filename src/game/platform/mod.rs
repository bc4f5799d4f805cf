//! The only place that knows the desktop from the web.

#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
#[cfg(target_arch = "wasm32")]
mod web;

use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;
use bevy::render::RenderPlugin;

#[cfg(not(target_arch = "wasm32"))]
pub use desktop::run;
#[cfg(target_arch = "wasm32")]
pub use web::run;

use super::theme::say;
use super::ui::{Notice, Tone};

/// Bevy's plugins as the game needs them on every platform.
pub fn engine(window: Window, render: RenderPlugin) -> PluginGroupBuilder {
    let primary_window = Some(Window { title: "Selus".into(), ..window });
    DefaultPlugins
        .set(WindowPlugin { primary_window, ..default() })
        // Nothing would wake a sleeping game when a pipeline became ready.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..render })
}

fn confirmation(key: &'static str) -> Notice {
    Notice::keyed(Tone::Confirmation, key)
}

/// A file or the clipboard failed.
fn failure(cause: impl ToString) -> Notice {
    let cause = cause.to_string();
    Notice::new(Tone::Trouble, move |words| say!(words, "notice-failed", cause = &cause))
}
