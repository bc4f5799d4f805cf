//! What the game and `selus-server` say to each other. No Bevy, no I/O. No part of the API.

mod code;
mod name;
mod request;
mod snapshot;
#[cfg(test)]
mod tests;
mod token;

pub use code::{Code, CodeError};
pub use name::{Name, NameError};
pub use request::{Action, Decline, Join, Move, NewGame, OfGame, Say, SideWish, Takeback, Watch};
pub use snapshot::{
    Failure, MatchKind, Offer, Phrase, Proposal, Said, Seat, Snapshot, Terms, TermsError,
};
pub use token::{Token, TokenError};

/// Where games are made, below a server's address. A game is at `GAMES/CODE`.
pub const GAMES: &str = "/api/1/games";

/// `live.json`, by which a site names its server.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Signpost {
    /// An address such as `https://example.org`.
    pub server: String,
}
