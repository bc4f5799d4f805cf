//! Draws the files of `assets/pictures`, which are built into the desktop game.

use std::io::Cursor;

use bevy::prelude::*;
use bevy::tasks::AsyncComputeTaskPool;
use image::imageops::FilterType;
use image::{DynamicImage, RgbImage, RgbaImage};
use image_webp::WebPDecoder;
use include_dir::{Dir, include_dir};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::Tree;

use crate::game::device::{DrawPicture, PictureDrawn, PictureFile};
use crate::game::frame::{Inbox, Phase, Phases};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/pictures");

pub fn plugin(app: &mut App) {
    app.add_to_phase(Phase::Receive, draw_pictures);
}

fn draw_pictures(mut requests: MessageReader<DrawPicture>, inbox: Res<Inbox>) {
    for &request in requests.read() {
        let inbox = inbox.clone();
        let task = async move { inbox.trigger(PictureDrawn { request, rgba: draw(request) }) };
        AsyncComputeTaskPool::get().spawn(task).detach();
    }
}

pub fn draw(DrawPicture { file, pixels }: DrawPicture) -> Option<Vec<u8>> {
    let contents = FILES.get_file(file.path())?;
    match file {
        PictureFile::Portrait(_) => draw_svg(contents.contents_utf8()?, pixels),
        PictureFile::MapStrip(_) | PictureFile::About(_) => draw_webp(contents.contents(), pixels),
    }
}

fn draw_svg(text: &str, pixels: UVec2) -> Option<Vec<u8>> {
    let tree = Tree::from_str(text, &default(), &default()).ok()?;
    let mut pixmap = Pixmap::new(pixels.x, pixels.y)?;
    let scale = pixels.y as f32 / tree.size().height();
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Some(pixmap.take_demultiplied())
}

fn draw_webp(bytes: &[u8], pixels: UVec2) -> Option<Vec<u8>> {
    let mut decoder = WebPDecoder::new(Cursor::new(bytes)).ok()?;
    let mut channels = vec![0; decoder.output_buffer_size()?];
    decoder.read_image(&mut channels).ok()?;
    let (width, height) = decoder.dimensions();
    let whole = match decoder.has_alpha() {
        true => RgbaImage::from_raw(width, height, channels)?,
        false => DynamicImage::from(RgbImage::from_raw(width, height, channels)?).into_rgba8(),
    };
    Some(image::imageops::resize(&whole, pixels.x, pixels.y, FilterType::CatmullRom).into_raw())
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use strum::VariantArray;

    use super::*;
    use crate::game::device::AboutBoard;
    use crate::ladder::Rival;

    #[test]
    fn each_rival_has_three_round_faces_of_their_own() {
        let mut faces = HashSet::new();
        for rival in Rival::ALL {
            let file = PictureFile::Portrait(rival);
            let rgba = draw(DrawPicture { file, pixels: UVec2::new(96, 32) }).unwrap();
            for mood in 0..3 {
                let rows = Vec::from_iter(rgba.chunks(4 * 32).skip(mood).step_by(3));
                let alpha = |x: usize, y: usize| rows[y][4 * x + 3];
                assert_eq!((alpha(0, 0), alpha(16, 16)), (0, 255), "{rival:?}");
                assert!(faces.insert(rows.concat()), "{rival:?}");
            }
        }
    }

    #[test]
    fn each_board_about_the_game_has_a_picture_of_its_own() {
        let pixels = AboutBoard::PIXELS / 40;
        let picture =
            |&board| draw(DrawPicture { file: PictureFile::About(board), pixels }).unwrap();
        assert_eq!(HashSet::<_>::from_iter(AboutBoard::VARIANTS.iter().map(picture)).len(), 3);
    }
}
