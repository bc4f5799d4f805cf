//! The puzzle run, which serves ever harder puzzles until the player misses one.

use std::cmp::Reverse;

use bevy::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::catalogue::{ALL, kinds};
use super::kinds::ShortKind;
use super::{OpenPuzzle, OpenedPuzzle, PuzzleState};
use crate::game::frame::{Phase, Phases};
use crate::game::save::{self, Document, Merge, SaveStore};
use crate::game::view::{FrontView, GameFactory, views_changed};
use crate::rules::Pit;
use crate::session::Session;

const DOCUMENT: &str = "run.json";
/// A run goes this often through the short kinds, and each time draws on a harder part of them.
const ROUNDS: usize = 4;
/// After the rounds come this many long puzzles of each grade, and then all the others.
const PER_GRADE: usize = 3;

/// Opens the next puzzle of the run that is under way, or else begins a run.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct PlayRun;

/// One puzzle of one run.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunStep {
    /// It chooses the run's puzzles.
    seed: u32,
    /// How many puzzles the run has solved before this one.
    pub solved: usize,
    /// The best run before this one.
    pub best_before: usize,
}

/// The player's best run, and their latest.
#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct PuzzleRuns {
    /// The most puzzles solved in one run.
    best: usize,
    latest: Option<Run>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Run {
    /// How many runs were begun before it.
    number: u32,
    is_over: bool,
    step: RunStep,
    /// Both sides' moves in that step's puzzle. They are kept apart from any attempt at it in the list.
    moves: Vec<Pit>,
}

impl Document for PuzzleRuns {}

impl Merge for PuzzleRuns {
    /// The later run is kept, and of one run the copy that has come further. A miss is final.
    fn merge(&mut self, other: PuzzleRuns) {
        let reach = |run: &Run| (run.number, run.is_over, run.step.solved, run.moves.len());
        self.best = self.best.max(other.best);
        if other.latest.as_ref().map(reach) > self.latest.as_ref().map(reach) {
            self.latest = other.latest;
        }
    }
}

impl PuzzleRuns {
    fn under_way(&self) -> Option<&Run> {
        self.latest.as_ref().filter(|run| !run.is_over)
    }

    /// Whether the run of this step goes on.
    pub fn is_under_way(&self, step: RunStep) -> bool {
        self.under_way().is_some_and(|run| run.step.seed == step.seed)
    }

    /// The moves made in a step's puzzle, if the run stands at it.
    pub fn moves_at(&self, step: RunStep) -> Vec<Pit> {
        self.under_way()
            .filter(|run| run.step == step)
            .map(|run| run.moves.clone())
            .unwrap_or_default()
    }
}

impl RunStep {
    /// Its puzzle's index in the catalogue.
    pub fn index(self) -> usize {
        let order = order(self.seed);
        order[self.solved % order.len()]
    }
}

/// The puzzles of a run. The catalogue lists each kind's easiest first.
fn order(seed: u32) -> Vec<usize> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed.into());
    let (mut short, long): (Vec<_>, Vec<_>) =
        kinds().partition(|kind| ALL[kind.start].goal.is_some());
    // A kind whose previews show the whole move is easier than one that has to be counted out.
    short.sort_by_key(|kind| Reverse(ALL[kind.start].goal.map(|it| ShortKind::of(it).max_preview)));
    let mut order = Vec::new();
    for round in 0..ROUNDS {
        for kind in &short {
            let part = kind.len() / ROUNDS;
            order.push(kind.start + round * part + rng.random_range(0..part));
        }
    }
    let mut others = Vec::new();
    for grade in long {
        let mut grade = Vec::from_iter(grade);
        grade.shuffle(&mut rng);
        others.extend(grade.split_off(PER_GRADE));
        order.extend(grade);
    }
    others.shuffle(&mut rng);
    [order, others].concat()
}

pub fn plugin(app: &mut App) {
    save::load_shared::<PuzzleRuns>(app, DOCUMENT);
    app.add_observer(play).add_to_phase(Phase::Save, follow_puzzle.run_if(views_changed));
}

fn play(
    _: On<PlayRun>,
    mut runs: ResMut<PuzzleRuns>,
    mut factory: ResMut<GameFactory>,
    mut store: ResMut<SaveStore>,
    mut commands: Commands,
) {
    let step = runs.under_way().map(|run| run.step).unwrap_or_else(|| {
        let step = RunStep { seed: factory.seed(), solved: 0, best_before: runs.best };
        let number = runs.latest.as_ref().map_or(0, |run| run.number.saturating_add(1));
        runs.latest = Some(Run { number, is_over: false, step, moves: Vec::new() });
        store.save_merged(DOCUMENT, &mut *runs);
        step
    });
    commands.trigger(OpenPuzzle::InRun(step));
}

/// The run goes on or ends as soon as a move is judged, so that a reload takes no miss back.
fn follow_puzzle(
    view: FrontView<(&OpenedPuzzle, &Session)>,
    mut runs: ResMut<PuzzleRuns>,
    mut store: ResMut<SaveStore>,
) {
    let (puzzle, session) = *view;
    let OpenPuzzle::InRun(step) = puzzle.which else { return };
    let Some(before) = runs.under_way().filter(|run| run.step == step) else { return };
    let mut run = before.clone();
    match puzzle.state {
        PuzzleState::Solving => {
            run.moves = session.game.record.moves()[..puzzle.moves_to_save].to_vec()
        }
        PuzzleState::Missed => run.is_over = true,
        PuzzleState::Solved => {
            run.step.solved += 1;
            run.moves.clear();
        }
    }
    if run != *before {
        runs.best = runs.best.max(run.step.solved);
        runs.latest = Some(run);
        store.save_merged(DOCUMENT, &mut *runs);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::super::catalogue::of_same_kind;
    use super::*;

    #[test]
    fn a_run_repeats_no_puzzle_and_takes_each_kind_from_its_easiest_up() {
        for order in (0..20).map(order) {
            assert_eq!(HashSet::<&usize>::from_iter(&order).len(), order.len());
            let (short, long) = order.split_at(ROUNDS * 5);
            for kind in kinds().take(5) {
                let of_kind = Vec::from_iter(short.iter().filter(|it| kind.contains(it)));
                assert!(of_kind.len() == ROUNDS && of_kind.is_sorted(), "{of_kind:?}");
            }
            assert!(long.iter().all(|&index| ALL[index].goal.is_none()));
            assert!(long[..4 * PER_GRADE].is_sorted_by_key(|&index| of_same_kind(index).start));
        }
        assert_ne!(order(0), order(1));
        assert_eq!([0, 4].map(|step| ALL[order(0)[step]].kind), ["kind-take", "kind-relay"]);
    }
}
