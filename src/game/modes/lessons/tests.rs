use super::*;
use crate::game::table::Touch;
use crate::game::tests::{Driver, assert_tour_fits, released};

const SOLUTIONS: [&str; 9] = ["a1 f1", "e2", "a1", "d2", "f2", "e2", "b1", "b1", "c1"];

#[test]
fn each_lesson_is_solved_by_the_moves_it_teaches_and_no_other() {
    for (index, expected) in SOLUTIONS.into_iter().enumerate() {
        let solves = |&pit: &Pit| {
            let View { mut mode, mut scene } = view(index);
            mode.touch(&mut scene, Place::Pit(pit));
            is_done(&scene)
        };
        let found: Vec<String> = Pit::all().filter(solves).map(|pit| pit.to_string()).collect();
        assert_eq!(found.join(" "), expected, "{}", LESSONS[index].title);
    }
}

#[test]
fn the_lessons_lead_from_the_first_start_to_a_game() {
    let mut driver = Driver::new();
    for (index, solution) in SOLUTIONS.into_iter().enumerate() {
        driver.click(if index == 0 { "Learn in 3 minutes" } else { "Next" });
        driver.rest();
        if index == 3 {
            driver.click("a1");
            driver.assert_says("Not that one: a1 goes one lap and ends in an empty pit, c1. Aim for the pit that holds three.");
            driver.assert_fits();
        }
        driver.click(&solution[..2]);
        driver.rest();
        driver.assert_board_is_true();
    }
    assert_eq!(driver.position().score().to_string(), "29-25", "the count that the text states");
    driver.click("Play");
    assert!(driver.table().shows_running());
    assert_eq!(driver.restarted().get::<Learned>().lessons, LESSONS.len());
}

#[test]
fn the_second_capture_goes_on_from_where_the_first_ended() {
    let View { mut mode, mut scene } = view(4);
    mode.touch(&mut scene, Place::Pit(SOLUTIONS[4].parse().unwrap()));
    assert_eq!(scene.game.position(), view(5).scene.game.position());
}

#[test]
fn a_double_click_on_next_skips_nothing_and_a_skipped_lesson_is_not_done() {
    let mut driver = Driver::new().instant();
    driver.click_each(&["Lessons", "a1"]);
    driver.double_click("Next");
    driver.assert_says("2/9");
    driver.click_each(&["Skip", "a1"]);
    let mut driver = driver.restarted();
    driver.click("Lessons");
    driver.assert_says("2/9");
    driver.click("e2");
    assert_eq!(driver.stored(PROGRESS)["lessons"], 3);
    assert_eq!(Driver::with_saves(3).get::<Learned>().later, [4].into());
}

#[test]
fn released_progress_goes_on_and_keeps_the_puzzles() {
    let mut driver = Driver::with_saves(1);
    driver.click_each(&["Уроки", "f2"]);
    let progress = driver.stored(PROGRESS);
    assert_eq!(progress["lessons"], 5);
    assert_eq!(progress["puzzles"], released(1, PROGRESS)["puzzles"]);
}

#[test]
fn every_lesson_fits_before_and_after_its_move() {
    assert_tour_fits(SOLUTIONS.into_iter().enumerate().flat_map(|(index, solution)| {
        [OpenLesson(index).into(), Touch(Place::Pit(solution[..2].parse().unwrap())).into()]
    }));
}
