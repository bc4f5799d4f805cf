//! How the game looks, reads and sounds.

pub mod fonts;
pub mod palette;
pub mod sound;
pub mod words;
