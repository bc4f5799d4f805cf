//! How an attempt stands, and the ways on from it.

use bevy::prelude::*;

use super::{Attempt, OpenPuzzle, Retry, State, menu};
use crate::game::board::Layout;
use crate::game::hud::{Narrator, Panel};
use crate::game::sowing::Sowing;
use crate::game::theme::say;

pub fn panel(voice: Narrator, sowing: Res<Sowing>, layout: Res<Layout>) -> Option<Panel> {
    let (attempt, scene) = voice.table.view::<Attempt>()?;
    let (words, game) = (&voice.words, &scene.game);
    let state = if sowing.is_active() { State::Solving } else { attempt.state(game) };
    let message = match state {
        State::Solving if game.ply() == 0 => say!(words, "puzzle-task"),
        State::Solving if attempt.safe_ply == game.ply() => {
            format!("{} {}", say!(words, "puzzle-on-track"), voice.account())
        }
        State::Solving => voice.account(),
        State::Missed => say!(words, "puzzle-missed"),
        State::Solved => {
            say!(words, "puzzle-solved", score = voice.score_from_near(game.position()))
        }
    };
    let (is_trouble, gives_way) = (state == State::Missed, state == State::Solving);
    let next = words.button("next", OpenPuzzle(attempt.index + 1));
    let row = vec![
        voice.hint_button(&layout),
        words.button("restart", OpenPuzzle(attempt.index)).enabled(game.ply() > 0),
        if state == State::Solved { next.primary() } else { next },
    ];
    let extra = is_trouble.then(|| words.button("try-again", Retry).primary());
    let caption = Some(menu::caption(words, attempt.index));
    Some(Panel { caption, message, is_trouble, gives_way, rows: vec![row], extra, ..default() })
}
