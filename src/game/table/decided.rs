//! Whether a game's winner can still change, however well or badly both sides play.

use std::collections::HashSet;

use crate::rules::{Position, SEEDS, Side};

/// The most positions that are looked at. Beyond that the game counts as open.
const BUDGET: usize = 1500;

/// The side that no play can bring below a majority. A capture spends a loose seed to take one out
/// of a weg, and no seed ever becomes loose again.
fn out_of_reach(position: &Position) -> Option<Side> {
    let (loose, score) = (position.loose_seeds(), position.score());
    let is_safe =
        |&side: &Side| score.of(side).barn + score.of(side).wegs.saturating_sub(loose) > SEEDS / 2;
    Side::BOTH.into_iter().find(is_safe)
}

/// Whether the winner is settled, or the side on turn is the only one with seeds to play.
fn can_be_finished(position: &Position) -> bool {
    position.with_turn(!position.turn()).is_none() || is_decided(position)
}

/// Remembers its last answer, as the search is too long to repeat at each move of the pointer.
#[derive(Default)]
pub struct Finishable(Option<(Position, bool)>);

impl Finishable {
    pub fn at(&mut self, position: &Position) -> bool {
        self.0.take_if(|(judged, _)| judged != position);
        self.0.get_or_insert_with(|| (*position, can_be_finished(position))).1
    }
}

pub fn is_decided(position: &Position) -> bool {
    let (mut seen, mut waiting) = (HashSet::from([*position]), vec![*position]);
    let mut verdict = None;
    while let Some(position) = waiting.pop() {
        let winner = if position.is_over() {
            Some(position.score().leader())
        } else {
            out_of_reach(&position).map(Some)
        };
        match winner {
            Some(winner) if *verdict.get_or_insert(winner) != winner => return false,
            Some(_) => {}
            None if seen.len() > BUDGET => return false,
            None => {
                let next = position.moves().filter_map(|pit| position.play(pit).ok());
                waiting.extend(next.filter(|&next| seen.insert(next)));
            }
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::IteratorRandom;

    use super::*;
    use crate::rules::Rules;

    #[test]
    fn once_a_game_is_decided_any_play_gives_the_same_winner() {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(28);
        let mut play_out = |from: Position| {
            let next = |it: &Position| it.play(it.moves().choose(&mut dice)?).ok();
            Vec::from_iter(std::iter::successors(Some(from), next))
        };
        let mut moves_spared = 0;
        for rules in Rules::all().flat_map(|rules| [rules; 4]) {
            let game = play_out(Position::start(rules));
            let decided = game.iter().position(is_decided).expect("the end is decided");
            assert!(decided > 0);
            moves_spared += game.len() - 1 - decided;
            let winner = |game: &[Position]| game[game.len() - 1].score().leader();
            assert!((0..30).all(|_| winner(&play_out(game[decided])) == winner(&game)));
        }
        assert!(moves_spared > 100, "{moves_spared}");
    }
}
