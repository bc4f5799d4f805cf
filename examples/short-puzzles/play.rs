//! Games between two casual players, and what one move does.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use selus::rules::{BySide, Ending, Pit, Position, Rules, Side, Step};

/// How often a player looks for a gain before it moves.
const ATTENTION: f64 = 0.75;

/// A legal move, tried out.
#[derive(Clone, Copy)]
pub struct Move {
    pub laps: usize,
    pub ending: Ending,
    pub next: Position,
}

impl Move {
    pub fn of(position: &Position, pit: Pit) -> Move {
        let (mut laps, mut last) = (0, Ending::EmptyPit);
        let watch = |step| match step {
            Step::Lift { .. } => laps += 1,
            Step::End { ending, .. } => last = ending,
            _ => {}
        };
        let next = position.play_observed(pit, watch).expect("the move is legal");
        Move { laps, ending: last, next }
    }

    pub fn all(position: &Position) -> impl Iterator<Item = Move> {
        position.moves().map(|pit| Move::of(position, pit))
    }

    /// These moves, one after another.
    pub fn along(mut position: Position, pits: &[Pit]) -> Vec<Move> {
        let play = |&pit| {
            let played = Move::of(&position, pit);
            position = played.next;
            played
        };
        pits.iter().map(play).collect()
    }

    pub fn gains(&self) -> bool {
        self.ending.captures() || self.ending == Ending::NewWeg
    }
}

/// The positions of one game, each as its mover sees it. The players mostly take a capture or a
/// weg that is two laps away at most, and otherwise move at random.
pub fn game(seed: u64) -> Vec<Position> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let next = |position: &Position| {
        let mut moves: Vec<Move> = Move::all(position).collect();
        let tempts = |it: &Move| it.gains() && it.laps <= 2;
        if moves.iter().any(tempts) && rng.random_bool(ATTENTION) {
            moves.retain(tempts);
        }
        moves.choose(&mut rng).map(|chosen| chosen.next)
    };
    let positions = std::iter::successors(Some(Position::start(Rules::default())), next);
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

/// The captures that North would have if it were on turn.
pub fn threats(position: &Position) -> Vec<Move> {
    let mut board = *position.setup();
    board.turn = Side::North;
    let passed = Position::new(position.rules(), board).expect("a legal board stays legal");
    Move::all(&passed).filter(|it| passed.turn() == Side::North && it.ending.captures()).collect()
}
