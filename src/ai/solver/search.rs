//! The null-window search to the end of the game.

use std::array::from_fn;
use std::sync::atomic::Ordering::Relaxed;

use arrayvec::ArrayVec;

use super::Budget;
use super::board::{Board, Outlook};
use super::lanes::{self, HALF};
use super::net::SEED;
use super::order::{self, History, Lookahead};
use super::table::{Entry, Table};
use super::team::Team;
use super::variant::Variant;

/// The nodes between two looks at the clock, the stop flag and the other threads.
const POLL_EVERY: u64 = 256;
/// Threads split the moves of a node with at least this many loose seeds.
const SHARED_FROM: i32 = 8;
/// Lifts the rank of the move that proved a lower bound before.
const KNOWN_MOVE_BONUS: i32 = 2 * SEED;
/// Moves that trail the best by this much need no order among themselves.
const FAR_BEHIND: i32 = 3 * SEED;
/// Only a node with fewer loose seeds than this is [doomed](Node::is_doomed).
const DOOMED_BELOW: i32 = 15;

/// A position in the tree, and what is known of it.
#[derive(Clone, Copy, Default)]
struct Node {
    board: Board,
    outlook: Outlook,
    key: u64,
    entry: Entry,
    /// The move that led here.
    pit: u8,
    /// Whether the side that made it is on turn again.
    again: bool,
    /// Whether the side to move is the one at the root.
    side: bool,
    /// How far the side to move is expected to end above the margin asked, in [`SEED`]s. A node
    /// that was not estimated inherits this.
    hope: i16,
}

impl Node {
    /// Turns bounds for the side to move into bounds for the side that moved here.
    fn for_parent(&self, low: i32, high: i32) -> (i32, i32) {
        std::hint::select_unpredictable(self.again, (low, high), (-high, -low))
    }

    /// Whether every move will likely fail, so that their order makes no odds. A large node is
    /// never written off, since a mistake there costs too much.
    fn is_doomed(&self) -> bool {
        i32::from(self.hope) < -2 * SEED && self.outlook.loose < DOOMED_BELOW
    }
}

/// The margin to test after a move, for the side that is then on turn.
fn asked_of(again: bool, beta: i32) -> i32 {
    if again { beta } else { 2 - beta }
}

/// A bound on one side of the margin asked about, and the move that achieves a lower one.
pub type Verdict = (i32, u8);

/// One thread's test of one margin.
pub struct Search<'a> {
    table: Table<'a>,
    history: &'a mut History,
    variant: &'a Variant,
    budget: Budget<'a>,
    team: Option<&'a Team>,
    /// The shared nodes from the root to here, each with the margin asked of it.
    path: Vec<(Node, i32)>,
    /// The place in `path` to return to, since another thread has settled it.
    settled: Option<(usize, Verdict)>,
    next_poll: u64,
    pub nodes: u64,
}

impl<'a> Search<'a> {
    pub fn new(
        table: Table<'a>,
        history: &'a mut History,
        variant: &'a Variant,
        budget: Budget<'a>,
        team: Option<&'a Team>,
    ) -> Self {
        Search {
            table,
            history,
            variant,
            budget,
            team,
            path: Vec::new(),
            settled: None,
            next_poll: 0,
            nodes: 0,
        }
    }

    /// Tests `margin >= beta` for an even `beta`. `None` if the budget ends first.
    pub fn test(&mut self, board: Board, beta: i32) -> Option<Verdict> {
        let outlook = board.outlook(self.variant);
        let key = board.key(outlook.loose, self.variant);
        let mut root = Node { board, outlook, key, ..Node::default() };
        root.entry = self.look_up(&root);
        root.entry.verdict(beta).or_else(|| self.enter(&root, beta))
    }

    #[inline]
    fn look_up(&self, node: &Node) -> Entry {
        self.table.get(node.key, &node.outlook)
    }

    /// The other threads, if this node is large enough to share with them.
    #[inline]
    fn team_for(&self, node: &Node) -> Option<&'a Team> {
        self.team.filter(|_| node.outlook.loose >= SHARED_FROM)
    }

    #[inline]
    fn enter(&mut self, node: &Node, beta: i32) -> Option<Verdict> {
        let Some(team) = self.team_for(node) else { return self.expand(node, beta) };
        let _claim = team.claim(node.key);
        self.path.push((*node, beta));
        let verdict = self.expand(node, beta);
        self.path.pop();
        verdict.or_else(|| Some(self.settled.take_if(|(at, _)| *at == self.path.len())?.1))
    }

    #[cold]
    fn must_leave(&mut self) -> bool {
        self.next_poll = self.nodes + POLL_EVERY;
        if self.budget.is_over() || self.team.is_some_and(|team| team.finished.load(Relaxed)) {
            return true;
        }
        let verdicts = self.path.iter().map(|(node, beta)| self.look_up(node).verdict(*beta));
        let settled = verdicts.enumerate().find_map(|(at, verdict)| Some((at, verdict?)));
        self.settled = settled;
        settled.is_some()
    }

    fn expand(&mut self, node: &Node, beta: i32) -> Option<Verdict> {
        let before = self.nodes;
        if before >= self.budget.nodes {
            return None;
        }
        self.nodes += 1;
        if before >= self.next_poll && self.must_leave() {
            return None;
        }
        let (bound, pit) = self.try_moves(node, beta)?;
        let mut entry = node.entry;
        if bound >= beta {
            (entry.low, entry.pit) = (bound, pit);
        } else {
            entry.high = bound;
        }
        entry.work = entry.work.max((self.nodes - before).ilog2() as u8 / 2);
        self.table.put(node.key, &node.outlook, entry);
        Some((bound, pit))
    }

    /// Looks for a move that reaches `beta`: at a glance, then in the table, then by search.
    #[inline(always)]
    fn try_moves(&mut self, node: &Node, beta: i32) -> Option<Verdict> {
        let mut children = ArrayVec::<Node, HALF>::new();
        let mut best = i32::MIN;
        for pit in lanes::each(node.board.moves(self.variant)) {
            let child = self.child(node, pit);
            let (low, high) = child.for_parent(child.outlook.low, child.outlook.high);
            if low >= beta {
                return Some((low, child.pit));
            } else if high < beta {
                best = best.max(high);
            } else {
                children.push(child);
            }
        }
        self.table.prefetch(children.iter().map(|child| child.key));
        let (mut open, mut count) = (from_fn::<u8, HALF, _>(|index| index as u8), children.len());
        if !node.is_doomed() {
            count = 0;
            for (index, child) in (0..).zip(&children) {
                let entry = self.look_up(child);
                let (low, high) = child.for_parent(entry.low, entry.high);
                if low >= beta {
                    return Some((low, child.pit));
                }
                best = best.max(if high < beta { high } else { best });
                open[count] = index;
                count += usize::from(high >= beta);
            }
            if count > 1 {
                self.sort(node, &mut children, &mut open[..count], beta);
            }
        }
        self.search_in_order(node, &mut children, &mut open[..count], best, beta)
    }

    /// The node after a move, not yet looked up.
    #[inline(always)]
    fn child(&self, node: &Node, pit: usize) -> Node {
        let (board, again) = node.board.play(pit, self.variant);
        let outlook = board.outlook(self.variant);
        Node {
            board,
            outlook,
            key: board.key(outlook.loose, self.variant),
            entry: Entry::default(),
            pit: pit as u8,
            again,
            side: node.side == again,
            hope: if again { node.hope } else { -node.hope },
        }
    }

    /// Sorts indices of `children`, the most promising first.
    #[inline(always)]
    fn sort(&mut self, node: &Node, children: &mut [Node], open: &mut [u8], beta: i32) {
        let variant = self.variant;
        let depth = order::lookahead_depth(&node.board, &node.outlook, beta, variant);
        let mut ranks = [0; HALF];
        for at in 0..open.len() {
            let index = open[at];
            let Node { board, outlook, again, pit, hope, .. } = &mut children[usize::from(index)];
            let promise = if depth == 0 {
                let estimate = order::estimate(board, outlook, variant);
                *hope = (estimate - (asked_of(*again, beta) - 1) * SEED) as i16;
                order::tolled(estimate, outlook, *again)
            } else {
                let floor = if at == 0 { i32::MIN } else { ranks[0] - FAR_BEHIND };
                let mut lookahead = Lookahead { variant, nodes: &mut self.nodes };
                lookahead.promise(depth, board, *again, [floor, i32::MAX])
            };
            let known = if *pit == node.entry.pit { KNOWN_MOVE_BONUS } else { 0 };
            let rank = promise + known + self.history.bonus(node.side, &node.board, *pit);
            let mut place = at;
            while place > 0 && ranks[place - 1] < rank {
                (ranks[place], open[place]) = (ranks[place - 1], open[place - 1]);
                place -= 1;
            }
            (ranks[place], open[place]) = (rank, index);
        }
    }

    #[inline(always)]
    fn search_in_order(
        &mut self,
        node: &Node,
        children: &mut [Node],
        open: &mut [u8],
        mut best: i32,
        beta: i32,
    ) -> Option<Verdict> {
        for at in 0..open.len() {
            // All threads follow the first move, which usually succeeds. After it they spread out.
            if let Some(team) = self.team_for(node).filter(|_| at > 0) {
                let is_free = |&index: &u8| !team.is_claimed(children[usize::from(index)].key);
                let free = open[at..].iter().position(is_free).unwrap_or(0);
                open[at..=at + free].rotate_right(1);
            }
            let child = &mut children[usize::from(open[at])];
            child.entry = self.look_up(child);
            let asked = asked_of(child.again, beta);
            let (bound, _) = match child.entry.verdict(asked) {
                Some(verdict) => verdict,
                None => self.enter(child, asked)?,
            };
            let (value, pit) = (if child.again { bound } else { -bound }, child.pit);
            if value >= beta {
                let was_sorted = open.len() > 1 && !node.is_doomed();
                for &index in open[..=at].iter().filter(|_| was_sorted) {
                    let tried = children[usize::from(index)].pit;
                    self.history.record(node.side, &node.board, tried, tried == pit);
                }
                return Some((value, pit));
            }
            best = best.max(value);
        }
        Some((best, node.entry.pit))
    }
}
