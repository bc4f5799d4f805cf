//! Saves as files in the platform's folder for a user's data.

use std::fs;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use bevy::prelude::*;
use bevy::window::WindowFocused;

use crate::game::device::SaveBackend;
use crate::game::save::SavesChanged;

/// No real save is near this size. A file that is cut off fails to parse, and is set aside whole.
const MAX_SAVE_BYTES: u64 = 64 << 20;

/// The folder of saves. It is `None` if the user has no home folder.
pub struct Folder(pub Option<PathBuf>);

impl Folder {
    pub fn of_user() -> Folder {
        let folders = directories::ProjectDirs::from("", "", "selus");
        Folder(folders.map(|folders| folders.data_dir().to_owned()))
    }

    fn path(&self) -> io::Result<&Path> {
        self.0.as_deref().ok_or_else(|| io::Error::other("no home folder"))
    }
}

/// Another window can have saved only while this one was not in use.
pub fn notice_other_windows(mut changes: MessageReader<WindowFocused>, mut commands: Commands) {
    if changes.read().any(|change| change.focused) {
        commands.trigger(SavesChanged);
    }
}

/// The file holds either its old contents or all of `text`, whenever the program is stopped.
pub fn write_atomically(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(contents.as_ref())?;
    file.commit()
}

/// Reads a file, or its first `limit` bytes.
pub fn read_up_to(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn unless_missing<T>(outcome: io::Result<T>) -> io::Result<Option<T>> {
    match outcome {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        outcome => outcome.map(Some),
    }
}

impl SaveBackend for Folder {
    fn names(&self) -> io::Result<Vec<String>> {
        let entries = unless_missing(fs::read_dir(self.path()?))?.into_iter().flatten();
        entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        unless_missing(read_up_to(&self.path()?.join(name), MAX_SAVE_BYTES))
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        fs::create_dir_all(self.path()?)?;
        write_atomically(&self.path()?.join(name), text)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.path()?.join(from), self.path()?.join(to))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        unless_missing(fs::remove_file(self.path()?.join(name))).map(drop)
    }
}
