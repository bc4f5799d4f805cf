//! The data files that are no part of the web game's first download, and what waits for them.

use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::ViewStack;
use crate::fresh::Deal;
use crate::game::device::{DataFetched, DataFile, FetchData};
use crate::game::ui::{Action, Menus, Notice, Tone};
use crate::rules::Position;

/// The files that have come.
#[derive(Resource, Default)]
pub struct FetchedFiles {
    texts: HashMap<DataFile, String>,
    waiting: Option<Waiting>,
}

/// An action that waits for a file.
struct Waiting {
    file: DataFile,
    action: Action,
    /// The front view, and whether a menu was open over it.
    place: (Entity, bool),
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
    fetches: MessageWriter<'w, FetchData>,
    commands: Commands<'w, 's>,
}

impl DataFiles<'_, '_> {
    /// What `find` finds in a file. If the file has not come, `retry` is triggered once it has. If
    /// nothing is found, the player is told that the file is damaged.
    pub fn read<T>(
        &mut self,
        file: DataFile,
        retry: impl Into<Action>,
        find: impl FnOnce(&str) -> Option<T>,
    ) -> Option<T> {
        let Some(text) = self.fetched.texts.get(&file) else {
            self.fetched.waiting =
                Some(Waiting { file, action: retry.into(), place: self.place() });
            self.fetches.write(FetchData(file));
            return None;
        };
        find(text).or_else(|| {
            self.fetched.texts.remove(&file);
            self.commands.trigger(not_fetched());
            None
        })
    }

    /// Draws a fresh board, other than the `last` one. It waits for the file as [`Self::read`] does.
    pub fn deal(
        &mut self,
        deal: Deal,
        last: Option<&Position>,
        lot: u64,
        retry: impl Into<Action>,
    ) -> Option<Position> {
        self.read(DataFile::FreshBoards, retry, |file| deal.pick(file, last, lot))
    }

    fn place(&self) -> (Entity, bool) {
        (self.stack.front(), self.menus.is_open())
    }
}

fn not_fetched() -> Notice {
    Notice::keyed(Tone::Error, "board-not-fetched")
}

pub fn plugin(app: &mut App) {
    app.init_resource::<FetchedFiles>().add_observer(take_file);
}

fn take_file(fetched: On<DataFetched>, mut files: DataFiles) {
    let DataFetched { file, text } = fetched.clone();
    let has_come = text.is_some();
    files.fetched.texts.extend(text.map(|text| (file, text)));
    let waiting = files.fetched.waiting.take_if(|waiting| waiting.file == file);
    // A player who has gone on to something else meanwhile is left there.
    match waiting.filter(|waiting| waiting.place == files.place()) {
        Some(waiting) if has_come => waiting.action.trigger(&mut files.commands),
        Some(_) => files.commands.trigger(not_fetched()),
        None => {}
    }
}
