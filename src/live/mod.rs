//! This module defines the live-play protocol that the game and `selus-server` share.
//!
//! `request` has what a client sends, and `snapshot` what the server returns. [`ClientState`] is
//! what a device saves of a live game. Nothing here does I/O.

mod call;
mod client_state;
mod code;
mod fresh_start;
mod invite;
mod name;
mod push;
mod request;
mod server_url;
mod snapshot;
#[cfg(test)]
mod tests;
mod token;

pub use call::{BackgroundPoll, Call, CallOutcome, NetworkError, Response};
pub use client_state::ClientState;
pub use code::{GameCode, GameCodeError};
pub use fresh_start::FreshStart;
pub use invite::{INVITE_PATH, Invite, find_site_url, with_invite_fragment};
pub use name::{PlayerName, PlayerNameError};
pub use push::{PushKeys, PushSubscription, SubscribeRequest};
pub use request::{
    GameRequest, JoinRequest, MoveRequest, NewGameRequest, OfferRequest, PlayerAction, PollQuery,
    SayRequest, SideChoice, TakebackRequest,
};
#[cfg(feature = "server")]
pub(crate) use server_url::is_on_home_network;
pub use server_url::{ServerUrl, ServerUrlError, SiteConfig};
pub use snapshot::{
    CLAIM_DAYS, ErrorBody, GameConfig, GameConfigError, LastPhrase, LimitKind, MatchKind, Offer,
    Phrase, Proposal, SeatInfo, Snapshot,
};
pub use token::{SeatToken, SeatTokenError};

/// The API path at which games are created. A game is at `GAMES_PATH/CODE`.
pub const GAMES_PATH: &str = "/api/1/games";
