//! The whole game through its real systems, with no window. A feature's own tests are in its folder.

mod cost;
mod driver;
mod fit;
mod input;
mod saves;
mod soak;
mod sowing;

pub use driver::Driver;
pub use fit::assert_fits;
pub use saves::released;

/// Ends 25-29.
pub const GAME: &str = "f1 a3 e1 f3 f2 f1 b2 e2 e3 b1 a3 e2 d3 c1 f3 f1 a2 a1 b2 e2 e3 c1 d3";
