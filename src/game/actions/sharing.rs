//! Actions that take a game out of the program or bring one in.

use bevy::prelude::*;

use super::{Action, Go, Model};
use crate::game::notice::Notice;
use crate::game::platform;
use crate::game::table::Mode;
use crate::record::{Cause, Link, ReadError, Record};
use crate::rules::BySide;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Share {
    CopyLink,
    CopyRecord,
    CopyPosition,
    SaveFile,
    Paste,
    OpenFile,
}

/// A job for the platform, which reports back with an [`Action`].
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Errand {
    Copy(String),
    Paste,
    SaveFile { name: String, text: String },
    OpenFile,
}

impl From<Result<Link, ReadError>> for Action {
    fn from(read: Result<Link, ReadError>) -> Action {
        match read {
            Ok(link) => Action::Go(Go::Link(Box::new(link))),
            Err(error) => Action::Tell(Notice::Unreadable(error)),
        }
    }
}

impl Model<'_> {
    pub(super) fn share(&mut self, share: Share) {
        let errand = match (share, self.shared_game()) {
            (Share::Paste, _) => Errand::Paste,
            (Share::OpenFile, _) => Errand::OpenFile,
            (_, None) => return,
            (_, Some(Err(error))) => return self.notices.post(Notice::Unreadable(error)),
            (Share::CopyLink, Some(Ok(link))) => {
                Errand::Copy(format!("{}{link}", platform::site()))
            }
            (Share::CopyRecord, Some(Ok(link))) => Errand::Copy(link.record.to_string()),
            (Share::SaveFile, Some(Ok(link))) => {
                Errand::SaveFile { name: link.record.file_name(), text: link.record.to_string() }
            }
            (Share::CopyPosition, Some(Ok(link))) => {
                Errand::Copy(link.record.position().to_string())
            }
        };
        self.errands.write(errand);
    }

    fn shared_game(&self) -> Option<Result<Link, ReadError>> {
        match &self.table.mode {
            Mode::Title => None,
            Mode::Editor(editor) => Some(match editor.position() {
                Ok(position) => {
                    Ok(Link { record: Record::new(position), players: BySide::default() })
                }
                Err(error) => Err(Cause::Position(error).into()),
            }),
            _ => Some(Ok(self.table.game.so_far())),
        }
    }
}
