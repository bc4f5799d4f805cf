//! These tests check what a player may do without their friend: withdraw an offer, and claim a game.

use selus::rules::Side;
use serde_json::json;

use crate::support::{Cluster, DAY, HOUR};

#[tokio::test]
async fn an_offer_that_is_withdrawn_cannot_be_accepted() {
    let cluster = Cluster::start().await;
    let [south, north] = cluster.pair(&["a1"]).await;
    let offered = south.post("takeback", json!({"game": 1, "ply": 0})).await.snapshot();
    assert!(offered.can_withdraw && !north.fetch().await.can_withdraw);
    let offer = json!({"game": 1, "kind": "takeback", "ply": 0, "version": offered.version});
    assert_eq!(north.post("withdraw", offer.clone()).await.snapshot().offer, offered.offer);
    for _ in 0..2 {
        let withdrawn = south.post("withdraw", offer.clone()).await.snapshot();
        assert_eq!((withdrawn.offer, withdrawn.version), (None, offered.version + 1));
    }
    let acceptance = json!({"game": 1, "ply": 0, "version": offered.version});
    north.post("takeback", acceptance).await.assert_refused(409, "stale");
}

#[tokio::test]
async fn a_declined_offer_cannot_be_withdrawn_and_can_be_made_again_the_next_day() {
    let cluster = Cluster::start().await;
    let [south, north] = cluster.pair(&[]).await;
    let offer = json!({"game": 1, "kind": "rematch"});
    south.post_for_first_game("resign").await.snapshot();
    south.post_for_first_game("rematch").await.snapshot();
    north.post("decline", offer.clone()).await.snapshot();
    cluster.age(south.code, DAY - HOUR).await;
    south.post("withdraw", offer).await.snapshot();
    assert!(south.post_for_first_game("rematch").await.snapshot().offer.unwrap().declined);

    cluster.age(south.code, HOUR).await;
    assert_eq!(south.fetch().await.offer, None);
    south.post_for_first_game("rematch").await.snapshot();
    assert_eq!(north.post_for_first_game("rematch").await.snapshot().game, 2);
}

#[tokio::test]
async fn a_game_is_claimed_after_the_friend_has_been_to_move_and_away_for_14_days() {
    let cluster = Cluster::start().await;
    let [south, north] = cluster.pair(&[]).await;
    let assert_too_early = async || {
        assert!(!south.fetch().await.can_claim);
        south.post_for_first_game("claim").await.assert_refused(409, "after 14 days");
    };
    // Neither the days before the move count, nor those before the friend's last look.
    cluster.age(south.code, DAY * 20).await;
    assert_too_early().await;
    south.play(0, "a1").await.snapshot();
    cluster.age(south.code, DAY * 13).await;
    assert_too_early().await;
    north.fetch().await;
    cluster.age(south.code, DAY * 14 - HOUR).await;
    assert_too_early().await;

    cluster.age(south.code, HOUR).await;
    assert!(south.fetch().await.can_claim);
    for _ in 0..2 {
        let claimed = south.post_for_first_game("claim").await.snapshot();
        assert_eq!((claimed.resigned, claimed.is_claimed), (Some(Side::North), true));
    }
    north.post_for_first_game("claim").await.assert_refused(409, "over");
    north.post_for_first_game("rematch").await.snapshot();
    let next = south.post_for_first_game("rematch").await.snapshot();
    assert_eq!((next.seats.north.unwrap().wins, next.is_claimed), (1, false));
}

#[tokio::test]
async fn a_rematch_that_is_accepted_late_cannot_be_claimed_at_once() {
    let cluster = Cluster::start().await;
    let [south, north] = cluster.pair(&[]).await;
    north.post_for_first_game("resign").await.snapshot();
    north.post_for_first_game("rematch").await.snapshot();
    cluster.age(south.code, DAY * 20).await;
    let rematch = south.post_for_first_game("rematch").await.snapshot();
    assert_eq!((rematch.you, rematch.can_claim), (Some(Side::North), false));
}
