use std::collections::HashSet;

use super::*;
use crate::ai::testing::{minimax, random_games};
use crate::rules::{Rules, Setup, Territory};

fn search(position: &Position, limits: Limits) -> Option<Line> {
    Search::default().run(position, Outlook::clear(position, position.moves()), limits, |_| {})
}

/// Every line to `depth`, with no pruning and no table.
fn full_width(position: &Position, depth: u8) -> Centiseeds {
    if position.is_over() {
        return eval::count(position);
    }
    if depth == 0 {
        return eval::evaluate(position, eval::weights_in(position));
    }
    let values = position.moves().map(|pit| {
        let next = position.play(pit).unwrap();
        full_width(&next, depth - 1) * if next.turn() == position.turn() { 1 } else { -1 }
    });
    values.max().unwrap()
}

#[test]
fn pruning_keeps_the_full_width_value() {
    let stop = AtomicBool::new(false);
    for position in random_games(1).flat_map(|game| game.into_iter().take(24).step_by(3)) {
        let line = search(&position, Limits { depth: 3, ..Limits::until(&stop) }).unwrap();
        assert_eq!(line.value, full_width(&position, 3), "{position}");
    }
}

#[test]
fn endgames_are_proved_across_bonus_moves_and_passes() {
    let stop = AtomicBool::new(false);
    let (mut proved, mut same_side_again) = (0, 0);
    for position in random_games(3).flat_map(|game| game.into_iter().rev().take(12).step_by(2)) {
        let Some(margin) = minimax(&position) else { continue };
        let line = search(&position, Limits::until(&stop)).unwrap();
        assert_eq!((line.value, line.exact), (i32::from(margin) * eval::SEED, true), "{position}");
        proved += 1;
        same_side_again += usize::from(position.play(line.best).unwrap().turn() == position.turn());
    }
    assert!(proved > 60 && same_side_again > 10, "{proved} proved, {same_side_again} again");
}

#[test]
fn a_key_tells_territories_and_the_newer_rule_sets_apart() {
    let setups =
        (1..18).map(|pits| Setup { territory: Territory::new(pits).unwrap(), ..Setup::default() });
    let games = setups.flat_map(|setup| Rules::all().flat_map(move |it| Position::new(it, setup)));
    let is_old = |it: &Position| {
        it.setup().territory.is_even() && !matches!(it.rules(), Rules::Aksum | Rules::Abalalae)
    };
    let (old, new): (Vec<_>, Vec<_>) = games.partition(is_old);
    let keys: HashSet<u64> = old.iter().chain(&new).map(key).collect();
    assert_eq!((new.len(), keys.len()), (9 * 16 + 2, new.len() + 1), "the old ones share a key");
}

#[test]
fn depth_one_finishes_whatever_the_limits() {
    let stop = AtomicBool::new(true);
    let start = Position::start(Rules::default());
    let line = search(&start, Limits { depth: 0, nodes: 0, stop: &stop }).unwrap();
    assert_eq!((line.depth, line.value, line.exact), (1, full_width(&start, 1), false));
}

#[test]
fn the_node_limit_holds_and_the_line_is_legal() {
    let stop = AtomicBool::new(false);
    let start = Position::start(Rules::default());
    let line = search(&start, Limits::until(&stop).within(5_000)).unwrap();
    assert!((5_000..5_020).contains(&line.nodes), "{}", line.nodes);
    assert!(line.sequel.len() >= 3);
    line.sequel.iter().try_fold(start.play(line.best).unwrap(), |at, &pit| at.play(pit)).unwrap();
}

#[test]
fn a_search_does_not_depend_on_earlier_ones() {
    let stop = AtomicBool::new(false);
    let limits = Limits::until(&stop).within(2_000);
    let mut used = Search::default();
    for position in random_games(1).next().unwrap() {
        let again =
            used.run(&position, Outlook::clear(&position, position.moves()), limits, |_| {});
        assert_eq!(again, search(&position, limits));
    }
}
