//! A [`FreshStart`] is the board that a live game begins on, if that is not its rule set's own.

use serde::{Deserialize, Serialize};

use crate::fresh::FreshKind;
use crate::rules::{Position, PositionError, Rules};

/// A fresh board, which travels as its position's notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct FreshStart {
    pub board: Position,
    pub kind: FreshKind,
}

/// The error for a text that is not a [`FreshStart`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FreshStartError {
    #[error(transparent)]
    NoPosition(#[from] PositionError),
    #[error("a start must be a fresh board, with its halves alike and a weg for each side")]
    NotFresh,
}

impl FreshStart {
    pub fn of(board: Position) -> Option<FreshStart> {
        Some(FreshStart { board, kind: FreshKind::of(&board)? })
    }
}

impl TryFrom<String> for FreshStart {
    type Error = FreshStartError;

    fn try_from(text: String) -> Result<FreshStart, FreshStartError> {
        FreshStart::of(Position::parse(Rules::default(), &text)?).ok_or(FreshStartError::NotFresh)
    }
}

impl From<FreshStart> for String {
    fn from(start: FreshStart) -> String {
        start.board.to_string()
    }
}
