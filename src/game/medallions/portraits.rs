//! The rivals' portraits. The platform draws one from its file when a screen first shows it, so none
//! is in the web game's first download.

use bevy::prelude::*;

use super::Medallions;
use crate::game::device::{DrawPicture, PictureDrawn, PictureFile};
use crate::game::frame::{Phase, Phases, WakeTimer};
use crate::game::theme::art::canvas::image_from_rgba;
use crate::game::theme::palette;
use crate::game::ui::element::{Element, painting};
use crate::game::ui::{Screen, Viewport};
use crate::ladder::{Mood, Rival};

const SMALL: f32 = 48.0;
const LARGE: f32 = 96.0;
/// Sizes are rounded up to this many pixels, so that a window can be resized without redrawing.
const PIXEL_STEP: u32 = 16;

/// Every rival's sheet in both sizes.
pub struct Portraits(Vec<Sheet>);

/// One rival's three moods at one size.
struct Sheet {
    rival: Rival,
    size: f32,
    /// These have no image until the platform has drawn them.
    moods: [Handle<Image>; 3],
    /// The last request that was made for it.
    request: Option<DrawPicture>,
}

impl Portraits {
    pub fn reserve(images: &Assets<Image>) -> Portraits {
        let sheet = |rival, size| {
            let moods = std::array::from_fn(|_| images.reserve_handle());
            Sheet { rival, size, moods, request: None }
        };
        let both_sizes = |rival| [sheet(rival, SMALL), sheet(rival, LARGE)];
        Portraits(Rival::ALL.into_iter().flat_map(both_sizes).collect())
    }
}

impl Medallions {
    /// A dark disc stands in until the portrait is drawn.
    pub fn portrait(&self, rival: Rival, mood: Mood, size: f32) -> Element {
        let sheet = &self.portraits.0[2 * rival as usize + usize::from(size > 1.2 * SMALL)];
        let portrait = painting(sheet.moods[mood as usize].clone(), 1.0).sized(size, size);
        portrait.fill(palette::INK).rounded(size)
    }
}

pub fn plugin(app: &mut App) {
    app.add_observer(store)
        .add_to_phase(Phase::Output, request_shown.run_if(resource_changed::<Screen>));
}

fn request_shown(
    nodes: Query<&ImageNode>,
    viewport: Res<Viewport>,
    mut medallions: ResMut<Medallions>,
    mut requests: MessageWriter<DrawPicture>,
    mut timer: ResMut<WakeTimer>,
) {
    for sheet in &mut medallions.portraits.0 {
        let pixels = ((sheet.size * viewport.density()) as u32).next_multiple_of(PIXEL_STEP);
        let pixels = UVec2::new(3 * pixels, pixels);
        let request = DrawPicture { file: PictureFile::Portrait(sheet.rival), pixels };
        if sheet.request != Some(request) && nodes.iter().any(|it| sheet.moods.contains(&it.image))
        {
            sheet.request = Some(request);
            requests.write(request);
            timer.request_frames();
        }
    }
}

/// Cuts a drawn sheet into its three moods.
fn store(
    drawn: On<PictureDrawn>,
    medallions: Res<Medallions>,
    mut images: ResMut<Assets<Image>>,
    mut timer: ResMut<WakeTimer>,
) {
    let PictureDrawn { request, rgba: Some(ref rgba) } = *drawn else { return };
    let side = request.pixels.y;
    for sheet in medallions.portraits.0.iter().filter(|it| it.request == Some(request)) {
        for (mood, handle) in sheet.moods.iter().enumerate() {
            let rows = rgba.chunks(4 * side as usize).skip(mood).step_by(3);
            let image = image_from_rgba(UVec2::splat(side), rows.flatten().copied().collect());
            images.insert(handle, image).expect("the handle is held");
        }
    }
    timer.request_frames();
}
