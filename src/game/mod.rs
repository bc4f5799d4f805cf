//! The game itself: everything that uses Bevy. No part of the API; it is public for `main.rs`.

mod actions;
mod art;
mod board;
mod notice;
mod platform;
mod redraw;
mod save;
mod screens;
mod table;
#[cfg(test)]
mod tests;
mod theme;
mod turn;
mod ui;

use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy_tweening::{AnimationSystem, TweeningPlugin};
use rand::SeedableRng;

pub use art::paint_icon;
pub use platform::run;

use actions::{Dice, Environment};
use theme::words::Words;

/// The order of one frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    /// Pointers, keys and screen readers become actions.
    Input,
    /// Actions change the table.
    Act,
    /// The AI is asked and heard, and automatic moves are played.
    Think,
    /// What changed is saved before anything is shown of it.
    Save,
    /// The sowing's steps are scheduled, and the hand lifts and drops.
    Sow,
    /// Wegs and captures are resolved.
    Capture,
    /// The board catches up with the table.
    Resolve,
    /// Whatever changed places starts its tween.
    Launch,
    /// Sprites and the interface take their poses.
    Draw,
}

/// Bevy's plugins as the game needs them on every platform.
fn engine(window: Window, render: RenderPlugin) -> bevy::app::PluginGroupBuilder {
    DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(Window { title: "Selus".into(), ..window }),
            ..default()
        })
        // Nothing would wake a sleeping game when a pipeline became ready.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..render })
}

/// Adds the game to an app that has Bevy's plugins.
fn install(app: &mut App, vault: save::Vault, environment: Environment, seed: u64) {
    use Phase::*;
    app.add_plugins(TweeningPlugin)
        .configure_sets(
            Update,
            (
                Input,
                Act,
                Think,
                Save,
                Sow,
                Capture,
                Resolve,
                Launch,
                AnimationSystem::AnimationUpdate,
                Draw,
            )
                .chain(),
        )
        .insert_resource(ClearColor(theme::palette::NIGHT))
        .insert_resource(Words::new(environment.system_language))
        .insert_resource(environment)
        .insert_resource(Dice(SeedableRng::seed_from_u64(seed)))
        .init_resource::<theme::fonts::Fonts>()
        .init_resource::<art::Art>()
        .add_plugins((
            actions::plugin,
            ui::plugin,
            turn::plugin,
            board::plugin,
            screens::plugin,
            redraw::plugin,
        ));
    save::install(app, vault);
}
