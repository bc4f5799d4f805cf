//! A game's document. Each game has its own, so that two windows never share one.

use serde::{Deserialize, Serialize};

use crate::game::save::{Document, Fields, Upgrade};
use crate::game::table::{Game, GameId};

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedGame {
    /// Milliseconds since 1970.
    pub saved_at: u64,
    pub game: Game,
}

impl Document for SavedGame {
    const UPGRADES: &[Upgrade] = &[infer_origin];
}

/// Version 1 kept no origin, but it dated every game that it began, and a link has no date.
fn infer_origin(data: &mut Fields) -> Option<()> {
    let game = data.get_mut("game")?.as_object_mut()?;
    let record = game.get("record")?.as_str()?;
    let origin = match (record.contains("\n[Date "), record.contains("\n[Position ")) {
        (true, false) => "here",
        (true, true) => "set-up",
        (false, _) => "opened",
    };
    game.insert("origin".into(), origin.into());
    Some(())
}

impl GameId {
    pub fn document(self) -> String {
        format!("game-{:016x}.json", self.0)
    }

    pub fn from_document(name: &str) -> Option<GameId> {
        let digits = name.strip_prefix("game-")?.strip_suffix(".json")?;
        u64::from_str_radix(digits, 16).ok().map(GameId).filter(|id| id.document() == name)
    }
}
