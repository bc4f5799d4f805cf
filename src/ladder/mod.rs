//! The ladder: the twelve rivals that the computer plays as, and the player's rating among them.

mod player_rating;
mod ratings;
mod reactions;
mod rival;

pub use player_rating::PlayerRating;
pub use reactions::{Line, Mood, Reaction};
pub use rival::Rival;
