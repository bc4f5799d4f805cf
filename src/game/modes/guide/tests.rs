use super::*;
use crate::game::table::Report;
use crate::game::tests::{Driver, assert_fits};
use crate::rules::Ending;

#[test]
fn every_example_shows_what_its_page_says_under_every_rule_set() {
    for page in Rules::all().flat_map(pages) {
        let Some(start) = page.example else { continue };
        let Report { laps, ending, after, .. } = Report::of(&page.board, start).unwrap();
        let makes_weg = ending == Some(Ending::NewWeg);
        let holds = match page.title {
            "guide-sowing" => laps.len() == 3 && ending == Some(Ending::EmptyPit),
            "guide-weg" => makes_weg,
            "guide-capture" => ending.is_some_and(Ending::captures),
            "guide-opening" => makes_weg == (page.text == "guide-opening-ends"),
            _ => after.is_over(),
        };
        assert!(holds, "{}: {}", page.board.rules(), page.title);
    }
}

#[test]
fn the_pages_follow_the_rule_set_and_return_to_the_game() {
    let mut driver = Driver::playing("#rules=adowa&moves=c1");
    driver.click_each(&["Menu", "Rules", "Next", "Next", "Next", "Show me"]);
    driver.assert_says("End in a weg that the other player made");
    driver.click("Close");
    assert_eq!(driver.moves(), "c1");
}

#[test]
fn every_page_fits() {
    let mut seen = std::collections::HashSet::new();
    let all = Rules::all().flat_map(|rules| pages(rules).into_iter().enumerate());
    let distinct = all.filter(|(_, page)| seen.insert(page.text));
    assert_fits(distinct.map(|(index, page)| OpenGuide(page.board.rules(), index).into()));
}
