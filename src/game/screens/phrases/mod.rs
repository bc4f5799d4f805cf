//! Puts the game into words. Every sentence comes from the Fluent files.

mod names;
mod narration;
mod trouble;

pub use names::score_from;
