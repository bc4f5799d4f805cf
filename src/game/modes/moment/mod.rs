//! A game's best moment: the card that a player sends, and the board on which a friend tries to find it.
//!
//! `moment` chooses the moment, and reads and writes its link.

mod card;
mod finding;
mod recording;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub use card::share_button;

use crate::game::theme::{Words, say};
use crate::moment::MomentGoal;

pub fn plugin(app: &mut App) {
    app.add_plugins((card::plugin, recording::plugin, finding::plugin));
}

/// A message whose text depends on the kind of goal, with `size` as its number.
fn about_goal(words: &Words, key: &str, goal: MomentGoal, size: u8) -> String {
    let kind = match goal {
        MomentGoal::Relay(_) => "relay",
        MomentGoal::Gain(_) => "gain",
    };
    say!(words, key, kind, size)
}
