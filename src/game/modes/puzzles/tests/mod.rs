use super::progress::PuzzleProgress;
use super::*;
use crate::ai::puzzles::short::Goal;
use crate::ai::puzzles::{self, short::PuzzleStatus};
use crate::game::save::PROGRESS;
use crate::game::tests::{Driver, assert_tour_fits, released};
use crate::journey;
use crate::rules::Position;
use crate::session::HintState;

#[test]
fn a_long_puzzle_refutes_a_slip_and_finishes_itself_once_the_win_is_safe() {
    let mut driver = Driver::new().instant();
    let puzzle = &puzzles::all()[0];
    let index = puzzles::short::all().len();
    driver.act(OpenPuzzle::Listed(index));
    let wrong = puzzle.position.moves().find(|&pit| pit != puzzle.key).unwrap();
    driver.click_and_settle(&wrong.to_string());
    driver.assert_says("lets the win slip");
    assert!(driver.game().ply() > 1, "the reply is sown");
    driver.assert_status_in_sight();
    driver.double_click("Take it back");
    assert_eq!((driver.game().ply(), driver.session().hint), (0, HintState::Unasked));

    while !driver.screen().contains("Finish now") {
        for _ in 0..2 {
            driver.click_and_settle("Hint");
        }
        driver.assert_says("Try ");
        let hinted = driver.preview().unwrap().pit;
        if driver.game().ply() == 0 {
            assert_eq!(hinted, puzzle.key);
            driver.assert_fits();
        }
        driver.click_and_settle(&hinted.to_string());
    }
    driver.assert_fits();
    driver.click_and_settle("Finish now");
    driver.assert_says("Solved!");
    driver.assert_status_in_sight();
    assert!(driver.restarted().get::<PuzzleProgress>().includes(index));
}

#[test]
fn each_kind_of_short_puzzle_refutes_a_wrong_move_and_is_solved_by_its_hints() {
    let mut driver = Driver::new().instant();
    let all = puzzles::short::all().iter().enumerate();
    let is_last_of_its_kind = |index| catalogue::of_same_kind(index).end == index + 1;
    let one_of_each = Vec::from_iter(all.filter(|&(index, _)| is_last_of_its_kind(index)));
    for &(index, puzzle) in &one_of_each {
        driver.act(OpenPuzzle::Listed(index));
        driver.assert_status_in_sight();
        let refuted = puzzle.position.moves().filter_map(|pit| match puzzle.status(&[pit]) {
            PuzzleStatus::Missed { refutation, .. } => Some((pit, refutation)),
            _ => None,
        });
        let (wrong, refutation) = refuted.max_by_key(|(_, refutation)| refutation.len()).unwrap();
        driver.click_and_settle(&wrong.to_string());
        assert_eq!(driver.game().record.moves()[1..], refutation);
        driver.assert_status_in_sight();
        driver.click("Take it back");

        let mut moves = 0;
        while !driver.get::<PuzzleProgress>().includes(index) {
            driver.click("Hint");
            driver.click_and_settle(&driver.preview().unwrap().pit.to_string());
            moves += 1;
            assert!(moves <= 3, "{puzzle:?}");
        }
        driver.assert_says("Solved!");
    }
    assert_eq!(driver.restarted().get::<PuzzleProgress>().puzzles.len(), one_of_each.len());
    driver.click_each(&["Next", "Close"]);
    assert!(driver.views().shows_home(), "a long puzzle takes a short one's place");
    driver.assert_says("Captures in a row. Up to three moves. 1/48");
}

#[test]
fn a_task_to_capture_counts_down() {
    let mut driver = Driver::new().instant();
    let index = puzzles::short::all().iter().position(|it| it.goal == Goal::Take(6)).unwrap();
    driver.act(OpenPuzzle::Listed(index));
    for task in ["Capture 6 seeds this turn.", "Now capture 4 more.", "Now capture 2 more."] {
        driver.assert_says(task);
        driver.play_in_short_puzzle(true);
    }
}

impl Driver {
    /// Plays a move of the short puzzle on the board: the next of its solution, or one that misses.
    fn play_in_short_puzzle(&mut self, is_right: bool) {
        let start = *self.game().record.start();
        let puzzle = puzzles::short::all().iter().find(|it| it.position == start).unwrap();
        let moves = self.game().record.moves()[..self.game().ply()].to_vec();
        let misses = |pit| {
            matches!(puzzle.status(&[&moves[..], &[pit]].concat()), PuzzleStatus::Missed { .. })
        };
        let pit = self.position().moves().find(|&pit| misses(pit) != is_right).unwrap();
        self.click_and_settle(&pit.to_string());
    }

    fn solve_short_puzzle(&mut self) {
        while !self.front::<OpenedPuzzle>().unwrap().is_solved() {
            self.play_in_short_puzzle(true);
        }
    }
}

#[test]
fn a_run_goes_on_over_a_restart_until_a_miss_and_its_best_is_kept() {
    let mut driver = Driver::new().instant();
    driver.click("Puzzle run");
    driver.assert_says("Puzzle 1 · one miss ends the run");
    driver.assert_omits("hint", "Hint");
    driver.solve_short_puzzle();
    driver.double_click("Next");
    let second = driver.position();

    let mut driver = driver.restarted();
    assert_eq!(driver.position(), second);
    driver.solve_short_puzzle();
    driver.assert_says("2 in a row!");
    driver.assert_fits();
    driver.click_each(&["Close", "Puzzle run"]);
    driver.assert_says("Puzzle 3");
    driver.play_in_short_puzzle(false);
    driver.assert_says("Run over: 2 solved");
    driver.assert_fits();
    driver.assert_status_in_sight();

    // Neither a restart nor a second try brings the run back.
    let mut driver = driver.restarted();
    driver.click("Hint");
    driver.assert_fits();
    driver.solve_short_puzzle();
    driver.assert_says("Run over: 2 solved");
    assert_eq!(driver.get::<PuzzleProgress>().puzzles.len(), 3);
    driver.click("New run");
    driver.assert_says("Puzzle 1 · best run: 2");
    driver.play_in_short_puzzle(false);
    driver.assert_says("Run over: 0 solved · best: 2");
    driver.click("All puzzles");
    driver.assert_says("Captures in a row. Up to three moves. 1/48");
}

#[test]
fn a_miss_in_one_window_ends_the_run_in_another() {
    let mut one = Driver::new().instant();
    one.click("Puzzle run");
    let mut other = one.restarted();
    one.play_in_short_puzzle(false);
    other.solve_short_puzzle();
    other.assert_says("Run over: 0 solved");
}

#[test]
fn a_saved_run_opens_whole_and_goes_on_among_the_long_puzzles() {
    let mut driver = Driver::with_saves(10).instant();
    assert_eq!(serde_json::json!(driver.get::<run::PuzzleRuns>()), released(10, "run.json"));
    driver.click("Puzzle run");
    driver.assert_says("Puzzle 21 · best run: 7");
    let puzzle = puzzles::all().iter().find(|it| it.position == driver.position()).unwrap();
    let wrong = puzzle.position.moves().find(|&pit| pit != puzzle.key).unwrap();
    // A miss at the same puzzle in the list is no part of the run.
    driver
        .act(OpenPuzzle::Listed(ALL.iter().position(|it| it.position == puzzle.position).unwrap()));
    driver.click_and_settle(&wrong.to_string());
    driver.act(PlayRun);
    driver.settle();
    assert_eq!(driver.position(), puzzle.position);
    driver.click_and_settle(&wrong.to_string());
    driver.assert_says("New record: 20 solved!");
}

#[test]
fn puzzles_solved_in_an_earlier_release_stay_solved() {
    let marks = serde_json::json!(Driver::with_saves(1).get::<PuzzleProgress>().puzzles);
    assert_eq!(marks, released(1, PROGRESS)["puzzles"]);
}

#[test]
fn a_stored_attempt_at_a_puzzle_keeps_its_help() {
    let attempts = released(8, "attempts.json");
    let board = attempts["puzzles"].as_object().unwrap().keys().next().unwrap();
    let puzzle =
        ShortPuzzle { position: Position::parse(default(), board).unwrap(), goal: Goal::Take(4) };
    let driver = Driver::new();
    driver.store("attempts.json", 1, attempts.clone());
    let mut driver = driver.restarted();
    driver.act(OpenPuzzle::AtStop(puzzle, &journey::stops()[0]));
    assert!(driver.game().is_helped());
}

#[test]
fn the_list_and_a_puzzle_fit() {
    assert_tour_fits([
        PuzzlesMenu.into(),
        menu::KindMenu(0).into(),
        menu::KindMenu(ALL.len() - 1).into(),
        OpenPuzzle::Listed(ALL.len() - 1).into(),
    ]);
}
