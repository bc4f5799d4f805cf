mod medals;
mod progress;

use serde_json::json;

use super::map::Map;
use super::medals::Medal;
use super::prizes::PrizesMenu;
use super::*;
use crate::ai::advisor::{Advisor, Answer, Question};
use crate::game::settings::Settings;
use crate::game::tests::{Driver, assert_tour_fits};
use crate::game::theme::{BoardMaterial, SeedKind, Words};
use crate::game::ui::{CloseMenu, ItemKind, Menus, NodeRects};
use crate::game::view::{GoHome, Place, TouchPlace};
use crate::journey::{Region, stop, stops};
use crate::ladder::{Line, Rival};
use crate::session::{Origin, Prospect, Session};

const DOCUMENT: &str = "journey.json";

fn at(id: &str) -> &'static Stop {
    stop(id).unwrap()
}

impl Driver {
    /// A driver that has passed every stop before `stop`, with the coach and the tips off.
    fn arriving_at(stop: &Stop) -> Driver {
        let driver = Driver::new();
        let behind = stops().iter().take_while(|it| *it != stop);
        let passed = behind.map(|it| (it.id.clone(), json!({ "passed": true })));
        driver.store(DOCUMENT, 1, json!({ "stops": serde_json::Map::from_iter(passed) }));
        driver.store("settings.json", 1, json!({ "speed": "instant", "coach": false }));
        driver.store("tips.json", 1, json!({ "ideas": ["count"] }));
        driver.restarted()
    }

    /// As `arriving_at`, with the stop started.
    fn playing_at(stop: &'static Stop) -> Driver {
        let mut driver = Driver::arriving_at(stop);
        driver.act(PlayStop::Standard(stop));
        driver
    }

    fn medals_at(&self, stop: &Stop) -> Vec<Medal> {
        let held = |medal: &Medal| self.get::<JourneyProgress>().has_medal(stop, *medal);
        Medal::offered(stop).iter().copied().filter(held).collect()
    }

    fn offers(&self, button: &str) -> bool {
        self.screen().lines().any(|line| line == button)
    }

    /// Plays as a strong player would, to the end of the game.
    fn play_well(&mut self, advisor: &mut Advisor) {
        loop {
            self.settle();
            if self.game().is_over() {
                return;
            }
            let position = self.position();
            let seed = self.game().seed;
            let opponent = Opponent::Level(5.try_into().unwrap());
            let question = if self.game().origin == Origin::SetUp {
                Question::Hint { position }
            } else {
                Question::Move { position, opponent, seed }
            };
            let pit = match advisor.answer(&question, &false.into()) {
                Answer::Hint(hint) => hint.pit,
                Answer::Move(pit) => pit,
                other => panic!("{other:?}"),
            };
            self.act(TouchPlace(Place::Pit(pit)));
        }
    }

    fn win(&mut self, advisor: &mut Advisor) {
        for _ in 0..6 {
            self.play_well(advisor);
            if self.offers("Go on") {
                return;
            }
            self.click("Rematch");
        }
        panic!("level 5 cannot win at {:?}", self.game().stop());
    }

    fn solve_by_hints(&mut self) {
        while !self.screen().contains("Solved!") {
            self.click("Hint");
            self.click_and_settle(&self.preview().unwrap().pit.to_string());
        }
    }

    /// Tries each pit in turn, as a wrong one is only previewed.
    fn do_lesson(&mut self) {
        loop {
            for pit in self.view().playable() {
                if self.game().ply() == 0 {
                    self.act(TouchPlace(Place::Pit(pit)));
                }
            }
            self.settle();
            if self.offers("Go on") {
                return;
            }
            self.click("Next");
        }
    }
}

#[test]
fn the_maps_button_leads_from_the_reef_to_the_summit() {
    let mut driver = Driver::arriving_at(&stops()[0]);
    let mut advisor = Advisor::default();
    let mut prizes = 0;
    driver.act(OpenMap);
    for stop in stops().iter().take_while(|stop| stop.region != Region::Summit) {
        driver.choose("Next stop: ");
        if stop.idea.is_none() {
            driver.click("Start");
        }
        assert_eq!(driver.game().stop(), Some(stop));
        let has_stops_rules = driver.game().record.rules() == stop.rules;
        assert_eq!(has_stops_rules, stop.task != StopTask::Lesson(Topic::Conquest));
        match stop.task {
            StopTask::Lesson(_) => driver.do_lesson(),
            StopTask::Puzzle(_) => driver.solve_by_hints(),
            StopTask::Challenge(_) => driver.win(&mut advisor),
        }
        driver.double_click("Go on");
        assert!(driver.front::<Map>().is_some(), "{}", stop.id);
        let medals = driver.medals_at(stop);
        assert_eq!(medals[0], Medal::Won, "{}", stop.id);
        assert_eq!(medals.contains(&Medal::Unhelped), stop.challenge().is_some(), "{}", stop.id);
        if driver.offers("A prize for you") {
            prizes += driver.screen().matches("New!").count();
            driver.click("Done");
        }
    }
    assert!(prizes >= 5, "three boards and two kinds of seed, but {prizes}");
    let mut driver = driver.restarted();
    driver.assert_says("Journey. The foothills");
    driver.act(PlayStop::Standard(at("fig-tree")));
    let players = Some((driver.position().turn(), Opponent::STRONGEST));
    assert_eq!(driver.game().person_and_opponent(), players);
}

#[test]
fn a_stop_tells_its_idea_until_the_first_move_and_then_how_its_feat_stands() {
    let mut driver = Driver::playing_at(at("dhow"));
    driver.assert_says("Order your captures");
    driver.assert_fits();
    for (pit, progress) in [("d2", "1/3"), ("f2", "2/3")] {
        driver.click_and_settle(pit);
        driver.assert_omits("teach-order-captures", "Order your captures");
        driver.assert_says(&format!("For gold: {progress} captures in one turn"));
        driver.assert_fits();
    }
    driver.play_well(&mut Advisor::default());
    assert_eq!(driver.medals_at(at("dhow")).len(), 3);
    driver.assert_in_sight(
        |part| matches!(part, ItemKind::Control(it) if it.action.is(&StopMenu(at("dhow")))),
    );
}

#[test]
fn a_board_that_teaches_never_hides_its_score() {
    let mut driver = Driver::playing_at(at("lighthouse"));
    driver.click_and_settle("c1");
    driver.play_well(&mut Advisor::default());
    assert!(driver.position().score().margin(Side::South).abs() <= 2);
    assert_ne!(driver.session().prospect(), Prospect::Close);
}

#[test]
fn every_idea_fits_over_its_board() {
    let teaching = stops().iter().filter(|stop| stop.idea.is_some());
    assert_tour_fits(teaching.map(|stop| PlayStop::Standard(stop).into()));
}

#[test]
fn two_losses_bring_help_and_an_offer_to_skip_the_stop() {
    let stop = at("old-town");
    let mut driver = Driver::arriving_at(stop);
    driver.act(OpenMap);
    driver.click_each(&["Next stop: The old town", "Start"]);
    driver.resign();
    driver.click("Undo");
    driver.resign();
    // One game is one loss.
    driver.assert_omits("get-help", "Get help");
    driver.click("Rematch");
    driver.resign();
    driver.assert_fits();
    driver.click("Get help");
    driver.assert_fits();

    let mut walker = driver.restarted();
    driver.choose("Ask for a gentler game");
    driver.assert_says("A gentler game, for one medal");
    driver.assert_fits();
    driver.play_well(&mut Advisor::default());
    assert_eq!(driver.medals_at(stop), [Medal::Won]);
    driver.click("Rematch");
    assert_eq!(driver.game().person_and_opponent().unwrap().1, stop.challenge().unwrap().opponent);
    driver.assert_omits("gentler-game", "A gentler game");

    walker.act(OpenMap);
    walker.click("Next stop: The old town");
    walker.choose("Walk on");
    walker.assert_says("Next stop: The caravan yard");
}

#[test]
fn a_gentler_game_from_a_set_position_says_so_beside_its_goal() {
    let mut driver = Driver::new().instant();
    let stop = at("high-pasture");
    driver.act(PlayStop::Against(Opponent::Character(stop.gentler_opponent().unwrap()), stop));
    driver.assert_says("A gentler game, for one medal. ");
    driver.assert_fits();
}

#[test]
fn the_map_opens_on_the_next_stop_and_those_beyond_cannot_be_started() {
    let mut driver = Driver::arriving_at(at("kiln"));
    driver.choose("Journey");
    let kiln = driver.screen().lines().find(|it| it.starts_with("The kiln. ")).unwrap().to_owned();
    let kiln = driver.find(&kiln);
    assert_eq!(driver.read(move |rects: NodeRects| rects.visible(kiln)), driver.rect(kiln));
    driver.choose("The stelae. ");
    driver.assert_says("The road has yet to bring you here.");
    driver.assert_says("A prize for a win: Granite and gold");
    driver.assert_omits("start", "Start");
}

#[test]
fn an_unfinished_game_is_continued_from_its_stop_even_after_another_is_played() {
    let mut driver = Driver::playing_at(at("terraces"));
    driver.settle();
    let pit = driver.position().moves().next().unwrap();
    driver.click_and_settle(&pit.to_string());
    let moves = driver.moves();
    let mut driver = driver.restarted();
    assert!(driver.offers("Continue"));
    driver.choose("Next rival");
    driver.resign();
    driver.act(GoHome);
    driver.assert_fits();
    driver.act(OpenMap);
    driver.click_each(&["Next stop: The terraces", "Continue"]);
    assert_eq!((driver.moves(), driver.game().stop()), (moves, Some(at("terraces"))));
}

#[test]
fn a_prize_is_told_once_and_only_an_earned_one_can_be_chosen() {
    let driver = Driver::new();
    let stops = json!({ "wells": { "passed": true, "medals": ["won"] } });
    driver.store(DOCUMENT, 1, json!({ "stops": stops }));
    let mut driver = driver.restarted().instant();
    driver.choose("Journey");
    driver.assert_fits();
    driver.choose("Cowrie shells. 6 medals");
    driver.double_click("Use it");
    assert!(!driver.get::<Menus>().is_open());
    let mut driver = driver.restarted();
    let settings = driver.get::<Settings>();
    assert_eq!(settings.board_material, BoardMaterial::Driftwood);
    assert_eq!(settings.seeds, SeedKind::Nickernuts);
    driver.choose("Journey");
    driver.assert_omits("prize-earned", "A prize for you");
}

#[test]
fn the_map_its_cards_and_a_set_position_fit() {
    let mut driver = Driver::arriving_at(at("threshing-floor"));
    driver.assert_in_sight(
        |part| matches!(part, ItemKind::Control(it) if it.action == OpenMap.into()),
    );
    driver.act(OpenMap);
    driver.assert_fits();
    let cards =
        ["causeway", "high-pasture", "stelae", "fig-tree"].map(|id| StopMenu(at(id)).into());
    let set_position = PlayStop::Standard(at("high-pasture")).into();
    assert_tour_fits(cards.into_iter().chain([PrizesMenu.into(), set_position]));
}

#[test]
fn a_rival_does_not_greet_the_player_again_at_the_short_stops() {
    let again = stops().iter().position(Stop::repeats_rival).unwrap();
    for (stop, greets) in [(&stops()[again - 1], true), (&stops()[again], false)] {
        let mut driver = Driver::playing_at(stop);
        driver.resize(390.0, 760.0);
        driver.settle();
        let rival = Rival::of(stop.challenge().unwrap().opponent);
        let greeting = driver.get::<Words>().rival_line(rival, Line::Greeting);
        assert_eq!(driver.screen().contains(&greeting), greets, "{}", stop.id);
    }
}
