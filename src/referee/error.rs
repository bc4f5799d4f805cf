//! An [`ActionError`] says why the referee rejects an action.

use crate::live::{CLAIM_DAYS, GameConfigError};
use crate::rules::{IllegalMove, Side};

/// The error for an action that the current state of the game does not allow.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum ActionError {
    #[error(transparent)]
    BadConfig(#[from] GameConfigError),
    #[error("illegal move: {0}")]
    Illegal(#[from] IllegalMove),

    #[error("this token has no seat in the game")]
    NoSeat,
    #[error("it is not your turn: {0} is to move")]
    NotYourTurn(Side),

    #[error("stale game number: this is game {0}")]
    StaleGame(u32),
    #[error("stale ply: the game is at ply {0}")]
    StalePly(usize),
    #[error("stale request: the count of takebacks is {0}")]
    StaleTakebacks(u32),
    #[error("stale request: the game is at version {0}")]
    StaleVersion(u32),
    #[error("there is no move at ply {0} to take back")]
    NothingToTakeBack(usize),
    #[error("the other player has made no such offer")]
    NoSuchOffer,
    #[error("a game can be claimed only on the other player's turn, after {CLAIM_DAYS} days away")]
    NotAbandoned,
    #[error("the game is full: both seats are taken")]
    GameFull,
    #[error("the game is over")]
    GameOver,
    #[error("the game is not over yet")]
    GameNotOver,
}

impl ActionError {
    /// The HTTP status of this error in the API.
    pub fn status(&self) -> u16 {
        match self {
            ActionError::BadConfig(_) | ActionError::Illegal(_) => 400,
            ActionError::NoSeat | ActionError::NotYourTurn(_) => 403,
            _ => 409,
        }
    }
}
