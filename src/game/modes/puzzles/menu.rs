//! The menu of the kinds of puzzle, and the menu of the puzzles of one kind.

use bevy::prelude::*;

use super::OpenPuzzle;
use super::catalogue::{ALL, caption, kinds, of_same_kind};
use super::progress::PuzzleProgress;
use crate::game::theme::{Words, say};
use crate::game::ui::widgets::{choice, entry, grid, note};
use crate::game::ui::{Card, Forms, add_menu};

/// Opens the list of the kinds of puzzle.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct PuzzlesMenu;

/// Opens the list of one kind's puzzles, given the index of its first.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct KindMenu(pub usize);

pub fn plugin(app: &mut App) {
    add_menu(app, kinds_card);
    add_menu(app, kind_card);
}

fn kinds_card(_: In<PuzzlesMenu>, words: Res<Words>, solved: Res<PuzzleProgress>) -> Card {
    let kind = |first: usize| {
        let length = if ALL[first].goal.is_some() { "puzzles-short" } else { "puzzles-long" };
        let done = of_same_kind(first).filter(|&index| solved.includes(index)).count();
        let progress = format!("{done}/{}", of_same_kind(first).len());
        entry(say!(words, ALL[first].kind), say!(words, length), progress, KindMenu(first).into())
    };
    let body = kinds().map(|indices| kind(indices.start)).collect();
    Card { title: say!(words, "puzzles"), width: 460.0, body, ..default() }
}

fn kind_card(In(KindMenu(first)): In<KindMenu>, forms: Forms, solved: Res<PuzzleProgress>) -> Card {
    let Forms { words, viewport } = forms;
    let puzzle = |(index, number): (usize, u16)| {
        let number = choice(number.to_string(), solved.includes(index), OpenPuzzle::Listed(index));
        number.padding(1.0, 2.0).named(caption(&words, index))
    };
    let columns = ((viewport.size.x.min(460.0) - 60.0) / 58.0) as u16;
    let mut body =
        Vec::from_iter(ALL[first].goal.is_none().then(|| note(say!(words, "puzzles-note"))));
    body.push(grid(columns, of_same_kind(first).zip(1..).map(puzzle)));
    let next = of_same_kind(first).find(|&index| !solved.includes(index)).unwrap_or(first);
    let key = if next == first { "start" } else { "continue" };
    let footer = vec![words.button(key, OpenPuzzle::Listed(next)).primary()];
    let title = say!(words, ALL[first].kind);
    Card { title, width: 460.0, body, footer, ..default() }
}
