//! A search for the least regret, against a player who errs.
//!
//! It is expectimax: the replies are averaged. Minimax would expect the best reply, and so miss its
//! aim by every mistake that the other player makes.

use std::sync::atomic::Ordering;

use crate::ai::eval::{self, Centiseeds, SEED};
use crate::ai::preview::Preview;
use crate::ai::search::{Limits, Line, MAX_DEPTH};
use crate::rules::Position;

/// How unwelcome an outcome is, on the scale of a margin that is missed by so much.
pub(super) type Regret = Centiseeds;

/// Each reply has one chance of being played. The best has one more for each of these steps by
/// which the steering side trails its aim: with no memory, the board is the only sign of skill.
const TRAILING_STEP: Centiseeds = SEED / 10;

/// What the steering side can expect from a position.
#[derive(Clone, Copy, Debug)]
struct Prospect {
    regret: Regret,
    margin: Centiseeds,
}

/// One move's search.
pub(super) struct Steering<'a, R> {
    /// The steering side is on turn here.
    root: Position,
    /// The extra chances of the other side's best reply.
    respect: i32,
    /// The regret of a position, given the final margin that the steering side expects from it.
    regret: R,
    limits: Option<Limits<'a>>,
    nodes: u64,
    /// Whether this depth has stopped short of the end anywhere.
    guessed: bool,
}

impl<'a, R: Fn(&Position, Centiseeds) -> Regret> Steering<'a, R> {
    /// It takes the other player more seriously once it trails by more than `welcome_loss`.
    pub fn new(root: &Position, welcome_loss: Centiseeds, regret: R) -> Self {
        let respect = (-expected_margin(root) - welcome_loss).max(0) / TRAILING_STEP;
        Steering { root: *root, respect, regret, limits: None, nodes: 0, guessed: false }
    }

    /// Searches deeper and deeper, and reports each depth's line. `dislike` is drawn once for each
    /// move, and added to its regret. Depth 1 always finishes.
    pub fn run(
        mut self,
        mut dislike: impl FnMut() -> Regret,
        limits: Limits<'a>,
        mut report: impl FnMut(&Line),
    ) -> Option<Line> {
        let root = self.root;
        let candidates: Vec<_> = natural(self.expand(&root)?).map(|it| (it, dislike())).collect();
        let mut found = None;
        for depth in 1..=limits.depth.clamp(1, MAX_DEPTH) {
            self.guessed = false;
            let Some(line) = self.choose(&candidates, depth) else { break };
            report(found.insert(line));
            if !self.guessed {
                break;
            }
            self.limits = Some(limits);
        }
        found.map(|line| Line { nodes: self.nodes, ..line })
    }

    fn choose(&mut self, candidates: &[(Preview, Regret)], depth: u8) -> Option<Line> {
        let weighed = candidates.iter().map(|(preview, dislike)| {
            let Prospect { regret, margin } = self.prospect(&preview.next, depth - 1)?;
            Some((regret + dislike, preview.pit, margin))
        });
        let (_, best, value) = weighed.collect::<Option<Vec<_>>>()?.into_iter().min()?;
        Some(Line { best, sequel: Vec::new(), value, exact: false, depth, nodes: self.nodes })
    }

    /// `None` once the limits are reached.
    fn prospect(&mut self, position: &Position, depth: u8) -> Option<Prospect> {
        if depth == 0 || position.is_over() {
            return Some(self.judge(position));
        }
        let moves = self.expand(position)?;
        if position.turn() == self.root.turn() {
            self.prospects(natural(moves), depth)?.into_iter().min_by_key(|it| it.regret)
        } else {
            let replies = self.prospects(moves.into_iter(), depth)?;
            self.average(&replies)
        }
    }

    fn prospects(
        &mut self,
        moves: impl Iterator<Item = Preview>,
        depth: u8,
    ) -> Option<Vec<Prospect>> {
        moves.map(|preview| self.prospect(&preview.next, depth - 1)).collect()
    }

    /// The mean of the other side's `replies`, each counted by its chances.
    fn average(&self, replies: &[Prospect]) -> Option<Prospect> {
        let best = replies.iter().min_by_key(|reply| reply.margin)?;
        let mean = |part: fn(&Prospect) -> i32| {
            let sum = replies.iter().map(part).sum::<i32>() + self.respect * part(best);
            sum / (replies.len() as i32 + self.respect)
        };
        Some(Prospect { regret: mean(|it| it.regret), margin: mean(|it| it.margin) })
    }

    fn judge(&mut self, position: &Position) -> Prospect {
        self.guessed |= !position.is_over();
        let sign = if position.turn() == self.root.turn() { 1 } else { -1 };
        let margin = sign * expected_margin(position);
        Prospect { regret: (self.regret)(position, margin), margin }
    }

    /// Every move of `position`, unless the limits are reached.
    fn expand(&mut self, position: &Position) -> Option<Vec<Preview>> {
        let is_spent = |it: Limits| self.nodes >= it.nodes || it.stop.load(Ordering::Relaxed);
        if self.limits.is_some_and(is_spent) {
            return None;
        }
        let moves: Vec<_> = Preview::all(position).collect();
        self.nodes += moves.len() as u64;
        Some(moves)
    }
}

/// For the side to move.
fn expected_margin(position: &Position) -> Centiseeds {
    if position.is_over() {
        eval::count(position)
    } else {
        eval::evaluate(position, eval::weights_in(position))
    }
}

/// The moves that do not look like a gift: with a capture in plain sight, only captures.
fn natural(moves: Vec<Preview>) -> impl Iterator<Item = Preview> {
    let must_capture = moves.iter().any(Preview::captures_in_one_lap);
    moves.into_iter().filter(move |preview| !must_capture || preview.captures())
}
