//! Encodes a picture as a PNG file, and a clip as a GIF file, which every chat plays.

use std::time::Duration;

use color_quant::NeuQuant;
use image::imageops::thumbnail;
use image::{Pixel, RgbImage};

const MAX_CLIP_BYTES: usize = 3_000_000;
const MAX_CLIP_TIME: Duration = Duration::from_secs(12);
const CLIP_PIXELS: u32 = 640;
/// The last frame stays this long, before the clip starts again.
const LAST_FRAME_TIME: Duration = Duration::from_millis(300);
/// This colour of the palette leaves a pixel as it was.
const UNCHANGED: u8 = u8::MAX;

pub fn png(picture: &RgbImage) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, picture.width(), picture.height());
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header()?.write_image_data(picture)?;
    Ok(bytes)
}

/// A picture at a clip's size, and when it was shown.
pub struct ClipFrame {
    time: Duration,
    picture: RgbImage,
}

impl ClipFrame {
    pub fn new(time: Duration, picture: &RgbImage) -> ClipFrame {
        let longest = picture.width().max(picture.height()).max(CLIP_PIXELS);
        let scaled = |side: u32| (side * CLIP_PIXELS / longest).max(1);
        ClipFrame {
            time,
            picture: thumbnail(picture, scaled(picture.width()), scaled(picture.height())),
        }
    }
}

/// Encodes as many of the frames as the limits allow. `None` if there are none.
pub fn gif(mut frames: Vec<ClipFrame>) -> Option<Vec<u8>> {
    frames.sort_by_key(|frame| frame.time);
    // The window may have been resized on the way.
    let size = frames.first()?.picture.dimensions();
    frames
        .retain(|it| it.picture.dimensions() == size && it.time + LAST_FRAME_TIME <= MAX_CLIP_TIME);
    let sample = frames.iter().flat_map(|frame| frame.picture.pixels()).step_by(53);
    let sample = Vec::from_iter(sample.flat_map(|pixel| pixel.to_rgba().0));
    let palette = NeuQuant::new(3, UNCHANGED.into(), &sample);
    let with_every = |nth| encode(&Vec::from_iter(frames.iter().step_by(nth)), &palette).ok();
    (1..=frames.len()).filter_map(with_every).find(|bytes| bytes.len() <= MAX_CLIP_BYTES)
}

/// Most of the board stands still, so each frame holds only the pixels that have changed.
fn encode(frames: &[&ClipFrame], palette: &NeuQuant) -> Result<Vec<u8>, gif::EncodingError> {
    let (width, height) = frames[0].picture.dimensions();
    let [width, height] = [width, height].map(|side| side as u16);
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &palette.color_map_rgb())?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    for (index, frame) in frames.iter().enumerate() {
        let before = index.checked_sub(1).map(|before| &frames[before].picture);
        let colours = frame.picture.enumerate_pixels().map(|(x, y, pixel)| match before {
            Some(before) if before.get_pixel(x, y) == pixel => UNCHANGED,
            _ => palette.index_of(&pixel.to_rgba().0) as u8,
        });
        let end = frames.get(index + 1).map_or(frame.time + LAST_FRAME_TIME, |next| next.time);
        let [start, end] = [frame.time, end].map(|time| (time.as_millis() / 10) as u16);
        let changes = Vec::from_iter(colours);
        let changes = gif::Frame::from_indexed_pixels(width, height, changes, Some(UNCHANGED));
        encoder.write_frame(&gif::Frame { delay: end - start, ..changes })?;
    }
    encoder.into_inner()
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    /// The frames of a file, and how long they last in all.
    fn played(gif: &[u8]) -> (Vec<gif::Frame<'static>>, Duration) {
        let decoder = gif::Decoder::new(gif).unwrap();
        let frames = Vec::from_iter(decoder.into_iter().map(Result::unwrap));
        let time = frames.iter().map(|it| Duration::from_millis(10 * u64::from(it.delay))).sum();
        (frames, time)
    }

    #[test]
    fn a_long_clip_of_noise_is_cut_to_twelve_seconds_and_three_megabytes() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(30);
        let noise = (0..40).map(|index| {
            let picture = RgbImage::from_fn(400, 250, |_, _| image::Rgb(rng.random()));
            ClipFrame { time: Duration::from_millis(400 * index), picture }
        });
        let bytes = gif(noise.collect()).unwrap();
        let (frames, time) = played(&bytes);
        assert!(bytes.len() <= MAX_CLIP_BYTES && (10..30).contains(&frames.len()));
        assert!((Duration::from_secs(11)..=MAX_CLIP_TIME).contains(&time), "{time:?}");
    }

    #[test]
    fn a_frame_holds_only_what_has_moved_and_a_clip_needs_a_frame() {
        let frame = |dot: u32| {
            let picture = RgbImage::from_fn(64, 64, |x, y| {
                image::Rgb([u8::from(x == dot && y == 0) * 255; 3])
            });
            ClipFrame::new(Duration::from_millis(100 * u64::from(dot)), &picture)
        };
        let (frames, _) = played(&gif(vec![frame(1), frame(0)]).unwrap());
        assert_eq!(frames[1].buffer.iter().filter(|&&colour| colour != UNCHANGED).count(), 2);
        assert_eq!(gif(Vec::new()), None);
    }
}
