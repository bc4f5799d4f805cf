//! The `minimax` crate's iterative search, on our rules.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

use minimax::{Evaluation, Evaluator, Game, IterativeOptions, IterativeSearch, Strategy, Winner};
use selus::rules::{Pit, Position, Side};

/// The crate needs turns to alternate, so the side that waits out a bonus move passes.
#[derive(Clone, Hash)]
struct State {
    position: Position,
    side: Side,
}

struct Selus;

impl Game for Selus {
    type S = State;
    type M = Option<Pit>;

    fn generate_moves(state: &State, moves: &mut Vec<Option<Pit>>) -> Option<Winner> {
        if state.position.is_over() {
            return Selus::get_winner(state);
        }
        match state.position.turn() == state.side {
            true => moves.extend(state.position.moves().map(Some)),
            false => moves.push(None),
        }
        None
    }

    fn apply(state: &mut State, pit: Option<Pit>) -> Option<State> {
        let position = pit.map_or(Ok(state.position), |pit| state.position.play(pit));
        Some(State { position: position.expect("the move is legal"), side: !state.side })
    }

    /// A draw is put down as lost for South, which makes the question a yes or a no.
    fn get_winner(state: &State) -> Option<Winner> {
        state.position.is_over().then(|| {
            let winner = state.position.score().leader().unwrap_or(Side::North);
            if winner == state.side { Winner::PlayerToMove } else { Winner::PlayerJustMoved }
        })
    }

    fn zobrist_hash(state: &State) -> u64 {
        BuildHasherDefault::<DefaultHasher>::default().hash_one(state)
    }
}

impl Evaluator for Selus {
    type G = Selus;

    fn evaluate(&self, state: &State) -> Evaluation {
        state.position.score().margin(state.side).into()
    }
}

pub struct Peer(IterativeSearch<Selus>);

impl Peer {
    pub fn new(table_mib: usize, patience: Duration) -> Peer {
        let options = IterativeOptions::new().with_table_byte_size(table_mib << 20);
        let mut search = IterativeSearch::new(Selus, options);
        search.set_depth_or_timeout(u8::MAX - 1, patience);
        Peer(search)
    }

    /// Whether South wins, unless its patience ends first. The crate proves wins, not margins.
    pub fn south_wins(&mut self, position: &Position) -> Option<bool> {
        self.0.choose_move(&State { position: *position, side: position.turn() });
        let value = self.0.root_value();
        (value.abs() == minimax::BEST_EVAL).then(|| (value > 0) == (position.turn() == Side::South))
    }
}
