//! Which puzzles have been solved.

use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::catalogue::ALL;
use super::shows_solved;
use crate::game::frame::Phase;
use crate::game::save::{self, Document, Merge, PROGRESS, Vault};
use crate::game::table::Table;

#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Solved {
    /// By their positions, which outlast any reordering of the puzzles.
    pub puzzles: BTreeSet<String>,
}

impl Document for Solved {}

impl Merge for Solved {
    fn merge(&mut self, other: Solved) {
        self.puzzles.extend(other.puzzles);
    }
}

impl Solved {
    pub fn includes(&self, index: usize) -> bool {
        self.puzzles.contains(&ALL[index].position.to_string())
    }
}

pub fn plugin(app: &mut App) {
    save::load::<Solved>(app, PROGRESS);
    app.add_systems(Update, save_progress.run_if(resource_changed::<Table>).in_set(Phase::Save));
}

fn save_progress(table: Res<Table>, mut solved: ResMut<Solved>, mut vault: ResMut<Vault>) {
    let start = || table.game().record.start().to_string();
    if shows_solved(&table) && table.game().stop().is_none() && solved.puzzles.insert(start()) {
        vault.save_merged(PROGRESS, &mut *solved);
    }
}
