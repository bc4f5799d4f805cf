//! Self-play from one board, and the limits that its figures must keep.

use std::ops::RangeInclusive;

use rand::Rng;
use selus::internal::engine::{MatchPlayer, play_out};
use selus::record::Record;
use selus::rules::{MoveSummary, Position, Rules, Side};

/// The two strengths at which boards are tried.
const LEVELS: [&str; 2] = ["2", "3"];
const OPENING_MOVES: usize = 10;

/// The mean of one figure over many games.
#[derive(Clone, Copy, Default)]
pub struct Mean {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Mean {
    fn add(&mut self, value: f64) {
        self.count += 1.0;
        self.sum += value;
        self.squares += value * value;
    }

    pub fn value(self) -> f64 {
        self.sum / self.count
    }

    pub fn standard_error(self) -> f64 {
        ((self.squares / self.count - self.value().powi(2)).max(0.0) / self.count).sqrt()
    }
}

/// What the games from one board have shown.
#[derive(Clone, Copy, Default)]
pub struct Figures {
    /// South's share of the points at each level.
    pub points: [Mean; 2],
    /// The laps of an opening move, at both levels.
    pub laps: Mean,
    /// The moves of a game, at both levels.
    pub length: Mean,
}

/// Plays one game, and gives South's points and the moves. The first player is South.
pub fn play(
    start: Position,
    players: &mut [MatchPlayer; 2],
    rng: &mut impl Rng,
) -> (f64, Vec<MoveSummary>) {
    let mut record = Record::new(start);
    let moves = play_out(&mut record, players, Side::South, rng);
    (record.winner().map_or(0.5, |side| f64::from(side == Side::South)), moves)
}

pub fn players(levels: [&str; 2]) -> [MatchPlayer; 2] {
    levels.map(|level| MatchPlayer::new(level.parse().expect("a level")))
}

/// Each of the two levels against itself.
pub struct Trial {
    pairs: [[MatchPlayer; 2]; 2],
    /// The figures of the usual start.
    pub usual: Figures,
}

impl Trial {
    pub fn new(games: u32, rng: &mut impl Rng) -> Trial {
        let pairs = LEVELS.map(|level| players([level; 2]));
        let mut trial = Trial { pairs, usual: Figures::default() };
        trial.usual = trial.figures(games, Position::start(Rules::default()), rng);
        trial
    }

    pub fn figures(&mut self, games: u32, start: Position, rng: &mut impl Rng) -> Figures {
        let mut figures = Figures::default();
        self.play_until(games, start, &mut figures, rng);
        figures
    }

    /// Plays on until `figures` holds so many games at each level.
    pub fn play_until(
        &mut self,
        games: u32,
        start: Position,
        figures: &mut Figures,
        rng: &mut impl Rng,
    ) {
        for (pair, share) in self.pairs.iter_mut().zip(&mut figures.points) {
            while share.count < f64::from(games) {
                let (points, moves) = play(start, pair, rng);
                let opening = &moves[..moves.len().min(OPENING_MOVES)];
                let laps: f64 = opening.iter().map(|it| f64::from(it.lap_count)).sum();
                share.add(points);
                figures.laps.add(laps / opening.len() as f64);
                figures.length.add(moves.len() as f64);
            }
        }
    }

    /// A board with a head start has fewer seeds to sow, so it need only match the usual start.
    pub fn least_laps(&self, head_start: u8) -> f64 {
        if head_start == 0 { 3.0 } else { self.usual.laps.value() }
    }

    pub fn most_moves(&self) -> f64 {
        1.1 * self.usual.length.value()
    }

    /// Whether each figure is inside its limits by so many standard errors, which may be negative.
    pub fn passes(&self, figures: Figures, head_start: u8, errors: f64) -> bool {
        let is_inside = |mean: Mean, limits: RangeInclusive<f64>| {
            let margin = errors * mean.standard_error();
            (limits.start() + margin..=limits.end() - margin).contains(&mean.value())
        };
        figures.points.into_iter().all(|share| is_inside(share, 0.4..=0.6))
            && is_inside(figures.laps, self.least_laps(head_start)..=f64::INFINITY)
            && is_inside(figures.length, 0.0..=self.most_moves())
    }
}
