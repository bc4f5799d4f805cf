//! `find` looks in seeded games for boards like a stop's own, and takes at most one from a game.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use selus::internal::ai::puzzles::short::{Goal, ShortPuzzle};
use selus::internal::ai::solver::{Budget, Solver};
use selus::internal::engine::{Contestant, MatchPlayer, play_out};
use selus::internal::journey::{Challenge, Format, Stop, StopIdea, StopTask};
use selus::record::Record;
use selus::rules::{Position, Side};

use crate::climb::Climber;
use crate::teaching::{Examiner, MOST_LOOSE_SEEDS};
use crate::trial::{Outcome, Sample, Trial};
use crate::{play, quality};

/// A set position's proof must be quick, because the tests repeat it.
const PROOF_NODES: u64 = 100_000;
/// How far short of its goal the lead on the board may be.
const DEFICIT: std::ops::RangeInclusive<i8> = 3..=12;
/// Best play exceeds the goal by this much, so that one slip need not lose, and a larger margin can
/// be a feat.
const SLACK: std::ops::RangeInclusive<i8> = 4..=14;

/// A `Search` says where to look for boards, and when to stop.
#[derive(clap::Args, Clone, Copy)]
pub struct Search {
    /// The most boards to print
    #[arg(long, default_value_t = 20)]
    count: usize,
    /// The most games to look through
    #[arg(long, default_value_t = 1_000_000)]
    among: u64,
    /// The loose seeds of a set position, or the most on a board that teaches an idea
    #[arg(long)]
    loose: Option<u8>,
}

pub fn report(stop: &Stop, search: Search, sample: Sample) -> Result<(), String> {
    match (stop.task, stop.idea) {
        (StopTask::Puzzle(puzzle), _) => puzzles(stop, puzzle.goal, search, sample),
        (StopTask::Challenge(Challenge { format, .. }), idea) => match (format, idea) {
            (Format::SetPosition { .. }, Some(idea)) => teaching_boards(stop, idea, search, sample),
            (Format::SetPosition { position, margin }, None) => {
                set_positions(stop, &position, margin, search, sample);
            }
            (Format::Game, _) => return Err("the stop is a whole game".to_owned()),
        },
        (StopTask::Lesson(_), _) => return Err("the stop is a lesson".to_owned()),
    }
    Ok(())
}

impl Search {
    /// Returns the seed of each game to look through.
    fn seeds(self, sample: Sample) -> impl Iterator<Item = u64> {
        (0..self.among).map(move |game| sample.seed.wrapping_add(game))
    }
}

fn puzzles(stop: &Stop, goal: Goal, search: Search, sample: Sample) {
    let puzzle = |position| Some(ShortPuzzle { position, goal }).filter(quality::is_good);
    let in_game = |seed| play::game(stop.rules, seed).into_iter().find_map(puzzle);
    let mut puzzles = Vec::from_iter(search.seeds(sample).filter_map(in_game).take(search.count));
    puzzles.sort_by_key(quality::difficulty);
    for puzzle in puzzles {
        println!("{puzzle}");
    }
}

fn teaching_boards(stop: &Stop, idea: StopIdea, search: Search, sample: Sample) {
    let most_loose_seeds = search.loose.unwrap_or(MOST_LOOSE_SEEDS);
    let mut climber = Climber { stop, idea, most_loose_seeds, examiner: Examiner::new() };
    let in_game = |seed| Some((seed, climber.board_from_game(seed)?));
    println!("| Seed | Position | Score | Loose | Moves | Wins | Tempts | {} |", Outcome::HEADINGS);
    for (seed, (position, lesson)) in search.seeds(sample).filter_map(in_game).take(search.count) {
        let [loose, moves] = [position.loose_seeds().into(), position.moves().len()];
        println!("| {seed} | {position} | {} | {loose} | {moves} | {lesson} |", position.score());
    }
}

/// Prints positions with the territory of `model`, which South can win by `margin` and more.
fn set_positions(stop: &Stop, model: &Position, margin: u8, search: Search, sample: Sample) {
    let mut solver = Solver::new(16).expect("the table is small");
    let loose_seeds = search.loose.unwrap_or(model.loose_seeds());
    let goal = margin.cast_signed();
    let suits = |position: &Position| {
        position.turn() == Side::South
            && position.loose_seeds() == loose_seeds
            && position.moves().len() >= 3
            && DEFICIT.contains(&(goal - position.score().margin(Side::South)))
    };
    let mut seen = HashSet::new();
    let in_game = |seed| {
        let position = game_on_territory(model, seed).find(suits).filter(|&it| seen.insert(it))?;
        // This one test is much quicker than the whole solution, and most positions fail it.
        let budget = Budget::nodes(PROOF_NODES);
        solver.can_secure(&position, Side::South, goal + SLACK.start(), budget).filter(|&it| it)?;
        let best = solver.solve(&position, budget, |_| {}).exact()?;
        SLACK.contains(&(best - goal)).then_some((seed, position, best))
    };
    println!("| Seed | Position | Score | Best margin | {} | Help adds |", Outcome::HEADINGS);
    for (seed, position, best) in search.seeds(sample).filter_map(in_game).take(search.count) {
        let trial = Trial::in_format(stop, Format::SetPosition { position, margin });
        let trial = trial.expect("it is a challenge");
        let outcome = trial.outcome(sample);
        let helped =
            stop.gentler_opponent().map(|it| trial.against(it).outcome(sample).mean_pass());
        let help = helped.map_or(0.0, |it| it - outcome.mean_pass());
        println!("| {seed} | {position} | {} | {best} | {outcome} | {help:.0} |", position.score());
    }
}

/// Returns the positions of a game between two stand-ins, with the rules and territory of `model`.
fn game_on_territory(model: &Position, seed: u64) -> impl Iterator<Item = Position> + use<> {
    let mut board = *Position::start(model.rules()).setup();
    board.territory = model.setup().territory;
    let mut record = Record::new(Position::new(model.rules(), board).expect("a start is legal"));
    let mut players = [Contestant::OneLap; 2].map(MatchPlayer::new);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    play_out(&mut record, &mut players, Side::South, &mut rng).into_iter().map(|it| it.before)
}
