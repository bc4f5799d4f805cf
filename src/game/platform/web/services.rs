//! Storage, the worker, sound, errands and the address, each handed to the page.

use std::io;

use bevy::prelude::*;
use wasm_bindgen::JsValue;

use super::host;
use crate::ai::advisor::Question;
use crate::game::Phase;
use crate::game::actions::Errand;
use crate::game::save::{GameId, Settings, Store};
use crate::game::table::{Mode, Table};
use crate::game::theme::sound::{Play, SAMPLE_RATE, Sound};
use crate::game::turn::Brain;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (run_errands, play_sounds, update_address.run_if(resource_changed::<Table>))
            .after(Phase::Resolve),
    );
}

pub struct LocalStorage;

fn io_error(thrown: JsValue) -> io::Error {
    io::Error::other(thrown.as_string().unwrap_or_default())
}

impl Store for LocalStorage {
    fn names(&self) -> io::Result<Vec<String>> {
        host::stored_names().map_err(io_error)
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(host::load(name).map_err(io_error)?.map(String::into_bytes))
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        host::store(name, text).map_err(io_error)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        host::rename(from, to).map_err(io_error)
    }
}

pub struct WorkerBrain;

impl Brain for WorkerBrain {
    fn ask(&mut self, id: u32, question: Option<&Question>) {
        host::ask(id, question.and_then(|question| serde_json::to_string(question).ok()));
    }
}

fn run_errands(mut errands: MessageReader<Errand>) {
    for errand in errands.read() {
        match errand {
            Errand::Copy(text) => host::copy(text),
            Errand::Paste => host::paste(),
            Errand::SaveFile { name, text } => host::download(name, text),
            Errand::OpenFile => host::upload(),
        }
    }
}

/// Web Audio mixes off the main thread, where Bevy's own audio would crackle.
fn play_sounds(
    mut plays: MessageReader<Play>,
    settings: Res<Settings>,
    mut sent: Local<[bool; Sound::ALL.len()]>,
) {
    for &Play { sound, pitch } in plays.read().filter(|_| settings.gain() > 0.0) {
        if !std::mem::replace(&mut sent[sound as usize], true) {
            host::add_sound(sound as u8, &sound.samples(), SAMPLE_RATE);
        }
        host::play_sound(sound as u8, settings.gain(), pitch);
    }
}

/// A game that came from the address is kept in it, so that a reload finds it even with no storage.
fn update_address(table: Res<Table>, mut shown: Local<(String, Option<GameId>)>) {
    let mut tables = std::iter::successors(Some(&*table), |table| table.behind.as_deref());
    let in_play = tables.find(|table| matches!(table.mode, Mode::Play));
    let game =
        in_play.map(|table| (table.game.so_far().to_string(), table.slot)).unwrap_or_default();
    host::note_game(&game.0, game.1.map(GameId::document));
    let address = if in_play.is_some_and(|table| table.from_address) { game } else { default() };
    if address != *shown {
        host::set_address(&address.0, address.1.map(GameId::document));
        *shown = address;
    }
}
