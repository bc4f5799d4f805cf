//! The part of the panel that short and long puzzles share.

use bevy::prelude::*;

use super::catalogue::{ALL, caption};
use super::{OpenPuzzle, PuzzleState, Restart, Retry};
use crate::game::hud::{Narrator, Panel};
use crate::game::theme::say;
use crate::game::ui::element::Element;
use crate::game::view::CloseView;

/// A puzzle's caption and buttons. The caller adds the message.
pub fn shared(narrator: &Narrator, which: OpenPuzzle, state: PuzzleState, hint: Element) -> Panel {
    let words = &narrator.words;
    let game = narrator.views.game();
    let is_solved = state == PuzzleState::Solved;
    let restart = words.button("restart", Restart).enabled(game.ply() > 0);
    let (caption, restart, next_button) = match which {
        OpenPuzzle::Listed(index) => {
            let next = OpenPuzzle::Listed((index + 1) % ALL.len());
            (caption(words, index), Some(restart), words.button("next", next).single_press())
        }
        OpenPuzzle::AtStop(_, stop) => {
            let caption = format!("{} · {}", words.stop_name(stop), words.rules_name(stop.rules));
            (caption, None, words.button("go-on", CloseView).enabled(is_solved))
        }
    };
    let next_button = if is_solved { next_button.primary() } else { next_button };
    let is_error = state == PuzzleState::Missed;
    Panel {
        caption: Some(caption),
        heading: is_solved.then(|| say!(words, "puzzle-solved")),
        is_error,
        rows: vec![[hint].into_iter().chain(restart).chain([next_button]).collect()],
        extra: is_error.then(|| words.button("try-again", Retry).primary()),
        ..default()
    }
}
