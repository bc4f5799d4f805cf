//! Few boards teach an idea as a game leaves them, so this module finds one by hill climbing. It
//! keeps the wegs of a real game, and moves the loose seeds and the captured ones.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt, SeedableRng};
use selus::internal::journey::{Format, Stop, StopIdea};
use selus::rules::{BySide, CAPTURE_SEEDS, Pit, Position};

use crate::play;
use crate::teaching::{self, Examiner, Fault, Lesson};
use crate::trial::{Sample, Trial};

/// A climb ends after this many changes in a row that bring it no closer.
const PATIENCE: u32 = 600;
/// This sample is fixed, so that a seed always leads to the same board.
const SAMPLE: Sample = Sample { games: 40, seed: 0 };

/// A `Climber` looks for boards that teach `idea` against the opponent at `stop`.
pub struct Climber<'a> {
    pub stop: &'a Stop,
    pub idea: StopIdea,
    pub most_loose_seeds: u8,
    pub examiner: Examiner,
}

impl Climber<'_> {
    /// Climbs from the first small board of a seeded game.
    pub fn board_from_game(&mut self, seed: u64) -> Option<(Position, Lesson)> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let suits =
            |it: &Position| it.loose_seeds() <= self.most_loose_seeds && teaching::is_small(it);
        let mut board = play::game(self.stop.rules, seed).into_iter().find(suits)?;
        let mut closest = Fault::BoardIsLarge;
        let mut tries = 0;
        while tries < PATIENCE {
            let changed = with_seeds_moved(board, &mut rng);
            let fault = match self.with_fitting_barns(changed) {
                Ok(found) => return Some(found),
                Err(fault) => fault,
            };
            tries = if fault > closest { 0 } else { tries + 1 };
            if fault >= closest {
                (board, closest) = (changed, fault);
            }
        }
        None
    }

    /// Tries every split of the captured seeds. If none teaches, it returns the latest fault.
    fn with_fitting_barns(&mut self, position: Position) -> Result<(Position, Lesson), Fault> {
        teaching::hidden_move(self.idea, &position)?;
        let mut board = *position.setup();
        let captured = board.barns.south + board.barns.north;
        let mut closest = Fault::BoardIsLarge;
        for south in (0..=captured).step_by(CAPTURE_SEEDS.into()) {
            board.barns = BySide { south, north: captured - south };
            let position = Position::new(position.rules(), board).expect("the seeds still add up");
            let trial = Trial::in_format(self.stop, Format::SetPosition { position, margin: 2 });
            match self.examiner.lesson(self.idea, &trial.expect("it is a challenge"), SAMPLE) {
                Ok(lesson) => return Ok((position, lesson)),
                // More seeds in South's barn would only make that worse.
                Err(fault @ Fault::BiggestNumberDoesNotFail) => return Err(closest.max(fault)),
                Err(fault) => closest = closest.max(fault),
            }
        }
        Err(closest)
    }
}

/// Moves some of one pit's loose seeds to another pit or, now and then, into a weg.
fn with_seeds_moved(position: Position, rng: &mut impl Rng) -> Position {
    let is_weg = |pit| position.weg(pit).is_some();
    let to_weg = rng.random_ratio(1, 40);
    let from = Pit::all().filter(|&pit| !is_weg(pit) && position.seeds(pit) > 0).choose(rng);
    let to = Pit::all().filter(|&pit| is_weg(pit) == to_weg).choose(rng);
    let (Some(from), Some(to)) = (from, to) else { return position };
    let seeds = rng.random_range(1..=position.seeds(from));
    let mut board = *position.setup();
    board.seeds[from.index()] -= seeds;
    board.seeds[to.index()] += seeds;
    Position::new(position.rules(), board).expect("the seeds still add up")
}
