//! The rivals' ratings, in the ladder's order. The example `ladder` prints this file.

pub const RATINGS: [u16; 12] = [250, 800, 840, 970, 1080, 1150, 1270, 1360, 1490, 1520, 1640, 1900];
