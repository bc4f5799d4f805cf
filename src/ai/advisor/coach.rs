//! The coach's advice says which moves of one position deserve a warning or praise.
//!
//! The first advice estimates the moves, and solves them if few seeds are loose. Short steps of
//! proof then settle which moves win, for as long as the player thinks.

use serde::{Deserialize, Serialize};

use super::{Analyser, CLEAR_MARGIN, Continuation, MoveCost, MoveValue, OpponentGain};
use crate::ai::perfect::{MAX_NODES, WINNING_MARGIN};
use crate::rules::{Pit, Position};

/// A move that costs this many seeds of the final count gets a warning.
const WARNING_SEEDS: u8 = 4;
/// An estimate needs this many, if the move is proved to keep a win or there is none to keep.
const ESTIMATED_WARNING_SEEDS: u8 = 6;
/// With no proof, estimates this far on each side of level suggest a lost win.
const SUSPECT_MARGIN: i8 = 3;
/// The best move is praised if every other move costs this many seeds.
const PRAISE_SEEDS: u8 = 3;
/// The first advice has this many nodes to solve the moves.
const FIRST_NODES: u64 = MAX_NODES / 10;
/// With more loose seeds than this it only estimates, as solving would rarely finish.
const MOST_SEEDS_TO_SOLVE: u8 = 27;
/// A step takes so few nodes that no other question waits long, even on a slow phone.
pub(super) const STEP_NODES: u64 = MAX_NODES / 20;
/// A chosen move is held back only during a turn's first steps.
const HOLDING_STEPS: u8 = 2;
/// Half of these steps' nodes go to the position's own win, which is as many as a hint has.
const MOST_STEPS: u8 = 40;

/// `CoachAdvice` holds what the coach knows about the moves of one position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CoachAdvice {
    pub(super) position: Position,
    moves: Vec<MoveValue>,
    /// The best play after each move that may deserve a warning.
    continuations: Vec<(Pit, Continuation)>,
    /// The steps of proof that have been taken.
    steps: u8,
}

/// A `MoveWarning` describes a bad move: what it costs, and how the opponent replies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveWarning {
    pub pit: Pit,
    pub cost: MoveCost,
    pub continuation: Continuation,
}

impl CoachAdvice {
    /// Returns the solver's nodes for the first advice.
    pub(super) fn first_nodes(position: &Position) -> u64 {
        if position.loose_seeds() > MOST_SEEDS_TO_SOLVE { 0 } else { FIRST_NODES }
    }

    /// Returns the first advice, unless the game is over.
    pub(super) fn first(analyser: &mut Analyser, position: Position) -> Option<CoachAdvice> {
        let moves = analyser.move_values(&position);
        let mut advice = CoachAdvice { position, moves, continuations: Vec::new(), steps: 0 };
        advice.add_continuations(analyser);
        (!position.is_over()).then_some(advice)
    }

    /// Takes a step towards proving that the position is won, and which moves win it. Once a move
    /// is `chosen`, the others are left out.
    pub(super) fn after_step(mut self, analyser: &mut Analyser, chosen: Option<Pit>) -> Self {
        let position = &self.position;
        if self.is_won().is_none() {
            analyser.test_best(position, &mut self.moves, WINNING_MARGIN, STEP_NODES / 2);
        }
        let is_wanted = |pit| chosen.is_none_or(|chosen| chosen == pit);
        analyser.test_moves(position, &mut self.moves, WINNING_MARGIN, is_wanted);
        if self.is_won().is_none() {
            analyser.test_best(position, &mut self.moves, WINNING_MARGIN, STEP_NODES);
        }
        self.add_continuations(analyser);
        self.steps = self.steps.saturating_add(1);
        self
    }

    /// Returns whether another step could show that a move throws away a win.
    pub(super) fn can_improve(&self) -> bool {
        self.steps < MOST_STEPS && self.moves.iter().any(|&it| self.is_open(it))
    }

    /// Returns whether a chosen move is in enough doubt to hold it back for another step.
    pub(super) fn must_hold(&self, pit: Pit) -> bool {
        let best = self.best_margin();
        let is_in_doubt = |it: MoveValue| {
            self.is_open(it) && it.margin() < best.min(CLEAR_MARGIN) && best > -CLEAR_MARGIN
        };
        self.steps < HOLDING_STEPS && self.value_of(pit).is_some_and(is_in_doubt)
    }

    pub(super) fn warning(&self, pit: Pit) -> Option<MoveWarning> {
        let cost = self.cost_to_warn_of(self.value_of(pit)?)?;
        let (_, continuation) = self.continuations.iter().find(|(after, _)| *after == pit)?;
        // Estimated seeds earn a warning only if the reply captures, which the player can see.
        let is_shown = matches!(continuation.gain, OpponentGain::Captures(_));
        (is_shown || !matches!(cost, MoveCost::Estimated(_))).then(|| MoveWarning {
            pit,
            cost,
            continuation: continuation.clone(),
        })
    }

    /// Returns the least that any other move would cost, if `pit` is the only good one.
    pub(super) fn praise(&self, pit: Pit) -> Option<MoveCost> {
        let mut others = self.moves.iter().filter(|it| it.pit != pit);
        let second = others.clone().max_by_key(|it| (it.margin(), it.bounds.high))?;
        let is_only_win =
            self.is_won() == Some(true) && others.all(|it| it.bounds.wins() == Some(false));
        let cost = if is_only_win { MoveCost::Win } else { self.cost_in_seeds(*second) };
        cost.reaches(PRAISE_SEEDS).then_some(cost)
    }

    fn add_continuations(&mut self, analyser: &mut Analyser) {
        for &value in &self.moves {
            if self.cost_to_warn_of(value).is_some()
                && self.continuations.iter().all(|(after, _)| *after != value.pit)
                && let Some(continuation) = analyser.continuation(&self.position, value.pit)
            {
                self.continuations.push((value.pit, continuation));
            }
        }
    }

    fn cost_to_warn_of(&self, value: MoveValue) -> Option<MoveCost> {
        let (best, margin) = (self.best_margin(), value.margin());
        let may_lose_win = match (self.is_won(), value.bounds.wins()) {
            (Some(true), Some(false)) => return Some(MoveCost::Win),
            (Some(true), None) => margin <= WINNING_MARGIN,
            (None, Some(false)) => best >= 0,
            (None, None) => best >= SUSPECT_MARGIN && margin <= -SUSPECT_MARGIN,
            (Some(false), _) | (_, Some(true)) => false,
        };
        if may_lose_win && margin < best {
            return Some(MoveCost::LikelyWin);
        }
        let is_minor = !self.is_solved() && !self.is_open(value);
        let least = if is_minor { ESTIMATED_WARNING_SEEDS } else { WARNING_SEEDS };
        Some(self.cost_in_seeds(value)).filter(|cost| cost.reaches(least))
    }

    fn cost_in_seeds(&self, value: MoveValue) -> MoveCost {
        MoveCost::of_margin(self.best_margin().abs_diff(value.margin()), self.is_solved())
    }

    /// Returns whether it is not yet proved either way that the move throws away a win.
    fn is_open(&self, value: MoveValue) -> bool {
        match value.bounds.wins() {
            Some(wins) => !wins && self.is_won().is_none(),
            None => true,
        }
    }

    fn is_won(&self) -> Option<bool> {
        MoveValue::bounds_of_best(&self.moves).wins()
    }

    fn is_solved(&self) -> bool {
        self.moves.iter().all(|it| it.bounds.is_exact())
    }

    fn best_margin(&self) -> i8 {
        self.moves.iter().map(|it| it.margin()).max().unwrap_or(0)
    }

    fn value_of(&self, pit: Pit) -> Option<MoveValue> {
        self.moves.iter().copied().find(|it| it.pit == pit)
    }
}
