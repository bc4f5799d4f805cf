//! Loads and saves documents. What cannot be read is never overwritten.

use std::io;

use bevy::prelude::*;

use super::document::{self, Document, Fields, Unreadable};
use crate::game::host::Store;
use crate::game::theme::{Words, say};
use crate::game::ui::{Notice, Tone};

#[derive(Resource)]
pub struct Vault {
    store: Box<dyn Store>,
    has_warned: bool,
    /// What the player has yet to be told.
    pub(super) notices: Vec<Notice>,
}

impl Vault {
    pub fn new(store: impl Store + 'static) -> Vault {
        Vault { store: Box::new(store), has_warned: false, notices: Vec::new() }
    }

    pub fn names(&mut self) -> Vec<String> {
        let names = self.store.names();
        self.or_warn(names).unwrap_or_default()
    }

    pub fn load<D: Document>(&mut self, name: &str) -> Option<D> {
        let loaded = self.read_or_set_aside(name);
        Some(self.or_warn(loaded)??.0)
    }

    /// Whether the document was written.
    pub fn save<D: Document>(&mut self, name: &str, data: &D) -> bool {
        // Another release may have written here since we last looked.
        let saved = self.read_or_set_aside::<D>(name).and_then(|stored| {
            let fields = stored.map(|(_, fields)| fields).unwrap_or_default();
            self.store.write(name, &document::write(data, fields)?)
        });
        self.or_warn(saved).is_some()
    }

    fn read_or_set_aside<D: Document>(&mut self, name: &str) -> io::Result<Option<(D, Fields)>> {
        let Some(bytes) = self.store.read(name)? else { return Ok(None) };
        let key = match document::read(&bytes) {
            Ok(read) => return Ok(Some(read)),
            Err(Unreadable::Damaged) => "notice-damaged",
            Err(Unreadable::Newer) => "notice-newer",
        };
        let taken = self.store.names()?;
        let mut candidates = (1..).map(|number| format!("set-aside-{number}-{name}"));
        let refuge = candidates.find(|candidate| !taken.contains(candidate)).unwrap_or_default();
        self.store.rename(name, &refuge)?;
        self.notices
            .push(Notice::new(Tone::Warning, move |words| say!(words, key, name = &refuge)));
        Ok(None)
    }

    /// The player hears of a failing store once, and play goes on.
    fn or_warn<T>(&mut self, outcome: io::Result<T>) -> Option<T> {
        if let Err(error) = &outcome
            && !std::mem::replace(&mut self.has_warned, true)
        {
            let cause = error.to_string();
            let text = move |words: &Words| say!(words, "notice-cannot-save", cause = &cause);
            self.notices.push(Notice::new(Tone::Warning, text));
        }
        outcome.ok()
    }
}
