//! How the game looks, reads and sounds.

pub mod art;
mod fonts;
mod looks;
mod names;
pub mod palette;
mod sound;
#[cfg(test)]
mod tests;
mod words;

use bevy::prelude::*;

pub use art::{Art, Brush, Painter, Shape, Token, Wood};
pub use fonts::{Fonts, is_in_font, shortened, widest};
pub use looks::{Finish, SeedKind, Timber};
pub use sound::{Play, SAMPLE_RATE, Sound};
pub(crate) use words::say;
pub use words::{Language, Words};

pub fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(palette::CLOTH))
        .init_resource::<Fonts>()
        .add_plugins(art::plugin)
        .add_message::<Play>();
}
