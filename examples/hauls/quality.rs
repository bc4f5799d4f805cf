//! This module decides whether a board is a good haul, and for which day of the week.

use std::ops::RangeInclusive;

use selus::internal::haul::{TRIES, Turn};
use selus::rules::{MoveSummary, Pit, Position, SEEDS, Side};

/// A player can follow a relay of this many laps, and handfuls of this size, in their head.
const MOST_LAPS: u8 = 4;
const MOST_IN_A_PIT: u8 = 7;
const LEAST_FIRST_MOVES: usize = 4;
const LEAST_GAIN: u8 = 7;
/// Taking the biggest number falls this far short of the best, or further.
const LEAST_SHORTFALL: u8 = 2;
/// How often the stand-in takes a capture that the preview shows, if there is one.
const ATTENTION: f64 = 0.75;

/// A `Grade` describes the boards of one day of the week.
pub struct Grade {
    pub day: &'static str,
    /// The moves of the best turn, and all their laps.
    moves: RangeInclusive<usize>,
    laps: RangeInclusive<u8>,
    /// The chance that the stand-in finds that turn with its tries.
    chance: RangeInclusive<f64>,
}

pub const WEEK: [Grade; 7] = [
    Grade { day: "Monday", moves: 2..=3, laps: 2..=4, chance: 0.20..=0.60 },
    Grade { day: "Tuesday", moves: 3..=3, laps: 3..=5, chance: 0.12..=0.20 },
    Grade { day: "Wednesday", moves: 3..=4, laps: 5..=6, chance: 0.07..=0.12 },
    Grade { day: "Thursday", moves: 3..=4, laps: 6..=7, chance: 0.04..=0.07 },
    Grade { day: "Friday", moves: 4..=4, laps: 7..=8, chance: 0.02..=0.04 },
    Grade { day: "Saturday", moves: 4..=5, laps: 8..=10, chance: 0.01..=0.02 },
    Grade { day: "Sunday", moves: 5..=6, laps: 10..=14, chance: 0.0..=0.01 },
];

/// The ways to read "the biggest number": the mover's gain, their lead, and the gain that a preview of
/// the first lap shows.
const NUMBERS: [fn(&MoveSummary) -> i16; 3] = [
    |it| it.after.gain_since(&it.before).into(),
    |it| it.lead().into(),
    |it| if it.lap_count == 1 { it.after.gain_since(&it.before).into() } else { -1 },
];

/// A `Haul` is a board that has one best turn, which the biggest numbers do not lead to.
pub struct Haul {
    pub best: Turn,
    /// How many turns there are to choose from.
    pub turns: usize,
}

impl Haul {
    pub fn of(start: &Position) -> Option<Haul> {
        let is_countable = |pit| start.weg(pit).is_some() || start.seeds(pit) <= MOST_IN_A_PIT;
        let is_candidate = start.moves().len() >= LEAST_FIRST_MOVES
            && Pit::all().all(is_countable)
            && MoveSummary::all(start).any(|it| it.moves_again() && leaves_game_open(&it));
        if !is_candidate {
            return None;
        }
        let best = Turn::best(start).filter(|best| best.gain >= LEAST_GAIN)?;
        let turns = Turn::all(start);
        let is_good = start.turn() == Side::South
            && turns.iter().filter(|turn| turn.gain == best.gain).count() == 1
            && best.moves.iter().all(|it| it.lap_count <= MOST_LAPS)
            && turns.iter().flat_map(|turn| &turn.moves).all(leaves_game_open)
            && NUMBERS.into_iter().all(|it| most_by(it, start) + LEAST_SHORTFALL <= best.gain);
        is_good.then_some(Haul { best, turns: turns.len() })
    }

    pub fn suits(&self, grade: &Grade) -> bool {
        grade.moves.contains(&self.best.moves.len())
            && grade.laps.contains(&self.laps())
            && grade.chance.contains(&self.chance())
    }

    pub fn laps(&self) -> u8 {
        self.best.moves.iter().map(|it| it.lap_count).sum()
    }

    /// Returns the chance that a stand-in finds the best turn with its tries. It counts nothing, and
    /// learns nothing from a try.
    pub fn chance(&self) -> f64 {
        let in_one_try: f64 = self.best.moves.iter().map(chance_of).product();
        1.0 - (1.0 - in_one_try).powi(TRIES as i32)
    }
}

/// A haul shows no result, so no turn may win or end the game, or leave a side with no move.
fn leaves_game_open(played: &MoveSummary) -> bool {
    let is_short_of_a_win = |side| played.after.score().of(side).total() <= SEEDS / 2;
    played.passed.is_none()
        && !played.after.is_over()
        && Side::BOTH.into_iter().all(is_short_of_a_win)
}

/// Returns the most that a player gains who always takes the biggest `number`, with any way of
/// breaking its ties.
fn most_by(number: fn(&MoveSummary) -> i16, start: &Position) -> u8 {
    let biggest = |position: &Position| {
        let most = MoveSummary::all(position).map(|it| number(&it)).max();
        MoveSummary::all(position).filter(|it| Some(number(it)) == most).collect()
    };
    Turn::all_by(start, &biggest).iter().map(|turn| turn.gain).max().unwrap_or(0)
}

/// Returns the chance that the stand-in plays this move.
fn chance_of(played: &MoveSummary) -> f64 {
    let at_random = 1.0 / played.before.moves().len() as f64;
    match MoveSummary::all(&played.before).filter(MoveSummary::captures_in_one_lap).count() {
        0 => at_random,
        captures => {
            let by_sight = f64::from(played.captures_in_one_lap()) / captures as f64;
            ATTENTION * by_sight + (1.0 - ATTENTION) * at_random
        }
    }
}
