use bevy::input::keyboard::Key;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use strum::VariantArray;

use super::*;
use crate::game::board::Seat;
use crate::game::tests::{ALMOST_WON, Driver, released};
use crate::game::view::StartGame;
use crate::game::view::diagram::sketch;
use crate::record::Record;
use crate::rules::{Ending, MoveSummary, Pit, PitSet, Step};
use crate::session::{Controller, MoveInput};

fn opponent(driver: &Driver) -> Opponent {
    driver.game().person_and_opponent().unwrap().1
}

fn visible_tip(driver: &Driver) -> Option<Idea> {
    let tip = driver.get::<CurrentTip>().tip?;
    tip.visible_since.is_some().then_some(tip.idea)
}

/// Waits for a tip, the person's turn or the result.
fn next_tip_or_turn(driver: &mut Driver) -> Option<Idea> {
    driver.until("a tip or a turn", |driver| {
        let session = driver.session();
        let can_move = !driver.view().playable().is_empty();
        let is_over = session.game.is_over() && !session.phase().is_result_due();
        visible_tip(driver).is_some() || (!driver.is_sowing() && (can_move || is_over))
    });
    driver.frames(3);
    visible_tip(driver)
}

/// A newcomer in their first game, who has skipped the small boards.
fn newcomer() -> Driver {
    let mut driver = Driver::new().instant();
    driver.click_each(&["Play", "Skip"]);
    driver
}

#[test]
fn four_boards_are_won_in_one_move_each_and_lead_to_the_guide() {
    let mut driver = Driver::new().instant();
    driver.click("Play");
    let boards = [
        ("and makes a basket", "d1", "b1", "is now your basket", 4),
        ("take a toll", "f1", "a1", "16 + 12 = 28", 4),
        ("and sows on", "f1", "d1", "Two handfuls in one move", 4),
        ("To capture, end in any", "b1", "e2", "You capture 2", 2),
    ];
    for (task, wrong, right, praise, gain) in boards {
        driver.assert_says(task);
        driver.assert_fits();
        for missed in MoveSummary::all(&driver.position()).filter(|it| it.pit.to_string() != right)
        {
            assert_eq!(missed.ending, Some(Ending::EmptyPit));
        }
        driver.click_and_settle(wrong);
        driver.assert_says("That one ends in an empty pit");
        assert_eq!(driver.moves(), "");

        let before = driver.position().score().of(Side::South).total();
        driver.click_and_settle(right);
        driver.assert_says(praise);
        driver.assert_fits();
        assert_eq!(driver.position().score().of(Side::South).total(), before + gain);
        assert_eq!(before + gain, driver.game().goal(Side::South));
        assert_eq!(driver.score_display(Seat::Near).share, 1.0);
        if task == "take a toll" {
            driver.assert_says("captured 16 + in baskets 12");
        }
        driver.click("Next");
    }
    assert!(driver.views().shows_running() && driver.game().is_untouched());
    assert_eq!(opponent(&driver), Opponent::GUIDE);
    assert_eq!(
        driver.get::<TipsSeen>().ideas,
        [Idea::Weg, Idea::Toll, Idea::Relay, Idea::Capture].into()
    );
}

#[test]
fn enter_on_next_leads_to_the_second_board_and_does_not_skip_it() {
    let mut driver = Driver::new().instant();
    driver.click("Play");
    driver.press_each([Key::Tab, Key::Enter]);
    driver.settle();
    for _ in 0..2 {
        driver.frames(4);
        driver.press(Key::Enter);
    }
    assert!(!driver.views().shows_running());
    driver.assert_omits("first-weg", "is now your basket");
}

#[test]
fn after_a_restart_play_opens_the_first_board_that_is_not_done() {
    let mut driver = Driver::new().instant();
    driver.click_each(&["Play", "b1"]);
    let mut driver = driver.restarted();
    driver.click("Play");
    driver.assert_says("take a toll");
}

#[test]
fn the_first_game_tells_each_idea_once_and_is_won_by_counting_one_lap() {
    let mut driver = newcomer();
    assert_eq!(opponent(&driver), Opponent::GUIDE);
    let mut told = Vec::new();
    loop {
        let idea = next_tip_or_turn(&mut driver);
        if let Some(idea) = idea {
            driver.frames(6);
            told.push(idea);
        }
        let position = driver.position();
        let gains = |pit| {
            let summary = MoveSummary::of(&position, pit).unwrap();
            summary.lap_count == 1 && (summary.moves_again() || summary.makes_weg())
        };
        match (idea, position.moves().max_by_key(|&pit| gains(pit))) {
            (None, None) => break,
            (None | Some(Idea::Opening), Some(pit)) => driver.click(&pit.to_string()),
            _ => driver.click("Got it"),
        }
    }
    assert_eq!(told[..2], [Idea::Opening, Idea::Weg]);
    assert!(!driver.get::<TipsSeen>().is_first_game(driver.game()));
    told.sort();
    assert!(told.is_sorted_by(|a, b| a < b), "{told:?}");
    let basics = [Idea::Relay, Idea::Capture, Idea::Loss, Idea::TurnEnd, Idea::Toll];
    assert!(basics.iter().all(|idea| told.contains(idea)), "{told:?}");
    driver.assert_says("You win!");
    assert!(!driver.game().is_helped_win());

    let mut driver = driver.restarted();
    driver.click("Next rival: Innkeeper");
    assert_eq!((opponent(&driver), next_tip_or_turn(&mut driver)), (Opponent::COMPANION, None));
    driver.assert_says("Coffee first");
}

#[test]
fn every_tip_fits() {
    for &idea in Idea::VARIANTS {
        let mut driver = newcomer();
        let tip = driver.get::<CurrentTip>().tip.unwrap();
        driver.app.world_mut().resource_mut::<CurrentTip>().tip = Some(Tip { idea, ..tip });
        driver.assert_fits();
        assert_eq!(visible_tip(&driver), Some(idea));
    }
}

#[test]
fn the_preview_is_explained_for_the_finger_and_the_keys() {
    let mut driver = newcomer();
    driver.frames(6);
    driver.tap("a1");
    driver.frames(3);
    driver.assert_says("up to the ring. Tap again to sow.");
    driver.press(Key::Tab);
    driver.frames(1);
    driver.assert_says("up to the ring. Press Enter to sow.");
    driver.assert_fits();
}

#[test]
fn the_guide_waits_for_a_tip_but_not_for_ever_and_a_restart_repeats_none() {
    let mut driver = newcomer();
    driver.frames(6);
    driver.click("a1");
    driver.frames(40);
    driver.assert_says("is now your basket");
    assert_eq!(driver.moves(), "a1");
    driver.until("the guide's move", |driver| driver.game().ply() == 2);

    let mut driver = driver.restarted();
    driver.act(PlayNextRival);
    assert_eq!((opponent(&driver), next_tip_or_turn(&mut driver)), (Opponent::GUIDE, None));
    driver.click("a1");
    assert_ne!(next_tip_or_turn(&mut driver), Some(Idea::Weg));
}

#[test]
fn in_the_first_game_a_preview_explains_a_relay_and_a_capture_from_ones_own_weg() {
    let mut driver = newcomer();
    let record = Record::new(sketch(Rules::default(), "b1:1 c1:1 e2:2 f3:5s c2:9 lead:0"));
    let game = Game::new(record, Controller::against(Opponent::GUIDE, Side::South));
    driver.act(StartGame(game));
    for (pit, tip) in [("b1", "A relay!"), ("e2", "from your own basket too")] {
        driver.tap(pit);
        driver.frames(3);
        driver.assert_says(tip);
        driver.assert_fits();
    }
}

#[test]
fn the_relays_tip_follows_a_move_only_if_it_was_not_read_in_the_preview() {
    for (reading_frames, follows) in [(1, true), (20, false)] {
        let mut driver = newcomer();
        let record = Record::new(sketch(Rules::default(), "b1:1 c1:1 e2:2 f3:5s c2:9 lead:0"));
        driver.act(StartGame(Game::new(record, Controller::against(Opponent::GUIDE, Side::South))));
        driver.app.world_mut().resource_mut::<TipsSeen>().ideas.insert(Idea::TurnEnd);
        driver.set_frame_time(Duration::from_millis(100));
        driver.tap("b1");
        driver.frames(reading_frames);
        driver.tap("b1");
        assert_eq!(next_tip_or_turn(&mut driver) == Some(Idea::Relay), follows);
    }
}

#[test]
fn skipping_ends_the_tips_and_before_a_move_it_dismisses_the_guide() {
    let mut driver = newcomer();
    driver.double_click("Skip tips");
    assert_eq!((opponent(&driver), driver.moves().as_str()), (Opponent::COMPANION, ""));

    let mut driver = newcomer();
    driver.click("a1");
    driver.frames(4);
    driver.click("Menu");
    driver.assert_fits();
    driver.click("Skip tips");
    assert_eq!((next_tip_or_turn(&mut driver), opponent(&driver)), (None, Opponent::GUIDE));
    assert!(!driver.restarted().get::<TipsSeen>().is_newcomer(&Results::default()));
}

#[test]
fn a_resignation_ends_the_tip_that_is_showing() {
    let mut driver = newcomer();
    driver.click("a1");
    assert_eq!(next_tip_or_turn(&mut driver), Some(Idea::Weg));
    driver.click_each(&["Menu", "Resign", "Resign"]);
    driver.frames(4);
    driver.assert_says("Review");
    assert_eq!(driver.view().annotations.explanation, Explanation::default());
}

#[test]
fn a_player_with_a_result_is_not_guided() {
    let mut driver = Driver::with_saves(3);
    driver.act(PlayNextRival);
    assert_ne!(opponent(&driver), Opponent::GUIDE);

    let mut driver = Driver::playing(ALMOST_WON);
    driver.act(PlayNextRival);
    assert_eq!(opponent(&driver), Opponent::GUIDE);
}

#[test]
fn stored_tips_stay_told() {
    let names = |tips: serde_json::Value| -> BTreeSet<String> {
        serde_json::from_value(tips["ideas"].clone()).unwrap()
    };
    let told = serde_json::json!(Driver::with_saves(4).get::<TipsSeen>());
    assert_eq!(names(told), names(released(4, DOCUMENT)));
}

#[test]
fn every_tip_is_true_of_what_has_just_happened_and_lights_nothing_of_the_guides() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(14);
    let mut seen = BTreeSet::new();
    for person in Side::BOTH.into_iter().cycle().take(60) {
        let record = Record::new(Position::start(Rules::default()));
        let controllers = Controller::against(Opponent::GUIDE, person);
        let mut session = Session::new(Game::new(record, controllers), MoveInput::OwnTurn);
        loop {
            let next = session.game.position().moves().choose(&mut rng);
            for &idea in Idea::VARIANTS {
                let Some(explanation) = idea.explanation(&session, person) else { continue };
                let position = session.game.position();
                assert!(is_true(idea, explanation, &session, person), "{idea:?} in {position}");
                seen.insert(idea);
            }
            let Some(pit) = next else { break };
            session.play(pit);
        }
    }
    assert_eq!(seen.len(), Idea::VARIANTS.len());
}

fn is_true(
    idea: Idea,
    Explanation { pits, .. }: Explanation,
    session: &Session,
    person: Side,
) -> bool {
    let position = session.game.position();
    let last = session.game.last_move();
    let ended = |mover, ending, half: Option<Side>| {
        let last = last.unwrap();
        let is_there =
            pits == PitSet::from_iter([last.last]) && half.is_none_or(|it| last.last.half() == it);
        last.mover() == mover && last.ending == Some(ending) && is_there
    };
    let all = |is_so: &dyn Fn(Pit) -> bool| pits.into_iter().all(is_so);
    match idea {
        Idea::Opening => {
            pits.len() == 2 && all(&|pit| pit.half() == person && pit.column() % 5 == 0)
        }
        Idea::Count => {
            Pit::all().all(|pit| position.seeds(pit) == 0 || position.weg(pit).is_some())
        }
        Idea::Weg => ended(person, Ending::NewWeg, None) && all(&|pit| position.seeds(pit) == 4),
        Idea::SafeWeg => ended(person, Ending::NewWeg, Some(!person)),
        Idea::Capture => ended(person, Ending::CaptureAndMoveAgain, Some(!person)),
        Idea::Loss => ended(!person, Ending::CaptureAndMoveAgain, Some(person)),
        Idea::TurnEnd => {
            ended(person, Ending::EmptyPit, None)
                || ended(person, Ending::WegOnOwnHalf, Some(person))
        }
        Idea::Relay => last.is_some_and(|it| it.lap_count > 1 && pits.is_empty()),
        Idea::Toll => all(&|pit| {
            position.weg(pit) == Some(person) && last.unwrap().steps().contains(&Step::Drop(pit))
        }),
        Idea::Threat => all(&|pit| {
            let mut replies = MoveSummary::all_for(position, !person);
            position.weg(pit) == Some(person)
                && replies.any(|it| it.steps().contains(&Step::Capture(pit)))
        }),
    }
}
