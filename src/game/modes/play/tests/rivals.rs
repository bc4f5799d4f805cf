//! The rivals' words, and the rating.

use super::*;
use crate::game::board::{Callout, Popup};
use crate::game::device::{DrawPicture, PictureFile};
use crate::game::modes::first_game::SkipTips;
use crate::game::view::{HelpUsed, PlayRival};
use crate::ladder::{Line, PlayerRating, Rival};
use crate::rules::Side;

fn rating(driver: &Driver) -> PlayerRating {
    driver.get::<Results>().rating()
}

#[test]
fn a_win_raises_the_rating_and_offers_a_stronger_rival() {
    let mut driver = Driver::almost_won();
    driver.click_and_settle("a1");
    let gain = rating(&driver).points() - PlayerRating::default().points();
    driver.assert_says(&format!("Rating {}, +{gain}", rating(&driver).points()));
    driver.assert_says("Runner: I was in a hurry");
    driver.assert_fits();
    driver.click("Play Sower");
    assert_eq!(driver.game().person_and_opponent().unwrap().1, Rival::Sower.opponent());
    driver.restarted().assert_says("Next rival: Sower");
}

#[test]
fn a_first_rating_is_shown_with_no_loss_of_points() {
    let mut driver = Driver::almost_won();
    driver.resign();
    assert!(rating(&driver).points() < PlayerRating::default().points());
    driver.assert_says(&format!("Rating {}\n", rating(&driver).points()));
}

#[test]
fn a_beginner_who_loses_to_the_guide_is_not_told_of_a_rating_of_nothing() {
    let mut driver = Driver::new().instant();
    driver.act(SkipTips);
    driver.act(PlayRival(Rival::Guide));
    driver.click_and_settle("a1");
    driver.resign();
    assert_eq!(rating(&driver).points(), 0);
    assert!(!driver.screen().contains("Rating"));
    driver.act(GoHome);
    driver.assert_says("Your record");
}

#[test]
fn a_helped_game_leaves_the_rating_alone_whether_won_or_lost() {
    for is_resigned in [false, true] {
        let mut driver = Driver::almost_won();
        let id = driver.game().id;
        driver.app.world_mut().trigger(HelpUsed(id));
        if is_resigned {
            driver.resign();
        } else {
            driver.click_and_settle("a1");
        }
        driver.assert_says("unchanged, as you had help");
        driver.assert_fits();
        assert_eq!(rating(&driver), PlayerRating::default());
    }
}

#[test]
fn a_win_that_offers_the_next_rival_also_offers_a_fresh_board_against_this_one() {
    let mut driver = Driver::almost_won();
    driver.click_and_settle("a1");
    let beaten = driver.game().person_and_opponent();
    driver.click("New board");
    driver.frames(3);
    assert!(driver.game().fresh_kind().is_some());
    assert_eq!(driver.game().person_and_opponent(), beaten);
}

#[test]
fn a_player_with_a_rating_is_told_what_a_hint_costs_before_the_first_of_a_game() {
    let mut driver = Driver::almost_won();
    driver.click_and_settle("a1");
    driver.click("Play Sower");
    driver.double_click("Hint");
    driver.assert_says("won’t count for your rating");
    driver.assert_fits();
    assert!(!driver.game().is_helped());
    driver.click_and_settle("Hint");
    assert!(driver.game().is_helped());
    driver.click_and_settle("a1");
    driver.click_and_settle("Hint");
    driver.assert_omits("hint-unrates", "your rating");
}

#[test]
fn a_helped_loss_to_the_guide_leads_to_the_guide_again() {
    let mut driver = Driver::new().instant();
    driver.act(SkipTips);
    driver.act(PlayRival(Rival::Guide));
    driver.click_and_settle("Hint");
    driver.click_and_settle("a1");
    driver.resign();
    driver.restarted().assert_says("Next rival: Guide");
}

#[test]
fn a_game_by_other_rules_leaves_the_rating_alone() {
    let mut driver = Driver::new().instant().without_coach();
    driver.click("New game");
    driver.choose_place("Gabata of Adowa");
    driver.click("Start");
    driver.click_and_settle("c1");
    driver.resign();
    assert!(!driver.get::<Results>().is_empty());
    assert_eq!(rating(&driver), PlayerRating::default());
}

#[test]
fn a_rival_greets_until_the_first_move_and_can_be_silenced() {
    let mut driver = Driver::new().instant().without_coach();
    driver.act(PlayRival(Rival::Judge));
    driver.assert_says("Judge: Make your case.");
    driver.act(Setting::ToggleRivalsTalk);
    driver.assert_omits("judge", "Make your case.");
    driver.act(Setting::ToggleRivalsTalk);
    driver.click_and_settle("a1");
    driver.assert_omits("judge", "Make your case.");
}

#[test]
fn a_rival_winces_at_a_great_turn_once_it_has_been_seen() {
    // The move from a1 collects three tolls and makes a weg, and every reply to it is quiet.
    let link = "#north=3&position=0,1,0,1,0,1/0,0,0,1,0,1/4,4s,4s,4s,3,14+4-12+s+-+0";
    let mut driver = Driver::playing(link).instant().without_coach();
    driver.assert_omits("herder", "Those were mine!");
    driver.click_and_settle("a1");
    driver.assert_says("Herder: Hey! Those were mine!");
}

#[test]
fn a_rival_speaks_only_once_the_callout_has_gone() {
    let mut driver = Driver::playing("#north=1");
    let speaks = |driver: &Driver| driver.screen().contains("Runner: Quick");
    assert!(speaks(&driver));
    driver.app.world_mut().write_message(Callout::small(Side::South, "Capture!".to_owned()));
    driver.frames(1);
    assert!(!speaks(&driver));
    driver.until("the callout to go", |driver| driver.count::<Popup>() == 0);
    driver.frames(1);
    assert!(speaks(&driver));
}

#[test]
fn no_greeting_covers_a_pit_and_no_other_line_is_longer() {
    let mut driver = Driver::new().instant();
    driver.act(SkipTips);
    for rival in Rival::ALL {
        driver.act(PlayRival(rival));
        driver.assert_everywhere(move |driver| {
            let words = driver.get::<Words>();
            let lines =
                [Line::Greeting, Line::Boast, Line::Wince, Line::Won, Line::Lost, Line::Drawn];
            let lines = lines.map(|line| words.rival_line(rival, line));
            let too_long = lines.iter().find(|it| it.chars().count() > 35).cloned();
            let is_speech = |part: &ItemKind| matches!(part, ItemKind::Alert(_));
            let tag = driver.rect(driver.part(is_speech));
            let layout = driver.get::<Layout>();
            let is_covered = |&pit: &Pit| {
                let scale = layout.viewport.scale;
                let centre = layout.on_screen(layout.geometry.pit(pit)) * scale;
                centre.distance(centre.clamp(tag.min, tag.max)) < 0.425 * layout.unit * scale
            };
            too_long.or(Pit::all().find(is_covered).map(|pit| format!("{rival:?} covers {pit}")))
        });
    }
}

#[test]
fn only_the_portraits_that_are_shown_are_asked_for() {
    #[derive(Resource, Default)]
    struct Asked(Vec<PictureFile>);
    let note = |mut requests: MessageReader<DrawPicture>, mut asked: ResMut<Asked>| {
        asked.0.extend(requests.read().map(|it| it.file));
    };
    let mut driver = Driver::new().instant();
    driver.app.init_resource::<Asked>().add_systems(Last, note);
    driver.frames(2);
    assert_eq!(driver.get::<Asked>().0, []);
    driver.act(PlayRival(Rival::Mason));
    driver.click_and_settle("a1");
    assert_eq!(driver.get::<Asked>().0, [PictureFile::Portrait(Rival::Mason)]);
}
