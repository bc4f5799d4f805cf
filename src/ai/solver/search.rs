//! The null-window search to the end of the game.

use std::sync::atomic::Ordering::Relaxed;

use super::Budget;
use super::board::{Board, Outlook};
use super::lanes::{self, FLAGS, HALF};
use super::table::{NO_PIT, Table};
use super::variant::Variant;

const POLL_EVERY: u64 = 1024;

#[derive(Clone, Copy, Default)]
struct Child {
    board: Board,
    outlook: Outlook,
    again: bool,
}

pub struct Search<'a> {
    pub table: &'a Table,
    pub variant: &'a Variant,
    pub budget: Budget<'a>,
    pub nodes: u64,
}

impl Search<'_> {
    /// Tests `margin >= beta` for an even `beta`: a bound on that side of it, and the best move.
    pub fn test(
        &mut self,
        board: &Board,
        outlook: &Outlook,
        beta: i32,
        root: bool,
    ) -> Option<(i32, u8)> {
        if self.nodes >= self.budget.nodes
            || self.nodes.is_multiple_of(POLL_EVERY) && self.budget.is_over()
        {
            return None;
        }
        self.nodes += 1;
        let key = board.key(outlook.loose, self.variant);
        let mut entry = self.table.get(key, outlook);
        if entry.low >= beta && !root {
            return Some((entry.low, entry.pit));
        }
        if entry.high < beta {
            return Some((entry.high, NO_PIT));
        }
        let before = self.nodes;
        let mut children = [Child::default(); HALF];
        let (mut order, mut count, mut best) = ([(0, 0); HALF], 0, -128);
        let mut moves = board.moves(self.variant);
        while moves != 0 {
            let pit = lanes::first(moves);
            moves &= moves - 1;
            let (board, again) = board.play(pit, self.variant);
            let outlook = board.outlook(self.variant);
            let (low, high) =
                if again { (outlook.low, outlook.high) } else { (-outlook.high, -outlook.low) };
            if low >= beta {
                return Some((low, pit as u8));
            }
            if high < beta {
                best = best.max(high);
                continue;
            }
            let count_of = |flags: u64| flags.count_ones() as i32;
            let wegs = board.halves.map(|half| count_of(half & FLAGS));
            let owned =
                wegs[0] - wegs[1] + 2 * (count_of(board.foreign[1]) - count_of(board.foreign[0]));
            let guess = outlook.lead * 8
                + (owned * 8 + (wegs[1] - wegs[0]) * 3) * outlook.loose / (wegs[0] + wegs[1] + 2);
            let rank = outlook.loose * 3 - if again { guess + 12 } else { -guess };
            children[pit] = Child { board, outlook, again };
            order[count] = (if pit as u8 == entry.pit { i32::MIN } else { rank }, pit);
            count += 1;
        }
        order[..count].sort_unstable();
        for &(_, pit) in &order[..count] {
            let Child { board, outlook, again } = &children[pit];
            let (value, _) =
                self.test(board, outlook, if *again { beta } else { 2 - beta }, false)?;
            best = best.max(if *again { value } else { -value });
            if best >= beta {
                entry.pit = pit as u8;
                break;
            }
        }
        *(if best >= beta { &mut entry.low } else { &mut entry.high }) = best;
        entry.work = entry.work.max((self.nodes - before + 1).ilog2() as u8 / 2);
        self.table.put(key, outlook, entry);
        Some((best, entry.pit))
    }
}

impl Budget<'_> {
    fn is_over(&self) -> bool {
        self.stop.load(Relaxed) || self.deadline.is_some_and(|end| web_time::Instant::now() >= end)
    }
}
