//! The lessons: one idea and one move a step.

use super::sketch::sketch;
use super::{Game, Mode, Report, Table};
use crate::rules::{Ending, Pit, Position, Rules, Side};

pub struct Step {
    /// The keys of its heading, its task, what is said after a wrong move, and after the right one.
    pub title: &'static str,
    pub task: &'static str,
    pub nudge: &'static str,
    pub praise: &'static str,
    board: &'static str,
    goal: fn(&Report) -> bool,
}

fn captures(report: &Report) -> bool {
    report.moves_again()
}

pub const LESSONS: [Step; 9] = [
    Step {
        title: "lesson-half",
        task: "lesson-half-task",
        nudge: "lesson-any-nudge",
        praise: "lesson-half-done",
        board: "a1:3 f1:2 f3:3 a3:2",
        goal: |_| true,
    },
    Step {
        title: "lesson-sowing",
        task: "lesson-sowing-task",
        nudge: "lesson-sowing-nudge",
        praise: "lesson-sowing-done",
        board: "a1:2 e1:1 e2:3 b3:2 a2:1",
        goal: |report| report.last.half() == Side::North,
    },
    Step {
        title: "lesson-relay",
        task: "lesson-relay-task",
        nudge: "lesson-relay-nudge",
        praise: "lesson-relay-done",
        board: "a1:2 c1:2 f1:1 b3:2 a2:1",
        goal: |report| report.laps.len() > 1,
    },
    Step {
        title: "lesson-weg",
        task: "lesson-weg-task",
        nudge: "lesson-weg-nudge",
        praise: "lesson-weg-done",
        board: "a1:2 e1:1 d2:2 e3:3 b3:2",
        goal: |report| report.ending == Some(Ending::NewWeg),
    },
    Step {
        title: "lesson-capture",
        task: "lesson-capture-task",
        nudge: "lesson-capture-nudge",
        praise: "lesson-capture-done",
        board: "b1:2 f2:4 e2:2 e3:4s b3:2",
        goal: captures,
    },
    Step {
        title: "lesson-bonus",
        task: "lesson-bonus-task",
        nudge: "lesson-capture-nudge",
        praise: "lesson-bonus-done",
        board: "b1:2 e2:3 d2:1 f3:1 e3:3s b3:2",
        goal: captures,
    },
    Step {
        title: "lesson-own-half",
        task: "lesson-own-half-task",
        nudge: "lesson-own-half-nudge",
        praise: "lesson-own-half-done",
        board: "b1:2 d1:4s f1:1 c3:5s a3:2",
        goal: |report| report.ending == Some(Ending::WegOnOwnHalf),
    },
    Step {
        title: "lesson-pass",
        task: "lesson-pass-task",
        nudge: "lesson-any-nudge",
        praise: "lesson-pass-done",
        board: "b1:1 d1:7s c3:4n",
        goal: |report| report.passed == Some(Side::North),
    },
    Step {
        title: "lesson-count",
        task: "lesson-count-task",
        nudge: "lesson-any-nudge",
        praise: "lesson-count-done",
        board: "c1:1 d1:7s c3:4n",
        goal: |report| report.after.is_over(),
    },
];

#[derive(Clone, Debug)]
pub struct Lesson {
    pub index: usize,
    pub done: bool,
    /// The last try, if it missed the point. It is previewed, not played.
    pub wrong: Option<Pit>,
}

impl Lesson {
    pub fn table(index: usize) -> Table {
        let index = index.min(LESSONS.len() - 1);
        let game = Game::exercise(sketch(Rules::default(), LESSONS[index].board), Side::South);
        Table::new(game, Mode::Lesson(Lesson { index, done: false, wrong: None }))
    }

    pub fn step(&self) -> &'static Step {
        &LESSONS[self.index]
    }

    pub(super) fn accepts(&mut self, position: &Position, pit: Pit) -> bool {
        self.done = Report::of(position, pit).is_some_and(|report| (self.step().goal)(&report));
        self.wrong = (!self.done).then_some(pit);
        self.done
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_lesson_is_solved_by_the_moves_it_teaches_and_no_other() {
        let solutions = ["a1 f1", "e2", "a1", "d2", "f2", "e2", "b1", "b1", "c1"];
        for (index, expected) in solutions.into_iter().enumerate() {
            let solves = |&pit: &Pit| {
                let mut table = Lesson::table(index);
                table.choose(pit);
                table.game.ply() == 1
            };
            let found: Vec<String> = Pit::all().filter(solves).map(|pit| pit.to_string()).collect();
            assert_eq!(found.join(" "), expected, "{}", LESSONS[index].title);
        }
    }

    #[test]
    fn the_last_lesson_ends_with_the_count_that_it_states() {
        let mut table = Lesson::table(LESSONS.len() - 1);
        table.choose("c1".parse().unwrap());
        assert_eq!(table.game.position().score().to_string(), "29-25");
    }
}
