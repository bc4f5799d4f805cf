//! What each lesson says and asks for.

use crate::game::table::Report;
use crate::game::table::sketch::sketch;
use crate::rules::{Ending, Position, Rules, Side};

pub struct Step {
    /// Its number in the saved progress, which never changes.
    pub id: usize,
    /// The key of its heading, which has the attributes `task`, `nudge` and `done`.
    pub title: &'static str,
    /// A sketch, or nothing for the start of a game.
    board: &'static str,
    pub task: Task,
}

#[derive(Clone, Copy)]
pub enum Task {
    /// One move that does this. Any other is previewed, and not played.
    Any(fn(&Report) -> bool),
    /// Both sides' moves, of which each of the learner's is the only one that wins. Any other is
    /// played, and then the `refutation`.
    Line { moves: &'static str, refutation: &'static str },
}

impl Step {
    pub fn position(&self) -> Position {
        match self.board {
            "" => Position::start(Rules::default()),
            board => sketch(Rules::default(), board),
        }
    }

    pub fn is_strategy(&self) -> bool {
        matches!(self.task, Task::Line { .. })
    }
}

const fn rule(
    id: usize,
    title: &'static str,
    board: &'static str,
    goal: fn(&Report) -> bool,
) -> Step {
    Step { id, title, board, task: Task::Any(goal) }
}

const fn strategy(
    id: usize,
    title: &'static str,
    board: &'static str,
    lines: [&'static str; 2],
) -> Step {
    Step { id, title, board, task: Task::Line { moves: lines[0], refutation: lines[1] } }
}

fn makes_weg(report: &Report) -> bool {
    report.ending == Some(Ending::NewWeg)
}

pub const LESSONS: [Step; 17] = [
    rule(0, "lesson-half", "a1:3 f1:2 f3:3 a3:2", |_| true),
    rule(1, "lesson-sowing", "a1:2 e1:1 e2:3 b3:2 a2:1", |it| it.last.half() == Side::North),
    rule(2, "lesson-relay", "a1:2 c1:2 f1:1 b3:2 a2:1", |it| it.laps.len() > 1),
    rule(3, "lesson-weg", "a1:2 e1:1 d2:2 e3:3 b3:2", makes_weg),
    rule(9, "lesson-preview", "a1:2 c1:1 e1:2 f1:1 e2:2 e3:3 b3:2", makes_weg),
    rule(4, "lesson-capture", "b1:2 f2:4 e2:2 e3:4s b3:2", Report::moves_again),
    rule(5, "lesson-bonus", "b1:2 e2:3 d2:1 f3:1 e3:3s b3:2 lead:2", Report::moves_again),
    rule(6, "lesson-own-half", "b1:2 d1:4s f1:1 c3:5s a3:2", |it| {
        it.ending == Some(Ending::WegOnOwnHalf)
    }),
    rule(7, "lesson-pass", "b1:1 d1:7s c3:4n", |it| it.passed == Some(Side::North)),
    rule(8, "lesson-count", "c1:1 d1:7s c3:4n", |it| it.after.is_over()),
    rule(10, "lesson-opening", "", |_| true),
    strategy(11, "lesson-safe", "f1:1 f2:3 f3:3 c3:4n c2:7 lead:-6", ["f2", "c2"]),
    strategy(12, "lesson-feed", "b1:3 d1:4s e1:4s f1:1 e2:1 d2:4n c2:2 lead:-3", ["b1", "c2"]),
    strategy(13, "lesson-chain", "f2:2 e2:2 d2:1 f3:5n a2:5s lead:-13", ["d2 e2 d2", ""]),
    strategy(14, "lesson-guard", "a1:1 c1:5s e1:1 f2:1 b3:4n b2:2 c2:2 lead:2", ["a1 b2", "b2 c2"]),
    strategy(15, "lesson-wait", "b1:1 f1:4s e2:2 d2:1 e3:3 b3:4s lead:-11", ["b1 e3", "f3"]),
    strategy(16, "lesson-last", "c1:4s f1:1 d2:3 c3:4n lead:-2", ["f1 f2 e2", "d3"]),
];
