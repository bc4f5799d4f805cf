//! The clipboard and the file dialogs.

use std::fs::File;
use std::path::Path;

use bevy::clipboard::Clipboard;
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::tasks::block_on;
use rfd::AsyncFileDialog;

use super::folder::write_atomically;
use crate::game::Phase;
use crate::game::actions::{Action, Errand};
use crate::game::notice::Notice;
use crate::game::platform::Inbox;
use crate::record;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, run_errands.after(Phase::Act));
}

pub fn read_file(path: &Path) -> Action {
    File::open(path).map_or_else(failure, |file| record::read_from(file).into())
}

fn failure(cause: impl ToString) -> Action {
    Action::Tell(Notice::Failed(cause.to_string()))
}

/// Runs on the main thread, from which alone macOS opens dialogs. They are awaited on another.
fn run_errands(
    mut errands: MessageReader<Errand>,
    mut clipboard: ResMut<Clipboard>,
    inbox: Res<Inbox>,
    _: NonSendMarker,
) {
    let dialog = || AsyncFileDialog::new().add_filter("Selus", &["selus", "txt"]);
    for errand in errands.read().cloned() {
        let inbox = inbox.clone();
        match errand {
            Errand::Copy(text) => inbox.post(
                clipboard.set_text(text).map_or_else(failure, |()| Action::Tell(Notice::Copied)),
            ),
            Errand::Paste => {
                // An empty clipboard is read as an empty text, which names the cause best.
                let text =
                    clipboard.fetch_text().poll_result().and_then(Result::ok).unwrap_or_default();
                inbox.post(Action::from(record::read_text(&text)));
            }
            Errand::OpenFile => when_chosen(dialog().pick_file(), inbox, read_file),
            Errand::SaveFile { name, text } => {
                when_chosen(dialog().set_file_name(name).save_file(), inbox, move |path| {
                    write_atomically(path, &text)
                        .map_or_else(failure, |()| Action::Tell(Notice::FileSaved))
                })
            }
        }
    }
}

fn when_chosen(
    dialog: impl Future<Output = Option<rfd::FileHandle>> + Send + 'static,
    inbox: Inbox,
    use_file: impl FnOnce(&Path) -> Action + Send + 'static,
) {
    /// A dialog that is over sooner than anyone could cancel it never opened.
    const NEVER_OPENED: std::time::Duration = std::time::Duration::from_millis(300);

    let asked = std::time::Instant::now();
    std::thread::spawn(move || match block_on(dialog) {
        Some(file) => inbox.post(use_file(file.path())),
        None if asked.elapsed() < NEVER_OPENED => inbox.post(Action::Tell(Notice::NoFileDialog)),
        None => {}
    });
}
