//! The list of puzzles, by grade.

use bevy::prelude::*;

use super::OpenPuzzle;
use super::progress::Solved;
use crate::ai::puzzles::{self, Grade};
use crate::game::host;
use crate::game::theme::{Words, say};
use crate::game::ui::element::text;
use crate::game::ui::widgets::{BODY, choice, entry, grid, note};
use crate::game::ui::{Card, Forms};

#[derive(Event, Clone, Debug, PartialEq)]
pub struct PuzzlesMenu;

fn grade_name(words: &Words, index: usize) -> String {
    let key = match puzzles::all()[index].grade {
        Grade::Capture => "grade-capture",
        Grade::Chain => "grade-chain",
        Grade::Weg => "grade-weg",
        Grade::Quiet => "grade-quiet",
    };
    say!(words, key)
}

pub fn caption(words: &Words, index: usize) -> String {
    say!(words, "puzzle-caption", number = index + 1, grade = grade_name(words, index))
}

pub fn card(_: In<PuzzlesMenu>, forms: Forms, solved: Res<Solved>) -> Card {
    let Forms { words, viewport } = forms;
    // By the date at Greenwich, so that it is the same puzzle for everyone.
    let today = puzzles::of_the_day(host::now_millis() / 86_400_000);
    let state = if solved.includes(today) { say!(words, "solved") } else { String::new() };
    let title = say!(words, "puzzle-of-the-day");
    let daily = entry(title, grade_name(&words, today), state, OpenPuzzle(today).into());
    let mut body = vec![note(say!(words, "puzzles-note")), daily.primary()];

    let (all, across) = (puzzles::all(), ((viewport.size.x.min(560.0) - 60.0) / 58.0) as u16);
    let puzzle = |&index: &usize| {
        let number = choice((index + 1).to_string(), solved.includes(index), OpenPuzzle(index));
        number.padding(1.0, 2.0).named(caption(&words, index))
    };
    for alike in Vec::from_iter(0..all.len()).chunk_by(|&a, &b| all[a].grade == all[b].grade) {
        let done = alike.iter().filter(|&&index| solved.includes(index)).count();
        let grade = grade_name(&words, alike[0]);
        let heading = say!(words, "grade-progress", grade, solved = done, all = alike.len());
        body.extend([text(heading, BODY).bold(), grid(across, alike.iter().map(puzzle))]);
    }
    Card { title: say!(words, "puzzles"), width: 560.0, body, ..default() }
}
