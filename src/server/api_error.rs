//! [`ApiError`] lists every way in which a request can fail, with its HTTP response.

use std::time::Duration;

use axum::Json;
use axum::http::StatusCode;
use axum::http::header::RETRY_AFTER;
use axum::response::{IntoResponse, Response};

use super::proxy::ProxyError;
use super::push::SubscriptionError;
use super::store::StoreError;
use crate::live::{ErrorBody, GameCodeError, GameConfigError, LimitKind, SeatTokenError};
use crate::referee::ActionError;

/// The outcome of a request.
pub type ApiResult<T> = Result<T, ApiError>;

/// An API error is a failed request. Its message is the `error` field of the response.
#[derive(Debug, thiserror::Error)]
pub enum ApiError {
    #[error("bad body: {0}")]
    BadBody(String),
    #[error("bad query: {0}")]
    BadQuery(String),
    #[error("bad Authorization header: write `Bearer TOKEN`, where {0}")]
    BadToken(#[from] SeatTokenError),
    #[error("bad subscription: {0}")]
    BadSubscription(#[from] SubscriptionError),
    #[error("the Host header is missing or unreadable")]
    BadHost,
    #[error(transparent)]
    BadConfig(#[from] GameConfigError),
    #[error(transparent)]
    Rejected(#[from] ActionError),

    #[error("this needs a token: send `Authorization: Bearer TOKEN`")]
    NoToken,

    #[error("no such game: {0}")]
    BadCode(#[from] GameCodeError),
    #[error("no such game: the code is wrong, or the game has expired")]
    NoSuchGame,
    #[error("the API has no such path")]
    NoSuchPath,
    #[error("this path does not take that method")]
    WrongMethod,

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
    #[error("too many connections from this address: try again later")]
    TooManyConnections,
    #[error("the server cannot tell players apart: {0}")]
    Proxy(#[from] ProxyError),

    #[error(
        "the server does not know its public address: have the proxy pass the Host header on, or \
         start the server with --public-url"
    )]
    NoPublicUrl,
    #[error("the server cannot save games: its log says why")]
    Unhealthy,
    /// The cause goes only to the log.
    #[error("the server cannot use its database: try again")]
    Store(#[from] StoreError),
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let body = ErrorBody { error: self.to_string(), limit: self.limit() };
        let mut response = (self.status(), Json(body)).into_response();
        match self {
            ApiError::TooManyGames { wait } | ApiError::TooManyWrongCodes { wait } => {
                response.headers_mut().insert(RETRY_AFTER, (wait.as_secs() + 1).into());
            }
            ApiError::Store(cause) => tracing::error!("{cause}"),
            _ => {}
        }
        response
    }
}

impl ApiError {
    fn limit(&self) -> Option<LimitKind> {
        match self {
            ApiError::TooManyGames { .. } => Some(LimitKind::NewGames),
            ApiError::TooManyWrongCodes { .. } => Some(LimitKind::WrongCodes),
            ApiError::TooManyWatchers => Some(LimitKind::Watchers),
            ApiError::ServerFull => Some(LimitKind::AllGames),
            ApiError::TooManyConnections => Some(LimitKind::Connections),
            _ => None,
        }
    }

    fn status(&self) -> StatusCode {
        use ApiError::*;

        match self {
            BadBody(_) | BadQuery(_) | BadToken(_) | BadSubscription(_) | BadHost
            | BadConfig(_) => StatusCode::BAD_REQUEST,
            Rejected(error) => StatusCode::from_u16(error.status()).unwrap_or(StatusCode::CONFLICT),
            NoToken => StatusCode::FORBIDDEN,
            BadCode(_) | NoSuchGame | NoSuchPath => StatusCode::NOT_FOUND,
            WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            SlowBody => StatusCode::REQUEST_TIMEOUT,
            LargeBody(_) => StatusCode::PAYLOAD_TOO_LARGE,
            TooManyGames { .. }
            | TooManyWrongCodes { .. }
            | TooManyWatchers
            | ServerFull
            | TooManyConnections => StatusCode::TOO_MANY_REQUESTS,
            // Only with this status does the game both show the cause and retry the request.
            Proxy(_) => StatusCode::TOO_MANY_REQUESTS,
            NoPublicUrl | Unhealthy | Store(_) => StatusCode::SERVICE_UNAVAILABLE,
        }
    }
}
