//! The player's figures: results by rival, accuracy over time, and their best moves.

mod card;
mod highlights;
mod replay;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub use card::StatisticsMenu;
pub use highlights::{AnalyseGames, BestMove, Highlights};
pub use replay::WatchHighlight;

use crate::game::ui::add_menu;

pub fn plugin(app: &mut App) {
    app.add_plugins((highlights::plugin, replay::plugin));
    add_menu(app, card::card);
}
