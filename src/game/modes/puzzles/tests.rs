use super::progress::Solved;
use super::*;
use crate::game::save::PROGRESS;
use crate::game::tests::{Driver, assert_tour_fits, released};
use crate::game::ui::Part;

#[test]
fn a_puzzle_refuses_a_slip_and_is_solved_by_following_the_hints() {
    let (mut driver, puzzle) = (Driver::new().instant(), &puzzles::all()[0]);
    driver.act(OpenPuzzle(0));
    driver.click(&puzzle.position.moves().find(|&pit| pit != puzzle.key).unwrap().to_string());
    driver.settle();
    driver.assert_says("lets the win slip");
    driver.assert_in_sight(|part| matches!(part, Part::Status(_)));
    driver.double_click("Take it back");
    assert_eq!(driver.table().scene().moment.hint, Hinting::Unasked);

    while !driver.game().is_over() {
        driver.click("Hint");
        driver.settle();
        driver.assert_says("With best play you win by");
        let hinted = driver.preview().unwrap().start();
        assert!(driver.game().ply() > 0 || hinted == puzzle.key);
        if driver.game().ply() == 0 {
            driver.assert_fits();
        }
        driver.click(&hinted.to_string());
        driver.settle();
    }
    driver.assert_says("Solved!");
    driver.assert_in_sight(|part| matches!(part, Part::Status(_)));
    assert!(driver.restarted().get::<Solved>().includes(0));
}

#[test]
fn released_marks_carry_over() {
    let marks = serde_json::json!(Driver::with_saves(1).get::<Solved>().puzzles);
    assert_eq!(marks, released(1, PROGRESS)["puzzles"]);
}

#[test]
fn the_list_and_a_puzzle_fit() {
    assert_tour_fits([PuzzlesMenu.into(), OpenPuzzle(0).into()]);
}
