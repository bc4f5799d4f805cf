//! The computer: its search, its solver and its levels. No Bevy.

#[doc(hidden)]
pub mod perfect;
#[doc(hidden)]
pub mod solver;
