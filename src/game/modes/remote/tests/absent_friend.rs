//! Tests of what a player can do without their friend: withdraw, nudge, claim, and ask for another game.

use serde_json::{Value, json};

use super::live::{invited, playing};
use super::mock_server::*;
use crate::game::modes::remote::FriendMenu;
use crate::game::tests::{Driver, GAME};
use crate::game::view::GoHome;

/// Adds more changes to those for a snapshot.
fn with(mut changes: Value, more: Value) -> Value {
    changes.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    changes
}

fn away() -> Value {
    json!({ "seats.north.online": false })
}

#[test]
fn a_takeback_is_withdrawn_where_the_server_allows_it() {
    let mut ann = playing("a1 a3");
    let offer = takeback_offer("south", 0, false);
    ann.answer(snapshot("south", "a1 a3", offer.clone()));
    ann.assert_omits("never-mind", "Never mind");
    ann.answer(snapshot("south", "a1 a3", with(offer, json!({ "can_withdraw": true }))));
    ann.assert_fits();
    ann.double_click("Never mind");
    let request = json!({ "game": 1, "kind": "takeback", "ply": 0, "version": 4 });
    assert_eq!(ann.answer(snapshot("south", "a1 a3", AS_IS)), ("/withdraw".into(), request));
    assert_eq!(ann.next_call().body, None);
    assert!(ann.can_play());
}

#[test]
fn an_absent_friend_is_nudged_on_their_turn_and_in_the_end_loses_the_game() {
    let mut ann = playing("a1");
    ann.answer(snapshot("south", "a1", away()));
    ann.assert_omits("claim-later", "you can claim");
    ann.answer(snapshot("south", "a1", with(away(), json!({ "claim_days": 14 }))));
    ann.assert_says("Bob is away. After 14 days you can claim the win.");
    ann.assert_fits();
    ann.assert_omits("claim", "Claim the win");
    ann.click("Nudge");
    assert_eq!(ann.exported(), format!("Your turn in our game of Selus: {INVITE}"));

    ann.answer(snapshot("south", "a1", with(away(), json!({ "can_claim": true }))));
    ann.assert_says("Bob has been away for 14 days or more.");
    ann.assert_primary_in_sight();
    ann.click("Claim the win");
    let claimed = with(away(), json!({ "resigned": "north", "is_claimed": true, "version": 4 }));
    let sent = ann.answer(snapshot("south", "a1", claimed));
    assert_eq!(sent, ("/claim".into(), json!({ "game": 1, "version": 3 })));
    ann.catch_up();
    ann.assert_shows("You win! Bob was away too long.");
    ann.assert_says("The win was claimed after 14 days with no move.");
    ann.assert_fits();
}

#[test]
fn the_title_screen_says_that_a_win_can_be_claimed() {
    let mut ann = playing("a1");
    ann.answer(snapshot("south", "a1", with(away(), json!({ "can_claim": true }))));
    assert!(ann.game().waits_for_you());
    ann.restarted().assert_says("Bob. Claim the win");
}

#[test]
fn a_newcomer_is_offered_the_guide_before_they_invite_a_friend() {
    let mut ann = Driver::new().instant();
    ann.act(FriendMenu);
    ann.assert_fits();
    ann.click("Quick guide");
    ann.assert_says("Skip");
}

#[test]
fn a_claim_is_dropped_if_the_friend_has_come_back() {
    let mut ann = playing("a1");
    ann.answer(snapshot("south", "a1", with(away(), json!({ "can_claim": true }))));
    ann.click("Claim the win");
    ann.refuse(409, "a game can be claimed only after 14 days away");
    ann.answer(snapshot("south", "a1", AS_IS));
    assert_eq!(ann.next_call().body, None);
    ann.assert_omits("nudge", "Nudge");
}

#[test]
fn past_friends_are_listed_with_their_standing_and_one_tap_asks_for_another_game() {
    let standing = with(away(), json!({ "seats.south.wins": 2 }));
    let mut ann = playing(GAME);
    ann.answer(snapshot("south", GAME, standing.clone()));
    ann.act(GoHome);
    let mut ann = ann.restarted();
    ann.answer(snapshot("south", GAME, standing.clone()));
    ann.choose("Play a friend");
    ann.assert_says("Bob. You have won more games. 2–1");
    ann.assert_fits();

    ann.choose("Bob");
    let offered = with(with(standing, rematch_offer("south")), json!({ "can_withdraw": true }));
    let (path, _) = ann.answer(snapshot("south", GAME, offered));
    assert_eq!(path, "/rematch");
    ann.catch_up();
    ann.assert_shows("Waiting for Bob");
    ann.assert_primary_in_sight();
    ann.act(GoHome);
    ann.click("Bob. Rematch asked");
    ann.catch_up();
    ann.click("Nudge");
    assert!(ann.exported().ends_with(&format!("rematch: {INVITE}")));
    ann.click("Never mind");
    assert_eq!(ann.respond(LOST).0, "/withdraw");
}

#[test]
fn a_rematch_that_begins_on_the_friends_turn_is_listed_as_theirs() {
    let mut ann = playing(GAME);
    ann.act(GoHome);
    ann.answer(snapshot(
        "north",
        "",
        json!({ "game": 2, "seats.south.name": "Bob", "seats.north.name": "Ann" }),
    ));
    ann.assert_says("Bob. Their turn");
}

#[test]
fn a_saved_standing_and_a_withdrawal_that_was_waiting_open_whole() {
    let mut ann = Driver::with_saves(12);
    assert_eq!(ann.respond(LOST).0, "/withdraw");
    ann.choose("Play a friend");
    ann.assert_says("Bob. Rematch asked. 3–1");
}

#[test]
fn a_finished_live_game_has_its_review_and_its_picture() {
    let mut ann = playing(GAME).with_immediate_ai();
    ann.click("Review");
    ann.until("the review", |ann| ann.screen().contains("Story of the game"));

    let mut bob = invited();
    bob.click("Join");
    bob.answer(snapshot("north", GAME, AS_IS));
    bob.catch_up();
    bob.choose("Share");
    bob.assert_says("Send picture");
    bob.click("Copy link");
    let caption = bob.exported();
    assert!(caption.starts_with("I won 29–25 at Selus!") && !caption.contains("Ann"), "{caption}");
}
