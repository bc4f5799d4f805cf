//! The panels of the lessons, the rules pages and the puzzles.

use bevy::prelude::*;

use super::Panel;
use crate::game::actions::{Action, Command, Go};
use crate::game::screens::View;
use crate::game::table::{Guide, LESSONS, Lesson, PuzzleRun, PuzzleState, Report};
use crate::game::theme::words::say;
use crate::game::ui::widgets::button;

impl View<'_> {
    fn page_heading(&self, index: usize, count: usize, title: &str) -> Option<String> {
        Some(say!(
            self.words,
            "page-heading",
            page = index + 1,
            pages = count,
            title = say!(self.words, title)
        ))
    }

    pub(super) fn lesson_panel(&self, lesson: &Lesson) -> Panel {
        let (words, step) = (&self.words, lesson.step());
        let is_shown_done = lesson.done && !self.sowing.is_active();
        let task = say!(words, step.task);
        let wrong = lesson.wrong.and_then(|pit| Report::of(self.table.game.position(), pit));
        let (message, is_trouble) = match (self.table.moment.refusal, wrong) {
            _ if is_shown_done => (say!(words, step.praise), false),
            (Some((pit, cause)), _) => (format!("{} {task}", self.refusal(pit, cause)), true),
            (_, Some(report)) => (
                say!(
                    words,
                    "lesson-wrong",
                    forecast = self.forecast(&report),
                    nudge = say!(words, step.nudge)
                ),
                true,
            ),
            _ => (task, false),
        };
        let next = match (lesson.index + 1 == LESSONS.len(), is_shown_done) {
            (true, _) => button(say!(words, "lesson-play"), Action::Go(Go::QuickGame)),
            (_, true) => button(say!(words, "next"), Action::Do(Command::Redo)),
            (_, false) => button(say!(words, "skip"), Action::Do(Command::Redo)),
        };
        let row = vec![
            button(say!(words, "back"), Action::Do(Command::Undo)).enabled(lesson.index > 0),
            button(say!(words, "replay"), Action::Do(Command::Replay)).enabled(lesson.done),
            if is_shown_done { next.primary() } else { next },
        ];
        Panel {
            heading: self.page_heading(lesson.index, LESSONS.len(), step.title),
            message,
            is_trouble,
            rows: vec![row],
            ..default()
        }
    }

    pub(super) fn guide_panel(&self, guide: &Guide) -> Panel {
        let (words, page) = (&self.words, guide.page());
        let next = if guide.index + 1 == guide.pages.len() {
            button(say!(words, "done"), Action::Go(Go::Back))
        } else {
            button(say!(words, "next"), Action::Do(Command::Redo))
        };
        let has_example =
            page.example.is_some() || (page.title == "guide-opening" && page.board.follows_race());
        let row = vec![
            button(say!(words, "back"), Action::Do(Command::Undo)).enabled(guide.index > 0),
            button(say!(words, "show-me"), Action::Do(Command::Demonstrate)).enabled(has_example),
            next.primary(),
        ];
        let heading = self.page_heading(guide.index, guide.pages.len(), page.title);
        Panel { heading, message: say!(words, page.text), rows: vec![row], ..default() }
    }

    pub(super) fn puzzle_panel(&self, run: &PuzzleRun) -> Panel {
        let (words, game) = (&self.words, &self.table.game);
        let state = if self.sowing.is_active() { PuzzleState::Solving } else { run.state };
        let message = match state {
            PuzzleState::Solving if game.ply() == 0 => say!(words, "puzzle-task"),
            PuzzleState::Solving if run.safe_ply == game.ply() => {
                format!("{} {}", say!(words, "puzzle-on-track"), self.account())
            }
            PuzzleState::Solving => self.account(),
            PuzzleState::Missed => say!(words, "puzzle-missed"),
            PuzzleState::Solved => {
                say!(words, "puzzle-solved", score = self.score_from_near(game.position()))
            }
        };
        let next = button(say!(words, "next"), Action::Go(Go::Puzzle(run.index + 1)));
        let first = match state {
            PuzzleState::Missed => {
                button(say!(words, "try-again"), Action::Do(Command::RetryPuzzle)).primary()
            }
            _ => button(say!(words, "hint"), Action::Do(Command::Hint))
                .enabled(!self.table.playable().is_empty()),
        };
        let row = vec![
            first,
            button(say!(words, "restart"), Action::Go(Go::Puzzle(run.index)))
                .enabled(game.ply() > 0),
            if state == PuzzleState::Solved { next.primary() } else { next },
        ];
        let own = Panel { message, is_trouble: state == PuzzleState::Missed, ..default() };
        Panel {
            rows: vec![row],
            ..self.interjection().filter(|_| state == PuzzleState::Solving).unwrap_or(own)
        }
    }
}
