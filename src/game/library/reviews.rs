//! Saves a game's review. It is a field of the game's document, so backups include it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::GameLibrary;
use super::stored::SavedGame;
use crate::ai::advisor::{MoveReview, Value};
use crate::ai::review::{GameAnalysis, ProofProgress};
use crate::game::save::{Document, Upgrade};
use crate::rules::Pit;
use crate::session::Game;

/// A saved [`MoveReview`]: the move played, the best move, its margin, whether that is exact, the
/// margin lost, and whether that is exact.
#[derive(Serialize, Deserialize)]
struct SavedMoveReview(Pit, Pit, i8, bool, u8, bool);

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedReview {
    review: Vec<SavedMoveReview>,
    /// The reviews of a match's later rounds, by round. The first round's is in `review`.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    later_reviews: BTreeMap<usize, Vec<SavedMoveReview>>,
    /// How far the proofs of each round's positions have come, by round.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    proofs: BTreeMap<usize, Vec<ProofProgress>>,
}

impl Document for SavedReview {
    const UPGRADES: &[Upgrade] = SavedGame::UPGRADES;
    /// A review can be made again, so a damaged one must never make its game unreadable.
    const IS_LENIENT: bool = true;
}

impl SavedReview {
    fn of_round(&mut self, round: usize) -> &mut Vec<SavedMoveReview> {
        if round == 0 { &mut self.review } else { self.later_reviews.entry(round).or_default() }
    }
}

/// In both methods, `game` holds only the one round.
impl GameLibrary<'_> {
    /// The saved analysis, as far as the game still has the moves that they are on.
    pub fn load_review(&mut self, game: &Game, round: usize) -> GameAnalysis {
        let mut saved: SavedReview = self.store.load(&game.id.document()).unwrap_or_default();
        let if_valid = |(ply, SavedMoveReview(played, best, margin, is_proved, lost, exact))| {
            let is_valid = game.record.moves().get(ply) == Some(&played)
                && game.record.position_at(ply).check(best).is_ok();
            let value = Value { margin, exact: is_proved };
            is_valid.then_some(MoveReview::new(best, value, lost, exact))
        };
        let verdicts =
            Vec::from_iter(saved.of_round(round).drain(..).enumerate().map_while(if_valid));
        GameAnalysis::new(
            game.record.clone(),
            &verdicts,
            &saved.proofs.remove(&round).unwrap_or_default(),
        )
    }

    /// Saves the analysis once every move has a verdict, unless the game itself is not saved.
    pub fn save_review(&mut self, game: &Game, round: usize, analysis: &GameAnalysis) {
        let Some(verdicts) = analysis.verdicts() else { return };
        let to_saved = |(&played, MoveReview { best, value, lost, exact, .. })| {
            SavedMoveReview(played, best, value.margin, value.exact, lost, exact)
        };
        let review = game.record.moves().iter().zip(verdicts).map(to_saved).collect();
        if SavedGame::load(&mut self.store, game.id).is_some() {
            let mut saved: SavedReview = self.store.load(&game.id.document()).unwrap_or_default();
            *saved.of_round(round) = review;
            saved.proofs.insert(round, analysis.progress().to_vec());
            self.store.save(&game.id.document(), &saved);
        }
    }
}
