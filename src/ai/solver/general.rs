//! The null-window search for what the packed board cannot play. It moves by the rules themselves,
//! so it is slower, and right for any rule set and territory.

use std::cmp::Reverse;

use super::Budget;
use super::board::Outlook;
use super::table::{Entry, Table};
use crate::ai::eval::{self, Centiseeds, SEED, Weights};
use crate::ai::search::board_key;
use crate::rules::{BySide, Pit, Position, Side};

/// The nodes between two looks at the clock and the stop flag.
const POLL_EVERY: u64 = 256;
/// What a loose seed takes off a move's promise, since it makes the proof larger.
const TOLL: Centiseeds = SEED * 5 / 4;

/// A bound on one side of the margin asked about, and the move that achieves a lower one.
type Verdict = (i32, Option<Pit>);

struct Node {
    position: Position,
    outlook: Outlook,
    key: u64,
}

/// One test of one margin. A node is a move played, which takes about as long as one of the fast
/// search's, so a budget means the same wait for both.
struct Search<'a> {
    table: Table<'a>,
    weights: &'static Weights,
    budget: Budget<'a>,
    next_poll: u64,
    nodes: u64,
}

/// Tests `margin >= beta` for an even `beta`, and counts the nodes. `None` if the budget ends first.
pub fn test(
    table: Table,
    position: &Position,
    beta: i32,
    budget: Budget,
) -> (Option<Verdict>, u64) {
    let weights = eval::weights_in(position);
    let mut search = Search { table, weights, budget, next_poll: 0, nodes: 0 };
    // An entry has no room for one of 17 moves, so the root is searched even if it has one.
    (search.expand(&Node::new(*position), beta), search.nodes)
}

/// At worst a side loses every loose seed, and each of them captures one more from a weg of that
/// side's which the other can reach.
pub fn outlook(position: &Position) -> Outlook {
    let (mover, customs) = (position.turn(), position.rules().customs());
    let lead = i32::from(position.score().margin(mover));
    if position.is_over() {
        return Outlook { lead, loose: 0, low: lead, high: lead };
    }
    let mut exposed = BySide::<i32>::default();
    for (pit, maker) in Pit::all().filter_map(|pit| Some((pit, position.weg(pit)?))) {
        let owner = position.counts_for(pit);
        if customs.landing_in_weg(pit, maker, !owner, position.setup().territory).captures() {
            exposed[owner] += i32::from(position.seeds(pit));
        }
    }
    let loose = i32::from(position.loose_seeds());
    let at_stake = |side: Side| loose + 2 * exposed[side].min(loose);
    Outlook { lead, loose, low: lead - at_stake(mover), high: lead + at_stake(!mover) }
}

impl Node {
    /// The key leaves out the barns, and the exact size of a weg that is too large to empty.
    fn new(position: Position) -> Node {
        let (outlook, mut board) = (outlook(&position), *position.setup());
        board.barns = BySide::default();
        for (seeds, _) in board.seeds.iter_mut().zip(board.wegs).filter(|it| it.1.is_some()) {
            *seeds = (*seeds).min(outlook.loose as u8);
        }
        Node { position, outlook, key: board_key(position.rules(), &board) }
    }
}

impl Search<'_> {
    fn look_up(&self, node: &Node) -> Entry {
        let Outlook { low, high, .. } = node.outlook;
        if node.outlook.is_settled() {
            return Entry { low, high, ..Entry::default() };
        }
        self.table.get(node.key, &node.outlook)
    }

    fn is_spent(&mut self) -> bool {
        let must_poll = self.nodes >= self.next_poll;
        if must_poll {
            self.next_poll = self.nodes + POLL_EVERY;
        }
        self.nodes >= self.budget.nodes || (must_poll && self.budget.is_over())
    }

    fn expand(&mut self, node: &Node, beta: i32) -> Option<Verdict> {
        if self.is_spent() {
            return None;
        }
        let before = self.nodes;
        let (bound, pit) = self.try_moves(&node.position, beta)?;
        let mut entry = self.look_up(node);
        *(if bound >= beta { &mut entry.low } else { &mut entry.high }) = bound;
        entry.work = entry.work.max((self.nodes - before).max(1).ilog2() as u8 / 2);
        self.table.put(node.key, &node.outlook, entry);
        Some((bound, pit))
    }

    /// Looks for a move that reaches `beta`: at a glance and in the table, then by search.
    fn try_moves(&mut self, position: &Position, beta: i32) -> Option<Verdict> {
        let sign = |child: &Node| if child.position.turn() == position.turn() { 1 } else { -1 };
        let asked = |child: &Node| if sign(child) > 0 { beta } else { 2 - beta };
        let known = |search: &Self, child: &Node| {
            search.look_up(child).verdict(asked(child)).map(|(bound, _)| bound)
        };

        let (mut open, mut best) = (Vec::new(), i32::MIN);
        for pit in position.moves() {
            self.nodes += 1;
            let child = Node::new(position.play(pit).ok()?);
            match known(self, &child).map(|bound| sign(&child) * bound) {
                Some(value) if value >= beta => return Some((value, Some(pit))),
                Some(value) => best = best.max(value),
                None => open.push((pit, child)),
            }
        }
        open.sort_by_cached_key(|(_, child)| {
            let margin = sign(child) * eval::evaluate(&child.position, self.weights);
            Reverse(margin - child.outlook.loose * TOLL)
        });
        for (pit, child) in &open {
            let bound = match known(self, child) {
                Some(bound) => bound,
                None => self.expand(child, asked(child))?.0,
            };
            best = best.max(sign(child) * bound);
            if best >= beta {
                return Some((best, Some(*pit)));
            }
        }
        Some((best, None))
    }
}
