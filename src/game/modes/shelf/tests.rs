use serde_json::json;

use super::*;
use crate::game::settings::{NewGameForm, Settings};
use crate::game::tests::{Driver, released};
use crate::ladder::PlayerRating;

#[test]
fn the_shelves_show_who_is_beaten_and_who_is_next_and_any_rival_can_be_played() {
    let mut driver = Driver::with_saves(9).instant();
    let next = driver.get::<Results>().next_rival();
    let next = driver.get::<Words>().rival_name(next);
    driver.choose("Your rating");
    for state in ["Guide, beaten", "Weaver, beaten", "Innkeeper, not beaten yet", "Medals: 0"] {
        driver.assert_says(state);
    }
    driver.assert_says(&format!("{next}, your next rival"));
    driver.assert_fits();
    driver.choose("Innkeeper");
    driver.assert_says("0 won, 0 drawn, 1 lost");
    driver.assert_fits();
    driver.click("Close");
    driver.choose("Oracle");
    driver.click("Play");
    assert_eq!(driver.game().person_and_opponent().unwrap().1, Rival::Oracle.opponent());
}

#[test]
fn results_from_before_the_ladder_give_a_returning_player_a_rating() {
    let driver = Driver::with_saves(3);
    let rating = driver.get::<Results>().rating();
    assert_ne!(rating, PlayerRating::default());
    driver.assert_says(&format!("Your rating: {}", rating.points()));
}

#[test]
fn the_saves_of_the_ladder_open_whole() {
    let driver = Driver::with_saves(9);
    assert_eq!(json!(driver.get::<Results>()), released(9, "results.json"));
    assert_eq!(driver.get::<NewGameForm>().opponent, Rival::Potter.opponent());
    assert!(!driver.get::<Settings>().rivals_talk);
    let win = skillratings::Outcomes::WIN;
    let without_the_loss =
        PlayerRating::default().after(Rival::Guide, win).after(Rival::Weaver, win);
    assert_eq!(driver.get::<Results>().rating(), without_the_loss);
}
