//! The [`GameCache`] keeps the games that are polled on this node, wakes their polls, and counts
//! their spectators.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use tokio::sync::watch;

use super::GameRow;
use crate::live::GameCode;
use crate::server::lock;

/// The cache lets a move skip reading the database. It can be behind another node's write, but only
/// until a poll's time is up, as the poll then reads the database.
#[derive(Default)]
pub struct GameCache(Mutex<HashMap<GameCode, Entry>>);

#[derive(Default)]
struct Entry {
    latest: watch::Sender<Latest>,
    polls: usize,
    spectators: u16,
}

/// The highest revision that this node has heard of, and its row if this node has read or written it.
#[derive(Default)]
struct Latest {
    revision: i64,
    row: Option<Arc<GameRow>>,
}

/// An open poll keeps one game in the cache and hears of its changes, until it is dropped.
pub struct OpenPoll<'a> {
    cache: &'a GameCache,
    code: GameCode,
    receiver: watch::Receiver<Latest>,
    is_spectator: bool,
}

impl GameCache {
    pub fn open_poll(&self, code: GameCode) -> OpenPoll<'_> {
        let mut entries = lock(&self.0);
        let entry = entries.entry(code).or_default();
        entry.polls += 1;
        OpenPoll { cache: self, code, receiver: entry.latest.subscribe(), is_spectator: false }
    }

    pub fn get(&self, code: GameCode) -> Option<Arc<GameRow>> {
        lock(&self.0).get(&code)?.latest.borrow().row.clone()
    }

    /// Keeps a row that this node has read or written, unless it knows of a later one.
    pub(super) fn put(&self, row: &Arc<GameRow>) {
        self.update(row.code, Latest { revision: row.revision, row: Some(row.clone()) });
    }

    /// Drops the game's row if it is older than `revision`.
    pub(super) fn invalidate(&self, code: GameCode, revision: i64) {
        self.update(code, Latest { revision, row: None });
    }

    pub(super) fn invalidate_all(&self) {
        for entry in lock(&self.0).values() {
            entry.latest.send_replace(Latest::default());
        }
    }

    /// Drops the games that have no open poll. Dropping each at once would waste it, as the next
    /// poll usually comes within moments.
    pub fn evict_unpolled(&self) {
        lock(&self.0).retain(|_, entry| entry.polls > 0);
    }

    fn update(&self, code: GameCode, new: Latest) {
        let entries = lock(&self.0);
        let Some(entry) = entries.get(&code) else { return };
        entry.latest.send_if_modified(|latest| {
            let is_later = new.revision > latest.revision;
            if is_later || (new.revision == latest.revision && new.row.is_some()) {
                *latest = new;
            }
            is_later
        });
    }
}

impl OpenPoll<'_> {
    /// Counts this poll as a spectator. Returns false if the game already has `max` spectators.
    pub fn join_spectators(&mut self, max: u16) -> bool {
        if !self.is_spectator
            && let Some(entry) = lock(&self.cache.0).get_mut(&self.code)
            && entry.spectators < max
        {
            entry.spectators += 1;
            self.is_spectator = true;
        }
        self.is_spectator
    }

    pub async fn changed(&mut self) {
        // This cannot fail, because an entry outlives its polls.
        self.receiver.changed().await.ok();
    }
}

impl Drop for OpenPoll<'_> {
    fn drop(&mut self) {
        let mut entries = lock(&self.cache.0);
        if let Some(entry) = entries.get_mut(&self.code) {
            entry.spectators -= u16::from(self.is_spectator);
            entry.polls -= 1;
            // Wrong codes must not fill the cache.
            if entry.polls == 0 && entry.latest.borrow().row.is_none() {
                entries.remove(&self.code);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::live::SeatToken;
    use crate::referee::{ServerGame, Timestamp, TokenHash};
    use crate::rules::Side;

    fn code() -> GameCode {
        "7KQ2M9XD".parse().unwrap()
    }

    fn row(revision: i64) -> Arc<GameRow> {
        let request = json!({"rules": "selus", "side": "south", "name": "Abeba"});
        let request = serde_json::from_value(request).unwrap();
        let token = TokenHash::of(&SeatToken::new(rand::random()));
        let game = ServerGame::new(&request, Side::South, &token, Timestamp(0)).unwrap();
        Arc::new(GameRow { code: code(), revision, game })
    }

    fn cached_revision(cache: &GameCache) -> Option<i64> {
        cache.get(code()).map(|row| row.revision)
    }

    #[test]
    fn a_slow_read_does_not_hide_a_later_write() {
        let cache = GameCache::default();
        let _poll = cache.open_poll(code());
        cache.invalidate(code(), 5);
        cache.put(&row(4));
        assert_eq!(cached_revision(&cache), None);
        cache.put(&row(5));
        cache.put(&row(4));
        assert_eq!(cached_revision(&cache), Some(5));
    }

    #[test]
    fn a_node_that_hears_of_its_own_write_keeps_the_row_and_wakes_no_one() {
        let cache = GameCache::default();
        let mut poll = cache.open_poll(code());
        cache.put(&row(5));
        assert!(poll.receiver.has_changed().unwrap());
        poll.receiver.mark_unchanged();
        cache.invalidate(code(), 5);
        assert!(!poll.receiver.has_changed().unwrap());
        assert_eq!(cached_revision(&cache), Some(5));
    }

    #[test]
    fn only_polled_games_stay() {
        let cache = GameCache::default();
        cache.put(&row(1));
        drop(cache.open_poll(code()));
        assert_eq!(lock(&cache.0).len(), 0);

        let poll = cache.open_poll(code());
        cache.put(&row(1));
        cache.evict_unpolled();
        drop(poll);
        assert_eq!(cached_revision(&cache), Some(1));
        cache.evict_unpolled();
        assert_eq!(lock(&cache.0).len(), 0);
    }
}
