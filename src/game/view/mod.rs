//! Views: the title screen, the running game, and whatever is open over it, such as a puzzle.
//!
//! A view is an entity. It has a [`Session`], a [`Presentation`], [`Annotations`], and the component
//! of its mode. The board shows the view that is marked [`Front`]. Shared code reads it through
//! [`Views`], and a mode reaches its own through [`FrontView`], which skips the system or observer
//! while another mode is in front.

mod ai_queue;
pub mod bookmark;
mod commands;
mod components;
mod data_files;
pub mod diagram;
mod factory;
mod fresh_boards;
mod help;
mod navigation;
mod place;
mod reading;
mod threats;

use bevy::prelude::*;

pub use ai_queue::{AiClient, AiQueue, BackgroundAnswer, add_ai_client};
pub use bookmark::add_bookmark;
pub use commands::{AskHint, BoardTouched, FinishGame, NextRound, ReplayMove, TouchPlace};
pub use components::{
    Annotations, Draft, Explanation, Front, FrontView, Naming, PanelHeight, Presentation, Running,
    RunningView, Suggestion, SuggestionKind,
};
pub use data_files::{DataFiles, FetchedFiles};
pub use factory::GameFactory;
pub use fresh_boards::GameStarter;
pub use help::HelpUsed;
pub use navigation::{
    CloseView, GoHome, Navigation, OpenAsPuzzle, OpenHaul, OpenMoment, PlayNextRival, PlayRival,
    StartGame, StartGameFromForm, ViewStack, set_home,
};
pub use place::Place;
pub use reading::{View, ViewChanges, Views, counted_out, is_in_front, views_changed};
pub use threats::{ShowThreat, Threat};

pub fn plugin(app: &mut App) {
    app.init_resource::<GameFactory>().add_plugins((bookmark::plugin, data_files::plugin));
    app.add_plugins((commands::plugin, help::plugin, navigation::plugin, ai_queue::plugin));
}
