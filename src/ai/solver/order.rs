//! Which move to try first: the one that most likely succeeds, with the smallest proof.

use super::board::{Board, Outlook};
use super::lanes::{self, COUNT, HALF, WEG, WIDTH};
use super::net::SEED;
use super::variant::Variant;

/// What a loose seed takes off a board's promise, since it makes the proof larger.
const TOLL: i32 = SEED * 5 / 4;
/// Ranking looks one move ahead from this many loose seeds, and one more for each further step.
const LOOKAHEAD_FROM: i32 = 15;
const LOOKAHEAD_STEP: i32 = 5;
const LOOKAHEAD_LIMIT: i32 = 6;
/// The largest size of a history score.
const HISTORY_LIMIT: i16 = 1024;
const SHAPES: usize = HALF * 8 * 4;

/// How often moves of each shape have lately succeeded, for each of the two sides.
#[derive(Clone)]
pub struct History([[i16; SHAPES]; 2]);

impl Default for History {
    fn default() -> History {
        History([[0; SHAPES]; 2])
    }
}

impl History {
    /// A move's shape is its pit, its seeds and the seeds in the next pit.
    #[inline]
    fn shape(board: &Board, pit: u8) -> usize {
        let lanes = board.halves[0] >> (u32::from(pit) * WIDTH);
        let (seeds, next) = (lanes & 7, (lanes >> WIDTH & (WEG | COUNT)).min(3));
        (usize::from(pit) * 8 + seeds as usize) * 4 + next as usize
    }

    /// Up to one [`SEED`] either way.
    #[inline]
    pub fn bonus(&self, side: bool, board: &Board, pit: u8) -> i32 {
        let score = self.0[usize::from(side)][Self::shape(board, pit)];
        i32::from(score) * SEED / i32::from(HISTORY_LIMIT)
    }

    /// A failure is rarer than a success, and so counts for more.
    #[inline]
    pub fn record(&mut self, side: bool, board: &Board, pit: u8, succeeded: bool) {
        let score = &mut self.0[usize::from(side)][Self::shape(board, pit)];
        let (goal, slowness) = if succeeded { (HISTORY_LIMIT, 5) } else { (-HISTORY_LIMIT, 3) };
        *score += (goal - *score) >> slowness;
    }
}

/// The network's final margin for the side to move, in [`SEED`]s.
#[inline]
pub fn estimate(board: &Board, outlook: &Outlook, variant: &Variant) -> i32 {
    outlook.lead * SEED + if outlook.is_settled() { 0 } else { variant.net.gain(board) }
}

/// What a board promises to the side that wants a proof, which may be `to_move` or not.
#[inline]
fn promise(board: &Board, outlook: &Outlook, to_move: bool, variant: &Variant) -> i32 {
    tolled(estimate(board, outlook, variant), outlook, to_move)
}

/// The [`promise`] of a board whose [`estimate`] is known.
#[inline]
pub fn tolled(estimate: i32, outlook: &Outlook, to_move: bool) -> i32 {
    (if to_move { estimate } else { -estimate }) - outlook.loose * TOLL
}

/// How many moves to look past each move when ranking them: more where the tree below is larger,
/// and none where all will likely fail to reach `beta`, since their order then makes no odds.
#[inline]
pub fn lookahead_depth(board: &Board, outlook: &Outlook, beta: i32, variant: &Variant) -> i32 {
    if outlook.loose < LOOKAHEAD_FROM || estimate(board, outlook, variant) < (beta - 1) * SEED {
        return 0;
    }
    LOOKAHEAD_LIMIT.min(1 + (outlook.loose - LOOKAHEAD_FROM) / LOOKAHEAD_STEP)
}

/// A short alpha-beta search for the [`promise`] of a board.
pub struct Lookahead<'a> {
    pub variant: &'a Variant,
    pub nodes: &'a mut u64,
}

impl Lookahead<'_> {
    /// The promise after `depth` more moves, or the nearer end of `window` if it lies outside.
    pub fn promise(
        &mut self,
        depth: i32,
        board: &Board,
        to_move: bool,
        mut window: [i32; 2],
    ) -> i32 {
        let variant = self.variant;
        let outlook = board.outlook(variant);
        if depth == 0 || outlook.is_settled() {
            return promise(board, &outlook, to_move, variant);
        }
        *self.nodes += 1;
        let (mut order, mut count) = ([(0, 0); HALF], 0);
        for pit in lanes::each(board.moves(variant)) {
            if depth > 1 {
                let (next, again) = board.play(pit, variant);
                let value = promise(&next, &next.outlook(variant), to_move == again, variant);
                order[count].0 = if to_move { -value } else { value };
            }
            order[count].1 = pit;
            count += 1;
        }
        order[..count].sort_unstable();
        for &(_, pit) in &order[..count] {
            let (next, again) = board.play(pit, variant);
            let value = self.promise(depth - 1, &next, to_move == again, window);
            window[usize::from(!to_move)] = value.clamp(window[0], window[1]);
            if window[0] == window[1] {
                break;
            }
        }
        window[usize::from(!to_move)]
    }
}
