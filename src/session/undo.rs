//! Where undo and redo lead.

use super::{Game, Session};

impl Session {
    /// Takes back the last choice or the resignation, and tells whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some(target) = self.game.undo_target() else { return false };
        // A resignation and the unsent moves of a game by link cannot be redone.
        if target == self.game.ply() || self.game.is_remote() {
            self.game.record.truncate(target);
        }
        self.seek(target);
        true
    }
}

impl Game {
    /// The ply that undo leads to. Against the computer it is the person's last choice.
    pub fn undo_target(&self) -> Option<usize> {
        if self.is_remote() {
            return self.unsent_choice();
        }
        let resigned_just_now = self.is_at_latest() && self.record.resigned().is_some();
        let end = self.ply() + usize::from(resigned_just_now);
        self.undo_points().take_while(|&ply| ply < end).last()
    }

    /// The ply that redo leads to, so that it reverses one undo.
    pub fn redo_target(&self) -> Option<usize> {
        self.undo_points().chain([self.length()]).find(|&ply| ply > self.ply())
    }

    /// In a game by link, the ply of the last choice or resignation, unless that has been sent.
    fn unsent_choice(&self) -> Option<usize> {
        let shared = self.link_state()?.shared.unwrap_or(0);
        let target = match self.record.resigned() {
            Some(_) => Some(self.length()),
            None => self.own_last_choice(),
        };
        target.filter(|&ply| ply >= shared && self.is_at_latest())
    }

    /// The plies at which undo and redo halt. Against the computer they pass over the person's forced
    /// moves, except for those before the first choice, so that the start can be reached.
    fn undo_points(&self) -> impl Iterator<Item = usize> {
        let person = self.person_and_opponent().map(|(person, _)| person);
        let mut has_chosen = false;
        (0..=self.length()).filter(move |&ply| {
            let position = self.record.position_at(ply);
            let Some(person) = person else { return true };
            if position.turn() != person {
                return false;
            }
            let is_choice = super::certainty::has_choice(position);
            has_chosen |= is_choice;
            is_choice || !has_chosen
        })
    }
}
