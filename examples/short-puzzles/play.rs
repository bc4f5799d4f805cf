//! This module plays seeded games between two casual players.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use selus::rules::{BySide, MoveSummary, Pit, Position, Rules, Side};

/// How often a player looks for a gain before it moves.
const ATTENTION: f64 = 0.75;

/// Plays these moves one after another.
pub fn play_moves(mut position: Position, pits: &[Pit]) -> Vec<MoveSummary> {
    let play = |&pit| {
        let played = MoveSummary::of(&position, pit).expect("the move is legal");
        position = played.after;
        played
    };
    pits.iter().map(play).collect()
}

pub fn gains(played: &MoveSummary) -> bool {
    played.captures() || played.makes_weg()
}

pub fn game(rules: Rules, seed: u64) -> Vec<Position> {
    game_from(Position::start(rules), Xoshiro256PlusPlus::seed_from_u64(seed))
}

/// Returns the positions of one game, each as its mover sees it. The players mostly take a capture
/// or a weg that is two laps away at most, and otherwise move at random.
pub fn game_from(start: Position, mut rng: Xoshiro256PlusPlus) -> Vec<Position> {
    let next = |position: &Position| {
        let mut moves: Vec<MoveSummary> = MoveSummary::all(position).collect();
        let tempts = |it: &MoveSummary| gains(it) && it.lap_count <= 2;
        if moves.iter().any(tempts) && rng.random_bool(ATTENTION) {
            moves.retain(tempts);
        }
        moves.choose(&mut rng).map(|chosen| chosen.after)
    };
    let positions = std::iter::successors(Some(start), next);
    positions.map(with_south_to_move).collect()
}

/// Turns the board round if it is North's move.
fn with_south_to_move(position: Position) -> Position {
    if position.turn() == Side::South {
        return position;
    }
    let mut board = *position.setup();
    board.seeds.rotate_left(Pit::COUNT / 2);
    board.wegs.rotate_left(Pit::COUNT / 2);
    board.wegs = board.wegs.map(|weg| weg.map(|maker| !maker));
    board.barns = BySide::from_fn(|side| board.barns[!side]);
    board.first_move = BySide::from_fn(|side| board.first_move[!side]);
    board.turn = Side::South;
    Position::new(position.rules(), board).expect("a legal board stays legal")
}
