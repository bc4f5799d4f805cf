//! Gives the window its icon, on Windows and X11. Other systems take it from the installed program.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::WINIT_WINDOWS;
use winit::window::Icon;

use crate::game::frame::{Phase, Phases};
use crate::game::theme::art::paint_desktop_icon;

const PIXELS: u32 = 64;

pub fn plugin(app: &mut App) {
    app.add_to_phase(Phase::Output, set_icon);
}

fn set_icon(mut created: MessageReader<WindowCreated>, _: NonSendMarker) {
    for &WindowCreated { window } in created.read() {
        let icon = Icon::from_rgba(paint_desktop_icon(PIXELS, 0.0), PIXELS, PIXELS).ok();
        WINIT_WINDOWS.with_borrow(|all| all.get_window(window).map(|it| it.set_window_icon(icon)));
    }
}
