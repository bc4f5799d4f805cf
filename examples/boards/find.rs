//! Scatters seeds at random, and keeps the boards that do well in self-play.

use std::collections::HashSet;

use rand::{Rng, RngExt};
use selus::rules::{BySide, MoveSummary, Pit, Position, Rules, SEEDS, Setup, Side, WEG_SEEDS};

use crate::trial::{Figures, Trial};

const HALF: usize = Pit::COUNT / 2;
/// A glance at a board plays this many games at each level, and asks for nearly the right figures.
const GLANCES: [u32; 3] = [1, 3, 8];
/// Then it must be inside its limits by so many standard errors after so many games. The last margin
/// makes it keep its limits on other seeds too.
const STAGES: [(u32, f64); 5] = [(24, -1.0), (64, -0.7), (160, 0.0), (400, 0.8), (1200, 3.0)];

/// A board whose halves are alike, with a weg for each side. Without the wegs, boards with long
/// relays all have long games. The barns share the seeds of the head start.
fn scatter(head_start: u8, rng: &mut impl Rng) -> Position {
    let mut setup = Setup::default();
    setup.first_move = BySide::default();
    setup.barns = BySide::from_fn(|_| head_start / 2);
    let weg = rng.random_range(0..HALF);
    let maker = if rng.random() { Side::South } else { Side::North };
    (setup.wegs[weg], setup.wegs[weg + HALF]) = (Some(maker), Some(!maker));
    let mut half = [0; HALF];
    half[weg] = WEG_SEEDS;
    for _ in 0..(SEEDS - head_start) / 2 - WEG_SEEDS {
        half[(weg + rng.random_range(1..HALF)) % HALF] += 1;
    }
    setup.seeds = std::array::from_fn(|index| half[index % HALF]);
    Position::new(Rules::default(), setup).expect("it has all the seeds")
}

/// The mean laps of the first two moves, whichever are played.
fn first_laps(board: &Position) -> f64 {
    let with_replies = |first: MoveSummary| {
        Vec::from_iter(
            MoveSummary::all(&first.after)
                .map(|it| u16::from(first.lap_count) + u16::from(it.lap_count)),
        )
    };
    let laps = Vec::from_iter(MoveSummary::all(board).flat_map(with_replies).map(f64::from));
    laps.iter().sum::<f64>() / (2 * laps.len()) as f64
}

/// Nearly all boards fail, so each is dropped as soon as it looks poor.
fn passes(board: Position, head_start: u8, trial: &mut Trial, rng: &mut impl Rng) -> bool {
    let least_laps = trial.least_laps(head_start);
    let most_moves = trial.most_moves();
    let mut figures = Figures::default();
    first_laps(&board) > 0.7 * least_laps
        && GLANCES.into_iter().all(|games| {
            trial.play_until(games, board, &mut figures, rng);
            figures.laps.value() > 0.9 * least_laps && figures.length.value() < 1.12 * most_moves
        })
        && STAGES.into_iter().all(|(games, errors)| {
            trial.play_until(games, board, &mut figures, rng);
            trial.passes(figures, head_start, errors)
        })
}

/// Yields boards that have room for this head start, no two alike.
pub fn boards(
    head_start: u8,
    trial: &mut Trial,
    mut rng: impl Rng,
) -> impl Iterator<Item = Position> {
    let mut found = HashSet::new();
    std::iter::repeat(()).filter_map(move |()| {
        let board = scatter(head_start, &mut rng);
        (passes(board, head_start, trial, &mut rng) && found.insert(board)).then_some(board)
    })
}
