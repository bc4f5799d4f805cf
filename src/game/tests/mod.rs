//! The whole game through its real systems, with no window.

mod cost;
mod driver;
mod fit;
mod games;
mod input;
mod saving;
mod soak;
mod teaching;
mod text;
