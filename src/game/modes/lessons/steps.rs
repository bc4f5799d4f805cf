//! What each lesson says and asks for.

use crate::game::table::Report;
use crate::rules::{Ending, Side};

pub struct Step {
    /// The key of its heading, which has the attributes `task`, `nudge` and `done`.
    pub title: &'static str,
    pub board: &'static str,
    pub goal: fn(&Report) -> bool,
}

const fn step(title: &'static str, board: &'static str, goal: fn(&Report) -> bool) -> Step {
    Step { title, board, goal }
}

pub const LESSONS: [Step; 9] = [
    step("lesson-half", "a1:3 f1:2 f3:3 a3:2", |_| true),
    step("lesson-sowing", "a1:2 e1:1 e2:3 b3:2 a2:1", |it| it.last.half() == Side::North),
    step("lesson-relay", "a1:2 c1:2 f1:1 b3:2 a2:1", |it| it.laps.len() > 1),
    step("lesson-weg", "a1:2 e1:1 d2:2 e3:3 b3:2", |it| it.ending == Some(Ending::NewWeg)),
    step("lesson-capture", "b1:2 f2:4 e2:2 e3:4s b3:2", Report::moves_again),
    step("lesson-bonus", "b1:2 e2:3 d2:1 f3:1 e3:3s b3:2 lead:2", Report::moves_again),
    step("lesson-own-half", "b1:2 d1:4s f1:1 c3:5s a3:2", |it| {
        it.ending == Some(Ending::WegOnOwnHalf)
    }),
    step("lesson-pass", "b1:1 d1:7s c3:4n", |it| it.passed == Some(Side::North)),
    step("lesson-count", "c1:1 d1:7s c3:4n", |it| it.after.is_over()),
];
