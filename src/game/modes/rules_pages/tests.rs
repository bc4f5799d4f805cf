use strum::VariantArray;

use super::*;
use crate::game::device::{AboutBoard, DrawPicture, PictureDrawn, PictureFile};
use crate::game::settings::GameOption;
use crate::game::tests::{Driver, assert_tour_fits};
use crate::game::ui::{ItemKind, ScreenItems};
use crate::rules::{Ending, MoveSummary};

#[test]
fn every_example_shows_what_its_page_says_under_every_rule_set() {
    for page in Rules::all().flat_map(pages) {
        let Some(start) = page.example else { continue };
        let summary = MoveSummary::of(&page.board, start).unwrap();
        let MoveSummary { lap_count, ending, after, .. } = summary;
        let holds = match page.title {
            "guide-sowing" => lap_count == 3 && ending == Some(Ending::EmptyPit),
            "guide-weg" => summary.makes_weg(),
            "guide-capture" => summary.captures(),
            "guide-eye" => after.check(crate::game::view::diagram::pit("f3")).is_err(),
            "conquest" => after.is_over() && after.score().margin(page.board.turn()) > 2,
            "guide-opening" => summary.makes_weg() == (page.text == "guide-opening-ends"),
            _ => after.is_over(),
        };
        assert!(holds, "{}: {}", page.board.rules(), page.title);
    }
}

#[test]
fn the_pages_follow_the_rule_set_and_return_to_the_game() {
    let mut driver = Driver::playing("#rules=adowa&moves=c1");
    driver.click_each(&["Menu", "Rules", "Next", "Next", "Next", "Show me"]);
    driver.assert_says("End in a basket that the other player made");
    driver.click("Close");
    assert_eq!(driver.moves(), "c1");
}

#[test]
fn the_title_leads_to_the_pages_of_the_chosen_rule_set_and_they_name_it() {
    let mut driver = Driver::new();
    driver.resize(360.0, 640.0);
    driver.act(GameOption::Rules(Rules::Adowa));
    driver.click_each(&["More", "Rules"]);
    driver.assert_says("1/9 · The board · Gabata of Adowa");
}

#[test]
fn a_page_opens_at_its_top() {
    let mut driver = Driver::new();
    driver.click("Rules");
    driver.read(|areas: Query<&mut ScrollPosition>| {
        for mut area in areas {
            area.y = 9.0;
        }
    });
    let scrolled = |items: Res<ScreenItems>, areas: Query<&ScrollPosition>| {
        let area = items.reachable().find(|item| item.part == ItemKind::Scroller).unwrap();
        areas.get(area.entity).unwrap().y
    };
    driver.click("Show me");
    assert_eq!(driver.read(scrolled), 9.0);
    driver.click("Next");
    assert_eq!(driver.read(scrolled), 0.0);
}

#[test]
fn the_last_page_leads_to_the_games_story_whose_pictures_go_with_it() {
    let mut driver = Driver::new().instant();
    driver.act(OpenRules(Rules::Abalalae, 6));
    driver.click("About the game");
    driver.assert_says("Our rules are second-hand");
    driver.assert_fits();
    for &board in AboutBoard::VARIANTS {
        let request = DrawPicture { file: PictureFile::About(board), pixels: UVec2::ONE };
        driver.app.world_mut().trigger(PictureDrawn { request, rgba: Some(vec![0; 4]) });
    }
    driver.frames(2);
    driver.assert_fits();
    let images = driver.get::<Assets<Image>>().len();
    driver.click("Close");
    driver.frames(3);
    assert_eq!(driver.get::<Assets<Image>>().len(), images - 3);
}

#[test]
fn every_page_fits() {
    let mut seen = std::collections::HashSet::new();
    let all = Rules::all().flat_map(|rules| pages(rules).into_iter().enumerate());
    let distinct = all.filter(|(_, page)| seen.insert(page.text));
    assert_tour_fits(distinct.map(|(index, page)| OpenRules(page.board.rules(), index).into()));
}
