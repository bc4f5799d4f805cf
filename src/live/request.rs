//! These are the API's request bodies and its one query.
//!
//! Each request names the state of the game that it is meant for, so it is safe to send twice.

use serde::{Deserialize, Serialize};

use super::{FreshStart, GameConfig, MatchKind, Phrase, PlayerName, Proposal};
use crate::rules::{Pit, Rules, Side};

/// This request creates a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewGameRequest {
    pub rules: Rules,
    /// A single game has no match kind.
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    pub match_kind: Option<MatchKind>,
    /// Without one, the game begins at its rule set's own start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<FreshStart>,
    /// The side that the creator wants.
    pub side: SideChoice,
    /// The creator's name.
    pub name: PlayerName,
}

impl NewGameRequest {
    pub fn config(&self) -> GameConfig {
        GameConfig { rules: self.rules, match_kind: self.match_kind, start: self.start }
    }
}

/// A side choice is the side that a game's creator asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SideChoice {
    South,
    North,
    /// The server draws the side.
    #[serde(rename = "lot")]
    Random,
}

/// A poll query is the query string of a `GET` of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct PollQuery {
    /// The server delays its response while the game has this version.
    pub seen: Option<u32>,
    /// The wait also ends once this side is online, which does not change the version. If the side
    /// is online already, the poll returns at once.
    pub awaiting: Option<Side>,
    /// The player's page is hidden, so this request does not mark them as online.
    pub hidden: bool,
}

impl PollQuery {
    /// Returns a string such as `?seen=5`, or an empty one if no field is set.
    pub fn to_query_string(self) -> String {
        let mut pairs = Vec::new();
        if let Some(version) = self.seen {
            pairs.push(format!("seen={version}"));
        }
        if let Some(side) = self.awaiting {
            pairs.push(format!("awaiting={side}").to_lowercase());
        }
        if self.hidden {
            pairs.push("hidden=true".to_owned());
        }
        if pairs.is_empty() { String::new() } else { format!("?{}", pairs.join("&")) }
    }
}

/// A player action is a request that changes a game. It is posted to `GAMES_PATH/CODE/PATH`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "action", content = "body", rename_all = "lowercase")]
pub enum PlayerAction {
    Join(JoinRequest),
    Move(MoveRequest),
    Resign(GameRequest),
    /// Offers a takeback, or accepts the same offer of the other player's.
    Takeback(TakebackRequest),
    /// Offers another game after this one, or accepts that offer.
    Rematch(GameRequest),
    Decline(OfferRequest),
    /// Withdraws the player's own offer.
    Withdraw(OfferRequest),
    /// Wins a game that the other player has left.
    Claim(GameRequest),
    Say(SayRequest),
}

impl PlayerAction {
    /// The JSON body to post.
    pub fn body(&self) -> serde_json::Value {
        serde_json::json!(self)["body"].take()
    }

    /// The version of the game that the action is meant for, if it names one.
    pub fn version(&self) -> Option<u32> {
        match self {
            PlayerAction::Resign(GameRequest { version, .. })
            | PlayerAction::Rematch(GameRequest { version, .. })
            | PlayerAction::Takeback(TakebackRequest { version, .. })
            | PlayerAction::Claim(GameRequest { version, .. })
            | PlayerAction::Withdraw(OfferRequest { version, .. })
            | PlayerAction::Decline(OfferRequest { version, .. }) => *version,
            PlayerAction::Join(_) | PlayerAction::Move(_) | PlayerAction::Say(_) => None,
        }
    }

    pub(super) fn set_version(&mut self, new: u32) {
        match self {
            PlayerAction::Resign(GameRequest { version, .. })
            | PlayerAction::Rematch(GameRequest { version, .. })
            | PlayerAction::Takeback(TakebackRequest { version, .. })
            | PlayerAction::Claim(GameRequest { version, .. })
            | PlayerAction::Withdraw(OfferRequest { version, .. })
            | PlayerAction::Decline(OfferRequest { version, .. }) => *version = Some(new),
            PlayerAction::Join(_) | PlayerAction::Move(_) | PlayerAction::Say(_) => {}
        }
    }

    /// The last segment of the action's URL.
    pub fn path(&self) -> &'static str {
        match self {
            PlayerAction::Join(_) => "join",
            PlayerAction::Move(_) => "moves",
            PlayerAction::Resign(_) => "resign",
            PlayerAction::Takeback(_) => "takeback",
            PlayerAction::Rematch(_) => "rematch",
            PlayerAction::Decline(_) => "decline",
            PlayerAction::Withdraw(_) => "withdraw",
            PlayerAction::Claim(_) => "claim",
            PlayerAction::Say(_) => "say",
        }
    }
}

/// This request takes the free seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JoinRequest {
    pub name: PlayerName,
}

/// This request plays a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveRequest {
    /// The snapshot's `game`.
    pub game: u32,
    /// How many moves come before this one.
    pub ply: usize,
    pub pit: Pit,
    /// The snapshot's `takebacks`. Without it, a late copy of a move would undo its takeback.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub takebacks: Option<u32>,
}

/// This request offers or accepts a takeback.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TakebackRequest {
    /// The snapshot's `game`.
    pub game: u32,
    /// The number of moves to keep.
    pub ply: usize,
    /// The snapshot's `takebacks`, as in a [`MoveRequest`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub takebacks: Option<u32>,
    /// The snapshot's `version`. With it, the action is refused if the game has changed since.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub version: Option<u32>,
}

/// This request resigns, claims or asks for a rematch, and so only has to name its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameRequest {
    /// The snapshot's `game`.
    pub game: u32,
    /// The snapshot's `version`. With it, the action is refused if the game has changed since.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub version: Option<u32>,
}

/// This request names an offer, to decline or to withdraw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OfferRequest {
    /// The snapshot's `game`.
    pub game: u32,
    #[serde(flatten)]
    pub proposal: Proposal,
    /// The snapshot's `version`. With it, the action is refused if the game has changed since.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub version: Option<u32>,
}

/// This request says a phrase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SayRequest {
    pub phrase: Phrase,
    /// How many phrases this player has said before.
    pub after: u32,
}
