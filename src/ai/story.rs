//! The story of a game, drawn from the verdicts on its moves. Moves are counted from 0.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::advisor::{Verdict, is_choice};
use super::preview::Preview;
use crate::record::Record;
use crate::rules::{BySide, Side};

/// A move is sound if it gives up no more margin than this, one seed, and is not proved to change the result.
const SLACK: u8 = 2;
const MISTAKES: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Story {
    /// The last mistake that changed the result under best play, or else the costliest. It may be
    /// either side's.
    pub turning_point: Option<usize>,
    /// Of the choices that nothing betters, the one that did most for the score.
    pub best_move: Option<usize>,
    /// Other mistakes, the costliest first.
    pub mistakes: Vec<usize>,
    pub accuracy: BySide<Accuracy>,
}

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

impl FromIterator<Verdict> for Accuracy {
    fn from_iter<I: IntoIterator<Item = Verdict>>(verdicts: I) -> Accuracy {
        verdicts.into_iter().fold(Accuracy::default(), |so_far, verdict| Accuracy {
            sound: so_far.sound + usize::from(is_sound(&verdict)),
            choices: so_far.choices + 1,
        })
    }
}

fn is_sound(verdict: &Verdict) -> bool {
    verdict.lost <= SLACK && !(verdict.exact && verdict.changes_result())
}

impl Story {
    /// The best move and the mistakes are those of the sides that it is `told_to`.
    pub fn of(record: &Record, verdicts: &[Verdict], told_to: BySide<bool>) -> Story {
        let mover = |ply| record.position_at(ply).turn();
        let choices = || (0..verdicts.len()).filter(|&ply| is_choice(record.position_at(ply)));
        let own = || choices().filter(|&ply| told_to[mover(ply)]);
        let is_mistake = |&ply: &usize| !is_sound(&verdicts[ply]);

        let costliest = || choices().filter(is_mistake).max_by_key(|&ply| verdicts[ply].lost);
        let turning_point = choices()
            .filter(is_mistake)
            .rfind(|&ply| verdicts[ply].changes_result())
            .or_else(costliest);

        let mut mistakes =
            Vec::from_iter(own().filter(is_mistake).filter(|&ply| Some(ply) != turning_point));
        mistakes.sort_by_key(|&ply| Reverse(verdicts[ply].lost));
        mistakes.truncate(MISTAKES);

        let merit = |&ply: &usize| {
            let before = record.position_at(ply);
            let played = Preview::of(before, record.moves()[ply])?;
            Some((played.lead() - before.score().margin(played.mover), played.laps))
        };
        let best_move = own().filter(|&ply| verdicts[ply].lost == 0).max_by_key(merit);

        let accuracy = BySide::from_fn(|side: Side| {
            choices().filter(|&ply| mover(ply) == side).map(|ply| verdicts[ply]).collect()
        });
        Story { turning_point, best_move, mistakes, accuracy }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::advisor::Value;

    /// South's story of one game, given each move's best margin and what it gave up.
    fn story(moves: [(i8, u8); 9]) -> Story {
        let record = crate::record::read_text("f1 a3 f2 a2 d1 b3 e2 d1 b3").unwrap().record;
        let turns = (0..9).map(|ply| record.position_at(ply).turn() == Side::South);
        assert!(turns.eq([1, 0, 1, 0, 1, 0, 1, 1, 0].map(|south| south == 1)));
        let verdict = |(&best, (margin, lost))| Verdict {
            best,
            value: Value { margin, exact: true },
            lost,
            exact: true,
        };
        let verdicts = Vec::from_iter(record.moves().iter().zip(moves).map(verdict));
        Story::of(&record, &verdicts, BySide { south: true, north: false })
    }

    #[test]
    fn the_game_turns_on_the_last_change_of_result_however_small() {
        let moves =
            [(10, 0), (-10, 10), (20, 6), (-14, 0), (14, 12), (-2, 0), (2, 0), (2, 2), (0, 0)];
        let story = story(moves);
        assert_eq!((story.turning_point, story.mistakes), (Some(7), vec![4, 2]));
        assert_eq!(story.best_move, Some(6));
        assert_eq!(story.accuracy.south, Accuracy { sound: 1, choices: 4 });
        assert_eq!(story.accuracy.north.percent(), Some(100), "its first move is not judged");
    }

    #[test]
    fn a_game_that_never_changed_hands_turns_on_its_costliest_move_if_it_has_one() {
        let mut moves =
            [(10, 0), (-10, 0), (10, 2), (-8, 0), (8, 0), (-8, 0), (8, 0), (8, 0), (-8, 0)];
        assert_eq!((story(moves).turning_point, story(moves).mistakes), (None, vec![]));
        moves[8].1 = 6;
        assert_eq!(story(moves).turning_point, Some(8));
    }
}
