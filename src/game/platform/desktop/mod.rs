//! The desktop: a window, a folder of saves, a thread for the AI.

mod access;
mod command_line;
mod errands;
pub mod events;
pub mod folder;
mod speaker;
pub mod thread;

use std::hash::{BuildHasher, RandomState};
use std::process::ExitCode;

use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::window::WindowResizeConstraints;

use super::Inbox;
use crate::game::actions::{Action, Environment};
use crate::game::save::Vault;
use crate::game::theme::words::Language;
use crate::game::turn::Thinker;

pub fn entropy() -> u64 {
    RandomState::new().hash_one(std::process::id())
}

/// Where the web game is published, if the build was told. Links start with it.
pub fn site() -> String {
    option_env!("SELUS_SITE").unwrap_or_default().to_owned()
}

pub fn run() -> ExitCode {
    let launch = match command_line::read() {
        Ok(launch) => launch,
        Err(cause) => {
            eprintln!("selus: {cause}");
            return ExitCode::FAILURE;
        }
    };
    explain_missing_hardware();

    let window = Window {
        name: Some("selus".into()),
        resize_constraints: WindowResizeConstraints {
            min_width: 300.0,
            min_height: 300.0,
            ..default()
        },
        ..default()
    };
    let engine = crate::game::engine(window, default())
        .set(LogPlugin {
            level: bevy::log::Level::ERROR,
            filter: "error,sctk_adwaita=off".into(),
            ..default()
        })
        // It would show each input a frame late, and the last one only on the next wake.
        .disable::<PipelinedRenderingPlugin>();
    let mut app = App::new();
    app.add_plugins(engine);

    let environment = Environment {
        system_language: Language::of_system(),
        forced_language: launch.language,
        prefers_reduced_motion: false,
    };
    crate::game::install(
        &mut app,
        Vault::new(folder::Folder::of_user()),
        environment,
        launch.seed.unwrap_or_else(entropy),
    );
    let inbox = Inbox::install(&mut app);
    if let Some(link) = launch.game {
        inbox.post(Action::from(Ok(link)));
    }
    app.insert_resource(Thinker::new(thread::ThreadBrain::spawn(inbox))).add_plugins((
        events::plugin,
        errands::plugin,
        speaker::plugin,
        access::plugin,
    ));
    if app.run().is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Bevy reports a missing display or graphics driver only by panicking. Those are no bugs, so they
/// get one plain line.
fn explain_missing_hardware() {
    const CAUSES: [(&str, &str); 3] = [
        ("Failed to build event loop", "no display to open a window on (selus-engine needs none)"),
        (
            "Unable to find a GPU",
            "no graphics driver found (on Debian, install mesa-vulkan-drivers)",
        ),
        ("libxkbcommon", "the keyboard library is missing (on Debian, install libxkbcommon-x11-0)"),
    ];
    let report_bug = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        match CAUSES.iter().find(|(symptom, _)| message.contains(symptom)) {
            Some((_, cause)) => {
                eprintln!("selus: {cause}");
                std::process::exit(1);
            }
            None => report_bug(panic),
        }
    }));
}
