//! The ladder: the twelve rivals that the computer plays as, and the player's rank among them.

mod rank;
mod ratings;
mod reactions;
mod rival;

pub use rank::Rank;
pub use reactions::{Line, Mood, Reaction};
pub use rival::Rival;
