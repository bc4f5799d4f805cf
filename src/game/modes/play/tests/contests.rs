//! A series or a match is reported as one contest, with one winner.

use super::super::*;
use super::traditions::near_round_end;
use crate::game::board::Celebration;
use crate::game::settings::{GameOption, Length};
use crate::game::tests::{Driver, GAME};
use crate::rules::BySide;
use crate::session::Series;

/// A second game that is one move from a win of 30 to 24 over level 1. The player had `south` seeds
/// in the first.
fn second_game(south: u8) -> Driver {
    let mut driver = Driver::almost_won();
    let series = Some(Series::Second(BySide { south, north: 54 - south }));
    driver.edit(|session: &mut Session| session.game.series = series);
    driver
}

fn friends_series() -> Driver {
    let mut driver = Driver::new().instant();
    driver.act(GameOption::Length(Length::TwoGames));
    driver.click_each(&["New game", "A friend", "Start"]);
    driver
}

#[test]
fn the_headline_the_celebration_and_the_next_opponent_follow_the_series_not_its_last_game() {
    let mut driver = second_game(0);
    driver.click_and_settle("a1");
    assert_eq!(driver.game().record.winner(), Some(Side::South));
    driver.assert_says("Series: Runner wins.");
    assert_eq!(driver.get::<Celebration>().0, None);
    driver.assert_says("Play Innkeeper");
    driver.assert_status_in_sight();
    driver.click_each(&["Menu", "Scoring"]);
    driver.assert_omits("count-total", "Total");
    driver.assert_fits();

    let mut driver = second_game(27);
    driver.click_and_settle("a1");
    assert_eq!(driver.get::<Celebration>().0, Some(Side::South));
    driver.assert_says("Play Weaver");
}

#[test]
fn a_series_goes_on_from_the_ending_that_was_played_last() {
    let mut driver = friends_series();
    driver.resign();
    driver.click("Undo");
    driver.play_moves(&GAME.replace(' ', ""));
    let mut driver = driver.restarted();
    driver.click_and_settle("Continue");
    driver.click("Second game");
    driver.assert_says("game 2 of 2, after 25–29");

    driver.click_each(&["Menu", "Resign", "Resign"]);
    driver.restarted().assert_omits("continue", "Continue");
}

#[test]
fn unnamed_friends_keep_their_names_through_a_series_and_its_resignation_is_shown() {
    let mut driver = friends_series();
    driver.play_moves(&GAME.replace(' ', ""));
    driver.assert_says("Game 1: Player 2 wins. 29–25");
    assert_eq!(driver.get::<Celebration>().0, None, "the series is not over");
    driver.click_each(&["Second game", "Menu", "Resign"]);
    driver.assert_says("Does Player 2 give up this game? Player 1 will win it.");
    driver.assert_says("It will count 54–0. Series: Player 1 wins. 79–29");
    driver.assert_fits();
    driver.click_and_settle("Resign");
    driver.assert_shows("Series: Player 1 wins. 79–29");
    driver.assert_shows("Game 2: Player 2 resigned. It counts 54–0.");
    driver.assert_status_in_sight();
    driver.click_each(&["Menu", "Scoring"]);
    driver.assert_says("First game: Player 1 25, Player 2 29");
}

#[test]
fn a_winners_name_is_followed_by_the_winners_number() {
    let mut driver = Driver::playing(&near_round_end(1, 1)).instant();
    driver.play_moves("e2");
    driver.assert_shows("North wins round 2, 31–23.");
    driver.open(GAME);
    driver.assert_shows("North wins. 29–25");
    driver.assert_says("The game is over, 29–25. North wins.");
}

#[test]
fn resigning_a_match_says_who_gives_up_all_of_it() {
    let mut driver = Driver::playing(&near_round_end(0, 1));
    driver.click_each(&["Menu", "Resign"]);
    driver
        .assert_says("Does North give up the whole match, with all its rounds? South will win it.");
    driver.assert_fits();
}

#[test]
fn a_series_goes_on_from_its_first_ending_if_that_is_played_again() {
    let mut driver = friends_series();
    for moves in [&[][..], &["Undo", "a1"], &["Undo", "Undo"]] {
        driver.click_each(moves);
        driver.resign();
    }
    let mut restarted = driver.restarted();
    restarted.click("Continue");
    assert_eq!((restarted.game(), restarted.moves().as_str()), (driver.game(), ""));
}
