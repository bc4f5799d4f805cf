//! The saved games. Each is a document of its own, so that two windows never share one.

use std::cmp::Reverse;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Vault;
use crate::game::platform;
use crate::game::table::Game;
use crate::record::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameId(u64);

impl GameId {
    pub fn document(self) -> String {
        format!("game-{:016x}.json", self.0)
    }

    pub fn from_document(name: &str) -> Option<GameId> {
        let digits = name.strip_prefix("game-")?.strip_suffix(".json")?;
        u64::from_str_radix(digits, 16).ok().map(GameId).filter(|id| id.document() == name)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    /// Milliseconds since 1970.
    pub saved_at: u64,
    pub game: Game,
}

pub struct Entry {
    pub id: GameId,
    pub saved: SavedGame,
    /// What the store held when we last read or wrote it. It lags while the store is failing.
    stored: Option<Game>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Results {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

/// The latest game comes first.
#[derive(Resource, Default)]
pub struct Library(Vec<Entry>);

impl Library {
    pub fn entries(&self) -> &[Entry] {
        &self.0
    }

    pub fn game(&self, id: GameId) -> Option<&Game> {
        self.0.iter().find(|entry| entry.id == id).map(|entry| &entry.saved.game)
    }

    pub fn latest_unfinished(&self) -> Option<&Entry> {
        self.0.iter().find(|entry| !entry.saved.game.is_over())
    }

    pub fn results_against(&self, level: Level) -> Results {
        let mut results = Results::default();
        for game in
            self.0.iter().map(|entry| &entry.saved.game).filter(|game| game.record.is_over())
        {
            let Some((person, _)) =
                game.person_and_level().filter(|&(_, against)| against == level)
            else {
                continue;
            };
            match game.record.winner() {
                None => results.drawn += 1,
                Some(winner) if winner == person => results.won += 1,
                Some(_) => results.lost += 1,
            }
        }
        results
    }

    /// Takes in what other windows have saved. Games that could not be stored stay as they are here.
    pub fn refresh(&mut self, vault: &mut Vault) {
        self.0.retain(|entry| entry.stored.as_ref() != Some(&entry.saved.game));
        for id in vault.names().iter().filter_map(|name| GameId::from_document(name)) {
            if self.game(id).is_none()
                && let Some(saved) = vault.load::<SavedGame>(&id.document())
            {
                self.0.push(Entry { id, stored: Some(saved.game.clone()), saved });
            }
        }
        self.0.sort_by_key(|entry| Reverse(entry.saved.saved_at));
    }

    /// Saves a game in its slot, or in a new one if another window has played on in that.
    pub fn keep(&mut self, vault: &mut Vault, slot: Option<GameId>, game: &Game) -> GameId {
        // Never earlier than another game, even if the clock was put back.
        let after_latest = self.0.first().map_or(0, |entry| entry.saved.saved_at.saturating_add(1));
        let saved =
            SavedGame { saved_at: platform::now_millis().max(after_latest), game: game.clone() };

        let mut own = self
            .0
            .iter()
            .position(|entry| Some(entry.id) == slot)
            .map(|index| self.0.remove(index));
        if let Some(entry) = &own
            && let Some(theirs) = vault.load::<SavedGame>(&entry.id.document())
            && entry.stored.as_ref() != Some(&theirs.game)
        {
            self.0.insert(
                0,
                Entry { id: entry.id, stored: Some(theirs.game.clone()), saved: theirs },
            );
            own = None;
        }
        let (id, mut stored) = own
            .map_or_else(|| (GameId(platform::entropy()), None), |entry| (entry.id, entry.stored));
        if vault.save(&id.document(), &saved) {
            stored = Some(game.clone());
        }
        self.0.insert(0, Entry { id, saved, stored });
        id
    }
}
