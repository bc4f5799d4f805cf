//! How a game ends: only moves, the called win, the close count, and the kind loss.

use std::time::Duration;

use super::*;
use crate::game::board::{Daisy, Seat};
use crate::game::sowing::Sowing;
use crate::game::tests::ROUNDS;
use crate::game::theme::PlaySound;
use crate::rules::{BySide, Position, Rules};
use crate::session::{Game, Prospect, Series};
use crate::sound::Sound;

/// Nine loose seeds, and a weg of North's that South can capture from.
const BOARD: &str = "0,2,0,1,4n,0/0,0,0,2,0,1/2,1,0,0,0,0";

fn with_barns(barns: &str) -> Driver {
    Driver::playing(&format!("#north=1&position={BOARD}+{barns}+s+-+0"))
}

fn as_series(mut driver: Driver, series: Series) -> Driver {
    driver.edit(|session: &mut Session| {
        let mut game = session.game.clone();
        game.series = Some(series);
        session.replace_game(game);
    });
    driver.frames(2);
    driver
}

#[test]
fn only_moves_play_themselves_in_a_game_from_a_link_until_that_is_switched_off() {
    let link = "#north=1&position=0,0,4n,0,0,0/0,0,0,0,0,0/0,0,1,0,0,7s+21-21+s+-+0";
    let mut driver = Driver::new();
    driver.open(link);
    driver.until("the only moves", |driver| driver.game().is_over());
    assert_eq!(driver.moves(), "c1 d1 e1");

    let mut driver = Driver::new();
    driver.act(Setting::ToggleOnlyMove);
    driver.open(link);
    driver.frames(20);
    assert_eq!(driver.moves(), "");
}

#[test]
fn an_only_move_says_that_it_plays_itself() {
    let mut driver = Driver::new();
    driver.set_frame_time(Duration::from_millis(20));
    driver.open("#north=1&position=3,3,3,3,3,3/3,3,3,0,0,0/1,0,0,0,0,0+13-13+s+-+0");
    driver.until("the only move", |driver| driver.is_sowing());
    driver.assert_shows("No choice: your move plays itself");

    driver.open("#north=1&position=3,3,3,3,3,3/3,3,4,0,0,0/0,0,0,2,0,0+12-12+s+-+0");
    driver.settle();
    driver.assert_shows("You had no choice, so your move played itself");
    driver.assert_fits();
}

#[test]
fn a_close_games_last_seeds_play_themselves_only_if_their_order_changes_nothing() {
    for (board, is_played) in [
        ("0,0,4n,0,0,0/0,0,0,0,0,0/1,3s,1,4s,0,0", true),
        ("0,0,4n,0,0,0/0,0,0,0,0,0/0,0,0,1,1,7s", false),
    ] {
        let mut driver = Driver::new();
        driver.open(&format!("#north=1&position={board}+19-22+s+-+0"));
        driver.settle();
        assert_eq!(driver.game().is_over(), is_played);
    }
}

#[test]
fn a_win_is_called_by_the_move_that_makes_it_plain_and_the_pits_stay_playable() {
    let mut driver = with_barns("26-15");
    driver.assert_omits("finish", "Finish now");
    assert_eq!(driver.count::<Daisy>(), 0);
    driver.click_and_settle("d2");
    driver.assert_shows("You win!");
    driver.assert_says("You win!");
    assert!(driver.count::<Daisy>() > 0 && !driver.view().playable().is_empty());
    assert_eq!(driver.score_display(Seat::Near).share, 1.0);
    driver.assert_fits();

    driver.click_and_settle("Undo");
    driver.assert_omits("wins", "You win!");
    assert_eq!(driver.count::<Daisy>(), 0);
}

#[test]
fn a_tap_on_an_empty_pit_leaves_the_button_that_finishes() {
    let mut driver = with_barns("28-13");
    let position = driver.position();
    let is_empty = |&pit: &Pit| pit.half() == Side::South && position.seeds(pit) == 0;
    driver.click_and_settle(&Pit::all().find(is_empty).unwrap().to_string());
    driver.assert_shows("Nothing to sow");
    driver.assert_says("Finish now");
    driver.assert_fits();
}

#[test]
fn one_tap_sows_the_rest_for_either_winner_and_is_no_help() {
    for (barns, verdict) in [("28-13", "You win!"), ("10-31", "Runner wins.")] {
        let mut driver = with_barns(barns);
        driver.assert_shows(verdict);
        driver.double_click("Finish now");
        driver.settle();
        driver.assert_says("Review");
        driver.assert_shows(verdict);
        driver.assert_board_matches_game();
        assert!(!driver.game().is_helped());
    }
}

#[test]
fn the_rest_is_sown_seed_by_seed_to_the_end_in_every_rule_set() {
    let mut driver = Driver::playing("#north=1");
    for rules in Rules::all() {
        let start =
            Position::parse(rules, "0,2,0,1,3,0/0,0,0,2,1,1/2,1,0,0,0,0 33-8 s - 0").unwrap();
        driver
            .edit(|session: &mut Session| session.replace_game(Game::exercise(start, Side::South)));
        driver.frames(2);
        driver.click("Finish now");
        driver.until("the rest", |driver| *driver.get::<Sowing>() == Sowing::Finish);
        driver.settle();
        assert!(driver.game().is_over(), "{rules}");
        driver.assert_board_matches_game();
    }
}

#[test]
fn in_a_series_the_game_says_that_seeds_still_count_and_finishing_is_help() {
    let mut driver = as_series(with_barns("28-13"), Series::First);
    driver.assert_shows("This game is yours!");
    driver.assert_says("Every seed counts in the series.");
    assert_eq!(driver.count::<Daisy>(), 0);
    driver.assert_fits();
    driver.act(crate::game::view::FinishGame);
    assert!(driver.game().is_helped());

    let after = |south| Series::Second(BySide { south, north: 54 - south });
    let mut behind = as_series(with_barns("28-13"), after(20));
    assert_eq!(behind.session().prospect(), Prospect::Open);
    assert!(behind.score_display(Seat::Near).share < 0.8);
    let mut level = as_series(with_barns("28-13"), after(27));
    level.click("Finish now");
    assert!(!level.game().is_helped());
}

#[test]
fn a_round_that_is_won_is_not_called_as_the_match_unless_it_decides_it() {
    for (round, headline) in [(0, "South has this round."), (2, "South wins.")] {
        let mut driver = Driver::playing(&traditions::near_round_end(round, 1));
        driver.assert_shows(headline);
        driver.assert_fits();
        driver.click(&ROUNDS[round][ROUNDS[round].len() - 2..]);
        driver.assert_shows(headline);
    }
}

#[test]
fn a_called_winner_who_resigns_loses_the_full_bar() {
    let mut driver = with_barns("28-13");
    driver.click_each(&["Menu", "Resign", "Resign"]);
    driver.settle();
    assert!(driver.score_display(Seat::Near).share < 1.0);
    assert_eq!(driver.count::<Daisy>(), 0);
}

#[test]
fn a_win_is_called_out_once_though_the_computer_moves_behind_another_view() {
    let mut driver = with_barns("28-13");
    driver.click_each(&["b1", "Menu"]);
    driver.click_and_settle("Rules");
    let mut heard = driver.get::<Messages<PlaySound>>().get_cursor_current();
    driver.click("Close");
    assert!(driver.is_sowing());
    driver.until("the call", |driver| {
        assert!(heard.read(driver.get()).all(|play| play.0 != Sound::Win));
        driver.screen().contains("You win!") && !driver.is_sowing()
    });
}

#[test]
fn friends_cannot_finish_for_each_other_while_the_seeds_count() {
    let driver = Driver::playing(&format!("{BOARD} 28-13 s - 0"));
    driver.assert_says("Finish now");
    as_series(driver, Series::First).assert_omits("finish", "Finish now");
}

#[test]
fn a_settled_game_that_is_close_shows_no_button_no_full_bar_and_no_outlook() {
    let link = "#north=1&position=0,0,4n,0,0,0/0,0,0,0,0,0/1,1,0,0,0,7s+20-21+s+-+0";
    let mut driver = Driver::playing(link);
    assert!(driver.session().is_sure_of_goal(Side::South));
    driver.assert_omits("finish", "Finish now");
    let score = driver.score_display(Seat::Near);
    assert!(score.total.is_none() && score.share < 0.9);
    driver.click_and_settle("Hint");
    driver.assert_says("Try ");
    driver.assert_omits("outlook-exact", "With best play");
}

#[test]
fn a_score_of_28_that_can_still_be_lost_does_not_look_won() {
    let mut driver =
        Driver::playing("#north=1&position=0,0,0,0,0,0/1,1,1,0,0,0/28s,0,0,0,1,1+0-21+s+-+0");
    driver.assert_shows("28, but not safe yet");
    let score = driver.score_display(Seat::Near);
    assert!(score.total == Some(28) && score.share < 0.9);
    assert_eq!(driver.count::<Daisy>(), 0);
}

#[test]
fn a_close_game_hides_its_score_and_counts_up_by_turns() {
    let link = "#north=1&position=0,0,22n,0,0,0/0,0,0,0,0,0/0,0,0,1,0,23s+4-4+s+-+0";
    let mut driver = Driver::playing(link);
    driver.assert_shows("Scores hidden till the count");
    assert_eq!(driver.score_display(Seat::Near).total, None);
    driver.click_and_settle("d1");
    driver.set_frame_time(Duration::from_millis(40));
    driver.click("e1");
    let mut shown = Vec::new();
    driver.until("the result", |driver| {
        shown.push([Seat::Near, Seat::Far].map(|seat| driver.score_display(seat).total));
        assert!(driver.session().phase().is_over() || !driver.screen().contains("28"));
        assert!(driver.count::<Daisy>() == 0 || shown.contains(&[Some(28), Some(26)]));
        driver.screen().contains("Review")
    });
    shown.dedup();
    assert!(shown[0] == [None; 2] && shown.len() >= 8, "{shown:?}");
    assert_eq!(shown[shown.len() - 2..], [[Some(27), Some(26)], [Some(28), Some(26)]]);
}

#[test]
fn a_tap_skips_a_close_count_unless_it_comes_at_the_very_start() {
    let mut driver =
        Driver::playing("#north=1&position=0,0,22n,0,0,0/0,0,0,0,0,0/0,0,0,0,1,23s+4-4+s+-+0");
    driver.click("e1");
    driver.until("the count", |driver| *driver.get::<Sowing>() == Sowing::Count);
    driver.click("a1");
    driver.frames(6);
    assert!(driver.is_sowing());
    driver.click("b1");
    assert!(!driver.is_sowing());
}

#[test]
fn a_loss_ends_with_something_true_that_went_well_and_a_win_does_not() {
    let moves = GAME.replace(' ', "");
    let mut driver = Driver::playing(&format!("#north=1&moves={moves}"));
    driver.assert_shows("Runner wins. 29–25");
    driver.assert_shows("Well played: ");
    driver.assert_fits();
    Driver::playing(&format!("#south=1&moves={moves}")).assert_omits("well-weg", "Well played");
}
