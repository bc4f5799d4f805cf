//! A lesson's task, and what is said of each try.

use bevy::prelude::*;

use super::{LESSONS, Lesson, OpenLesson, is_done};
use crate::game::hud::{Narrator, Panel, page_heading};
use crate::game::sowing::Sowing;
use crate::game::table::{QuickGame, Replay, Report};
use crate::game::theme::say;
use crate::game::ui::Shortcut;

pub fn panel(voice: Narrator, sowing: Res<Sowing>) -> Option<Panel> {
    let (&Lesson { index, wrong }, scene) = voice.table.view()?;
    let (words, step) = (&voice.words, &LESSONS[index]);
    let is_shown_done = is_done(scene) && !sowing.is_active();
    let missed = wrong.and_then(|pit| Report::of(scene.game.position(), pit));
    let [task, nudge, praise] =
        ["task", "nudge", "done"].map(|it| say!(words, &format!("{}.{it}", step.title)));
    let (message, is_trouble) = match (voice.refusal(false), missed.map(|it| voice.forecast(&it))) {
        _ if is_shown_done => (praise, false),
        (Some(refusal), _) => (format!("{refusal} {task}"), true),
        (_, Some(forecast)) => (say!(words, "lesson-wrong", forecast, nudge), true),
        _ => (task, false),
    };
    let turn = |key, to, shortcut| words.button(key, OpenLesson(to)).shortcut(shortcut);
    let is_last = index + 1 == LESSONS.len();
    let next = if is_last {
        words.button("play", QuickGame)
    } else {
        turn("next", index + 1, Shortcut::Redo)
    };
    let row = vec![
        turn("back", index.saturating_sub(1), Shortcut::Undo).enabled(index > 0),
        turn("skip", index + 1, Shortcut::Redo).enabled(!is_last && !is_done(scene)),
        words.button("replay", Replay).shortcut(Shortcut::Replay).enabled(is_done(scene)),
        if is_shown_done { next.primary() } else { next.enabled(is_last || is_done(scene)) },
    ];
    let heading = page_heading(words, index, LESSONS.len(), step.title);
    Some(Panel { heading, message, is_trouble, rows: vec![row], ..default() })
}
