//! Commands in the order in which they must be carried out, read on a thread of their own so that
//! a search can be stopped.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Instant;

use super::command::{Command, Error};
use super::say;

/// The longest line, in bytes.
const MAX_LINE: usize = 1 << 20;

type Line = Result<Command, Error>;

enum Event {
    Line(Line),
    EndOfInput,
    /// The search with this number has finished.
    Finished(u64),
}

/// Tells the inbox when it is dropped, which a search that panics does too.
pub(super) struct Running {
    sender: Sender<Event>,
    number: u64,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.sender.send(Event::Finished(self.number)).ok();
    }
}

pub(super) struct Inbox {
    events: Receiver<Event>,
    sender: Sender<Event>,
    /// The lines that arrived during a search.
    waiting: VecDeque<Line>,
    ended: bool,
    searches: u64,
}

impl Inbox {
    /// Starts to read standard input.
    pub fn open() -> io::Result<Inbox> {
        let (sender, events) = mpsc::channel();
        let reader = sender.clone();
        thread::Builder::new().spawn(move || {
            let lines = lines(io::stdin().lock()).map(Event::Line);
            lines.chain([Event::EndOfInput]).try_for_each(|event| reader.send(event)).ok();
        })?;
        Ok(Inbox { events, sender, waiting: VecDeque::new(), ended: false, searches: 0 })
    }

    /// The next line, or `None` at the end of input.
    pub fn next(&mut self) -> Option<Line> {
        while self.waiting.is_empty() && !self.ended {
            let event = self.events.recv().ok()?;
            self.file(event);
        }
        self.waiting.pop_front()
    }

    /// What a new search holds for as long as it runs.
    pub fn begin_search(&mut self) -> Running {
        self.searches += 1;
        Running { sender: self.sender.clone(), number: self.searches }
    }

    /// Answers `isready` and keeps other lines for later, until the search finishes or must be
    /// stopped. An `endless` search is over only after `stop`, `quit` or the end of input.
    pub fn wait_for_search(&mut self, deadline: Option<Instant>, endless: bool) -> io::Result<()> {
        while !(self.is_stopping() || endless && self.ended) {
            match self.receive(deadline) {
                None => break,
                Some(Event::Finished(number)) if number == self.searches && !endless => break,
                Some(Event::Line(Ok(Command::IsReady))) => say("readyok")?,
                Some(event) => self.file(event),
            }
        }
        Ok(())
    }

    /// Nothing is read past a `stop` or `quit`, which thus ends every search that came before it.
    fn is_stopping(&self) -> bool {
        matches!(self.waiting.back(), Some(Ok(Command::Stop | Command::Quit)))
    }

    fn receive(&self, deadline: Option<Instant>) -> Option<Event> {
        match deadline {
            Some(deadline) => {
                self.events.recv_timeout(deadline.checked_duration_since(Instant::now())?).ok()
            }
            None => self.events.recv().ok(),
        }
    }

    fn file(&mut self, event: Event) {
        match event {
            Event::Line(line) => self.waiting.push_back(line),
            Event::EndOfInput => self.ended = true,
            Event::Finished(_) => {}
        }
    }
}

/// The lines that are not blank. Input that cannot be read has ended.
fn lines(mut input: impl BufRead) -> impl Iterator<Item = Line> {
    let read_line = move || {
        let mut bytes = Vec::new();
        let limit = MAX_LINE as u64 + 1;
        input.by_ref().take(limit).read_until(b'\n', &mut bytes).ok().filter(|&read| read > 0)?;
        if bytes.len() > MAX_LINE && !bytes.ends_with(b"\n") {
            input.skip_until(b'\n').ok()?;
            return Some(Some(Err(Error::TooLong)));
        }
        Some(str::from_utf8(&bytes).map_or(Some(Err(Error::NotText)), Command::parse))
    };
    std::iter::from_fn(read_line).flatten()
}
