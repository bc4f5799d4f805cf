//! This module sums up a game from the reviews of its moves. Moves are numbered from 0.

mod analysis;
#[cfg(test)]
mod analysis_tests;
mod proofs;
mod schedule;

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::advisor::{MoveReview, is_choice};
use super::highlights::is_decided;
use crate::record::Record;
use crate::rules::{BySide, MoveSummary, Side};
pub use analysis::GameAnalysis;
pub use proofs::ProofProgress;

/// A sound move loses at most this margin, one seed, and is not proved to change the result.
const SOUND_LOSS: u8 = 2;
/// A mistake that keeps the result is told only if it costs this many seeds.
const NOTABLE_SEEDS: u8 = 3;
const MOST_MISTAKES: usize = 2;

/// A `GameReview` picks out the notable moves of a game, and gives each side's accuracy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameReview {
    /// Either side's last move that is proved to lose a win, or else the last that changed the result
    /// under best play, or else the costliest.
    pub turning_point: Option<usize>,
    /// Among the best moves, the one that added most to the score.
    pub best_move: Option<usize>,
    /// Other mistakes: lost wins, then other changes of the result, then the costliest.
    pub mistakes: Vec<usize>,
    pub accuracy: BySide<Accuracy>,
}

/// An `Accuracy` counts how many of a player's choices were sound.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Accuracy {
    pub sound: usize,
    pub choices: usize,
}

impl Accuracy {
    pub fn percent(self) -> Option<usize> {
        (100 * self.sound + self.choices / 2).checked_div(self.choices)
    }
}

impl FromIterator<MoveReview> for Accuracy {
    fn from_iter<I: IntoIterator<Item = MoveReview>>(reviews: I) -> Accuracy {
        let mut accuracy = Accuracy::default();
        for review in reviews {
            accuracy.sound += usize::from(is_sound(&review));
            accuracy.choices += 1;
        }
        accuracy
    }
}

/// Returns whether the move from `ply` counts towards its player's accuracy.
pub fn is_judged(record: &Record, ply: usize) -> bool {
    is_choice(record.position_at(ply)) && !is_decided(record, ply)
}

fn is_sound(review: &MoveReview) -> bool {
    let changes_result = review.loses_win || (review.exact && review.changes_result());
    review.lost <= SOUND_LOSS && !changes_result
}

fn is_notable(review: &MoveReview) -> bool {
    !is_sound(review) && (review.changes_result() || review.cost().reaches(NOTABLE_SEEDS))
}

impl GameReview {
    /// Sums up a game. The best move and the mistakes are taken only from the `reviewed` sides.
    pub fn of(record: &Record, reviews: &[MoveReview], reviewed: BySide<bool>) -> GameReview {
        let mover = |ply| record.position_at(ply).turn();
        let choices = || (0..reviews.len()).filter(|&ply| is_choice(record.position_at(ply)));
        let own = || choices().filter(|&ply| reviewed[mover(ply)]);
        let is_mistake = |&ply: &usize| is_notable(&reviews[ply]);

        let all_mistakes = || choices().filter(is_mistake);
        let costliest = all_mistakes().max_by_key(|&ply| reviews[ply].lost);
        let lost_win = all_mistakes().rfind(|&ply| reviews[ply].loses_win);
        let last_change = all_mistakes().rfind(|&ply| reviews[ply].changes_result());
        let turning_point = lost_win.or(last_change).or(costliest);

        let mut mistakes =
            Vec::from_iter(own().filter(is_mistake).filter(|&ply| Some(ply) != turning_point));
        let weight = |it: MoveReview| (it.loses_win, it.changes_result(), it.lost);
        mistakes.sort_by_key(|&ply| Reverse(weight(reviews[ply])));
        mistakes.truncate(MOST_MISTAKES);

        let gain = |&ply: &usize| {
            let before = record.position_at(ply);
            let played = MoveSummary::of(before, record.moves()[ply])?;
            Some((played.lead() - before.score().margin(played.mover()), played.lap_count))
        };
        let best_move =
            own().filter(|&ply| reviews[ply].lost == 0 && is_judged(record, ply)).max_by_key(gain);

        let accuracy = BySide::from_fn(|side: Side| {
            choices()
                .filter(|&ply| mover(ply) == side && is_judged(record, ply))
                .map(|ply| reviews[ply])
                .collect()
        });
        GameReview { turning_point, best_move, mistakes, accuracy }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::advisor::Value;

    /// Reviews one game for South, given each move's best margin and what it gave up.
    fn reviewed_game(moves: [(i8, u8); 9]) -> GameReview {
        story(moves, |_| {})
    }

    /// As [`reviewed_game`], but `edit` changes the reviews first.
    fn story(moves: [(i8, u8); 9], edit: impl FnOnce(&mut [MoveReview])) -> GameReview {
        let record = crate::record::read_text("f1 a3 f2 a2 d1 b3 e2 d1 b3").unwrap().record;
        let turns = (0..9).map(|ply| record.position_at(ply).turn() == Side::South);
        assert!(turns.eq([1, 0, 1, 0, 1, 0, 1, 1, 0].map(|south| south == 1)));
        let review = |(&best, (margin, lost))| {
            MoveReview::new(best, Value { margin, exact: true }, lost, true)
        };
        let mut reviews = Vec::from_iter(record.moves().iter().zip(moves).map(review));
        edit(&mut reviews);
        GameReview::of(&record, &reviews, BySide { south: true, north: false })
    }

    #[test]
    fn a_lost_win_ranks_above_any_slip_even_if_its_margins_are_estimates() {
        let unsolve = |review: &mut MoveReview| (review.exact, review.value.exact) = (false, false);
        let moves = [(2, 0), (-2, 0), (2, 2), (0, 0), (0, 2), (2, 0), (-2, 20), (-22, 4), (26, 0)];
        let review = story(moves, |reviews| unsolve(&mut reviews[2]));
        assert_eq!((review.turning_point, review.mistakes), (Some(2), vec![4, 6]));

        let moves =
            [(2, 0), (-2, 0), (2, 2), (0, 0), (0, 20), (20, 0), (-20, 4), (-24, 0), (24, 24)];
        let review = story(moves, |reviews| unsolve(&mut reviews[2]));
        assert_eq!((review.turning_point, review.mistakes), (Some(8), vec![2, 4]));
    }

    #[test]
    fn a_slip_of_two_seeds_counts_against_accuracy_but_is_not_told() {
        let moves =
            [(20, 0), (-20, 0), (20, 4), (-16, 0), (16, 6), (-10, 0), (10, 4), (6, 0), (-6, 0)];
        let review = reviewed_game(moves);
        assert_eq!((review.turning_point, review.mistakes), (Some(4), vec![]));
        assert_eq!(review.accuracy.south, Accuracy { sound: 1, choices: 4 });
    }

    #[test]
    fn the_game_turns_on_the_last_change_of_result_however_small() {
        let moves =
            [(10, 0), (-10, 10), (20, 6), (-14, 0), (14, 12), (-2, 0), (2, 0), (2, 2), (0, 0)];
        let GameReview { turning_point, best_move, mistakes, accuracy } = reviewed_game(moves);
        assert_eq!((turning_point, best_move, mistakes), (Some(7), Some(6), vec![4, 2]));
        assert_eq!(accuracy.south, Accuracy { sound: 1, choices: 4 });
        assert_eq!(accuracy.north.percent(), Some(100), "its first move is not judged");
    }

    #[test]
    fn a_game_that_never_changed_hands_turns_on_its_costliest_move_if_it_has_one() {
        let mut moves =
            [(10, 0), (-10, 0), (10, 2), (-8, 0), (8, 0), (-8, 0), (8, 0), (8, 0), (-8, 0)];
        let review = reviewed_game(moves);
        assert_eq!((review.turning_point, review.mistakes), (None, vec![]));
        moves[8].1 = 6;
        assert_eq!(reviewed_game(moves).turning_point, Some(8));
    }
}
