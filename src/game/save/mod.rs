//! Versioned JSON documents in the platform's store. Each feature defines and saves its own.

mod document;
mod vault;

use bevy::prelude::*;

pub use document::{Document, Fields, Upgrade};
pub use vault::Vault;

use super::frame::Phase;

/// Lessons and puzzles each keep a field of this one document, so neither can change its version.
pub const PROGRESS: &str = "progress.json";

pub fn plugin(app: &mut App) {
    app.add_systems(Update, pass_on_notices.after(Phase::Save).before(Phase::Sow));
}

/// Makes a document a resource, which starts from its default if there is none to read.
pub fn load<D: Document + Resource + Default>(app: &mut App, name: &str) {
    let document: Option<D> = app.world_mut().resource_mut::<Vault>().load(name);
    app.insert_resource(document.unwrap_or_default());
}

fn pass_on_notices(mut vault: ResMut<Vault>, mut commands: Commands) {
    vault.notices.drain(..).for_each(|notice| commands.trigger(notice));
}
