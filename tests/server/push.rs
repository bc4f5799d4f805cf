//! These tests follow notifications to a stand-in for a push service.
//!
//! To show that something is not sent, a test has something else sent later, and finds that first.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use serde_json::{Value, json};
use tempfile::TempDir;
use web_push_native::jwt_simple::algorithms::{ECDSAP256PublicKeyLike, ES256PublicKey};
use web_push_native::jwt_simple::claims::NoCustomClaims;

use crate::support::{Cluster, Player, Push, PushService, wait_until};

async fn start() -> (Cluster, PushService) {
    let folder = TempDir::new().unwrap();
    let service = PushService::start(folder.path()).await;
    (Cluster::in_folder(folder, None, &["--push-host", &service.host]).await, service)
}

/// Has a game of its own make a notification, and checks that no other comes before it.
async fn assert_nothing_more(cluster: &Cluster, service: &mut PushService) {
    let [south, north] = cluster.pair(&[]).await;
    north.post("subscribe", service.subscription("/201", "en")).await.snapshot();
    south.play(0, "a1").await.snapshot();
    assert_eq!(service.next().await.message["code"], json!(south.code));
}

fn assert_signed_with(push: &Push, public_key: &str) {
    let header = push.headers["authorization"].to_str().unwrap();
    let (token, key) = header.strip_prefix("vapid t=").unwrap().split_once(", k=").unwrap();
    assert_eq!(key, public_key);
    let key = ES256PublicKey::from_bytes(&BASE64_URL_SAFE_NO_PAD.decode(key).unwrap()).unwrap();
    let claims = key.verify_token::<NoCustomClaims>(token, None).unwrap();
    assert!(claims.subject.unwrap().starts_with("http://127.0.0.1:"));
}

#[tokio::test]
async fn an_absent_player_is_told_each_kind_of_news_once_in_their_language() {
    let (cluster, mut service) = start().await;
    let south = cluster.host().await;
    let before = south.fetch().await;
    for language in ["ru", "en", "en"] {
        let after = south.post("subscribe", service.subscription("/201", language)).await;
        assert_eq!(after.snapshot(), before);
    }
    let north = Player::visitor(cluster.second_client(), south.code);
    north.join().await.snapshot();
    let first = service.next().await;
    let expected = json!({"code": south.code, "title": "Boris", "body": "Has joined your game.", "lang": "en"});
    assert_eq!(first.message, expected);
    assert_signed_with(&first, &before.push_key.unwrap());
    assert!(!format!("{:?}", first.headers).contains(&south.code.to_string()));

    let mut assert_told = async |action, body: Value, text: &str| {
        // The request is repeated on another node, as after a lost answer.
        for player in [north.clone(), north.via(cluster.first_client())] {
            player.post(action, body.clone()).await.snapshot();
        }
        let push = service.next().await;
        assert_eq!(push.message["body"], text);
        assert_eq!(push.headers["topic"], first.headers["topic"]);
    };
    south.play(0, "a1").await.snapshot();
    assert_told("moves", json!({"game": 1, "ply": 1, "pit": "a3"}), "It’s your turn.").await;
    assert_told("takeback", json!({"game": 1, "ply": 1}), "Asks to take a move back.").await;
    assert_told("resign", json!({"game": 1}), "The game is over. See how it ended!").await;
    assert_told("rematch", json!({"game": 1}), "Wants a rematch.").await;

    north.post("subscribe", service.subscription("/201", "ru")).await.snapshot();
    south.post_for_first_game("rematch").await.snapshot();
    let expected =
        json!({"code": south.code, "title": "Abeba", "body": "Реванш начался.", "lang": "ru"});
    assert_eq!(service.next().await.message, expected);
    assert_nothing_more(&cluster, &mut service).await;
}

#[tokio::test]
async fn a_player_who_looks_at_the_game_is_not_told_but_one_whose_page_is_hidden_is() {
    let (cluster, mut service) = start().await;
    for query in ["", "?hidden=true"] {
        let [south, north] = cluster.pair(&[]).await;
        north.post("subscribe", service.subscription("/201", "en")).await.snapshot();
        let poll = north.poll().await;
        south.play(0, "a1").await.snapshot();
        poll.await.unwrap();
        north.client.get(&north.path(query)).await.snapshot();
        if !query.is_empty() {
            assert_eq!(service.next().await.message["code"], json!(north.code));
        }
    }
}

#[tokio::test]
async fn a_phrase_and_an_offer_that_is_withdrawn_at_once_tell_nothing() {
    let (cluster, mut service) = start().await;
    let [south, north] = cluster.pair(&[]).await;
    south.post_for_first_game("resign").await.snapshot();
    north.post("subscribe", service.subscription("/201", "en")).await.snapshot();
    south.post_for_first_game("rematch").await.snapshot();
    south.post("withdraw", json!({"game": 1, "kind": "rematch"})).await.snapshot();
    south.post("say", json!({"phrase": "thanks", "after": 0})).await.snapshot();
    assert_nothing_more(&cluster, &mut service).await;
}

#[tokio::test]
async fn the_end_is_told_despite_an_offer_that_is_withdrawn_and_a_restart() {
    let (mut cluster, mut service) = start().await;
    let [south, north] = cluster.pair(&[]).await;
    north.post("subscribe", service.subscription("/201", "en")).await.snapshot();
    south.post_for_first_game("resign").await.snapshot();
    south.post_for_first_game("rematch").await.snapshot();
    south.post("withdraw", json!({"game": 1, "kind": "rematch"})).await.snapshot();
    cluster.restart();
    assert_eq!(service.next().await.message["body"], "The game is over. See how it ended!");
    assert_nothing_more(&cluster, &mut service).await;
}

#[tokio::test]
async fn a_subscription_that_has_gone_is_dropped_and_no_redirect_or_stall_holds_the_game_up() {
    let (cluster, mut service) = start().await;
    let [south, north] = cluster.pair(&[]).await;
    for path in ["/500", "/410", "/307", "/stall"] {
        north.post("subscribe", service.subscription(path, "en")).await.snapshot();
    }
    south.play(0, "a1").await.snapshot();
    let mut paths =
        [service.next().await, service.next().await, service.next().await].map(|it| it.path);
    paths.sort();
    assert_eq!(paths, ["/307", "/410", "/stall"], "the oldest of four is dropped");

    north.play(1, "a3").await.snapshot();
    assert!(!cluster.log().contains("deadline"), "the stalled request is still under way");
    wait_until(async || !cluster.stored(south.code).await.contains("/410\"")).await;
    assert!(cluster.stored(south.code).await.contains("/307\""));
    assert_nothing_more(&cluster, &mut service).await;
    assert!(cluster.log().contains("a notification was not sent: its push service answered 307"));
    assert!(!cluster.log().contains(&service.host));
}

#[tokio::test]
async fn a_bad_subscription_is_refused_with_its_cause() {
    let (cluster, service) = start().await;
    let host = cluster.host().await;
    let good = service.subscription("/201", "en");
    let own_address = host.client.address().await;
    for (pointer, value, cause) in [
        ("/endpoint", format!("http://{}/201", service.host), "https://"),
        ("/endpoint", format!("https://{own_address}/"), "no push service"),
        ("/keys/p256dh", "AAAA".to_owned(), "P-256"),
        ("/keys/auth", "AAAA".to_owned(), "16 bytes"),
        ("/keys/auth", "ሰ".repeat(22), "16 bytes"),
    ] {
        let mut bad = good.clone();
        *bad.pointer_mut(pointer).unwrap() = value.into();
        host.post("subscribe", bad).await.assert_refused(400, cause);
    }
    let visitor = Player::visitor(cluster.second_client(), host.code);
    visitor.post("subscribe", good).await.assert_refused(403, "no seat");
    assert_eq!(visitor.fetch().await.push_key, None);
    assert!(!cluster.stored(host.code).await.contains("endpoint"));
}

#[tokio::test]
async fn every_node_has_the_same_key_and_keeps_it() {
    let mut cluster = Cluster::start().await;
    let [south, north] = cluster.pair(&[]).await;
    let key = south.fetch().await.push_key.unwrap();
    cluster.restart();
    assert_eq!(north.fetch().await.push_key.unwrap(), key);
    assert_ne!(Cluster::start().await.host().await.fetch().await.push_key.unwrap(), key);
}
