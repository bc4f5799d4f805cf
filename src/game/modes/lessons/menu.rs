//! The list of lessons.

use bevy::prelude::*;

use super::OpenLesson;
use super::progress::Learned;
use super::steps::LESSONS;
use crate::game::theme::{Words, say};
use crate::game::ui::Card;
use crate::game::ui::element::text;
use crate::game::ui::widgets::{BODY, choice, grid};

#[derive(Event, Clone, Debug, PartialEq)]
pub struct LessonsMenu;

pub fn card(_: In<LessonsMenu>, words: Res<Words>, learned: Res<Learned>) -> Card {
    let section = |(key, is_strategy)| {
        let steps =
            LESSONS.iter().enumerate().filter(|(_, step)| step.is_strategy() == is_strategy);
        let lessons = steps.map(|(index, step)| {
            choice(say!(words, step.title), learned.includes(step), OpenLesson(index))
        });
        [text(say!(words, key), BODY).bold(), grid(2, lessons)]
    };
    let body = [("rules", false), ("strategy", true)].into_iter().flat_map(section).collect();
    let next = LESSONS.iter().position(|step| !learned.includes(step)).unwrap_or(0);
    let go_on = words.button(if next == 0 { "start" } else { "continue" }, OpenLesson(next));
    Card {
        title: say!(words, "lessons"),
        width: 500.0,
        body,
        footer: vec![go_on.primary()],
        ..default()
    }
}
