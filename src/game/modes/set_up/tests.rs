use super::*;
use crate::game::table::Origin;
use crate::game::tests::{Driver, assert_fits};

#[test]
fn the_set_up_board_edits_values_and_plays_a_position() {
    let mut driver = Driver::playing("0,0,4n,0,0,0/0,0,0,0,0,0/1,1,0,0,0,7s 21-20 s - 0");
    driver.click_each(&["Menu", "Set up a board", "f1", "d2", "d2", "f1", "Wegs", "e1"]);
    driver.assert_says("The weg at e1 is empty");
    driver.click_each(&["e1", "e1", "Values"]);
    driver.settle();
    driver.assert_says("Each move’s final margin for South");
    driver.assert_board_is_true();
    driver.click("Play");
    assert_eq!(driver.position().to_string(), "0,0,4n,0,0,0/0,0,0,2,0,0/1,1,0,0,0,5s 21-20 s - 0");
    assert_eq!(driver.game().origin, Origin::SetUp);
}

#[test]
fn the_tools_and_the_menu_fit() {
    assert_fits([OpenSetUp.into(), panel::SetUpMenu.into()]);
}
