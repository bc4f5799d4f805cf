//! The pictures that the platform draws from files. None is in the web game's first download.

use bevy::prelude::*;
use strum::VariantArray;

use crate::game::theme::art::canvas::image_from_rgba;
use crate::ladder::Rival;

/// A file in `assets/pictures`. `scripts/bake-art` makes all but the portraits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PictureFile {
    /// A rival's three moods, side by side.
    Portrait(Rival),
    /// A strip of the journey's map, counted from the top.
    MapStrip(usize),
    About(AboutBoard),
}

/// A board on the page about the game. The order is that of `examples/art/boards.wgsl`.
#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
pub enum AboutBoard {
    Stone,
    Wood,
    Earth,
}

impl AboutBoard {
    pub const PIXELS: UVec2 = UVec2::new(1080, 400);
}

impl PictureFile {
    pub fn path(self) -> String {
        match self {
            PictureFile::Portrait(rival) => format!("portraits/{}.svg", rival.word()),
            PictureFile::MapStrip(strip) => format!("map/{strip:02}.webp"),
            PictureFile::About(board) => format!("about/{board:?}.webp").to_lowercase(),
        }
    }
}

/// Asks the platform to draw a file at this size. It answers with [`PictureDrawn`].
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct DrawPicture {
    pub file: PictureFile,
    pub pixels: UVec2,
}

/// A drawn picture, as rows of RGBA with straight alpha, or `None` if its file could not be fetched.
#[derive(Event)]
pub struct PictureDrawn {
    pub request: DrawPicture,
    pub rgba: Option<Vec<u8>>,
}

impl PictureDrawn {
    /// Moves the pixels into an image.
    pub fn take_image(&mut self) -> Option<Image> {
        Some(image_from_rgba(self.request.pixels, self.rgba.take()?))
    }
}
