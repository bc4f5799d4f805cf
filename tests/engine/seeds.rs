//! `Seed`: games vary without it, and repeat with it.

use std::collections::HashSet;

use crate::driver::Engine;

fn engine_with(options: &[&str]) -> Engine {
    let mut engine = Engine::start();
    for option in ["Level value 2", "Hash value 1"].iter().chain(options) {
        engine.send(&format!("setoption name {option}"));
    }
    engine
}

/// The first moves of a new game against itself.
fn opening(engine: &mut Engine) -> String {
    engine.send("uginewgame");
    let mut moves = String::new();
    for _ in 0..12 {
        let reply = engine.ask(&format!("position startpos moves {moves}\ngo depth 3"));
        match reply.strip_prefix("bestmove").expect(&reply) {
            " none" => break,
            pit => moves += pit,
        }
    }
    moves.trim().to_owned()
}

/// Most of 20 openings differ, so chance does not bring the count down to this.
const TOO_FEW: usize = 5;

fn different_among_20(opening: impl FnMut() -> String) -> usize {
    std::iter::repeat_with(opening).take(20).collect::<HashSet<_>>().len()
}

#[test]
fn games_differ_unless_a_seed_is_set() {
    for options in [&[][..], &["Seed value 7", "Seed value Random"]] {
        let mut engine = engine_with(options);
        assert!(different_among_20(|| opening(&mut engine)) > TOO_FEW, "{options:?}");
    }
}

#[test]
fn the_first_games_of_new_processes_differ() {
    assert!(different_among_20(|| opening(&mut engine_with(&[]))) > TOO_FEW);
}

#[test]
fn a_set_seed_gives_the_first_releases_game_every_time() {
    let games = [
        ("Seed value 0", "a1 a3 e2 a2 d2 b2 f3 a1 f3 e2 f1 d2"),
        ("Seed value 7", "a1 a3 f2 b2 f1 e2 b2 c1 d3 a1 a3 f2"),
    ];
    for (seed, game) in games {
        let mut engine = engine_with(&[seed, "Rules value selus"]);
        assert_eq!([opening(&mut engine), opening(&mut engine)], [game; 2]);
    }
}
