//! The data files that are no part of the web game's first download, and what waits for them.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::ViewStack;
use crate::game::device::{DataFetched, DataFile, FetchData};
use crate::game::frame::{Phase, Phases, WakeTimer};
use crate::game::ui::{Action, Menus, Notice, Notices, Tone};

/// A player who has waited this long is told why.
const SLOW_SECONDS: f32 = 0.6;

/// The files that have come.
#[derive(Resource, Default)]
pub struct FetchedFiles {
    texts: HashMap<DataFile, String>,
    waiting: Option<Waiting>,
}

/// The front view, and the top menu over it.
type Whereabouts = (Entity, Option<Action>);

/// An action that waits for a file.
struct Waiting {
    file: DataFile,
    action: Action,
    whereabouts: Whereabouts,
    /// When the file was asked for, until the player has been told that it is slow to come.
    asked: Option<Duration>,
}

impl FetchedFiles {
    pub fn waiting_action(&self) -> Option<&Action> {
        self.waiting.as_ref().map(|waiting| &waiting.action)
    }
}

/// Reads the data files, and fetches those that have not come.
#[derive(SystemParam)]
pub struct DataFiles<'w, 's> {
    fetched: ResMut<'w, FetchedFiles>,
    stack: Res<'w, ViewStack>,
    menus: Res<'w, Menus>,
    timer: ResMut<'w, WakeTimer>,
    fetches: MessageWriter<'w, FetchData>,
    commands: Commands<'w, 's>,
}

impl DataFiles<'_, '_> {
    /// What `find` finds in a file. If the file has not come, `retry` is triggered once it has. If
    /// nothing is found, the file is a host's error page or has come damaged, and is asked for again next time.
    pub fn read<T>(
        &mut self,
        file: DataFile,
        retry: impl Into<Action>,
        find: impl FnOnce(&str) -> Option<T>,
    ) -> Option<T> {
        let Some(text) = self.fetched.texts.get(&file) else {
            self.fetched.waiting = Some(Waiting {
                file,
                action: retry.into(),
                whereabouts: self.whereabouts(),
                asked: Some(self.timer.now()),
            });
            self.fetches.write(FetchData(file));
            return None;
        };
        find(text).or_else(|| {
            self.fetched.texts.remove(&file);
            self.commands.trigger(not_fetched());
            None
        })
    }

    fn whereabouts(&self) -> Whereabouts {
        (self.stack.front(), self.menus.top().cloned())
    }
}

fn not_fetched() -> Notice {
    Notice::keyed(Tone::Error, "board-not-fetched")
}

pub fn plugin(app: &mut App) {
    app.init_resource::<FetchedFiles>().add_observer(take_file);
    let is_waiting = |fetched: Res<FetchedFiles>| fetched.waiting.is_some();
    app.add_to_phase(Phase::React, tell_of_wait.run_if(is_waiting));
}

fn tell_of_wait(mut files: DataFiles) {
    let Some(waiting) = &mut files.fetched.waiting else { return };
    if waiting.asked.take_if(|asked| files.timer.has_passed(*asked, SLOW_SECONDS)).is_some() {
        files.commands.trigger(Notice::keyed(Tone::Error, "board-fetching").caused_by::<Waiting>());
    }
}

fn take_file(fetched: On<DataFetched>, mut files: DataFiles, mut notices: ResMut<Notices>) {
    notices.withdraw::<Waiting>();
    let DataFetched { file, text } = fetched.clone();
    let has_come = text.is_some();
    files.fetched.texts.extend(text.map(|text| (file, text)));
    let waiting = files.fetched.waiting.take_if(|waiting| waiting.file == file);
    // A player who has gone on to something else meanwhile is left there.
    match waiting.filter(|waiting| waiting.whereabouts == files.whereabouts()) {
        Some(waiting) if has_come => waiting.action.trigger(&mut files.commands),
        Some(_) => files.commands.trigger(not_fetched()),
        None => {}
    }
}
