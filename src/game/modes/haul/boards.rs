//! Fetches the file of the boards when a haul is first opened, as it is no part of the web game's first
//! download.

use bevy::prelude::*;

use crate::game::device::{DataFetched, DataFile, Day, FetchData, Today};
use crate::game::theme::{Words, say};
use crate::game::ui::{Notice, Tone};
use crate::game::view::{OpenHaul, ViewStack};
use crate::haul::{self, HaulNumber, Turn};

/// The file of the boards, once it has come.
#[derive(Resource, Default)]
pub struct HaulBoards {
    file: Option<String>,
    /// The haul that waits for the file, and the view from which it was asked for.
    wanted: Option<(HaulNumber, Entity)>,
}

impl HaulBoards {
    pub fn awaited(&self) -> Option<HaulNumber> {
        self.wanted.map(|(number, _)| number)
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<HaulBoards>().add_observer(find_board).add_observer(take_file);
}

fn find_board(
    open: On<OpenHaul>,
    today: Res<Today>,
    stack: Res<ViewStack>,
    mut boards: ResMut<HaulBoards>,
    mut fetches: MessageWriter<FetchData>,
    mut commands: Commands,
) {
    let OpenHaul(number) = *open;
    let Some(file) = &boards.file else {
        boards.wanted = Some((number, stack.front()));
        fetches.write(FetchData(DataFile::Hauls));
        return;
    };
    // A friend's link may come from a time zone in which it is tomorrow already.
    if number > HaulNumber::of_day(today.0.0 + 1) {
        let date = Day(number.day()).to_string();
        let text = move |words: &Words| say!(words, "haul-not-yet", number, date = &date);
        return commands.trigger(Notice::new(Tone::Error, text));
    }
    match haul::board(file, number).and_then(|start| Some((number, start, Turn::best(&start)?))) {
        Some(haul) => commands.run_system_cached_with(super::open, haul),
        None => {
            boards.file = None;
            commands.trigger(Notice::keyed(Tone::Error, "haul-not-fetched"));
        }
    }
}

fn take_file(
    fetched: On<DataFetched>,
    stack: Res<ViewStack>,
    mut boards: ResMut<HaulBoards>,
    mut commands: Commands,
) {
    let DataFetched { file: DataFile::Hauls, text } = &*fetched;
    boards.file.clone_from(text);
    // A player who has gone on to something else meanwhile is left there.
    match boards.wanted.take().filter(|&(_, view)| view == stack.front()) {
        Some((number, _)) if text.is_some() => commands.trigger(OpenHaul(number)),
        Some(_) => commands.trigger(Notice::keyed(Tone::Error, "haul-not-fetched")),
        None => {}
    }
}
