//! The AI on a thread of its own.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};

use crate::ai::advisor::{Advisor, Question};
use crate::game::platform::Inbox;
use crate::game::turn::{Brain, Reply};

pub struct ThreadBrain {
    jobs: mpsc::Sender<(u32, Question, Arc<AtomicBool>)>,
    /// Stops the latest job.
    abandoned: Arc<AtomicBool>,
}

impl ThreadBrain {
    pub fn spawn(inbox: Inbox) -> ThreadBrain {
        let (jobs, queue) = mpsc::channel::<(u32, Question, Arc<AtomicBool>)>();
        let think = move || {
            let mut advisor = Advisor::default();
            for (id, question, abandoned) in
                queue.iter().filter(|(.., abandoned)| !abandoned.load(Ordering::Relaxed))
            {
                inbox.post(Reply { id, answer: advisor.answer(&question, &abandoned) });
            }
        };
        std::thread::Builder::new()
            .name("ai".into())
            .stack_size(8 << 20)
            .spawn(think)
            .expect("a thread for the AI");
        ThreadBrain { jobs, abandoned: Arc::default() }
    }
}

impl Brain for ThreadBrain {
    fn ask(&mut self, id: u32, question: Option<&Question>) {
        std::mem::take(&mut self.abandoned).store(true, Ordering::Relaxed);
        if let Some(question) = question {
            self.jobs
                .send((id, question.clone(), self.abandoned.clone()))
                .expect("the AI's thread lives as long as the game");
        }
    }
}
