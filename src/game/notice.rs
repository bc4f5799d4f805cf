//! Things that the player must be told outside the game, one at a time in a banner.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;

use super::redraw::Alarm;
use crate::record::ReadError;

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    SetAside {
        name: String,
        newer: bool,
    },
    CannotSave(String),
    Unreadable(ReadError),
    /// A file or the clipboard failed, for this reason.
    Failed(String),
    #[cfg(not(target_arch = "wasm32"))]
    NoFileDialog,
    Copied,
    /// A browser shows its downloads by itself.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code))]
    FileSaved,
}

impl Notice {
    /// A confirmation leaves by itself. Trouble stays until it is dismissed.
    pub fn is_confirmation(&self) -> bool {
        matches!(self, Notice::Copied | Notice::FileSaved)
    }

    fn is_about_saves(&self) -> bool {
        matches!(self, Notice::SetAside { .. } | Notice::CannotSave(_))
    }
}

#[derive(Resource, Default)]
pub struct Notices(VecDeque<Notice>);

impl Notices {
    pub fn current(&self) -> Option<&Notice> {
        self.0.front()
    }

    /// The newest is shown first. It replaces the outcome of any earlier errand.
    pub fn post(&mut self, notice: Notice) {
        self.forget_errands();
        self.0.push_front(notice);
    }

    pub fn forget_errands(&mut self) {
        self.0.retain(Notice::is_about_saves);
    }

    pub fn dismiss(&mut self) {
        self.0.pop_front();
    }
}

pub fn expire_confirmations(
    mut notices: ResMut<Notices>,
    mut alarm: ResMut<Alarm>,
    mut shown_at: Local<Duration>,
) {
    if notices.is_changed() {
        *shown_at = alarm.now();
    }
    if notices.current().is_some_and(Notice::is_confirmation) && alarm.has_passed(*shown_at, 2.0) {
        notices.dismiss();
    }
}
