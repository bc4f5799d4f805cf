//! The levels: each a budget of work and a way of going wrong.
//!
//! Weak levels err as people do. They lose track of a long relay, do not look for the reply, and
//! fancy some moves for no reason. But they take a capture that is in plain sight.

use rand::{Rng, RngExt};

use super::eval::{self, Centiseeds};
use super::preview::Preview;
use super::search::{Limits, MAX_DEPTH, Outlook};
use crate::record::Level;
use crate::rules::{LAP_LIMIT, Pit, Position};

/// The opening lasts while more seeds than this are loose.
const OPENING_SEEDS: u8 = 36;

/// How one level thinks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    /// The moves that it looks ahead.
    depth: u8,
    /// The positions that it visits.
    nodes: u64,
    /// The laps of a move that it can follow.
    laps: u8,
    /// The most that it fancies a move by, which also makes its games vary.
    whim: Centiseeds,
    /// What is added to that for each loose seed above [`OPENING_SEEDS`]. Without it a level would
    /// play one opening, and win or lose by that alone.
    daring: Centiseeds,
    /// Whether it always captures when a single lap would.
    grabs: bool,
}

#[rustfmt::skip]
const STYLES: [Style; 6] = [
    Style { depth: 1,         nodes: 10,      laps: 1,         whim: 3_000, daring: 60, grabs: true },
    Style { depth: 1,         nodes: 10,      laps: 2,         whim: 500,   daring: 60, grabs: true },
    Style { depth: 2,         nodes: 100,     laps: 4,         whim: 300,   daring: 60, grabs: true },
    Style { depth: 4,         nodes: 600,     laps: 6,         whim: 150,   daring: 40, grabs: false },
    Style { depth: MAX_DEPTH, nodes: 2_000,   laps: LAP_LIMIT, whim: 100,   daring: 60, grabs: false },
    // Only where neither the book nor a proof decides.
    Style { depth: MAX_DEPTH, nodes: 400_000, laps: LAP_LIMIT, whim: 20,    daring: 2,  grabs: false },
];

impl Style {
    pub fn of(level: Level) -> Style {
        STYLES[usize::from(level.number()) - 1]
    }

    /// As [`Style::of`], but the strongest level too has whim enough for each seed to give another
    /// game. With its own, it plays itself in only two or three ways.
    pub fn varied(level: Level) -> Style {
        match level {
            Level::STRONGEST => Style { whim: 300, daring: 60, ..Style::of(level) },
            _ => Style::of(level),
        }
    }

    /// The tighter of `limits` and this level's own.
    pub fn budget(self, limits: Limits) -> Limits {
        Limits { depth: limits.depth.min(self.depth), ..limits.within(self.nodes) }
    }

    /// How this level sees `position`.
    pub fn outlook(self, position: &Position, rng: &mut impl Rng) -> Outlook<'static> {
        let must_capture =
            self.grabs && position.moves().any(|pit| capture_laps(position, pit) == Some(1));
        let tempting =
            |&pit: &Pit| capture_laps(position, pit).is_some_and(|laps| laps <= self.laps);
        let moves = position.moves().filter(|pit| !must_capture || tempting(pit));
        self.outlook_on(moves, position, rng)
    }

    /// How this level sees `position` when it considers only `moves`.
    pub fn outlook_on(
        self,
        moves: impl IntoIterator<Item = Pit>,
        position: &Position,
        rng: &mut impl Rng,
    ) -> Outlook<'static> {
        let mut outlook = Outlook { laps: self.laps, ..Outlook::clear(position, moves) };
        let whim = self.whim + self.daring * Centiseeds::from(opening_seeds(position));
        for (_, liking) in &mut outlook.candidates {
            *liking = rng.random_range(0..=whim);
        }
        outlook
    }
}

/// How much of the opening is left: the loose seeds above [`OPENING_SEEDS`].
pub(super) fn opening_seeds(position: &Position) -> u8 {
    eval::loose_seeds(position).saturating_sub(OPENING_SEEDS)
}

/// The laps up to a move's first capture, if it makes one.
fn capture_laps(position: &Position, pit: Pit) -> Option<u8> {
    Preview::of(position, pit)?.capturing_lap
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::sync::atomic::AtomicBool;

    use super::*;
    use crate::ai::Computer;
    use crate::ai::testing::random_games;

    fn choose(computer: &mut Computer, position: &Position, level: u8, seed: u64) -> Pit {
        let (level, stop) = (level.try_into().unwrap(), AtomicBool::new(false));
        computer.choose(position, level, seed, Limits::until(&stop), |_| {}).unwrap().best
    }

    #[test]
    fn the_gentlest_levels_take_a_capture_in_plain_sight() {
        let mut computer = Computer::default();
        let mut chances = 0;
        for (position, seed) in random_games(3).flatten().zip(0..) {
            if position.moves().any(|pit| capture_laps(&position, pit) == Some(1)) {
                chances += 1;
                for level in 1..=3 {
                    let pit = choose(&mut computer, &position, level, seed);
                    assert!(capture_laps(&position, pit).is_some(), "{pit} in {position}");
                }
            }
        }
        assert!(chances > 100, "{chances}");
    }

    #[test]
    fn the_seed_alone_decides_how_a_game_goes() {
        let mut computer = Computer::default();
        let mut opening = |level, seed| {
            let start = Position::start(Default::default());
            (0..10).fold(start, |at, _| at.play(choose(&mut computer, &at, level, seed)).unwrap())
        };
        for level in 1..=5 {
            let games: Vec<Position> = (0..6).map(|seed| opening(level, seed)).collect();
            assert_eq!(opening(level, 0), games[0]);
            assert!(games.iter().collect::<HashSet<_>>().len() >= 3, "level {level}");
        }
    }
}
