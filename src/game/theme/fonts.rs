//! Noto Sans, as `build.rs` prepares it.

use bevy::prelude::*;

const REGULAR: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/regular.ttf"));
const BOLD: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/bold.ttf"));

/// Whether the font has a letter on every platform.
pub fn is_in_font(letter: char) -> bool {
    letter.is_ascii() || include_str!(concat!(env!("OUT_DIR"), "/letters.txt")).contains(letter)
}

#[derive(Resource)]
pub struct Fonts {
    regular: Handle<Font>,
    bold: Handle<Font>,
}

impl FromWorld for Fonts {
    fn from_world(world: &mut World) -> Self {
        let [regular, bold] =
            [REGULAR, BOLD].map(|font| world.add_asset(Font::from_bytes(font.into())));
        Fonts { regular, bold }
    }
}

impl Fonts {
    /// Sizes are whole numbers because each one gets a glyph atlas that is never freed.
    pub fn at(&self, size: u8, bold: bool) -> TextFont {
        let font = if bold { &self.bold } else { &self.regular };
        TextFont { font: font.clone().into(), font_size: FontSize::Px(size.into()), ..default() }
    }
}
