//! This module counts how often a plain reason sets the best move apart.

use std::fmt;
use std::sync::atomic::AtomicBool;

use selus::internal::ai::advisor::{Advisor, Answer, Question, Reason};

use crate::games::Choice;
use crate::percent;

/// With this few loose seeds, nearly every move is soon solved.
const MOST_SEEDS: u8 = 24;

/// A `ReasonTally` covers the solved positions in which some move is worse than the best.
#[derive(Default)]
pub struct ReasonTally {
    hints: usize,
    hints_with_clue: usize,
    mistakes: usize,
    mistakes_with_reason: usize,
}

impl ReasonTally {
    pub fn add(&mut self, choices: &[Choice]) {
        let mut advisor = Advisor::default();
        let mut ask = |question| advisor.answer(&question, &AtomicBool::new(false));
        let solvable = choices.iter().rev().filter(|it| it.position.loose_seeds() <= MOST_SEEDS);
        for &Choice { position, played, .. } in solvable {
            let Answer::Values(values) = ask(Question::Values { position }) else { continue };
            let Answer::Hint(hint) = ask(Question::Hint { position }) else { continue };
            let mut worse = values.iter().filter(|(_, value)| value.margin < hint.value.margin);
            if values.iter().any(|(_, value)| !value.exact) || worse.clone().next().is_none() {
                continue;
            }
            self.hints += 1;
            self.hints_with_clue += usize::from(hint.reason.is_clue());
            if worse.any(|&(pit, _)| pit == played) {
                self.mistakes += 1;
                self.mistakes_with_reason +=
                    usize::from(Reason::of(&position, hint.pit, [played]).is_clue());
            }
        }
    }
}

impl fmt::Display for ReasonTally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let ReasonTally { hints, mistakes, .. } = *self;
        let clues = percent(self.hints_with_clue, hints);
        let reasons = percent(self.mistakes_with_reason, mistakes);
        write!(
            f,
            "{clues:.0}% of {hints} hints have a clue, and {reasons:.0}% of {mistakes} mistakes a reason."
        )
    }
}
