//! A game's history and who plays it, as a `.selus` record or a link. No Bevy.

mod player;

pub use player::{Level, LevelError, Player, PlayerError};
