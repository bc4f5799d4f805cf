//! Which positions make good puzzles, and how hard they are.

use selus::ai::eval::loose_seeds;
use selus::ai::preview::Preview;
use selus::ai::puzzles::short::{Flaw, Goal, Short, Standing};
use selus::rules::{Pit, Position, Side};

use crate::play::{along, gains};

/// A longer relay is hard to follow, so only a relay puzzle turns on one.
const EASY_LAPS: u8 = 3;
/// In a solution, and in a refutation.
const MOST_MOVES: usize = 6;
/// Outside the wegs, so that a lap can be counted at a glance.
const LARGEST_HEAP: u8 = 7;
/// The game searches an ending's whole tree within a frame.
const LARGEST_TREE: u32 = 1_500;

/// Whether only one first move reaches the goal, on a tidy board and with clear refutations.
pub fn is_good(short: &Short) -> bool {
    let Short { position, goal } = short;
    if position.moves().len() < 3 || !is_tidy(short) || !suits(position, *goal) {
        return false;
    }
    let flaw = |pit| match short.standing(&[pit]) {
        Standing::Missed { flaw, .. } => Some(flaw),
        _ => None,
    };
    let flaws: Vec<Flaw> = position.moves().filter_map(flaw).collect();
    let has_decoy = match goal {
        Goal::SafeWeg => flaws.iter().any(|flaw| matches!(flaw, Flaw::Robbed(_))),
        Goal::Take(_) => flaws.iter().any(|flaw| matches!(flaw, Flaw::Takes(1..))),
        _ => true,
    };
    flaws.len() + 1 == position.moves().len() && has_decoy && is_clear(short, &[])
}

/// The laps to follow in the solution, then the moves to choose from, then the seeds to count.
pub fn difficulty(short: &Short) -> impl Ord + use<> {
    let laps: u8 = along(short.position, &solution(short)).iter().map(|played| played.laps).sum();
    (laps, short.position.moves().len(), loose_seeds(&short.position))
}

fn is_tidy(Short { position, goal }: &Short) -> bool {
    let (most_loose, most_wegs) = match goal {
        Goal::SafeWeg => (28, 4),
        // A long relay needs seeds to run on.
        Goal::Relay(laps) => (3 * laps.max(&8), 4),
        Goal::Take(_) | Goal::Guard => (20, 5),
        Goal::Win(_) => (6, 8),
    };
    let is_weg = |&pit: &Pit| position.weg(pit).is_some();
    loose_seeds(position) <= most_loose
        && Pit::all().filter(is_weg).count() <= most_wegs
        && Pit::all().all(|pit| is_weg(&pit) || position.seeds(pit) <= LARGEST_HEAP)
}

/// What the goal needs of the board.
fn suits(position: &Position, goal: Goal) -> bool {
    // A bonus move or a pass would leave it unclear whether the player has had their go.
    let hands_over =
        |it: Preview| !it.captures() && it.next.turn() == Side::North && !it.next.is_over();
    match goal {
        Goal::SafeWeg => Preview::all(position).all(hands_over),
        Goal::Relay(laps) => Preview::all(position)
            .max_by_key(|it| it.laps)
            .is_some_and(|longest| longest.laps == laps && gains(&longest)),
        Goal::Take(seeds) => most_taken(position) == seeds,
        Goal::Guard => {
            let theirs =
                |pit: Pit| pit.half() == Side::South && position.weg(pit) == Some(Side::North);
            !Pit::all().any(theirs)
                && Preview::all_of(position, Side::North).any(|it| it.captures() && it.laps <= 2)
                && Preview::all(position).all(hands_over)
        }
        Goal::Win(moves) => {
            nodes_left(position, LARGEST_TREE).is_some() && slowest_win(position) == Some(moves)
        }
    }
}

/// Whether every attempt that begins with `moves` ends soon, in a way that is easy to follow.
fn is_clear(short: &Short, moves: &[Pit]) -> bool {
    let played = along(short.position, moves);
    let now = played.last().map_or(short.position, |last| last.next);
    let is_easy =
        |line: &[Preview]| line.len() <= MOST_MOVES && line.iter().all(|it| it.laps <= EASY_LAPS);
    let goes_on = |pit| is_clear(short, &[moves, &[pit]].concat());
    match (short.standing(moves), short.goal) {
        (Standing::Open(_), _) => now.moves().all(goes_on),
        (Standing::Reply(pit), _) => goes_on(pit),
        (Standing::Solved, Goal::Relay(_)) => true,
        (Standing::Solved, Goal::Win(own)) => {
            is_easy(&played)
                && moves.iter().filter(|pit| pit.half() == Side::South).count() == usize::from(own)
        }
        (Standing::Solved, _) => is_easy(&played),
        // After North's pass, the turn would seem to go on.
        (Standing::Missed { sequel, .. }, Goal::Take(_)) if sequel.is_empty() => {
            played.last().is_some_and(|last| last.captures() || now.turn() == Side::North)
        }
        (Standing::Missed { sequel, .. }, _) => is_easy(&along(now, &sequel)),
    }
}

fn solution(short: &Short) -> Vec<Pit> {
    let mut moves = Vec::new();
    while let Standing::Open(pit) | Standing::Reply(pit) = short.standing(&moves) {
        moves.push(pit);
    }
    moves
}

/// The most seeds that South can take by captures in a row.
fn most_taken(position: &Position) -> u8 {
    let captures =
        Preview::all(position).filter(|it| it.captures() && position.turn() == Side::South);
    captures.map(|it| it.taken + most_taken(&it.next)).max().unwrap_or(0)
}

/// What is left of `nodes` after a visit to every way of ending the game.
fn nodes_left(position: &Position, nodes: u32) -> Option<u32> {
    Preview::all(position).try_fold(nodes.checked_sub(1)?, |left, it| nodes_left(&it.next, left))
}

/// South's moves in the longest game that it wins by force, if it wins.
fn slowest_win(position: &Position) -> Option<u8> {
    if position.is_over() {
        return (position.score().margin(Side::South) > 0).then_some(0);
    }
    let mut wins = Preview::all(position).map(|it| slowest_win(&it.next));
    match position.turn() {
        Side::South => Some(1 + wins.flatten().max()?),
        Side::North => wins.try_fold(0, |most, win| Some(most.max(win?))),
    }
}
