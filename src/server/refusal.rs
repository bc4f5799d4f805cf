//! Every way in which a request can fail.

use std::time::Duration;

use super::store::StoreError;
use crate::live::{CodeError, TermsError, TokenError};
use crate::rules::{IllegalMove, Side};

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("bad body: {0}")]
    BadBody(String),
    #[error("bad query: {0}")]
    BadQuery(String),
    #[error("bad Authorization header: write `Bearer TOKEN`, where {0}")]
    BadToken(#[from] TokenError),
    #[error("the Host header is missing or unreadable")]
    BadHost,
    #[error(transparent)]
    BadTerms(#[from] TermsError),
    #[error("illegal move: {0}")]
    Illegal(#[from] IllegalMove),

    #[error("this needs a token: send `Authorization: Bearer TOKEN`")]
    NoToken,
    #[error("this token has no seat in the game")]
    NoSeat,
    #[error("it is not your turn: {0} is to move")]
    NotYourTurn(Side),

    #[error("no such game: {0}")]
    BadCode(#[from] CodeError),
    #[error("no such game: the code is wrong, or the game has expired")]
    NoSuchGame,
    #[error("the API has no such path")]
    NoSuchPath,
    #[error("this path does not take that method")]
    WrongMethod,

    #[error("stale game number: this is game {0}")]
    StaleGame(u32),
    #[error("stale ply: the game is at ply {0}")]
    StalePly(usize),
    #[error("stale request: the count of takebacks is {0}")]
    StaleTakebacks(u32),
    #[error("there is no move at ply {0} to take back")]
    NothingToTakeBack(usize),
    #[error("the other player has made no such offer")]
    NoSuchOffer,
    #[error("the game is full: both seats are taken")]
    GameFull,
    #[error("the game is over")]
    GameOver,
    #[error("the game is not over yet")]
    GameNotOver,

    #[error("the body did not arrive in time")]
    SlowBody,
    #[error("the body is too large: the limit is {0} bytes")]
    LargeBody(usize),

    #[error("too many new games from this address: try again later")]
    TooManyGames { wait: Duration },
    #[error("too many wrong codes from this address: try again later")]
    TooManyWrongCodes { wait: Duration },
    #[error("too many watchers of this game")]
    TooManyWatchers,
    #[error("the server holds as many games as it may")]
    ServerFull,

    /// Its cause is for the log only.
    #[error("the server cannot use its database: try again")]
    Store(#[from] StoreError),
}
