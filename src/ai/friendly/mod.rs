//! The guide and the companion are the friendly opponents. They aim at a result that suits the
//! other player, and not at the largest win.

mod expectimax;
#[cfg(test)]
mod tests;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::eval::{Centiseeds, ONE_SEED};
use super::levels::{opening_seeds_left, rng_for_move};
use super::search::{SearchLimits, SearchResult};
use crate::rules::{CAPTURE_SEEDS, MoveSummary, Position, Side};
use expectimax::{Expectimax, Penalty};

/// One move visits this many positions, as at level 5.
const NODES: u64 = 2_000;
/// Random noise of up to this much is added to a move's penalty, so that games vary.
const NOISE: Penalty = 60;
/// The noise grows by this much for each seed that the opening has left.
const OPENING_NOISE: Penalty = 30;

/// The guide aims to lose by this margin, give or take [`GUIDES_TOLERANCE`].
const GUIDES_LOSS: Centiseeds = 10 * ONE_SEED;
const GUIDES_TOLERANCE: Centiseeds = 2 * ONE_SEED;
/// The guide wants each side to capture once, so that a newcomer sees it happen both ways.
const EMPTY_BARN_PENALTY: Penalty = 3 * ONE_SEED;
/// While more seeds than this are loose, the guide takes no more than [`GUIDES_EARLY_BARN`].
const EARLY_LOOSE_SEEDS: u8 = 18;
/// Two captures show how it is done. More would dishearten a newcomer.
const GUIDES_EARLY_BARN: u8 = 2 * CAPTURE_SEEDS;

/// The least margin that wins, since margins are even.
const NARROWEST_WIN: Centiseeds = 2 * ONE_SEED;
/// The companion avoids a draw, because aiming at one would draw every third game.
const DRAW_PENALTY: Penalty = 3 * ONE_SEED;
/// The companion prefers a narrow loss to a narrow win by this much. This sets how often it loses.
const WIN_PENALTY: Penalty = 35;

/// A `FriendlyOpponent` is an opponent that does not try to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FriendlyOpponent {
    /// The guide loses a newcomer's first game clearly, but not heavily.
    Guide,
    /// The companion keeps the game close.
    Companion,
}

impl FriendlyOpponent {
    /// Returns its move, or `None` once the game is over. The move depends only on the arguments.
    /// Each depth's result goes to `report`, with the margin that this opponent expects.
    pub fn choose(
        self,
        position: &Position,
        seed: u64,
        limits: SearchLimits,
        report: impl FnMut(&SearchResult),
    ) -> Option<SearchResult> {
        let mut rng = rng_for_move(position, seed);
        let noise = NOISE + OPENING_NOISE * Penalty::from(opening_seeds_left(position));
        let search = Expectimax::new(self, *position);
        search.run(|| rng.random_range(0..=noise), limits.with_max_nodes(NODES), report)
    }

    /// Whether this opponent has captured as much as it should so early in the game.
    fn holds_back(self, position: &Position) -> bool {
        self == FriendlyOpponent::Guide
            && position.rules().has_wegs()
            && position.loose_seeds() > EARLY_LOOSE_SEEDS
            && position.setup().barns[position.turn()] >= GUIDES_EARLY_BARN
    }

    /// Keeps only the captures if one of them takes a single lap, as any other move would look like a
    /// gift. An opponent who holds back keeps the other moves, if there are any.
    fn plausible_moves(self, mut moves: Vec<MoveSummary>) -> Vec<MoveSummary> {
        if moves.iter().any(|it| self.holds_back(&it.before) && !it.captures()) {
            moves.retain(|it| !it.captures());
        } else if moves.iter().any(MoveSummary::captures_in_one_lap) {
            moves.retain(MoveSummary::captures);
        }
        moves
    }

    fn largest_intended_loss(self) -> Centiseeds {
        match self {
            FriendlyOpponent::Guide => GUIDES_LOSS + GUIDES_TOLERANCE,
            FriendlyOpponent::Companion => NARROWEST_WIN,
        }
    }

    /// Measures how far `position` is from the aim, if it is expected to end `margin` ahead.
    fn penalty(self, position: &Position, margin: Centiseeds) -> Penalty {
        match self {
            FriendlyOpponent::Guide => {
                let miss = ((margin + GUIDES_LOSS).abs() - GUIDES_TOLERANCE).max(0);
                let empty = |side| Penalty::from(position.setup().barns[side] == 0);
                miss + EMPTY_BARN_PENALTY * Side::BOTH.map(empty).iter().sum::<Penalty>()
            }
            FriendlyOpponent::Companion => {
                let too_wide = margin.abs() - NARROWEST_WIN;
                let miss =
                    if too_wide < 0 { DRAW_PENALTY * -too_wide / NARROWEST_WIN } else { too_wide };
                miss + if margin > 0 { WIN_PENALTY } else { 0 }
            }
        }
    }
}
