use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use super::*;
use crate::ai::preview::Preview;
use crate::ai::testing::random_games;
use crate::rules::{Pit, Rules};

const PARTNERS: [Partner; 2] = [Partner::Guide, Partner::Companion];

fn choose(partner: Partner, position: &Position, seed: u64) -> Option<Line> {
    partner.choose(position, seed, Limits::until(&AtomicBool::new(false)), |_| {})
}

#[test]
fn every_move_is_legal_cheap_and_takes_a_capture_in_plain_sight() {
    let mut chances = 0;
    for (position, seed) in random_games(3).flatten().zip(0..) {
        let must_capture = Preview::all(&position).any(|it| it.captures_in_one_lap());
        chances += usize::from(must_capture);
        for partner in PARTNERS {
            let line = choose(partner, &position, seed).unwrap();
            let played = Preview::of(&position, line.best).unwrap();
            assert!(played.captures() || !must_capture, "{partner:?} in {position}");
            assert!(line.nodes < NODES + Pit::COUNT as u64, "{partner:?} in {position}");
        }
    }
    assert!(chances > 100, "{chances}");
}

#[test]
fn the_seed_alone_decides_how_a_game_goes() {
    for partner in PARTNERS {
        let game = |seed| {
            let next = |at: &Position| at.play(choose(partner, at, seed)?.best).ok();
            std::iter::successors(Some(Position::start(Rules::default())), next).collect::<Vec<_>>()
        };
        let games: Vec<_> = (0..10).map(game).collect();
        assert_eq!(game(0), games[0]);
        assert!(games.iter().all(|game| game.last().unwrap().is_over()));
        assert!(games.iter().collect::<HashSet<_>>().len() >= 7, "{partner:?}");
    }
}
