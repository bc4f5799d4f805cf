//! The saved games as this window knows them.

use std::cmp::Reverse;

use bevy::prelude::*;

use super::stored::SavedGame;
use crate::game::host;
use crate::game::save::Vault;
use crate::game::table::{Game, GameId};
use crate::record::Level;

struct Entry {
    saved: SavedGame,
    /// What the store held when we last read or wrote it. It lags while the store is failing.
    stored: Option<Game>,
}

impl Entry {
    fn load(vault: &mut Vault, id: GameId) -> Option<Entry> {
        let mut saved: SavedGame = vault.load(&id.document())?;
        saved.game.id = id;
        Some(Entry { stored: Some(saved.game.clone()), saved })
    }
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
    pub(super) fn saves(&self) -> impl Iterator<Item = &SavedGame> {
        self.0.iter().map(|entry| &entry.saved)
    }

    pub fn games(&self) -> impl ExactSizeIterator<Item = &Game> {
        self.0.iter().map(|entry| &entry.saved.game)
    }

    pub fn game(&self, id: GameId) -> Option<&Game> {
        self.games().find(|game| game.id == id)
    }

    pub fn latest_unfinished(&self) -> Option<&Game> {
        self.games().find(|game| !game.is_over())
    }

    pub fn results_against(&self, level: Level) -> Results {
        let mut results = Results::default();
        for game in self.games().filter(|game| game.record.is_over()) {
            match (game.person_and_level().filter(|it| it.1 == level), game.record.winner()) {
                (None, _) => {}
                (_, None) => results.drawn += 1,
                (Some((person, _)), Some(winner)) if winner == person => results.won += 1,
                _ => results.lost += 1,
            }
        }
        results
    }

    /// Takes in what other windows have saved. Games that could not be stored stay as they are here.
    pub(super) fn refresh(&mut self, vault: &mut Vault) {
        self.0.retain(|entry| entry.stored.as_ref() != Some(&entry.saved.game));
        for id in vault.names().iter().filter_map(|name| GameId::from_document(name)) {
            if self.game(id).is_none() {
                self.0.extend(Entry::load(vault, id));
            }
        }
        self.0.sort_by_key(|entry| Reverse(entry.saved.saved_at));
    }

    /// Saves a game. It becomes another game, with `spare_id`, rather than overwrite a finished one
    /// or what another window has played.
    pub(super) fn keep(&mut self, vault: &mut Vault, game: &mut Game, spare_id: GameId) {
        // Never earlier than another game, even if the clock was put back.
        let after_latest = self.saves().next().map_or(0, |last| last.saved_at.saturating_add(1));
        let kept = self.game(game.id).map(|kept| &kept.record);
        if kept.is_some_and(|kept| kept.is_over() && *kept != game.record) {
            game.id = spare_id;
        }
        let index = self.games().position(|kept| kept.id == game.id);
        let mut stored = index.and_then(|index| self.0.remove(index).stored);
        if let Some(theirs) = Entry::load(vault, game.id).filter(|theirs| theirs.stored != stored) {
            self.0.insert(0, theirs);
            (game.id, stored) = (spare_id, None);
        }
        let saved =
            SavedGame { saved_at: host::now_millis().max(after_latest), game: game.clone() };
        if vault.save(&game.id.document(), &saved) {
            stored = Some(game.clone());
        }
        self.0.insert(0, Entry { saved, stored });
    }
}
