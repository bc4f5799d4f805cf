//! The searcher and the solver under one roof: a move for any level, and a value for any position.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::eval::{Centiseeds, SEED};
use super::levels::Style;
use super::local::Local;
use super::perfect;
use super::ponder::Pondering;
use super::search::{self, Limits, Line, MAX_DEPTH, Outlook, Search};
use super::solver::{Budget, OutOfMemory, Solution, Solver};
use crate::record::Level;
use crate::rules::{Pit, Position};

/// The searching and the proving of the strongest level's first round.
const SHORT_SEARCH_NODES: u64 = 20_000;
const SHORT_PROOF_NODES: u64 = 200_000;

/// What the strongest level and the analysis may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub table_mib: usize,
    pub threads: usize,
    pub book: bool,
    /// Whether variety comes before strength, where neither the book nor a proof decides.
    pub varied: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings { table_mib: 64, threads: 1, book: true, varied: false }
    }
}

/// Allocates each table when it is first needed.
#[derive(Default)]
pub(crate) struct Computer {
    pub settings: Settings,
    search: Search,
    solver: Option<Solver>,
    pondering: Pondering,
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
        let style = if self.settings.varied { Style::varied(level) } else { Style::of(level) };
        let outlook = style.outlook(position, &mut rng);
        // The book and the proofs look to the end of the game, which a limit on depth forbids.
        if level < Level::STRONGEST || limits.depth < MAX_DEPTH {
            return self.search.run(position, outlook, style.budget(limits), report);
        }

        // A short round first: it settles the book's positions and most endgames at once, and
        // leaves a good move if time runs out.
        let short = limits.within(SHORT_SEARCH_NODES.min(limits.nodes / 4));
        let mut line = self.search.run(position, outlook.clone(), short, &mut report)?;
        let short = limits.within(SHORT_PROOF_NODES.min(limits.nodes / 2));
        let mut proved = self.prove(position, &mut line, &mut rng, short);
        // Only a win from the book takes no nodes.
        let is_settled = |(_, proof): (Pit, Solution)| {
            proof.low > 0 && (proof.exact().is_some() || proof.nodes == 0)
        };
        if !proved.is_some_and(is_settled) {
            let rest = style.budget(limits).within(limits.nodes.saturating_sub(line.nodes) / 2);
            line = self.search_deeper(position, outlook, line, rest, report);
            let left = perfect::NODES.saturating_sub(self.pondering.spent_on(position));
            let both_rounds = limits.within(left + rest.nodes);
            proved = self.prove(position, &mut line, &mut rng, both_rounds).or(proved);
        }
        Some(match proved {
            Some((best, proof)) => line.bounded_by(&proof).beginning_with(best),
            None => line,
        })
    }

    /// Thinks a little about the strongest level's replies to the moves of `position`. Says
    /// whether there is more to do.
    pub fn ponder(&mut self, position: &Position, limits: Limits) -> bool {
        let mut pondering = std::mem::take(&mut self.pondering);
        let has_more = self.solver().is_ok_and(|it| pondering.advance(it, position, limits.into()));
        self.pondering = pondering;
        has_more
    }

    /// The local's move, or `None` once the game is over. It depends on nothing but the arguments.
    pub fn choose_as(
        &mut self,
        local: Local,
        position: &Position,
        seed: u64,
        limits: Limits,
    ) -> Option<Pit> {
        local.choose(&mut self.search, position, seed, limits)
    }

    /// Searches again, and reports only what goes deeper than `earlier`.
    fn search_deeper(
        &mut self,
        position: &Position,
        outlook: Outlook,
        earlier: Line,
        limits: Limits,
        mut report: impl FnMut(&Line),
    ) -> Line {
        let (spent, mut deepest) = (earlier.nodes, earlier);
        let last = self.search.run(position, outlook, limits, |line| {
            if line.depth > deepest.depth {
                deepest = Line { nodes: spent + line.nodes, ..line.clone() };
                report(&deepest);
            }
        });
        Line { nodes: spent + last.map_or(0, |line| line.nodes), ..deepest }
    }

    /// The move that the book or a proof decides, within what `line` has left of `limits`. The
    /// work is added to the line's.
    fn prove(
        &mut self,
        position: &Position,
        line: &mut Line,
        rng: &mut impl Rng,
        limits: Limits,
    ) -> Option<(Pit, Solution)> {
        let book = self.settings.book;
        let solver = self.solver().ok()?;
        let (before, budget) = (solver.nodes(), Budget::from(limits).after(line.nodes));
        let proved = perfect::choose(solver, position, book, Some(line.best), rng, budget);
        line.nodes += solver.nodes() - before;
        proved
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

    /// Forgets every earlier search. It costs nothing if the solver has not been used.
    pub fn forget(&mut self) {
        if self.solver.as_ref().is_some_and(|solver| solver.nodes() > 0) {
            // Should this fail, the next search that needs the table tries again.
            self.resize(self.settings.table_mib).ok();
        }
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
        // A proved win is worth more than the hope of a larger one.
        let is_surer = proof.low > 0 && !self.exact;
        let best = proof.best.filter(|_| outdone || is_surer).unwrap_or(self.best);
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
