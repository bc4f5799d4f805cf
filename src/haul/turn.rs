//! Lists every way to play one turn, which proves a haul's best.

use std::cmp::Reverse;

use crate::rules::{MoveSummary, Position};

/// A `Turn` is one side's moves in a row: a move, and every bonus move that follows from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub moves: Vec<MoveSummary>,
    /// What the moves add to their side's score.
    pub gain: u8,
}

impl Turn {
    /// Returns every turn that can be played from `start`.
    pub fn all(start: &Position) -> Vec<Turn> {
        Turn::all_by(start, &|position| MoveSummary::all(position).collect())
    }

    /// Returns every turn of a player who considers only the `choices` of each position.
    pub fn all_by(start: &Position, choices: &impl Fn(&Position) -> Vec<MoveSummary>) -> Vec<Turn> {
        let mut turns = Vec::new();
        let mut unfinished = Vec::from_iter(choices(start).into_iter().map(|first| vec![first]));
        while let Some(moves) = unfinished.pop() {
            let last = moves[moves.len() - 1];
            if last.moves_again() {
                let continued = |next| [&moves[..], &[next]].concat();
                unfinished.extend(choices(&last.after).into_iter().map(continued));
            } else {
                turns.push(Turn { gain: last.after.gain_since(start), moves });
            }
        }
        turns
    }

    /// Returns the shortest of the turns that gain the most, or `None` if the game is over.
    pub fn best(start: &Position) -> Option<Turn> {
        Turn::all(start).into_iter().max_by_key(|turn| (turn.gain, Reverse(turn.moves.len())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rules;

    #[test]
    fn the_best_turn_takes_two_captures_in_order_and_then_makes_a_weg() {
        let board = "1,1,5n,5,0,1/0,6n,0,5s,5,0/3,2,7,7s,1,5s 0-0 s - 0";
        let start = Position::parse(Rules::default(), board).unwrap();
        let best = Turn::best(&start).unwrap();
        let pits = Vec::from_iter(best.moves.iter().map(|played| played.pit.to_string()));
        assert_eq!((pits.join(" "), best.gain), ("e2 c1 e1".to_owned(), 10));
        for turn in Turn::all(&start) {
            let (last, bonuses) = turn.moves.split_last().unwrap();
            assert!(bonuses.iter().all(MoveSummary::moves_again) && !last.moves_again());
        }
    }
}
