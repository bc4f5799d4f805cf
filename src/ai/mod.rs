//! The computer: its search, its solver and its levels. No Bevy.

#[doc(hidden)]
pub mod advisor;
#[doc(hidden)]
pub mod book;
pub(crate) mod computer;
#[doc(hidden)]
pub mod eval;
#[doc(hidden)]
pub mod exploits;
mod levels;
#[doc(hidden)]
pub mod local;
#[doc(hidden)]
pub mod opponent;
#[doc(hidden)]
pub mod partner;
#[doc(hidden)]
pub mod perfect;
mod ponder;
#[doc(hidden)]
pub mod preview;
#[doc(hidden)]
pub mod puzzles;
#[doc(hidden)]
pub mod search;
#[doc(hidden)]
pub mod solver;
#[doc(hidden)]
pub mod story;
#[cfg(test)]
mod testing;

pub(crate) use computer::Computer;
