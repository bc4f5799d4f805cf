//! A [`GameRow`] is a game in memory, and [`RowUpdate`] is the same in the database's types.

use super::{StoreError, StoreResult};
use crate::live::GameCode;
use crate::referee::{ServerGame, Timestamp};

/// The columns `code`, `revision` and `game`.
pub type Columns = (String, i64, String);

/// A game row is one revision of a game.
pub struct GameRow {
    pub code: GameCode,
    /// The revision counts every write. The game's version skips those that only update presence.
    pub(super) revision: i64,
    pub game: ServerGame,
}

/// A row update has the columns of a new revision. It applies only to the revision before it.
pub struct RowUpdate {
    pub code: String,
    pub revision: i64,
    pub players: i64,
    pub written: i64,
    pub game: String,
}

impl GameRow {
    pub(super) fn decode((code, revision, json): Columns) -> StoreResult<GameRow> {
        match (code.parse(), serde_json::from_str(&json)) {
            (Ok(code), Ok(game)) => Ok(GameRow { code, revision, game }),
            _ => Err(StoreError::Damaged(code)),
        }
    }

    pub(super) fn to_update(&self) -> StoreResult<RowUpdate> {
        Ok(RowUpdate {
            code: self.code.to_string(),
            revision: self.revision,
            players: if self.game.free_side().is_some() { 1 } else { 2 },
            written: Timestamp::now().0,
            game: encode(self.code, &self.game)?,
        })
    }
}

pub fn encode(code: GameCode, game: &ServerGame) -> StoreResult<String> {
    serde_json::to_string(game).map_err(|_| StoreError::Damaged(code.to_string()))
}
