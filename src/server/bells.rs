//! How a change to a game wakes the polls that wait on this node.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio::sync::watch;

use crate::live::Code;

/// A bell for each game that someone waits on. A ring only means "look again".
#[derive(Default)]
pub struct Bells(Mutex<HashMap<Code, Bell>>);

#[derive(Default)]
struct Bell {
    rope: watch::Sender<()>,
    ears: usize,
    spectators: u16,
}

/// One poll's hold on a bell. It hears every ring from its making on.
pub struct Ear<'a> {
    bells: &'a Bells,
    code: Code,
    rings: watch::Receiver<()>,
    is_spectator: bool,
}

impl Bells {
    pub fn listen(&self, code: Code) -> Ear<'_> {
        let mut bells = self.lock();
        let bell = bells.entry(code).or_default();
        bell.ears += 1;
        Ear { bells: self, code, rings: bell.rope.subscribe(), is_spectator: false }
    }

    pub fn ring(&self, code: Code) {
        if let Some(bell) = self.lock().get(&code) {
            bell.rope.send_replace(());
        }
    }

    pub fn ring_all(&self) {
        self.lock().values().for_each(|bell| bell.rope.send_replace(()));
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<Code, Bell>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Ear<'_> {
    /// Counts this poll among the game's spectators, unless it has `most` already.
    pub fn join_spectators(&mut self, most: u16) -> bool {
        if let Some(bell) = self.bells.lock().get_mut(&self.code)
            && !self.is_spectator
            && bell.spectators < most
        {
            bell.spectators += 1;
            self.is_spectator = true;
        }
        self.is_spectator
    }

    pub async fn next_ring(&mut self) {
        // It cannot fail, as a bell outlives its ears.
        self.rings.changed().await.ok();
    }
}

impl Drop for Ear<'_> {
    fn drop(&mut self) {
        let mut bells = self.bells.lock();
        if let Some(bell) = bells.get_mut(&self.code) {
            bell.spectators -= u16::from(self.is_spectator);
            bell.ears -= 1;
            if bell.ears == 0 {
                bells.remove(&self.code);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bell_goes_with_its_last_ear() {
        let (bells, code) = (Bells::default(), "7KQ2M9XD".parse().unwrap());
        let (first, second) = (bells.listen(code), bells.listen(code));
        drop(first);
        assert_eq!(bells.lock().len(), 1);
        drop(second);
        assert_eq!(bells.lock().len(), 0);
    }
}
