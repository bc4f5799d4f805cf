//! The commands that do one job and exit.

use crate::driver::{lines_of, run};

/// The first player's score in percent.
fn score(arguments: &str) -> f64 {
    let lines = lines_of(&arguments.split(' ').collect::<Vec<_>>(), "");
    let last = lines.last().unwrap().strip_prefix("score ").unwrap();
    last.split_once('%').unwrap().0.parse().unwrap()
}

#[test]
fn a_beginner_can_beat_level_1() {
    let score = score("match 1 random");
    assert!((55.0..=75.0).contains(&score), "{score}");
}

#[test]
fn each_level_beats_the_one_below() {
    for (level, games) in [(2, 400), (3, 200), (4, 60), (5, 12)] {
        let score = score(&format!("match {level} {} --games {games}", level - 1));
        assert!(score >= 65.0, "level {level}: {score}");
    }
}

#[test]
fn a_match_alternates_sides_and_repeats_for_its_seed() {
    let play = |seed| lines_of(&["match", "2", "1", "--games", "41", "--seed", seed], "");
    let games = |line: &str| line.split(' ').flat_map(str::parse::<u32>).sum::<u32>();
    let lines = play("7");
    assert_eq!(lines[0], "level 2 against level 1, selus, 41 games (41 different)");
    assert_eq!((games(&lines[1]), games(&lines[2])), (21, 20));
    assert_eq!(lines, play("7"));
    assert_ne!(lines, play("8"));
}

#[test]
fn bad_arguments_are_named() {
    for (arguments, cause) in [
        (&["match", "7", "1"][..], "use a level from 1 to 6"),
        (&["match", "2", "1", "--games", "0"], "--games"),
        (&["match", "2", "1", "--rules", "chess"], "`chess` is not a rule set"),
        (&["dance"], "dance"),
    ] {
        let output = run(arguments, "");
        assert!(!output.status.success() && output.stdout.is_empty());
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
}
