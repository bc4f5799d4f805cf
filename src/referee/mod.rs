//! The referee holds a live game as the server stores it, and applies the players' actions to it.
//!
//! It does no I/O, so the game's tests can play against it too.

mod actions;
mod error;
mod news;
mod presence;

use std::ops::Not;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::live::{
    CLAIM_DAYS, GameCode, GameConfig, GameConfigError, LastPhrase, NewGameRequest, Offer,
    PlayerName, SeatInfo, SeatToken, Snapshot,
};
use crate::record::Record;
use crate::rules::{BySide, Side};
pub use error::ActionError;
#[cfg(feature = "server")]
pub use news::UnseenNews;
pub use news::{News, Subscriber};
pub use presence::{DAY, Presence, Timestamp};

/// A server game is the authoritative state of one live game.
///
/// Its JSON is the `game` column of the database. A new field needs `#[serde(default)]`, so that
/// older rows still load. Any other change needs a migration in `server::store::schema`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ServerGame {
    version: u32,
    /// The number starts at 1 and rises with each rematch.
    number: u32,
    record: Record,
    players: BySide<Option<SeatedPlayer>>,
    offer: Option<Offer>,
    takebacks: u32,
    /// When the moves last changed, the second player joined, or the rematch began.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    moved_at: Option<Timestamp>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    declined_at: Option<Timestamp>,
    #[serde(default, skip_serializing_if = "Not::not")]
    is_claimed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SeatedPlayer {
    #[serde(rename = "key")]
    token_hash: TokenHash,
    name: PlayerName,
    #[serde(rename = "seen")]
    last_seen: Timestamp,
    wins: u32,
    said: Option<LastPhrase>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    subscribers: Vec<Subscriber>,
    /// What the subscribers are to be told, unless the player looks at the game first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    unseen: Option<News>,
}

impl SeatedPlayer {
    fn new(token: &TokenHash, name: &PlayerName, now: Timestamp) -> SeatedPlayer {
        SeatedPlayer {
            token_hash: token.clone(),
            name: name.clone(),
            last_seen: now,
            wins: 0,
            said: None,
            subscribers: Vec::new(),
            unseen: None,
        }
    }
}

/// A token hash is a token's SHA-256 in hexadecimal. It identifies the token but cannot replace it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TokenHash(String);

impl TokenHash {
    pub fn of(token: &SeatToken) -> TokenHash {
        TokenHash(hex::encode(Sha256::digest(token.reveal())))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl ServerGame {
    /// Creates the requested game, with its creator at `side`.
    pub fn new(
        request: &NewGameRequest,
        side: Side,
        token: &TokenHash,
        now: Timestamp,
    ) -> Result<ServerGame, GameConfigError> {
        let record = request.config().new_record()?;
        let mut players = BySide::default();
        players[side] = Some(SeatedPlayer::new(token, &request.name, now));
        Ok(ServerGame {
            version: 1,
            number: 1,
            record,
            players,
            offer: None,
            takebacks: 0,
            moved_at: None,
            declined_at: None,
            is_claimed: false,
        })
    }

    pub fn side_of(&self, token: &TokenHash) -> Option<Side> {
        let sits_at =
            |side: Side| self.players[side].as_ref().is_some_and(|it| it.token_hash == *token);
        Side::BOTH.into_iter().find(|&side| sits_at(side))
    }

    pub fn free_side(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.players[side].is_none())
    }

    pub fn version(&self) -> u32 {
        self.version
    }

    fn player(&self, token: &TokenHash) -> Option<&SeatedPlayer> {
        self.players[self.side_of(token)?].as_ref()
    }

    fn player_mut(&mut self, token: &TokenHash) -> Option<&mut SeatedPlayer> {
        let side = self.side_of(token)?;
        self.players[side].as_mut()
    }

    /// Whether a visit by the holder of `token` is worth a write to the disk.
    pub fn needs_visit_noted(&self, token: &TokenHash, presence: Presence) -> bool {
        self.player(token)
            .is_some_and(|it| it.unseen.is_some() || presence.needs_renewing(it.last_seen))
    }

    /// Notes that the holder of `token` is looking at the game.
    pub fn note_visit(&mut self, token: &TokenHash, now: Timestamp) {
        if let Some(player) = self.player_mut(token) {
            player.last_seen = now;
            player.unseen = None;
        }
    }

    /// A declined offer lapses after a day, so that it can be made again.
    fn offer_at(&self, now: Timestamp) -> Option<Offer> {
        let has_lapsed = self.declined_at.is_some_and(|time| time <= now.minus(DAY));
        self.offer.filter(|offer| !(offer.declined && has_lapsed))
    }

    /// Whether `side` has been to move, and has not looked at the game, for [`CLAIM_DAYS`].
    fn is_abandoned_by(&self, side: Side, now: Timestamp) -> bool {
        let Some(player) = &self.players[side] else { return false };
        let is_to_move = !self.record.is_over() && self.record.position().turn() == side;
        is_to_move && self.moved_at.max(Some(player.last_seen)) <= Some(now.minus(DAY * CLAIM_DAYS))
    }

    /// Builds the API's view of the game for the holder of `token`, or for a spectator.
    pub fn snapshot(
        &self,
        code: GameCode,
        token: Option<&TokenHash>,
        presence: Presence,
    ) -> Snapshot {
        let seat = |player: &SeatedPlayer| SeatInfo {
            name: player.name.clone(),
            online: presence.is_online(player.last_seen),
            wins: player.wins,
            said: player.said,
        };
        // Every field is named, so that the compiler points here when one is added.
        let ServerGame {
            version,
            number,
            ref record,
            ref players,
            offer: _,
            takebacks,
            moved_at: _,
            declined_at: _,
            is_claimed,
        } = *self;
        let you = token.and_then(|token| self.side_of(token));
        let offer = self.offer_at(presence.now);
        Snapshot {
            code,
            version,
            game: number,
            you,
            config: GameConfig::of(record),
            moves: record.moves().to_vec(),
            position: record.position().to_string(),
            seats: BySide::from_fn(|side| players[side].as_ref().map(seat)),
            resigned: record.resigned(),
            offer,
            takebacks,
            has_invite_page: false,
            can_withdraw: offer.is_some_and(|offer| Some(offer.by) == you && !offer.declined),
            claim_days: Some(CLAIM_DAYS),
            can_claim: you.is_some_and(|side| self.is_abandoned_by(!side, presence.now)),
            is_claimed,
            push_key: None,
        }
    }
}
