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

/// The latest row that this node has read or written, if it has done either.
type Latest = Option<Arc<GameRow>>;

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
        lock(&self.0).get(&code)?.latest.borrow().clone()
    }

    /// Whether this node polls the game, and lacks this revision of it.
    pub(super) fn is_behind(&self, code: GameCode, revision: i64) -> bool {
        lock(&self.0).get(&code).is_some_and(|entry| is_before(&entry.latest.borrow(), revision))
    }

    /// Keeps a row of a polled game and wakes its polls, unless the row is not a later one.
    pub(super) fn put(&self, row: &Arc<GameRow>) {
        if let Some(entry) = lock(&self.0).get(&row.code)
            && is_before(&entry.latest.borrow(), row.revision)
        {
            entry.latest.send_replace(Some(row.clone()));
        }
    }

    /// Drops every row, and wakes every poll.
    pub(super) fn clear(&self) {
        for entry in lock(&self.0).values() {
            entry.latest.send_replace(None);
        }
    }

    /// Drops the games that have no open poll. Dropping each at once would waste it, as the next
    /// poll usually comes within moments.
    pub fn evict_unpolled(&self) {
        lock(&self.0).retain(|_, entry| entry.polls > 0);
    }
}

fn is_before(latest: &Latest, revision: i64) -> bool {
    latest.as_ref().is_none_or(|row| row.revision < revision)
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
            if entry.polls == 0 && entry.latest.borrow().is_none() {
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
        cache.put(&row(5));
        cache.put(&row(4));
        assert_eq!(cached_revision(&cache), Some(5));
    }

    #[test]
    fn only_a_later_revision_of_a_polled_game_is_needed() {
        let cache = GameCache::default();
        assert!(!cache.is_behind(code(), 5));
        let _poll = cache.open_poll(code());
        assert!(cache.is_behind(code(), 5));
        cache.put(&row(5));
        assert_eq!([5, 6].map(|revision| cache.is_behind(code(), revision)), [false, true]);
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
