//! Copies or saves the shown game, or asks the platform for one to open.

use bevy::prelude::*;

use super::errors;
use super::opening::limit_tags;
use crate::game::device::{Device, PlatformRequest};
use crate::game::settings::NewGameForm;
use crate::game::theme::Words;
use crate::game::ui::Shortcut;
use crate::game::ui::element::Element;
use crate::game::view::Views;
use crate::record::{Cause, Link, MAX_BYTES, Record};
use crate::rules::{Position, Rules};
use crate::session::Game;

/// A way to export the shown game, or to import one.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum ShareAction {
    CopyLink,
    CopyRecord,
    CopyPosition,
    SaveFile,
    Paste,
    OpenFile,
}

pub fn plugin(app: &mut App) {
    app.add_observer(share).add_observer(follow_shortcut);
}

fn follow_shortcut(shortcut: On<Shortcut>, mut commands: Commands) {
    commands.trigger(match *shortcut {
        Shortcut::Copy => ShareAction::CopyRecord,
        Shortcut::Paste => ShareAction::Paste,
        Shortcut::Save => ShareAction::SaveFile,
        Shortcut::Open => ShareAction::OpenFile,
        _ => return,
    });
}

fn share(
    share: On<ShareAction>,
    views: Views,
    device: Res<Device>,
    form: Res<NewGameForm>,
    mut requests: MessageWriter<PlatformRequest>,
    mut commands: Commands,
) {
    let view = views.front();
    let link = view.position().map(|start| match view.draft {
        Some(_) => Game::new(Record::new(start), form.controllers(start.turn())).to_link(),
        None => view.session.game.to_link(),
    });
    // Version 1 saved tags of any size. They stay in the save and in backups, and are left out only
    // of a record that would be too large to read again.
    let mut readable = |mut record: Record| {
        if record.to_string().len() > MAX_BYTES
            && let Some(notice) = limit_tags(&mut record)
        {
            commands.trigger(notice);
        }
        record.to_string()
    };
    requests.write(match (*share, link) {
        (ShareAction::Paste, _) => PlatformRequest::Paste,
        (ShareAction::OpenFile, _) => PlatformRequest::OpenFile,
        _ if !views.is_in_play() => return,
        (_, Err(why)) => return commands.trigger(errors::unreadable(Cause::Position(why).into())),
        (ShareAction::CopyLink, Ok(link)) => {
            PlatformRequest::Copy(format!("{}{link}", device.site))
        }
        (ShareAction::CopyRecord, Ok(link)) => PlatformRequest::Copy(readable(link.record)),
        (ShareAction::CopyPosition, Ok(link)) => {
            PlatformRequest::Copy(with_rules(link.record.position()))
        }
        (ShareAction::SaveFile, Ok(Link { record, .. })) => {
            PlatformRequest::SaveFile { name: record.file_name(), text: readable(record) }
        }
    });
}

/// A position with its rules, unless they are the default. It is one line, to fit any text box.
fn with_rules(position: &Position) -> String {
    let rules = position.rules();
    if rules == Rules::default() {
        return position.to_string();
    }
    format!("[Rules \"{rules}\"] [Position \"{position}\"]")
}

pub fn open_buttons(words: &Words) -> [Element; 2] {
    [
        words.button("open-file", ShareAction::OpenFile).single_press(),
        words.button("paste", ShareAction::Paste),
    ]
}
