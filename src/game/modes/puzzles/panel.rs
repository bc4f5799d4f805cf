//! The part of the panel that short and long puzzles share.

use bevy::prelude::*;

use super::catalogue::{ALL, caption};
use super::menu::PuzzlesMenu;
use super::run::{PlayRun, PuzzleRuns, RunStep};
use super::{OpenPuzzle, PuzzleState, Restart, Retry};
use crate::game::hud::{Narrator, Panel};
use crate::game::theme::say;
use crate::game::ui::element::Element;
use crate::game::view::CloseView;

/// A puzzle's caption and buttons. The caller adds the message.
pub fn shared(
    narrator: &Narrator,
    runs: &PuzzleRuns,
    which: OpenPuzzle,
    state: PuzzleState,
    hint: Element,
) -> Panel {
    let words = &narrator.words;
    let is_solved = state == PuzzleState::Solved;
    let is_error = state == PuzzleState::Missed;
    let when_solved = |button: Element| if is_solved { button.primary() } else { button };
    let panel = Panel {
        heading: is_solved.then(|| say!(words, "puzzle-solved")),
        is_error,
        extra: is_error.then(|| words.button("try-again", Retry).primary()),
        ..default()
    };
    let (caption, buttons) = match which {
        OpenPuzzle::InRun(step) => return in_run(narrator, runs, step, state, hint, panel),
        OpenPuzzle::Listed(index) => {
            let restart = words.button("restart", Restart).enabled(narrator.views.game().ply() > 0);
            let next = words.button("next", OpenPuzzle::Listed((index + 1) % ALL.len()));
            (caption(words, index), vec![hint, restart, when_solved(next.single_press())])
        }
        OpenPuzzle::AtStop(_, stop) => {
            let caption = format!("{} · {}", words.stop_name(stop), words.rules_name(stop.rules));
            (caption, vec![hint, when_solved(words.button("go-on", CloseView).enabled(is_solved))])
        }
    };
    Panel { caption: Some(caption), rows: vec![buttons], ..panel }
}

/// A run has no hints. The puzzle that has ended one can still be solved, with hints, for the list.
fn in_run(
    narrator: &Narrator,
    runs: &PuzzleRuns,
    step: RunStep,
    state: PuzzleState,
    hint: Element,
    panel: Panel,
) -> Panel {
    let RunStep { solved, best_before, .. } = step;
    let words = &narrator.words;
    let is_over = !runs.is_under_way(step);
    // While a move is sown, the buttons must not tell how it has been judged.
    let is_at_rest = narrator.sown_ply() == narrator.views.game().ply();
    let is_practice = is_over && is_at_rest && state == PuzzleState::Solving;
    let next = words.button("next", PlayRun);
    let new_run = words.button("run-again", PlayRun);
    // A first run beats no record, and praise for it would sound like mockery.
    let ending = if solved > best_before && best_before > 0 { "run-record" } else { "run-over" };
    let (heading, main_button) = match state {
        PuzzleState::Solving if is_practice => (None, new_run),
        PuzzleState::Solving => (None, next.enabled(false)),
        PuzzleState::Solved if !is_over => {
            (Some(say!(words, "run-solved", solved = solved + 1)), next.primary())
        }
        PuzzleState::Solved | PuzzleState::Missed => {
            (Some(say!(words, ending, solved, best = best_before)), new_run.primary())
        }
    };
    let key = if is_practice { ending } else { "run-caption" };
    let caption = say!(words, key, number = solved + 1, solved, best = best_before);
    let extra = panel.is_error.then(|| words.button("run-practise", Retry));
    let mut buttons = vec![words.button("all-puzzles", PuzzlesMenu), main_button.single_press()];
    if is_practice {
        buttons.insert(0, hint);
    }
    let rows = vec![buttons];
    Panel { caption: Some(caption), heading, extra, rows, ..panel }
}
