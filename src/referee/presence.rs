//! This module decides which players count as online.
//!
//! It uses the time of a player's last request and not their connections. The answer is therefore
//! the same on every node, and survives a restart or the closing of one tab.

use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

pub const DAY: Duration = Duration::from_secs(24 * 3600);

/// A timestamp counts the milliseconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Timestamp(pub i64);

impl Timestamp {
    pub fn now() -> Timestamp {
        Timestamp(millis(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()))
    }

    pub fn minus(self, span: Duration) -> Timestamp {
        Timestamp(self.0.saturating_sub(millis(span)))
    }
}

fn millis(span: Duration) -> i64 {
    span.as_millis().try_into().unwrap_or(i64::MAX)
}

/// Presence judges, at the time `now`, whether a player who was last seen earlier is online.
#[derive(Clone, Copy)]
pub struct Presence {
    pub now: Timestamp,
    pub poll_wait: Duration,
}

impl Presence {
    /// Whether `last_seen` is old enough that updating it is worth a write to the disk.
    pub fn needs_renewing(self, last_seen: Timestamp) -> bool {
        last_seen <= self.now.minus(self.poll_wait * 2 / 5)
    }

    /// The margin covers a `last_seen` that was not renewed, one whole poll, and network delay.
    pub fn is_online(self, last_seen: Timestamp) -> bool {
        last_seen > self.now.minus(self.poll_wait * 8 / 5)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_who_keeps_polling_is_never_shown_as_gone() {
        let at = |second: i64| Presence {
            now: Timestamp(second * 1000),
            poll_wait: Duration::from_secs(25),
        };
        let last_seen = Timestamp(0);
        let longest_gap = 29;
        for poll in (0..60).filter(|&second| !at(second).needs_renewing(last_seen)) {
            assert!(at(poll + longest_gap).is_online(last_seen), "a poll at {poll} s");
        }
        assert!(!at(40).is_online(last_seen));
    }
}
