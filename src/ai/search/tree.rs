//! One alpha-beta search. The mover changes only when the rules say so, which covers bonus moves
//! and passes alike.

use std::cmp::Reverse;
use std::sync::atomic::Ordering;

use super::table::{Bound, Entry, Table, key};
use super::{Limits, Line, Outlook};
use crate::ai::eval::{self, Centiseeds, SEED, Weights};
use crate::rules::{Pit, Position, Step};

const INFINITY: Centiseeds = 30_000;
/// The depth stored for a value that rests on finished games alone.
const TO_THE_END: u8 = u8::MAX;
/// How much less than the present position a move is worth when it cannot be followed.
const GAMBLE: Centiseeds = SEED;
/// The most pits that a side can own.
const MOST_MOVES: usize = Pit::COUNT - 1;

pub(super) struct Tree<'a> {
    table: &'a mut Table,
    weights: &'a Weights,
    laps: u8,
    limits: Option<Limits<'a>>,
    nodes: u64,
    /// How often a value has been guessed. A search that adds nothing to this is a proof.
    guesses: u64,
}

impl<'a> Tree<'a> {
    pub fn new(table: &'a mut Table, outlook: &Outlook<'a>) -> Self {
        let Outlook { weights, laps, .. } = *outlook;
        Tree { table, weights, laps, limits: None, nodes: 0, guesses: 0 }
    }

    /// From now on, gives up when `limits` say so.
    pub fn obey(&mut self, limits: Limits<'a>) {
        self.limits = Some(limits);
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Finds the best liked candidate and moves it to the front. A search that is cut short still
    /// counts once the front candidate, the best of the depth before, has been weighed.
    pub fn choose(
        &mut self,
        position: &Position,
        candidates: &mut [(Pit, Centiseeds)],
        depth: u8,
    ) -> Option<Line> {
        let guesses = self.guesses;
        let (mut appeal, mut best_value) = (-INFINITY, None);
        for index in 0..candidates.len() {
            let (pit, liking) = candidates[index];
            let value = match self.follow(position, pit) {
                Some(next) => self.reply(position, &next, depth, appeal - liking, INFINITY),
                None => Some(self.guess(position) - GAMBLE),
            };
            let Some(value) = value else {
                self.guesses += 1;
                break;
            };
            if best_value.is_none() || value + liking > appeal {
                (appeal, best_value) = (value + liking, Some(value));
                candidates[..=index].rotate_right(1);
            }
        }
        let (value, best) = (best_value?, candidates[0].0);
        let sequel = self.expected_after(position, best, depth);
        Some(Line { best, sequel, value, exact: guesses == self.guesses, depth, nodes: self.nodes })
    }

    /// The value of `next` for whoever moved from `position`. `None` once the limits are reached.
    fn reply(
        &mut self,
        position: &Position,
        next: &Position,
        depth: u8,
        alpha: Centiseeds,
        beta: Centiseeds,
    ) -> Option<Centiseeds> {
        if next.turn() == position.turn() {
            self.value(next, depth - 1, alpha, beta)
        } else {
            self.value(next, depth - 1, -beta, -alpha).map(|value| -value)
        }
    }

    /// Fail-soft alpha-beta, for the side to move.
    fn value(
        &mut self,
        position: &Position,
        depth: u8,
        alpha: Centiseeds,
        beta: Centiseeds,
    ) -> Option<Centiseeds> {
        if self.is_spent() {
            return None;
        }
        if position.is_over() {
            return Some(eval::count(position));
        }
        if depth == 0 {
            return Some(self.guess(position));
        }
        let key = key(position);
        let known = self.table.get(key);
        if let Some(entry) = known
            && let Some(value) = entry.settles(depth, alpha, beta)
        {
            self.guesses += u64::from(entry.depth != TO_THE_END);
            return Some(value);
        }

        let guesses = self.guesses;
        let (mut value, mut best) = (-INFINITY, None);
        for pit in self.ordered_moves(position, depth, known.map(|entry| entry.best)) {
            let Some(next) = self.follow(position, pit) else { continue };
            let found = self.reply(position, &next, depth, alpha.max(value), beta)?;
            if found > value {
                (value, best) = (found, Some(pit));
            }
            if value >= beta {
                break;
            }
        }
        let Some(best) = best else { return Some(self.guess(position)) };
        let bound = match value {
            _ if value >= beta => Bound::AtLeast,
            _ if value <= alpha => Bound::AtMost,
            _ => Bound::Equal,
        };
        let depth = if guesses == self.guesses { TO_THE_END } else { depth };
        self.table.put(key, Entry { value: value as i16, bound, depth, best });
        Some(value)
    }

    /// The remembered best move, then the others by their look. Next to the leaves, looking would
    /// cost as much as searching.
    fn ordered_moves(
        &mut self,
        position: &Position,
        depth: u8,
        remembered: Option<Pit>,
    ) -> impl Iterator<Item = Pit> + use<> {
        let (mut ranked, moves) = ([None; MOST_MOVES], position.moves());
        for (slot, pit) in ranked.iter_mut().zip(moves) {
            let rank = match depth {
                _ if remembered == Some(pit) => INFINITY,
                1 => 0,
                _ => self.look(position, pit),
            };
            *slot = Some((rank, pit));
        }
        ranked[..moves.len()].sort_unstable_by_key(|&entry| Reverse(entry));
        ranked.into_iter().map_while(|entry| Some(entry?.1))
    }

    /// What a move seems worth with no search.
    fn look(&mut self, position: &Position, pit: Pit) -> Centiseeds {
        self.follow(position, pit).map_or(-INFINITY, |next| {
            let value = eval::evaluate(&next, self.weights);
            if next.turn() == position.turn() { value } else { -value }
        })
    }

    /// The position after a move, unless its relay is too long to follow.
    fn follow(&mut self, position: &Position, pit: Pit) -> Option<Position> {
        self.nodes += 1;
        let mut laps = 0;
        let count_laps = |step| laps += u8::from(matches!(step, Step::Lift { .. }));
        let next = position.play_observed(pit, count_laps).ok().filter(|_| laps <= self.laps);
        self.guesses += u64::from(next.is_none());
        next
    }

    fn guess(&mut self, position: &Position) -> Centiseeds {
        self.guesses += 1;
        eval::evaluate(position, self.weights)
    }

    fn is_spent(&self) -> bool {
        self.limits
            .is_some_and(|limits| self.nodes >= limits.nodes || limits.stop.load(Ordering::Relaxed))
    }

    /// The moves that the table holds for the line that begins with `pit`.
    fn expected_after(&self, position: &Position, pit: Pit, depth: u8) -> Vec<Pit> {
        let mut next = position.play(pit).ok();
        let remembered = std::iter::from_fn(|| {
            let position = next?;
            let best = self.table.get(key(&position))?.best;
            next = position.play(best).ok();
            next.map(|_| best)
        });
        remembered.take(usize::from(depth) - 1).collect()
    }
}
