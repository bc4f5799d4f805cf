//! The guide and the companion: opponents that play for a result that suits the other player.

mod steering;
#[cfg(test)]
mod tests;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::eval::{Centiseeds, SEED};
use super::levels::opening_seeds;
use super::search::{self, Limits, Line};
use crate::rules::{Position, Side};
use steering::{Regret, Steering};

/// The positions that one move visits: as many as at level 5.
const NODES: u64 = 2_000;
/// The most that a move is fancied by, which makes games vary.
const WHIM: Regret = 60;
/// What is added to that for each seed that the opening has left.
const DARING: Regret = 30;

/// The margin that the guide would like to lose by, and how far off it may be without caring.
const GUIDES_LOSS: Centiseeds = 10 * SEED;
const GUIDES_LEEWAY: Centiseeds = 2 * SEED;
/// What the guide gives up to have each side capture once, so that a newcomer sees both.
const EMPTY_BARN: Regret = 3 * SEED;

/// The least margin that wins, since margins are even.
const NARROW: Centiseeds = 2 * SEED;
/// How little the companion likes a draw. Aiming at one would draw every third game.
const DRAW: Regret = 3 * SEED;
/// How much more it likes a narrow loss than a narrow win. This sets how often it is beaten.
const GENEROSITY: Regret = 35;

/// An opponent that is not out to win. It keeps nothing between moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Partner {
    /// Loses a newcomer's first game clearly, but not by a rout.
    Guide,
    /// Keeps the game close.
    Companion,
}

impl Partner {
    /// Its move, or `None` once the game is over. It depends on nothing but the arguments. Each
    /// depth's line goes to `report`, with the margin that it expects.
    pub fn choose(
        self,
        position: &Position,
        seed: u64,
        limits: Limits,
        report: impl FnMut(&Line),
    ) -> Option<Line> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed ^ search::key(position));
        let whim = WHIM + DARING * Regret::from(opening_seeds(position));
        let regret = |at: &Position, margin| self.regret(at, margin);
        let steering = Steering::new(position, self.widest_welcome_loss(), regret);
        steering.run(|| rng.random_range(0..=whim), limits.within(NODES), report)
    }

    fn widest_welcome_loss(self) -> Centiseeds {
        match self {
            Partner::Guide => GUIDES_LOSS + GUIDES_LEEWAY,
            Partner::Companion => NARROW,
        }
    }

    /// How far from its wishes `position` is, where it expects to end `margin` ahead.
    fn regret(self, position: &Position, margin: Centiseeds) -> Regret {
        match self {
            Partner::Guide => {
                let miss = ((margin + GUIDES_LOSS).abs() - GUIDES_LEEWAY).max(0);
                let empty = |side| Regret::from(position.setup().barns[side] == 0);
                miss + EMPTY_BARN * Side::BOTH.map(empty).iter().sum::<Regret>()
            }
            Partner::Companion => {
                let too_wide = margin.abs() - NARROW;
                let miss = if too_wide < 0 { DRAW * -too_wide / NARROW } else { too_wide };
                miss + if margin > 0 { GENEROSITY } else { 0 }
            }
        }
    }
}
