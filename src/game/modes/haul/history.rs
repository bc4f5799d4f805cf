//! What the player has done in each haul.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::game::save::{self, Document, Merge, SaveStore};
use crate::haul::{HaulNumber, TRIES};
use crate::rules::Pit;
use crate::session::Game;

const DOCUMENT: &str = "hauls.json";

/// Every haul that the player has opened.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HaulHistory {
    hauls: BTreeMap<HaulNumber, HaulProgress>,
}

/// The player's tries at one haul.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HaulProgress {
    /// The most that the board gives. It is kept here, so that no result waits for the boards' file.
    pub best: u8,
    /// What each finished try has gained.
    pub gains: Vec<u8>,
    /// The moves of the try that is under way.
    pub moves: Vec<Pit>,
    /// Whether it was opened after its day, or first tried after the next, and so is no part of the streak.
    pub is_late: bool,
}

pub fn plugin(app: &mut App) {
    save::load_shared::<HaulHistory>(app, DOCUMENT);
}

impl Document for HaulHistory {}

impl Merge for HaulHistory {
    fn merge(&mut self, other: HaulHistory) {
        for (number, theirs) in other.hauls {
            if self.hauls.get(&number).is_none_or(|ours| theirs.outranks(ours)) {
                self.hauls.insert(number, theirs);
            }
        }
    }
}

impl HaulHistory {
    pub fn of(&self, number: HaulNumber) -> HaulProgress {
        self.hauls.get(&number).cloned().unwrap_or_default()
    }

    pub fn has_opened(&self, number: HaulNumber) -> bool {
        self.hauls.contains_key(&number)
    }

    /// Drops the moves of a try. Merging would bring them back, so they are written over.
    pub fn drop_moves(&mut self, number: HaulNumber, store: &mut SaveStore) {
        self.hauls.entry(number).or_default().moves.clear();
        store.save(DOCUMENT, self);
    }

    pub fn save(&mut self, number: HaulNumber, progress: HaulProgress, store: &mut SaveStore) {
        self.hauls.insert(number, progress);
        store.save_merged(DOCUMENT, self);
    }
}

impl HaulProgress {
    /// Takes in the last move of a try, which was made so many days after the haul's own.
    pub fn add_move(&mut self, game: &Game, days_after: u32) {
        // A haul that is opened on its day may run on past midnight.
        self.is_late |= days_after > 1 && self.gains.is_empty();
        self.moves = game.record.moves().to_vec();
        if !game.last_move().is_some_and(|last| last.moves_again()) {
            self.gains.push(game.position().gain_since(game.record.start()));
            self.moves.clear();
        }
    }

    pub fn is_begun(&self) -> bool {
        !self.gains.is_empty() || !self.moves.is_empty()
    }

    pub fn is_finished(&self) -> bool {
        self.has_found_best() || self.gains.len() >= TRIES
    }

    pub fn has_found_best(&self) -> bool {
        self.gains.contains(&self.best)
    }

    /// The most that a try has gained.
    pub fn top_gain(&self) -> u8 {
        self.gains.iter().copied().max().unwrap_or(0)
    }

    /// Which of a try's daisies are earned, in a row of `count`. Only the best turn earns the last.
    pub fn daisies(&self, gain: u8, count: u8) -> impl Iterator<Item = bool> + use<> {
        let [gain, best, count] = [gain, self.best, count].map(u16::from);
        (1..=count).map(move |daisy| count * gain >= daisy * best)
    }

    /// Of two results the better is kept, and otherwise the tries that have come further.
    fn outranks(&self, other: &HaulProgress) -> bool {
        let result = |it: &HaulProgress| {
            it.is_finished().then(|| (!it.is_late, it.top_gain(), Reverse(it.gains.len())))
        };
        let rank = |it: &HaulProgress| (result(it), it.gains.len(), it.moves.len());
        rank(self) > rank(other)
    }
}
