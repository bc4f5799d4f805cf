//! What is certain in a game, however well or badly both sides play.

use std::collections::HashSet;

use crate::rules::{Position, Side};

/// With this few loose seeds left, a game is all but over.
pub const LAST_SEEDS: u8 = 3;
/// The most positions that are looked at. Beyond that a win counts as uncertain.
const BUDGET: usize = 10_000;

/// The seeds that no play can take from `side`. A capture spends a loose seed to take one out of a
/// weg, and no seed ever becomes loose again.
fn safe_seeds(position: &Position, side: Side) -> u8 {
    let tally = position.score().of(side);
    if position.is_over() {
        return tally.total();
    }
    tally.barn + tally.wegs.saturating_sub(position.loose_seeds())
}

/// Whether `side` ends with at least so many seeds, whatever anyone plays.
pub fn is_sure_of(start: &Position, side: Side, seeds: u8) -> bool {
    let mut seen = HashSet::from([*start]);
    let mut waiting = vec![*start];
    while let Some(position) = waiting.pop() {
        if safe_seeds(&position, side) >= seeds {
            continue;
        }
        if position.is_over() || seen.len() > BUDGET {
            return false;
        }
        let next = position.moves().filter_map(|pit| position.play(pit).ok());
        waiting.extend(next.filter(|&next| seen.insert(next)));
    }
    true
}

/// Whether the side on turn has a choice that matters. With the last few seeds, moves that all end in
/// the same score are no choice.
pub fn has_choice(position: &Position) -> bool {
    position.moves().len() > 1
        && !(position.loose_seeds() <= LAST_SEEDS && is_score_fixed(position))
}

/// Whether every way of playing on ends in the same score.
fn is_score_fixed(position: &Position) -> bool {
    let first_move = |it: &Position| it.play(it.moves().next()?).ok();
    let end = std::iter::successors(Some(*position), first_move).last().unwrap_or(*position);
    Side::BOTH.into_iter().all(|side| is_sure_of(position, side, end.score().of(side).total()))
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::IteratorRandom;

    use super::*;
    use crate::rules::Rules;
    use crate::session::MAJORITY;

    #[test]
    fn a_score_is_fixed_only_if_no_order_of_moves_changes_it() {
        let is_fixed = |text| is_score_fixed(&Position::parse(Rules::default(), text).unwrap());
        assert!(is_fixed("0,0,4n,0,0,0/0,0,0,0,0,0/1,3s,1,4s,0,0 21-20 s - 0"));
        assert!(!is_fixed("0,0,4n,0,0,0/0,0,0,0,0,0/0,0,0,1,1,7s 21-20 s - 0"));
    }

    #[test]
    fn once_a_side_is_sure_of_a_majority_it_wins_by_any_play() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(28);
        let mut play_out = |from: Position| {
            let next = |it: &Position| it.play(it.moves().choose(&mut rng)?).ok();
            Vec::from_iter(std::iter::successors(Some(from), next))
        };
        let mut moves_spared = 0;
        for rules in Rules::all().flat_map(|rules| [rules; 4]) {
            let game = play_out(Position::start(rules));
            let winner = |game: &[Position]| game[game.len() - 1].score().leader();
            let Some(side) = winner(&game) else { continue };
            assert!(!game.iter().any(|it| is_sure_of(it, !side, MAJORITY)));
            let decided = game.iter().position(|it| is_sure_of(it, side, MAJORITY)).unwrap();
            assert!(decided > 0);
            moves_spared += game.len() - 1 - decided;
            assert!((0..30).all(|_| winner(&play_out(game[decided])) == Some(side)));
        }
        assert!(moves_spared > 100, "{moves_spared}");
    }
}
