//! The data files, which are built into the desktop game.

use bevy::prelude::*;

use crate::game::device::{DataFetched, DataFile, FetchData};
use crate::game::frame::{Inbox, Phase, Phases};

pub fn plugin(app: &mut App) {
    app.add_to_phase(Phase::Output, send_files);
}

fn send_files(mut requests: MessageReader<FetchData>, inbox: Res<Inbox>) {
    for &FetchData(file) in requests.read() {
        let text = match file {
            DataFile::Hauls => include_str!("../../../../assets/hauls.txt"),
            DataFile::FreshBoards => include_str!("../../../../assets/boards.txt"),
        };
        inbox.trigger(DataFetched { file, text: Some(text.to_owned()) });
    }
}
