//! `go`: the work runs on a thread of its own, while this one watches the input and the clock.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;
use std::{panic, thread};

use super::command::{Go, Task};
use super::inbox::Inbox;
use super::seed::Seed;
use super::{Engine, complain_of, say, spaced};
use crate::ai::search::{Limits, Line, MAX_DEPTH};
use crate::ai::solver::{Budget, Solution};
use crate::rules::{Pit, Position};

/// The solver recurses once a move.
const STACK_BYTES: usize = 16 << 20;
/// The search before an analysis, which gives it a move while the proof is under way.
const ANALYSIS_NODES: u64 = 5_000_000;
/// The same before a solve.
const GLANCE_NODES: u64 = 200;
/// A perft this small is always finished, so that `quit` may follow it in a pipe.
const SMALL_PERFT: u64 = 200_000;

impl Engine {
    pub(super) fn go(&mut self, go: Go, inbox: &mut Inbox) -> io::Result<()> {
        let (began, stop) = (Instant::now(), AtomicBool::new(false));
        let deadline = go.time(self.position.turn()).and_then(|time| began.checked_add(time));
        let endless = go.task == Task::Analyse && !self.position.is_over();
        let limits = Limits {
            depth: go.depth.unwrap_or(MAX_DEPTH),
            nodes: go.nodes.unwrap_or(u64::MAX),
            stop: &stop,
        };
        let running = inbox.begin_search();
        let last_line = thread::scope(|scope| {
            let work = move || {
                let _running = running;
                self.work(go.task, limits, Info { began, stop: limits.stop })
            };
            let worker =
                thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work)?;
            let waited = inbox.wait_for_search(deadline, endless);
            stop.store(true, Ordering::Relaxed);
            waited.and(worker.join().unwrap_or_else(|panic| panic::resume_unwind(panic)))
        })?;
        say(last_line)
    }

    /// Does the task, and returns the line that ends its reply.
    fn work(&mut self, task: Task, limits: Limits, info: Info) -> io::Result<String> {
        let best = match task {
            Task::Perft(depth) => {
                return Ok(match perft(&self.position, depth, limits.stop, &mut 0) {
                    Some(count) => format!("nodes {count}"),
                    None => "info string perft was stopped".to_owned(),
                });
            }
            Task::Play => self.play(limits, info),
            Task::Analyse if limits.depth < MAX_DEPTH => {
                self.glance(limits, info).map(|it| it.best)
            }
            Task::Analyse | Task::Solve => self.solve(task, limits, info)?,
        };
        Ok(best.map_or("bestmove none".to_owned(), |pit| format!("bestmove {pit}")))
    }

    fn play(&mut self, limits: Limits, info: Info) -> Option<Pit> {
        self.computer.settings.varied = matches!(self.seed, Seed::Drawn(_));
        let mut shown = None;
        let show = |line: &Line| info.show(shown.insert(line.clone()));
        let (position, seed) = (&self.position, self.seed.value());
        let line = match self.partner {
            Some(partner) => partner.choose(position, seed, limits, show)?,
            None => self.computer.choose(position, self.level, seed, limits, show)?,
        };
        if shown.as_ref() != Some(&line) {
            info.show(&line);
        }
        Some(line.best)
    }

    fn glance(&mut self, limits: Limits, info: Info) -> Option<Line> {
        self.computer.estimate(&self.position, self.position.moves(), limits, |it| info.show(it))
    }

    /// Searches for a move to fall back on, then solves.
    fn solve(&mut self, task: Task, limits: Limits, info: Info) -> io::Result<Option<Pit>> {
        let announce = |margin: Option<i8>, nodes: u64| match margin {
            Some(margin) if task == Task::Solve => say(format!("solved {margin} nodes {nodes}")),
            _ => Ok(()),
        };
        let glance = limits.within(if task == Task::Solve { GLANCE_NODES } else { ANALYSIS_NODES });
        let Some(guess) = self.glance(glance, info) else {
            announce(Some(self.position.score().margin(self.position.turn())), 0)?;
            return Ok(None);
        };
        let solver = match self.computer.solver() {
            Ok(solver) => solver,
            Err(error) => return complain_of(Err(error.into())).map(|()| Some(guess.best)),
        };
        let corrected = |proof: &Solution| Line {
            nodes: guess.nodes + proof.nodes,
            ..guess.clone().corrected_by(proof)
        };
        let budget = Budget::from(limits).after(guess.nodes);
        let proof = solver.solve(&self.position, budget, |proof| {
            info.show_bounds(proof);
            info.show(&corrected(proof));
        });
        let line = corrected(&proof);
        announce(proof.exact(), line.nodes)?;
        Ok(Some(line.best))
    }
}

/// Prints `info` lines, and stops a search that no one is listening to.
#[derive(Clone, Copy)]
struct Info<'a> {
    began: Instant,
    stop: &'a AtomicBool,
}

impl Info<'_> {
    fn show(self, line: &Line) {
        let Line { depth, value, nodes, .. } = line;
        let time = self.began.elapsed().as_millis();
        let moves = spaced([line.best].into_iter().chain(line.sequel.iter().copied()));
        self.say(format!(
            "info depth {depth} score cp {value} nodes {nodes} time {time} pv {moves}"
        ));
    }

    fn show_bounds(self, proof: &Solution) {
        self.say(format!("info string the margin is from {} to {}", proof.low, proof.high));
    }

    fn say(self, line: String) {
        self.stop.fetch_or(say(line).is_err(), Ordering::Relaxed);
    }
}

/// The move sequences of exactly `depth` moves. `None` if it was stopped.
fn perft(position: &Position, depth: u16, stop: &AtomicBool, visited: &mut u64) -> Option<u64> {
    *visited += 1;
    match depth {
        0 => Some(1),
        1 => Some(position.moves().len() as u64),
        _ if *visited > SMALL_PERFT && stop.load(Ordering::Relaxed) => None,
        _ => (position.moves().flat_map(|pit| position.play(pit)))
            .map(|next| perft(&next, depth - 1, stop, visited))
            .sum(),
    }
}
