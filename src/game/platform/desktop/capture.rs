//! Takes screenshots for a picture or a clip. They are encoded on another thread, and then saved.

use std::sync::mpsc::{Sender, channel};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use image::RgbImage;

use super::encoding::{self, ClipFrame};
use super::requests::SaveWithCaption;
use crate::game::device::{Capture, ClipEncoded};
use crate::game::frame::{Inbox, Phase, Phases, WakeTimer};
use crate::game::platform::failure;

const FRAME_TIME: Duration = Duration::from_millis(60);

/// The clip, as far as it has come.
#[derive(Resource, Default)]
enum ClipProgress {
    #[default]
    None,
    /// The encoder starts once this sender, and the copy that each screenshot holds, are gone.
    Recording {
        frames: Sender<(Duration, Image)>,
        started: Instant,
        next_frame: Duration,
    },
    Encoding {
        started: Instant,
    },
    Ready(Vec<u8>),
}

pub fn plugin(app: &mut App) {
    app.init_resource::<ClipProgress>().add_to_phase(Phase::Output, run_requests);
}

fn run_requests(
    mut requests: MessageReader<Capture>,
    mut clip: ResMut<ClipProgress>,
    inbox: Res<Inbox>,
    screenshots: Query<(), With<Screenshot>>,
    mut timer: ResMut<WakeTimer>,
    mut commands: Commands,
) {
    // A screenshot comes back from the GPU only while frames are drawn.
    if !screenshots.is_empty() {
        timer.request_frames();
    }
    for request in requests.read().cloned() {
        match (request, &mut *clip) {
            (Capture::SendPicture { area, caption }, _) => {
                take_picture(area, caption, inbox.clone(), &mut commands);
            }
            (Capture::ClipFrame { area }, ClipProgress::None) => {
                *clip = begin_clip(area, inbox.clone())
            }
            (
                Capture::ClipFrame { .. },
                ClipProgress::Recording { frames, started, next_frame },
            ) => {
                let time = started.elapsed();
                if time >= *next_frame {
                    *next_frame = time + FRAME_TIME;
                    let frames = frames.clone();
                    screenshot(&mut commands, move |image| _ = frames.send((time, image)));
                }
            }
            (Capture::EndClip, &mut ClipProgress::Recording { started, .. }) => {
                *clip = ClipProgress::Encoding { started };
            }
            (Capture::DropClip, _) => *clip = ClipProgress::None,
            (Capture::SendClip { caption }, ClipProgress::Ready(gif)) => {
                commands.write_message(SaveWithCaption {
                    name: "selus.gif",
                    bytes: gif.clone(),
                    caption,
                });
            }
            _ => {}
        }
    }
}

fn screenshot(commands: &mut Commands, mut then: impl FnMut(Image) + Send + Sync + 'static) {
    let take = move |captured: On<ScreenshotCaptured>| then(captured.image.clone());
    commands.spawn(Screenshot::primary_window()).observe(take);
}

fn cropped(screenshot: Image, area: Rect) -> Option<RgbImage> {
    let size = screenshot.size_f32();
    let [corner, size] = [area.min, area.size()].map(|share| (share * size).as_uvec2());
    let whole = screenshot.try_into_dynamic().ok()?;
    Some(whole.crop_imm(corner.x, corner.y, size.x, size.y).into_rgb8())
}

fn take_picture(area: Rect, caption: String, inbox: Inbox, commands: &mut Commands) {
    screenshot(commands, move |image| {
        let (caption, inbox) = (caption.clone(), inbox.clone());
        std::thread::spawn(move || match cropped(image, area).as_ref().map(encoding::png) {
            Some(Ok(bytes)) => {
                let save = SaveWithCaption { name: "selus.png", bytes, caption };
                inbox.schedule(|world| _ = world.write_message(save));
            }
            Some(Err(error)) => inbox.trigger(failure(error)),
            None => inbox.trigger(failure("the window's pixels cannot be read")),
        });
    });
}

fn begin_clip(area: Rect, inbox: Inbox) -> ClipProgress {
    let (frames, screenshots) = channel();
    let started = Instant::now();
    std::thread::spawn(move || {
        let frame = |(time, image)| Some(ClipFrame::new(time, &cropped(image, area)?));
        let gif = encoding::gif(screenshots.into_iter().filter_map(frame).collect());
        inbox.schedule(move |world| {
            let mut clip = world.resource_mut::<ClipProgress>();
            // The player may have dropped this clip meanwhile, and begun another.
            if matches!(*clip, ClipProgress::Encoding { started: awaited } if awaited == started) {
                let is_ready = gif.is_some();
                *clip = gif.map_or(ClipProgress::None, ClipProgress::Ready);
                world.trigger(ClipEncoded { is_ready });
            }
        });
    });
    ClipProgress::Recording { frames, started, next_frame: Duration::ZERO }
}
