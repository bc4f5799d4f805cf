//! The referee holds a live game as the server stores it, and applies the players' actions to it.
//!
//! It does no I/O, so the game's tests can play against it too.

mod actions;
mod error;
mod presence;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::live::{
    GameCode, GameConfig, GameConfigError, LastPhrase, NewGameRequest, Offer, PlayerName, SeatInfo,
    SeatToken, Snapshot,
};
use crate::record::Record;
use crate::rules::{BySide, Side};
pub use error::ActionError;
pub use presence::{Presence, Timestamp};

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
}

impl SeatedPlayer {
    fn new(token: &TokenHash, name: &PlayerName, now: Timestamp) -> SeatedPlayer {
        let token_hash = token.clone();
        SeatedPlayer { token_hash, name: name.clone(), last_seen: now, wins: 0, said: None }
    }
}

/// A token hash is a token's SHA-256 in hexadecimal. It identifies the token but cannot replace it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TokenHash(String);

impl TokenHash {
    pub fn of(token: &SeatToken) -> TokenHash {
        TokenHash(Sha256::digest(token.reveal()).iter().map(|byte| format!("{byte:02x}")).collect())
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
        Ok(ServerGame { version: 1, number: 1, record, players, offer: None, takebacks: 0 })
    }

    pub fn side_of(&self, token: &TokenHash) -> Option<Side> {
        let sits_at =
            |side: Side| self.players[side].as_ref().is_some_and(|it| it.token_hash == *token);
        Side::BOTH.into_iter().find(|&side| sits_at(side))
    }

    pub fn free_side(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.players[side].is_none())
    }

    /// The time when the holder of this token was last seen, if they have a seat.
    pub fn last_seen_mut(&mut self, token: &TokenHash) -> Option<&mut Timestamp> {
        let side = self.side_of(token)?;
        self.players[side].as_mut().map(|player| &mut player.last_seen)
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
        let ServerGame { version, number, ref record, ref players, offer, takebacks } = *self;
        Snapshot {
            code,
            version,
            game: number,
            you: token.and_then(|token| self.side_of(token)),
            config: GameConfig::of(record),
            moves: record.moves().to_vec(),
            position: record.position().to_string(),
            seats: BySide::from_fn(|side| players[side].as_ref().map(seat)),
            resigned: record.resigned(),
            offer,
            takebacks,
            has_invite_page: false,
        }
    }
}
