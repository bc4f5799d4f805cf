//! A small declarative layer over Bevy's UI. One description of a screen drives its entities, the
//! pointer, the keyboard and the screen readers, so that they cannot disagree.

pub mod element;
mod input;
mod keyboard;
mod layout;
mod mount;
mod outline;
mod pointer;
mod scroll;
pub mod widgets;

use bevy::prelude::*;

pub use input::{Attention, Input, id_of};
#[cfg(not(target_arch = "wasm32"))]
pub use input::{Key, Stroke};
pub use layout::{BAND, Form, Layout, TARGET};
pub use mount::Mounter;
pub use outline::{Geometry, Outline, Part};

use super::Phase;

pub fn plugin(app: &mut App) {
    app.init_resource::<Layout>()
        .init_resource::<Outline>()
        .init_resource::<Attention>()
        .add_message::<Input>()
        .add_message::<scroll::Scroll>()
        .add_systems(
            Update,
            (
                (
                    input::keep_focus_useful,
                    pointer::follow_pointer,
                    keyboard::follow_keys,
                    scroll::reveal_focus,
                    scroll::scroll_areas,
                    scroll::fit_thumbs,
                )
                    .chain()
                    .in_set(Phase::Input),
                layout::lay_out.in_set(Phase::Save),
            ),
        );
}
