//! Versioned JSON documents in the platform's store. What cannot be read is never overwritten.

use std::io;

use bevy::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::game::notice::Notice;

const VERSION: u64 = 1;

/// Named texts that outlast the program. A write happens whole or not at all.
pub trait Store: Send + Sync {
    fn names(&self) -> io::Result<Vec<String>>;
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;
    fn write(&self, name: &str, text: &str) -> io::Result<()>;
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;
}

#[derive(Serialize, Deserialize)]
struct Document<T> {
    version: u64,
    data: T,
}

#[derive(Resource)]
pub struct Vault {
    store: Box<dyn Store>,
    has_warned: bool,
    /// What the player has yet to be told.
    pub notices: Vec<Notice>,
}

impl Vault {
    pub fn new(store: impl Store + 'static) -> Vault {
        Vault { store: Box::new(store), has_warned: false, notices: Vec::new() }
    }

    pub fn names(&mut self) -> Vec<String> {
        let names = self.store.names();
        self.or_warn(names).unwrap_or_default()
    }

    pub fn load<T: DeserializeOwned>(&mut self, name: &str) -> Option<T> {
        let loaded = self.read_or_set_aside(name);
        self.or_warn(loaded)?
    }

    /// Whether the document was written.
    pub fn save<T: Serialize + DeserializeOwned>(&mut self, name: &str, data: &T) -> bool {
        // Another release may have written here since we last looked.
        let saved = self.read_or_set_aside::<T>(name).and_then(|_| {
            self.store
                .write(name, &serde_json::to_string_pretty(&Document { version: VERSION, data })?)
        });
        self.or_warn(saved).is_some()
    }

    fn read_or_set_aside<T: DeserializeOwned>(&mut self, name: &str) -> io::Result<Option<T>> {
        let Some(bytes) = self.store.read(name)? else { return Ok(None) };
        #[derive(Deserialize)]
        struct Header {
            version: u64,
        }
        let version = serde_json::from_slice::<Header>(&bytes).map_or(0, |header| header.version);
        if version == VERSION
            && let Ok(document) = serde_json::from_slice::<Document<T>>(&bytes)
        {
            return Ok(Some(document.data));
        }
        let taken = self.store.names()?;
        let mut candidates = (1..).map(|number| format!("set-aside-{number}-{name}"));
        let refuge = candidates.find(|candidate| !taken.contains(candidate)).unwrap_or_default();
        self.store.rename(name, &refuge)?;
        self.notices.push(Notice::SetAside { name: refuge, newer: version > VERSION });
        Ok(None)
    }

    /// The player hears of a failing store once, and play goes on.
    fn or_warn<T>(&mut self, outcome: io::Result<T>) -> Option<T> {
        if let Err(error) = &outcome
            && !std::mem::replace(&mut self.has_warned, true)
        {
            self.notices.push(Notice::CannotSave(error.to_string()));
        }
        outcome.ok()
    }
}
