use super::*;
use crate::ai::opponent::Opponent;
use crate::game::library::ShareAction;
use crate::game::tests::{Driver, assert_tour_fits};
use crate::game::ui::Action;
use crate::game::view::CloseView;
use crate::game::view::GoHome;

/// A driver in the board editor, which it has opened from the title screen.
fn setting_up() -> Driver {
    let mut driver = Driver::new().instant();
    driver.click_each(&["Tools", "Set up a board"]);
    driver
}

#[test]
fn the_set_up_board_edits_values_and_plays_a_position() {
    let mut driver = Driver::playing("0,0,4n,0,0,0/0,0,0,0,0,0/1,1,0,0,0,7s 21-20 s - 0");
    driver.click_each(&[
        "Menu",
        "Tools",
        "Set up a board",
        "f1",
        "d2",
        "d2",
        "f1",
        "Baskets",
        "e1",
    ]);
    driver.assert_says("The basket at e1 is empty");
    driver.assert_fits();
    driver.click_each(&["e1", "e1", "Values"]);
    driver.settle();
    driver.assert_says("Each move’s final margin for South");
    driver.assert_fits();
    driver.assert_board_matches_game();
    driver.click("Play");
    assert_eq!(driver.position().to_string(), "0,0,4n,0,0,0/0,0,0,2,0,0/1,1,0,0,0,5s 21-20 s - 0");
    assert_eq!(driver.game().origin, Origin::SetUp);
}

#[test]
fn a_board_outlasts_a_restart_a_close_and_a_paste() {
    let mut driver = setting_up();
    driver.click_each(&["a1", "b1", "b1"]);
    let board = driver.view().setup();
    assert_eq!(board.seeds[..2], [1, 5]);
    let mut driver = driver.restarted();
    for leave in [Action::from(CloseView), crate::game::library::Open::text("f1").into()] {
        assert_eq!(driver.view().setup(), board);
        driver.act(leave);
        driver.act(OpenSetUp::FromForm);
    }
    assert_eq!(driver.view().setup(), board);
    assert_eq!(Driver::with_saves(3).get::<SavedDraft>().board().unwrap().setup, board);
}

#[test]
fn emptying_the_board_can_be_undone_and_the_instructions_are_in_sight() {
    let mut driver = setting_up();
    driver.click_each(&["a1", "b1"]);
    let board = driver.view().setup();
    driver.click_each(&["More", "Empty the board", "More", "Starting board", "Undo", "a1"]);
    assert_eq!(driver.view().setup(), board);
    driver.assert_status_in_sight();
}

#[test]
fn the_forms_rules_and_opponent_hold_for_the_board_its_link_and_its_game() {
    let mut driver = Driver::playing("a1");
    driver.act(GameOption::Opponent(Opponent::Level(3.try_into().unwrap())));
    driver.click_each(&["Menu", "New game"]);
    driver.choose_place("Gabata of Adowa");
    driver.act(GoHome);
    driver.click_each(&["Tools", "Set up a board"]);
    driver.act(ShareAction::CopyLink);
    assert_eq!(driver.exported(), "#v=1&rules=adowa&south=human&north=3");

    driver.act(GameOption::Rules("selus,opening=race".parse().unwrap()));
    driver.click("Play");
    driver.assert_says("The race: both hands sow at once");
    driver.assert_fits();
}

#[test]
fn pits_are_handed_over_and_the_highlands_refuse_them_until_they_are_handed_back() {
    let mut driver = setting_up();
    driver.click_each(&["Pits", "b2", "More"]);
    assert_eq!(driver.view().setup().territory.to_string(), "11-7");
    driver.choose_place("Gabata of the highlands");
    driver.click("Close");
    driver.assert_says("its pits never change hands");
    driver.click("c2");
    driver.assert_omits("tool-wegs", "Baskets");
    driver.click("Play");
    assert_eq!(driver.position().rules(), Rules::Abalalae);
}

#[test]
fn the_tools_and_the_menu_fit() {
    assert_tour_fits([OpenSetUp::FromForm.into(), panel::SetUpMenu.into()]);
}

#[test]
fn the_pits_tool_says_why_a_first_pit_stays() {
    let mut driver = Driver::new().instant();
    driver.act(OpenSetUp::FromForm);
    driver.click_each(&["Pits", "f3"]);
    driver.assert_says("Each side always keeps that pit.");
    driver.click("e3");
    driver.assert_omits("editor-first-pit", "keeps that pit");
}
