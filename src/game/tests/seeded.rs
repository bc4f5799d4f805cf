//! Stands in for what differs from run to run, so that a seeded test can be replayed.

use std::cell::RefCell;
use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, PoisonError};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::Driver;
use crate::ai::advisor::{Advisor, Answer, Question};
use crate::game::device::{AiBackend, AiReply};
use crate::game::frame::Inbox;
use crate::game::view::AiQueue;

thread_local! {
    static ENTROPY: RefCell<Xoshiro256PlusPlus> = RefCell::new(SeedableRng::seed_from_u64(0));
}

/// Every driver of a test draws from the same numbers, so no two make the same id.
pub fn entropy() -> u64 {
    ENTROPY.with_borrow_mut(|rng| rng.random())
}

pub fn seed_entropy(seed: u64) {
    ENTROPY.set(SeedableRng::seed_from_u64(seed));
}

/// An AI backend that runs on the frame's own thread, so that each answer comes in the next frame.
struct ImmediateAi {
    advisor: Mutex<Advisor>,
    inbox: Inbox,
    /// Whether the computer's moves are searched in full.
    plays_in_full: bool,
}

impl AiBackend for ImmediateAi {
    fn ask(&mut self, id: u32, question: Option<&Question>) {
        let advisor = self.advisor.get_mut().unwrap_or_else(PoisonError::into_inner);
        let answer = match question {
            None => return,
            Some(Question::Ponder { .. }) => Answer::Ponder(false),
            Some(question @ (Question::Move { .. } | Question::Finish { .. }))
                if self.plays_in_full =>
            {
                advisor.answer(question, &AtomicBool::new(false))
            }
            // A stopped search gives its first guess, which is enough for a test with random input.
            Some(question) => advisor.answer(question, &AtomicBool::new(true)),
        };
        self.inbox.trigger(AiReply { id, answer });
    }
}

impl Driver {
    /// Makes the AI's answers and their timing the same in every run.
    pub fn with_immediate_ai(self) -> Driver {
        self.with_ai(false)
    }

    /// As [`Self::with_immediate_ai`], but the computer plays as well as it does for a player.
    pub fn with_full_strength_ai(self) -> Driver {
        self.with_ai(true)
    }

    fn with_ai(mut self, plays_in_full: bool) -> Driver {
        let inbox = self.get::<Inbox>().clone();
        let backend = ImmediateAi { advisor: Mutex::default(), inbox, plays_in_full };
        self.app.insert_resource(AiQueue::new(backend));
        self
    }
}
