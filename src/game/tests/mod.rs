//! The whole game through its real systems, with no window. A feature's own tests are in its folder.

mod cost;
mod devices;
mod disk;
mod driver;
mod fit;
mod input;
mod moments;
mod names;
mod presses;
mod saves;
mod soak;
mod sowing;

pub use driver::Driver;
pub use fit::assert_tour_fits;
pub use saves::released;

/// Against level 1, a1 wins it.
pub const ALMOST_WON: &str =
    "#south=human&north=1&moves=a1f3f1a2b1d3c1a1a2a3f2e2a3b1b2b3e2a2b1e3a1c2a3f2a2e1b2f2a1c2";

/// Ends 25-29.
pub const GAME: &str = "f1 a3 e1 f3 f2 f1 b2 e2 e3 b1 a3 e2 d3 c1 f3 f1 a2 a1 b2 e2 e3 c1 d3";
