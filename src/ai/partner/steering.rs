//! A search for the least regret against a casual player.
//!
//! It is expectimax: the replies are averaged, not feared. Minimax would expect the best reply,
//! and so miss its aim by every mistake that the other player makes.

use std::sync::atomic::Ordering;

use crate::ai::eval::{self, Centiseeds};
use crate::ai::preview::Preview;
use crate::ai::search::{Limits, Line, MAX_DEPTH};
use crate::rules::{Position, Side};

/// How unwelcome an outcome is, on the scale of a margin that is missed by so much.
pub(super) type Regret = Centiseeds;

/// Each reply has one chance of being played, and these many more if it captures or makes a weg in
/// one lap, or leaves the best count.
const PLAIN_GAIN_CHANCES: i32 = 2;
const BEST_COUNT_CHANCES: i32 = 4;

/// What the steering side can expect from a position.
#[derive(Clone, Copy, Debug, Default)]
struct Prospect {
    regret: Regret,
    margin: Centiseeds,
}

/// One move's search.
pub(super) struct Steering<'a, R> {
    side: Side,
    /// The regret of a position, given the final margin that `side` expects from it.
    regret: R,
    limits: Option<Limits<'a>>,
    nodes: u64,
    /// Whether this depth has stopped short of the end anywhere.
    guessed: bool,
}

impl<'a, R: Fn(&Position, Centiseeds) -> Regret> Steering<'a, R> {
    pub fn new(side: Side, regret: R) -> Self {
        Steering { side, regret, limits: None, nodes: 0, guessed: false }
    }

    /// Searches deeper and deeper, and reports each depth's line. `dislike` is drawn once for each
    /// move, and added to its regret. Depth 1 always finishes.
    pub fn run(
        mut self,
        position: &Position,
        mut dislike: impl FnMut() -> Regret,
        limits: Limits<'a>,
        mut report: impl FnMut(&Line),
    ) -> Option<Line> {
        let candidates: Vec<_> =
            natural(self.expand(position)?).map(|preview| (preview, dislike())).collect();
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
        if position.turn() == self.side {
            let prospects = natural(moves).map(|preview| self.prospect(&preview.next, depth - 1));
            prospects.collect::<Option<Vec<_>>>()?.into_iter().min_by_key(|it| it.regret)
        } else {
            self.average(&moves, depth)
        }
    }

    /// The prospects after the other side's `replies`, each counted by its chances.
    fn average(&mut self, replies: &[Preview], depth: u8) -> Option<Prospect> {
        let best_count = replies.iter().map(Preview::lead).max()?;
        let (mut sum, mut all_chances) = (Prospect::default(), 0);
        for reply in replies {
            let chances = 1
                + PLAIN_GAIN_CHANCES * i32::from(reply.gains_in_one_lap())
                + BEST_COUNT_CHANCES * i32::from(reply.lead() == best_count);
            let prospect = self.prospect(&reply.next, depth - 1)?;
            sum.regret += chances * prospect.regret;
            sum.margin += chances * prospect.margin;
            all_chances += chances;
        }
        Some(Prospect { regret: sum.regret / all_chances, margin: sum.margin / all_chances })
    }

    fn judge(&mut self, position: &Position) -> Prospect {
        let for_mover = if position.is_over() {
            eval::count(position)
        } else {
            self.guessed = true;
            eval::evaluate(position, eval::weights_for(position.rules()))
        };
        let margin = if position.turn() == self.side { for_mover } else { -for_mover };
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

/// The moves that do not look like a gift: with a capture in plain sight, only captures.
fn natural(moves: Vec<Preview>) -> impl Iterator<Item = Preview> {
    let must_capture = moves.iter().any(Preview::captures_in_one_lap);
    moves.into_iter().filter(move |preview| !must_capture || preview.captures())
}
