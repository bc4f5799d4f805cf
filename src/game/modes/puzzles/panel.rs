//! The frame that every puzzle's panel has.

use bevy::prelude::*;

use super::{OpenPuzzle, Retry, State, catalogue};
use crate::game::hud::{Narrator, Panel};
use crate::game::theme::say;
use crate::game::ui::element::Element;

pub fn frame(voice: &Narrator, index: usize, state: State, hint: Element) -> Panel {
    let (words, game) = (&voice.words, voice.table.game());
    let next = words.button("next", OpenPuzzle(index + 1)).once();
    let row = vec![
        hint,
        words.button("restart", OpenPuzzle(index)).enabled(game.ply() > 0),
        if state == State::Solved { next.primary() } else { next },
    ];
    let is_trouble = state == State::Missed;
    Panel {
        caption: Some(catalogue::caption(words, index)),
        heading: (state == State::Solved).then(|| say!(words, "puzzle-solved")),
        is_trouble,
        rows: vec![row],
        extra: is_trouble.then(|| words.button("try-again", Retry).primary()),
        ..default()
    }
}
