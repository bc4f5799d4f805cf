//! The runs that the lessons are taken in.

use std::ops::Range;

use super::steps::LESSONS;
use crate::rules::Rules;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Course {
    Rules,
    Strategy,
    /// How the game of a place differs from Selus.
    Place(Rules),
    /// The openings and the other count of Selus.
    Options,
    Conquest,
}

impl Course {
    /// Those that take a minute each.
    pub const TRADITIONS: [Course; 6] = [
        Course::Place(Rules::Massawa),
        Course::Place(Rules::Adowa),
        Course::Place(Rules::Aksum),
        Course::Place(Rules::Abalalae),
        Course::Options,
        Course::Conquest,
    ];

    pub fn teaching(rules: Rules) -> Course {
        match rules {
            _ if rules == Rules::default() => Course::Rules,
            Rules::Selus { .. } => Course::Options,
            _ => Course::Place(rules),
        }
    }

    /// Its places in the list of lessons.
    pub(super) fn steps(self) -> Range<usize> {
        let first = LESSONS.iter().take_while(|step| step.course != self).count();
        first..first + LESSONS.iter().filter(|step| step.course == self).count()
    }
}
