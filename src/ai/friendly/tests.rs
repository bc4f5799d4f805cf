//! These tests check single moves. `tests/engine/friendly.rs` checks the results of whole games.

use std::collections::HashSet;

use super::*;
use crate::ai::testing::random_games;
use crate::rules::{MoveSummary, Pit, Rules};

const FRIENDLY_OPPONENTS: [FriendlyOpponent; 2] =
    [FriendlyOpponent::Guide, FriendlyOpponent::Companion];

fn choose(friendly: FriendlyOpponent, position: &Position, seed: u64) -> Option<SearchResult> {
    friendly.choose(position, seed, SearchLimits::unlimited(), |_| {})
}

#[test]
fn every_move_is_legal_cheap_and_takes_a_capture_in_plain_sight_unless_the_guide_has_had_enough() {
    let mut chances = 0;
    let mut held_back = 0;
    for (position, seed) in random_games(3).flatten().zip(0..) {
        let must_capture = MoveSummary::all(&position).any(|it| it.captures_in_one_lap());
        chances += usize::from(must_capture);
        for friendly in FRIENDLY_OPPONENTS {
            let result = choose(friendly, &position, seed).unwrap();
            let played = MoveSummary::of(&position, result.best).unwrap();
            if friendly.holds_back(&position) {
                held_back += usize::from(must_capture);
                let can_refrain = MoveSummary::all(&position).any(|it| !it.captures());
                assert_ne!(played.captures(), can_refrain, "{position}");
            } else {
                assert!(played.captures() || !must_capture, "{friendly:?} in {position}");
            }
            assert!(result.nodes < NODES + Pit::COUNT as u64, "{friendly:?} in {position}");
        }
    }
    assert!(chances > 100 && held_back > 5, "{chances} {held_back}");
}

#[test]
fn the_seed_alone_decides_how_a_game_goes() {
    for friendly in FRIENDLY_OPPONENTS {
        let game = |seed| {
            let next = |at: &Position| at.play(choose(friendly, at, seed)?.best).ok();
            std::iter::successors(Some(Position::start(Rules::default())), next).collect::<Vec<_>>()
        };
        let games: Vec<_> = (0..10).map(game).collect();
        assert_eq!(game(0), games[0]);
        assert!(games.iter().all(|game| game.last().unwrap().is_over()));
        assert!(games.iter().collect::<HashSet<_>>().len() >= 7, "{friendly:?}");
    }
}
