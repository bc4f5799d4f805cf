//! A session through whole turns, and a game through its saved form.

use serde_json::{Value, json};

use super::*;
use crate::ai::advisor::{self, Hint, Question, Reason};
use crate::ai::opponent::Opponent;
use crate::record::{Record, read_text};
use crate::rules::Side::{North, South};

/// North wins it with its last move, 29 to 25.
pub const GAME: &str = "f1 a3 e1 f3 f2 f1 b2 e2 e3 b1 a3 e2 d3 c1 f3 f1 a2 a1 b2 e2 e3 c1 d3";
/// The first round of a match. South wins it, 32 to 22.
pub const ROUND: &str = "#v=2&match=conquest&moves=\
    a1a3f2e3e1f1e2a3f1c1f2d3c3e1a3f2a2a1e3e1d3b1c3f2b2c1a3d2a2b2e3d3c3";

fn pit(name: &str) -> Pit {
    name.parse().unwrap()
}

pub fn record(text: &str) -> Record {
    read_text(text).unwrap().record
}

fn between_friends(text: &str) -> Session {
    Session::new(Game::new(record(text), Controller::FRIENDS), MoveInput::OwnTurn)
}

fn against_computer(text: &str) -> Session {
    let mut session = between_friends(text);
    session.game.set_opponent(Opponent::GUIDE, South);
    session
}

fn by_link(text: &str) -> Session {
    let kind = GameKind::by_link(LinkState { site: "site".into(), ..Default::default() });
    let game = Game::remote(GameId(7), kind, record(text), Some(South), "2027.01.01");
    Session::new(game, MoveInput::OwnTurn)
}

fn play_last_move_again(session: &mut Session) {
    let last = session.game.length() - 1;
    session.jump(last);
    session.play(session.game.record.moves()[last]);
}

#[test]
fn a_game_that_is_played_out_is_counted_and_then_announced() {
    let mut session = between_friends(GAME);
    assert_eq!(session.phase(), TurnPhase::Over { is_counted: false });
    play_last_move_again(&mut session);
    assert_eq!((session.phase(), session.needs_count()), (TurnPhase::Ending, true));
    session.start_count();
    assert_eq!((session.phase(), session.needs_count()), (TurnPhase::Counting, false));
    session.announce_result();
    assert_eq!(session.phase(), TurnPhase::Over { is_counted: true });
    assert!(!session.try_pit(pit("a1")));
    assert_eq!(session.refusal, Some((pit("a1"), IllegalMove::GameOver)));

    assert!(session.undo());
    assert_eq!((session.phase(), session.refusal), (TurnPhase::Choosing, None));
}

#[test]
fn the_end_of_a_round_stays_until_the_next_is_dealt() {
    let mut session = between_friends(ROUND);
    play_last_move_again(&mut session);
    assert!(session.shown().is_over() && session.playable().is_empty());
    assert_eq!((session.round(), session.conquest().unwrap().rounds_won(South)), (0, 0));
    session.announce_result();
    assert_eq!(session.conquest().unwrap().rounds_won(South), 1);
    session.deal();
    assert_eq!((session.round(), session.phase()), (1, TurnPhase::Choosing));
    assert_eq!(session.playable(), session.game.position().moves());
}

#[test]
fn a_script_goes_on_in_the_next_round() {
    let mut session = between_friends(ROUND);
    play_last_move_again(&mut session);
    let first = session.game.position().moves().next().unwrap();
    session.demonstrate([first]);
    assert_eq!(session.phase().planned(), None);
    session.deal();
    assert_eq!(session.phase().planned(), Some(first));
}

#[test]
fn a_person_can_move_only_while_the_turn_is_theirs_to_choose() {
    let mut session = against_computer("a1 f3");
    let moves = session.game.position().moves();
    let first = moves.clone().next();
    assert_eq!(session.playable(), moves);
    session.hold_for_coach(first);
    assert!(session.playable().is_empty());
    session.hold_for_coach(None);
    session.input = MoveInput::Closed;
    assert!(session.playable().is_empty());

    let mut session = against_computer("a1");
    assert!(session.playable().is_empty());
    session.input = MoveInput::AnyTurn;
    assert!(session.try_pit(pit("f3")));
}

#[test]
fn a_script_plans_one_move_at_a_time_and_marks_its_what_ifs() {
    let mut session = between_friends("f1");
    session.demonstrate([pit("a3")]);
    session.demonstrate_what_if([pit("e1")]);
    assert_eq!(session.phase(), TurnPhase::Planned(pit("a3")));
    assert!(!session.shows_what_if(false));
    session.play(pit("a3"));
    assert_eq!(session.phase(), TurnPhase::Planned(pit("e1")));
    assert_eq!([true, false].map(|is_sowing| session.shows_what_if(is_sowing)), [false, true]);
    session.seek(1);
    assert_eq!((session.phase(), session.shows_what_if(false)), (TurnPhase::Choosing, false));
}

#[test]
fn a_hint_tells_its_idea_first_and_lasts_one_turn() {
    let mut session = between_friends("f1");
    let value = advisor::Value { margin: 0, exact: false };
    let hint = Hint { pit: pit("a3"), value, reason: Reason::LeavesNoCapture };
    session.ask_hint(true);
    assert_eq!(session.question(), Some(Question::Hint { position: *session.shown() }));
    session.accept(&advisor::Answer::Hint(hint));
    assert_eq!((session.hint, session.question()), (HintState::Idea(hint), None));
    session.ask_hint(true);
    assert_eq!(session.hint, HintState::Given(hint));
    session.play(hint.pit);
    assert_eq!(session.hint, HintState::Unasked);
}

#[test]
fn undo_takes_back_a_resignation_and_then_the_persons_last_choice() {
    let mut session = against_computer("f1 a3 e1 f3");
    session.resign();
    assert_eq!((session.phase(), session.game.record.winner()), (TurnPhase::Ending, Some(North)));
    assert!(!session.needs_count());
    assert!(session.undo());
    assert_eq!((session.game.ply(), session.game.is_over()), (4, false));
    assert!(session.undo());
    assert_eq!((session.game.ply(), session.game.redo_target()), (2, Some(4)));
}

#[test]
fn a_move_by_link_can_be_undone_until_it_is_sent() {
    let mut session = by_link("f1");
    assert!(session.undo());
    assert_eq!(session.game.length(), 0);
    session.play(pit("a1"));
    assert!(session.game.is_due_to_be_sent());
    session.game.note_shared();
    assert!(!session.undo() && !session.game.waits_for_you());
}

#[test]
fn a_remote_friends_moves_and_resignation_are_shown_in_order() {
    let mut session = by_link("f1");
    let mut newer = session.game.clone();
    newer.take_record(record("f1 a3"));
    session.update_game(newer);
    assert_eq!((session.game.ply(), session.controller()), (1, Some(Controller::Remote)));
    session.show_next_move();
    assert_eq!(session.controller(), Some(Controller::Person));

    let unresigned = session.game.clone();
    let mut resigned = unresigned.clone();
    resigned.record.resign(North);
    session.update_game(resigned);
    assert_eq!(session.phase(), TurnPhase::Ending);
    session.update_game(unresigned);
    assert_eq!(session.phase(), TurnPhase::Choosing);
}

#[test]
fn a_warning_is_help_only_if_it_is_followed() {
    for (played, is_help) in [("a1", false), ("f1", true)] {
        let mut session = against_computer("#v=2");
        session.game.warn_against(pit("a1"));
        assert!(!session.game.is_past_warning());
        session.play(pit(played));
        assert!(session.game.is_past_warning());
        assert_eq!(session.game.drop_warning(), is_help);
    }
}

#[test]
fn players_swap_sides_in_a_series_and_against_a_remote_friend() {
    let south_after = |game: &Game| game.next_game("2027.01.02").name(South).map(str::to_owned);
    let mut game = between_friends(&format!("[South \"Ann\"] [North \"Bob\"] {GAME}")).game;
    assert_eq!((south_after(&game), game.next_game_id()), (Some("Ann".into()), None));
    game.series = Some(Series::First);
    assert_eq!(south_after(&game), Some("Bob".into()));
    assert_eq!(game.next_game_id(), Some(game.id.second_game()));

    let mut game = by_link(GAME).game;
    game.note_shared();
    let next = game.next_game("2027.01.02");
    assert_eq!((next.own_side(), next.record.tag("Date")), (Some(North), Some("2027.01.02")));
    assert_eq!(next.link_state(), Some(&LinkState { site: "site".into(), ..Default::default() }));
}

#[test]
fn every_kind_of_saved_game_is_written_as_it_was_read() {
    let mut kinds = std::collections::HashSet::new();
    let saves = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saves")).unwrap();
    let sets = saves.filter_map(|set| std::fs::read_dir(set.unwrap().path()).ok());
    for file in sets.flatten().map(|file| std::fs::read(file.unwrap().path()).unwrap()) {
        let document: Value = serde_json::from_slice(&file).unwrap();
        let stored = &document["data"]["game"];
        if document["version"] == 2 && stored.is_object() {
            let game: Game = serde_json::from_value(stored.clone()).unwrap();
            for (field, value) in stored.as_object().unwrap() {
                assert_eq!(json!(game)[field], *value, "{field}");
            }
            kinds.insert(std::mem::discriminant(&game.kind));
        }
    }
    assert_eq!(kinds.len(), 4);
}
