//! The rivals' ratings, in the ladder's order. The example `ladder` prints this file.

pub const RATINGS: [u16; 12] = [180, 800, 840, 970, 1070, 1150, 1270, 1350, 1480, 1510, 1640, 1960];
