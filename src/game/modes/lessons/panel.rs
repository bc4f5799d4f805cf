//! A lesson's task, and what is said of each try.

use bevy::prelude::*;

use super::{LESSONS, Lesson, LessonsMenu, OpenLesson};
use crate::game::hud::{Narrator, Panel, page_heading};
use crate::game::sowing::Sowing;
use crate::game::table::{QuickGame, Replay, Report};
use crate::game::theme::say;
use crate::game::ui::Shortcut;

pub fn panel(voice: Narrator, sowing: Res<Sowing>) -> Option<Panel> {
    let (lesson, scene) = voice.table.view::<Lesson>()?;
    let (words, index, step) = (&voice.words, lesson.index, lesson.step());
    let is_done = lesson.is_done(scene) && !sowing.is_active();
    let missed = lesson.wrong.and_then(|pit| Report::of(scene.game.position(), pit));
    let [task, nudge, praise] =
        ["task", "nudge", "done"].map(|it| say!(words, &format!("{}.{it}", step.title)));
    let (message, is_trouble) = match (voice.refusal(false), missed.map(|it| voice.forecast(&it))) {
        _ if is_done => (praise, false),
        _ if lesson.is_refuted() => (say!(words, "lesson-lost", nudge), true),
        (Some(refusal), _) => (format!("{refusal} {task}"), true),
        (_, Some(forecast)) => (say!(words, "lesson-wrong", forecast, nudge), true),
        _ => (task, false),
    };

    let again = if step.is_strategy() {
        let again = words.button("again", OpenLesson(index)).enabled(scene.game.ply() > 0);
        if lesson.is_refuted() { again.primary() } else { again }
    } else {
        words.button("replay", Replay).enabled(lesson.is_done(scene))
    };
    let next = match LESSONS.get(index + 1) {
        Some(next) if next.is_strategy() == step.is_strategy() => {
            words.button("next", OpenLesson(index + 1)).shortcut(Shortcut::Redo).once()
        }
        _ => words.button("play", QuickGame),
    };
    let row = vec![
        words.button("lessons", LessonsMenu),
        again.shortcut(Shortcut::Replay),
        if is_done { next.primary() } else { next },
    ];
    let is_alike = |&other: &usize| LESSONS[other].is_strategy() == step.is_strategy();
    let [page, pages] = [index, LESSONS.len()].map(|end| (0..end).filter(is_alike).count());
    let heading = page_heading(words, page, pages, step.title);
    Some(Panel { heading, message, is_trouble, rows: vec![row], ..default() })
}
