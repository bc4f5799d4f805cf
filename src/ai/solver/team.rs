//! Several threads on one proof. They walk the same tree, share the table, and put off the moves
//! that another is searching (the ABDADA scheme).

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::thread;

use super::Budget;
use super::board::Board;
use super::order::History;
use super::search::{Search, Verdict};
use super::table::Table;
use super::variant::Variant;

const SLOTS: usize = 4096;

/// What the threads of one proof tell each other. A lost or mistaken claim only costs time.
pub struct Team {
    claims: [AtomicU32; SLOTS],
    pub finished: AtomicBool,
}

/// Marks a node as being searched, until it is dropped.
pub struct Claim<'a>(&'a AtomicU32);

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}

impl Team {
    fn slot(&self, key: u64) -> &AtomicU32 {
        &self.claims[(key >> 32) as usize % SLOTS]
    }

    pub fn claim(&self, key: u64) -> Claim<'_> {
        self.slot(key).store(key as u32, Relaxed);
        Claim(self.slot(key))
    }

    pub fn is_claimed(&self, key: u64) -> bool {
        self.slot(key).load(Relaxed) == key as u32
    }
}

/// Tests `margin >= beta` with a thread for each history, and counts the nodes of them all.
pub fn test(
    table: Table,
    histories: &mut [History],
    variant: &Variant,
    board: Board,
    beta: i32,
    budget: Budget,
) -> (Option<Verdict>, u64) {
    let share = budget.at_most(budget.nodes / histories.len() as u64);
    let run = |history: &mut History, team: Option<&Team>| {
        let mut search = Search::new(table, history, variant, share, team);
        let verdict = search.test(board, beta);
        if let Some(team) = team.filter(|_| verdict.is_some()) {
            team.finished.store(true, Relaxed);
        }
        (verdict, search.nodes)
    };
    let (first, others) = histories.split_first_mut().expect("a solver has a history");
    if others.is_empty() {
        return run(first, None);
    }
    let team = &Team { claims: [const { AtomicU32::new(0) }; SLOTS], finished: false.into() };
    thread::scope(|scope| {
        // A thread that the system refuses is one helper fewer, and no error.
        let spawn =
            |history| thread::Builder::new().spawn_scoped(scope, move || run(history, Some(team)));
        let helpers: Vec<_> = others.iter_mut().flat_map(spawn).collect();
        let own = run(first, Some(team));
        let results =
            helpers.into_iter().map(|helper| helper.join().expect("a search never panics"));
        results.fold(own, |all, one| (all.0.or(one.0), all.1 + one.1))
    })
}
