//! Which medals a stop gives, with help and without.

use super::*;

#[test]
fn a_puzzle_gives_its_second_medal_for_a_flawless_attempt() {
    let stop = at("sycamore");
    let mut driver = Driver::playing_at(stop);
    driver.assert_fits();
    driver.solve_by_hints();
    assert_eq!(driver.medals_at(stop), [Medal::Won]);
    let record = driver.game().record.clone();
    driver.act(PlayStop::Standard(stop));
    for ply in (0..record.moves().len()).filter(|&it| record.position_at(it).turn() == Side::South)
    {
        driver.click_and_settle(&record.moves()[ply].to_string());
    }
    assert_eq!(driver.medals_at(stop), [Medal::Won, Medal::Unhelped]);
}

#[test]
fn a_hint_or_a_miss_in_a_puzzle_outlasts_closing_it_and_a_reload() {
    let stop = at("sycamore");
    let mut solver = Driver::playing_at(stop);
    solver.solve_by_hints();
    let solution = solver.game().record.clone();
    let wrong = solution.start().moves().find(|&pit| pit != solution.moves()[0]).unwrap();
    for help in ["Hint".to_owned(), wrong.to_string()] {
        let mut driver = Driver::playing_at(stop);
        driver.click_each(&[&help, "Close"]);
        let mut driver = driver.restarted();
        driver.act(PlayStop::Standard(stop));
        while !driver.screen().contains("Solved!") {
            driver.click_and_settle(&solution.moves()[driver.game().ply()].to_string());
        }
        assert_eq!(driver.medals_at(stop), [Medal::Won], "after {help}");
    }
}

#[test]
fn a_loss_that_is_undone_in_one_move_is_a_helped_win() {
    let stop = at("salt-pans");
    let mut winner = Driver::playing_at(stop);
    winner.win(&mut Advisor::default());
    let won = winner.game().record.clone();

    let mut driver = Driver::playing_at(stop);
    driver.resign();
    // The other ending arrives whole, as it does when its first move is its last.
    driver.edit(|Session { game, .. }| {
        game.record = won.clone();
        game.seek(usize::MAX);
    });
    driver.frames(1);
    let medals = driver.medals_at(stop);
    assert!(medals.contains(&Medal::Won) && !medals.contains(&Medal::Unhelped), "{medals:?}");
}

#[test]
fn a_lesson_that_is_skipped_opens_the_road_and_gives_no_medal() {
    let mut driver = Driver::arriving_at(at("causeway"));
    driver.act(OpenMap);
    driver.click_each(&["Next stop: The causeway", "Start", "Next", "Next", "Go on"]);
    driver.assert_says("The causeway. A lesson. Medals: 0 of 1");
    driver.assert_says("Next stop: The old town");
}

#[test]
fn a_win_that_is_played_on_from_the_review_earns_the_first_medal() {
    let stop = at("reef");
    let mut driver = Driver::playing_at(stop);
    driver.click_and_settle(&driver.position().moves().next().unwrap().to_string());
    driver.play_well(&mut Advisor::default());
    assert_eq!(driver.medals_at(stop), []);
    driver.click("Review");
    driver.act(CloseMenu);
    while driver.game().ply() > 0 {
        driver.click("Previous move");
    }
    driver.click("Try again from here");
    driver.play_well(&mut Advisor::default());
    let medals = driver.medals_at(stop);
    assert!(medals.contains(&Medal::Won) && !medals.contains(&Medal::Unhelped), "{medals:?}");
    driver.find("Go on");
}
