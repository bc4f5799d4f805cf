//! The searcher and the solver under one roof: a move for any level, and a value for any position.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::eval::{Centiseeds, SEED};
use super::levels::Style;
use super::perfect;
use super::search::{self, Limits, Line, MAX_DEPTH, Outlook, Search};
use super::solver::{Budget, OutOfMemory, Solution, Solver};
use crate::record::Level;
use crate::rules::{Pit, Position};

/// What the strongest level and the analysis may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub table_mib: usize,
    pub threads: usize,
    pub book: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings { table_mib: 64, threads: 1, book: true }
    }
}

/// Allocates each table when it is first needed.
#[derive(Default)]
pub(crate) struct Computer {
    pub settings: Settings,
    search: Search,
    solver: Option<Solver>,
}

impl Computer {
    /// The level's move, or `None` once the game is over. Below the strongest level it depends on
    /// nothing but the arguments. Each line that was the best so far goes to `report`.
    pub fn choose(
        &mut self,
        position: &Position,
        level: Level,
        seed: u64,
        limits: Limits,
        mut report: impl FnMut(&Line),
    ) -> Option<Line> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed ^ search::key(position));
        let style = Style::of(level);
        let outlook = style.outlook(position, &mut rng);
        let line = self.search.run(position, outlook, style.budget(limits), &mut report)?;
        // The book and the proofs look to the end of the game, which a limit on depth forbids.
        if level < Level::STRONGEST || limits.depth < MAX_DEPTH || line.exact {
            return Some(line);
        }

        let book = self.settings.book;
        let Ok(solver) = self.solver() else { return Some(line) };
        let (before, budget) = (solver.nodes(), Budget::from(limits).after(line.nodes));
        let proved = perfect::choose(solver, position, book, Some(line.best), &mut rng, budget);
        let line = Line { nodes: line.nodes + (solver.nodes() - before), ..line };
        Some(match proved {
            Some((best, solution)) => line.bounded_by(&solution).beginning_with(best),
            None => line,
        })
    }

    /// The best of `moves` by search alone, or `None` if none of them is legal.
    pub fn estimate(
        &mut self,
        position: &Position,
        moves: impl IntoIterator<Item = Pit>,
        limits: Limits,
        report: impl FnMut(&Line),
    ) -> Option<Line> {
        self.search.run(position, Outlook::clear(position, moves), limits, report)
    }

    /// The solver, with its table allocated.
    pub fn solver(&mut self) -> Result<&mut Solver, OutOfMemory> {
        let solver = match &mut self.solver {
            Some(solver) => solver,
            none => none.insert(Solver::new(self.settings.table_mib)?),
        };
        solver.set_threads(self.settings.threads);
        Ok(solver)
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Computer {
    /// Replaces the solver's table. If that fails, the size stays as it was.
    pub fn resize(&mut self, table_mib: usize) -> Result<(), OutOfMemory> {
        // The old table goes first, so that the two never take memory together.
        self.solver = None;
        self.solver = Some(Solver::new(table_mib)?);
        self.settings.table_mib = table_mib;
        Ok(())
    }

    /// Forgets every earlier search, by giving up the table that holds them.
    pub fn forget(&mut self) {
        // A program may set `Rules` for every position, and an unused table needs no clearing.
        self.solver.take_if(|solver| solver.nodes() > 0);
    }
}

impl<'a> From<Limits<'a>> for Budget<'a> {
    fn from(limits: Limits<'a>) -> Budget<'a> {
        Budget { stop: limits.stop, ..Budget::nodes(limits.nodes) }
    }
}

impl Line {
    /// This estimate, corrected by what the solver proved.
    pub(crate) fn corrected_by(self, proof: &Solution) -> Line {
        let outdone = proof.exact().is_some() || self.value < Centiseeds::from(proof.low) * SEED;
        let best = proof.best.filter(|_| outdone).unwrap_or(self.best);
        self.bounded_by(proof).beginning_with(best)
    }

    fn bounded_by(self, proof: &Solution) -> Line {
        let [low, high] = [proof.low, proof.high].map(|bound| Centiseeds::from(bound) * SEED);
        Line { value: self.value.clamp(low, high), exact: self.exact || low == high, ..self }
    }

    fn beginning_with(self, best: Pit) -> Line {
        if best == self.best { self } else { Line { best, sequel: Vec::new(), ..self } }
    }
}
