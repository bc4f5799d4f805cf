//! These tests check the stops file, so that a new stop is safe to add. The tests of
//! `examples/journey` check that each board teaches its idea.

use std::collections::HashSet;

use super::*;
use crate::ai::perfect::is_unbeatable;
use crate::ai::puzzles::short::PuzzleStatus;
use crate::ai::solver::{Budget, Solver};
use crate::rules::{Position, Side};
use crate::session::MAJORITY;

fn challenges() -> impl Iterator<Item = (&'static Stop, &'static Challenge)> {
    stops().iter().filter_map(|stop| Some((stop, stop.challenge()?)))
}

#[test]
fn each_stop_has_its_own_id_and_room_on_the_map() {
    assert_eq!(HashSet::<&str>::from_iter(stops().iter().map(|it| &*it.id)).len(), stops().len());
    for (index, Stop { id, at: [x, y], .. }) in stops().iter().enumerate() {
        assert!((0.5..=3.5).contains(x) && (0.5..=27.5).contains(y), "{id} is off the map");
        for Stop { id: other, at, .. } in &stops()[..index] {
            assert!((x - at[0]).hypot(y - at[1]) >= 0.85, "{id} crowds {other}");
        }
    }
}

#[test]
fn the_regions_come_in_order() {
    let regions = stops().chunk_by(|a, b| a.region == b.region).map(|it| it[0].region);
    assert_eq!(Vec::from_iter(regions), Region::ALL);
}

#[test]
fn the_first_ten_stops_each_teach_another_idea_under_the_default_rules() {
    let (first, rest) = stops().split_at(10);
    assert!(first.iter().all(|it| it.region == Region::RedSea && it.rules == Rules::default()));
    assert_eq!(HashSet::<StopIdea>::from_iter(first.iter().filter_map(|it| it.idea)).len(), 10);
    assert!(rest.iter().all(|it| it.region != Region::RedSea && it.idea.is_none()));
}

/// Saves refer to stops by id. A puzzle has more medals than a lesson, and a challenge the most.
#[test]
fn every_released_stop_keeps_its_medals_and_its_prize() {
    let lessons = "causeway caravan-yard escarpment peaks teff-fields";
    let puzzles = "boatyard sycamore ford reservoir";
    let challenges = "harbour salt-pans shore old-town wells terraces threshing-floor \
                      high-pasture highland-market looms kiln market-day quarry granary stelae \
                      fig-tree";
    let medals = |id| match stop(id).map(|it| it.task) {
        None => 0,
        Some(StopTask::Lesson(_)) => 1,
        Some(StopTask::Puzzle(_)) => 2,
        Some(StopTask::Challenge(_)) => 3,
    };
    for (ids, least) in [(lessons, 1), (puzzles, 2), (challenges, 3)] {
        ids.split(' ').for_each(|id| assert!(medals(id) >= least, "{id}"));
    }
    let last = |region| stops().iter().rfind(|it| it.region == region).unwrap().id.as_str();
    let with_prizes = [Region::Coast, Region::Adowa, Region::Aksum];
    assert_eq!(with_prizes.map(last), ["wells", "market-day", "stelae"]);
}

#[test]
fn nothing_is_played_before_it_is_taught() {
    let mut known = vec![Rules::default()];
    let mut knows_conquest = false;
    for stop in stops() {
        match stop.task {
            StopTask::Lesson(Topic::Rules) => known.push(stop.rules),
            StopTask::Lesson(Topic::Conquest) => knows_conquest = true,
            StopTask::Challenge(challenge) => {
                let territory = challenge.format.start(stop.rules).setup().territory;
                assert!(knows_conquest || territory.is_even(), "{}", stop.id);
            }
            StopTask::Puzzle(_) => {}
        }
        assert!(known.contains(&stop.rules), "{}", stop.id);
    }
}

#[test]
fn every_set_position_is_proved_winnable_and_is_not_decided_already() {
    let mut solver = Solver::new(16).unwrap();
    let mut proved = 0;
    for (Stop { id, .. }, challenge) in challenges() {
        let Format::SetPosition { position, margin } = challenge.format else { continue };
        let goal = match challenge.feat {
            Feat::Margin(more) => {
                assert!(more > margin, "{id}");
                more
            }
            _ => margin,
        };
        assert_eq!(position.turn(), Side::South, "{id}");
        let is_winnable =
            solver.can_secure(&position, Side::South, goal as i8, Budget::unlimited());
        assert_eq!(is_winnable, Some(true), "{id}");
        let score = position.score();
        assert!(Side::BOTH.iter().all(|&side| score.of(side).total() < MAJORITY), "{id}");
        proved += 1;
    }
    assert!(proved > 0);
}

#[test]
fn every_puzzle_has_one_right_first_move_which_leads_to_its_goal() {
    for Stop { id, task, .. } in stops() {
        let StopTask::Puzzle(puzzle) = task else { continue };
        let holds = |&pit: &_| !matches!(puzzle.status(&[pit]), PuzzleStatus::Missed { .. });
        assert_eq!(puzzle.position.turn(), Side::South, "{id}");
        assert!(puzzle.position.moves().len() >= 3, "{id}");
        assert_eq!(puzzle.position.moves().filter(holds).count(), 1, "{id}");
        assert_eq!(puzzle.status(&puzzle.solution()), PuzzleStatus::Solved, "{id}");
    }
}

#[test]
fn the_levels_lead_up_to_the_oracle_where_the_book_proves_a_win() {
    let summit = challenges().filter(|(stop, _)| stop.region == Region::Summit);
    let opponents = Vec::from_iter(summit.map(|(_, challenge)| challenge.opponent));
    assert_eq!(opponents, [3, 4, 5, 6].map(|it| Opponent::Level(it.try_into().unwrap())));
    assert!(is_unbeatable(stops().last().unwrap().record().unwrap().start(), Side::South));
}

#[test]
fn a_fault_in_the_file_is_named() {
    let fault = |task: &str| {
        let place = r#""id": "well", "region": "coast", "at": [1, 1], "rules": "selus""#;
        file::read(&format!(r#"[{{{place}, "task": {task}}}]"#)).unwrap_err()
    };
    let start = Position::start(Rules::default());
    let puzzle = format!(r#"{{"puzzle": {{"position": "{start}", "goal": "dance"}}}}"#);
    assert_eq!(fault(&puzzle), "well: `dance` is not a goal");
    assert!(fault(r#"{"puzzle": {"position": "1,2", "goal": "guard"}}"#).starts_with("well: "));
    assert!(fault(r#"{"game": {"opponent": 1}}"#).contains("missing field `feat`"));
}
