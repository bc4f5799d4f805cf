//! These are the API's response bodies: a [`Snapshot`] of the whole game, or an [`ErrorBody`].

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::{FreshStart, GameCode, PlayerName};
use crate::record::Record;
use crate::rules::{BySide, IllegalMove, Pit, Position, Rules, Side};

/// A game may be claimed once the player to move has been away for this many days.
pub const CLAIM_DAYS: u32 = 14;

/// A snapshot is the whole state of a live game, as one player or spectator sees it.
///
/// The server builds it in `ServerGame::snapshot`. A new field needs `#[serde(default)]`, because
/// the game may be talking to an older server. Skip it while it is empty, so that a game without it
/// keeps its JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    /// The game's code, which its rematches keep.
    pub code: GameCode,
    /// The version rises with every change, except to who is online. Restoring a backup lowers it.
    pub version: u32,
    /// The game's number under this code. It starts at 1 and rises with each rematch.
    pub game: u32,
    /// The requester's side. A spectator has none.
    pub you: Option<Side>,
    #[serde(flatten)]
    pub config: GameConfig,
    /// The moves so far. In a match they run on from round to round.
    pub moves: Vec<Pit>,
    /// The current position, in notation.
    pub position: String,
    /// The player at each side, or `None` for a free seat.
    pub seats: BySide<Option<SeatInfo>>,
    /// The side that resigned.
    pub resigned: Option<Side>,
    /// The last offer, until it is accepted or the game moves on.
    pub offer: Option<Offer>,
    /// How many takebacks this game has had.
    pub takebacks: u32,
    /// Whether the server has a page for this game's invite, which names its host in a chat's preview.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub has_invite_page: bool,
    /// Whether the requester has an offer that they may withdraw.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub can_withdraw: bool,
    /// After how many days away a player's game may be claimed. An older server allows no claim.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub claim_days: Option<u32>,
    /// Whether the other player has left the game for so long that the requester may claim it.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub can_claim: bool,
    /// Whether the game was claimed. The player who had left counts as having resigned.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_claimed: bool,
    /// The server's public key for Web Push, in base 64 for URLs. A spectator is not given it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub push_key: Option<String>,
}

impl Snapshot {
    /// Replays the moves under this program's own rules. The record has no tags, and so no names.
    pub fn record(&self) -> Result<Record, GameConfigError> {
        let mut record = self.config.new_record()?;
        for &pit in &self.moves {
            record.push(pit)?;
        }
        if let Some(side) = self.resigned {
            record.resign(side);
        }
        Ok(record)
    }

    /// The side that nobody has taken yet.
    pub fn free_side(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.seats[side].is_none())
    }

    /// Whether the creator resigned before anyone joined.
    pub fn is_withdrawn(&self) -> bool {
        self.resigned.is_some() && self.free_side().is_some()
    }

    /// How many phrases each side has said.
    pub fn phrases_said(&self) -> BySide<u32> {
        let count = |side| Some(self.seats[side].as_ref()?.said?.count);
        BySide::from_fn(|side| count(side).unwrap_or(0))
    }

    /// The side of a player who is offline, other than the requester.
    pub fn offline_side(&self) -> Option<Side> {
        let is_offline = |side: Side| self.seats[side].as_ref().is_some_and(|seat| !seat.online);
        Side::BOTH.into_iter().find(|&side| Some(side) != self.you && is_offline(side))
    }
}

/// A game config says what is played: the rule set, whether it is a match, and any fresh board.
///
/// It is always worked out from a [`Record`], so a field that a record lacks belongs elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameConfig {
    pub rules: Rules,
    /// A single game has no match kind.
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    pub match_kind: Option<MatchKind>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<FreshStart>,
}

/// A match kind says how the rounds of a match are linked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MatchKind {
    /// The winner of each round takes pits from the loser.
    Conquest,
}

/// The error for a [`GameConfig`], or moves under one, that cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GameConfigError {
    #[error("a match of conquest needs wegs, and {0} has none")]
    NoMatch(Rules),
    #[error("a fresh board is for a single game by the default rules")]
    NoFreshBoard,
    #[error("illegal move: {0}")]
    Illegal(#[from] IllegalMove),
}

impl GameConfig {
    pub fn of(record: &Record) -> GameConfig {
        let match_kind = record.is_match().then_some(MatchKind::Conquest);
        GameConfig { rules: record.rules(), match_kind, start: FreshStart::of(*record.start()) }
    }

    /// Makes the game or the match, before its first move.
    pub fn new_record(self) -> Result<Record, GameConfigError> {
        let start = Position::start(self.rules);
        match (self.match_kind, self.start) {
            (None, None) => Ok(Record::new(start)),
            (None, Some(fresh)) if self.rules == fresh.board.rules() => {
                Ok(Record::new(fresh.board))
            }
            (_, Some(_)) => Err(GameConfigError::NoFreshBoard),
            (Some(MatchKind::Conquest), None) => {
                Record::new_match(start).ok_or(GameConfigError::NoMatch(self.rules))
            }
        }
    }
}

/// Seat info is what everyone may know about a seated player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatInfo {
    pub name: PlayerName,
    /// Whether any of the player's devices has shown the game recently.
    pub online: bool,
    /// The number of earlier games under this code that the player won.
    pub wins: u32,
    pub said: Option<LastPhrase>,
}

/// The last phrase is the most recent one that a player said.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastPhrase {
    pub phrase: Phrase,
    /// The number of phrases that the player has said. It tells a repeated phrase from an old one.
    pub count: u32,
}

/// A phrase is one of the fixed chat messages. Each player reads it in their own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phrase {
    Hello,
    GoodLuck,
    NiceMove,
    Oops,
    BackSoon,
    GoodGame,
    Thanks,
}

/// An offer is a [`Proposal`] that one player has made and the other may accept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub by: Side,
    #[serde(flatten)]
    pub proposal: Proposal,
    pub declined: bool,
}

/// A proposal is a change that needs the consent of both players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Proposal {
    /// To keep only the first `ply` moves.
    Takeback { ply: usize },
    /// To play again, with the sides swapped.
    Rematch,
}

/// An error body is the JSON of every failed request. The HTTP status gives the kind of error.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ErrorBody {
    /// The cause, in English.
    pub error: String,
    /// The limit that was reached, so that a client can explain it in its own language.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub limit: Option<LimitKind>,
}

/// A limit kind names a server limit that a player can reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LimitKind {
    NewGames,
    WrongCodes,
    Watchers,
    AllGames,
    Connections,
    /// A newer server has a limit that this client does not know.
    #[serde(other)]
    Unknown,
}
