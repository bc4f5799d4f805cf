//! A feat is the extra goal that earns a challenge's third medal.

use serde::Deserialize;

use super::seeds_to_lead_by;
use crate::ai::highlights::{chain_ending_at, moves_of};
use crate::record::Record;
use crate::rules::{CAPTURE_SEEDS, Position, SEEDS, Side, WEG_SEEDS};

/// A `Feat` is an extra goal in a challenge. Its number is the least that will do.
///
/// What a set position already holds counts only towards a margin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Feat {
    /// The final margin. Its progress is the player's score, which is what the screen shows.
    Margin(u8),
    /// The laps of one move.
    Relay(u8),
    /// The captures of one turn.
    Chain(u8),
    /// The wegs made.
    Wegs(u8),
    /// The seeds captured.
    Captured(u8),
    /// The opponent never captures. Its progress is always 0 of 0.
    #[serde(rename = "unrobbed")]
    NoSeedsLost,
}

/// A `FeatProgress` says how a feat stands at one moment of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FeatProgress {
    /// It can exceed `needed`. Only a score can fall again.
    pub so_far: u8,
    pub needed: u8,
    /// Whether the feat is plainly out of reach, however the game goes on.
    pub has_failed: bool,
}

impl FeatProgress {
    /// Returns whether the feat is done as the game stands. The medal also needs a win.
    pub fn is_met(self) -> bool {
        !self.has_failed && self.so_far >= self.needed
    }
}

impl Feat {
    /// Returns how the feat stands for `side` after the first `ply` moves of a single game.
    pub fn progress(self, record: &Record, side: Side, ply: usize) -> FeatProgress {
        let position = record.position_at(ply);
        let moves = |side| moves_of(record, side).take_while(|&(at, _)| at < ply);
        let own = || moves(side).map(|(_, played)| played);
        let (so_far, needed) = match self {
            Feat::Margin(margin) => {
                (position.score().of(side).total(), seeds_to_lead_by(margin, SEEDS))
            }
            Feat::Relay(laps) => (own().map(|it| it.lap_count).max().unwrap_or(0), laps),
            Feat::Chain(captures) => {
                let chains = moves(side).filter_map(|(at, _)| chain_ending_at(record, at));
                (chains.map(|chain| chain.size).max().unwrap_or(0), captures)
            }
            Feat::Wegs(wegs) => (own().map(|it| u8::from(it.makes_weg())).sum(), wegs),
            Feat::Captured(seeds) => (own().map(|it| it.captured_seeds).sum(), seeds),
            Feat::NoSeedsLost => (0, 0),
        };
        let has_ended = record.is_over() && ply >= record.moves().len();
        let most = if has_ended { so_far } else { self.upper_bound(so_far, position, side) };
        let is_robbed = self == Feat::NoSeedsLost && moves(!side).any(|(_, it)| it.captures());
        FeatProgress { so_far, needed, has_failed: most < needed || is_robbed }
    }

    /// Returns a count that no play from `position` can exceed. A barn never shrinks, each capture
    /// and each weg uses up loose seeds, and no seed becomes loose again.
    fn upper_bound(self, so_far: u8, position: &Position, side: Side) -> u8 {
        match self {
            Feat::Margin(_) => SEEDS - position.score().of(!side).barn,
            Feat::Wegs(_) => so_far + position.loose_seeds() / WEG_SEEDS,
            Feat::Captured(_) => so_far + position.loose_seeds() * CAPTURE_SEEDS,
            Feat::Relay(_) | Feat::Chain(_) | Feat::NoSeedsLost => u8::MAX,
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::IteratorRandom;

    use super::*;
    use crate::ai::highlights::{longest_chain, longest_relay};
    use crate::rules::{Pit, Rules};

    fn random_game(rules: Rules, seed: u64) -> Record {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut record = Record::new(Position::start(rules));
        while let Some(pit) = record.position().moves().choose(&mut rng) {
            record.push(pit).unwrap();
        }
        record
    }

    /// Returns a game in which both sides capture. Under these rules every weg stays to the end.
    fn with_captures() -> Record {
        let mut games = (0..20).map(|seed| random_game("massawa".parse().unwrap(), seed));
        let has_captured = |game: &Record, side| game.position().score().of(side).barn > 0;
        games.find(|it| Side::BOTH.iter().all(|&side| has_captured(it, side))).unwrap()
    }

    #[test]
    fn a_feat_is_met_at_its_size_and_not_above() {
        let record = with_captures();
        let end = record.position();
        let side = end.score().leader().unwrap();
        let is_met = |feat: Feat| feat.progress(&record, side, record.moves().len()).is_met();
        let most = |feat: fn(u8) -> Feat| (1..=54).take_while(|&it| is_met(feat(it))).last();
        let wegs = Pit::all().filter(|&pit| end.weg(pit) == Some(side)).count();
        assert_eq!(most(Feat::Margin), Some(end.score().margin(side) as u8));
        assert_eq!(most(Feat::Wegs), Some(wegs as u8));
        assert_eq!(most(Feat::Captured), Some(end.setup().barns[side]));
        assert_eq!(most(Feat::Relay), longest_relay(&record, side).map(|it| it.size));
        assert_eq!(most(Feat::Chain), longest_chain(&record, side).map(|it| it.size));
    }

    #[test]
    fn progress_counts_only_the_moves_that_are_on_the_board() {
        let record = with_captures();
        for ply in 0..=record.moves().len() {
            let barns = record.position_at(ply).setup().barns;
            let progress = |feat: Feat| feat.progress(&record, Side::South, ply);
            assert_eq!(progress(Feat::Captured(2)).so_far, barns.south);
            assert_eq!(progress(Feat::NoSeedsLost).has_failed, barns.north > 0);
        }
    }

    #[test]
    fn a_failure_is_final_and_by_the_end_every_feat_has_failed_or_is_met() {
        let feats = [Feat::Margin(30), Feat::Wegs(4), Feat::Captured(14), Feat::NoSeedsLost];
        let mut early_failures = [0; 4];
        for (rules, seed) in Rules::all().flat_map(|rules| [rules; 2]).zip(0..) {
            let record = random_game(rules, seed);
            for (feat, early) in feats.into_iter().zip(&mut early_failures) {
                let end = record.moves().len();
                let progress = |ply| feat.progress(&record, Side::South, ply);
                assert!((0..=end).map(|ply| progress(ply).has_failed).is_sorted(), "{feat:?}");
                assert_ne!(progress(end).has_failed, progress(end).is_met(), "{feat:?}");
                *early += u8::from(progress(end - 1).has_failed);
            }
        }
        assert!(!early_failures.contains(&0), "{early_failures:?}");
    }
}
