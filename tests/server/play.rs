//! These tests create a game, join it and play it to the end.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use selus::internal::live::{
    GAMES_PATH, MatchKind, MoveRequest, NewGameRequest, PlayerAction, SeatToken, SideChoice,
};
use selus::rules::{Rules, Side};
use serde_json::{Value, json};

use crate::support::{Cluster, Player, new_game};

#[tokio::test]
async fn a_snapshot_has_the_fields_of_the_api() {
    let cluster = Cluster::start().await;
    let host = cluster.host().await;
    let answer: Value = serde_json::from_str(&host.client.get(&host.path("")).await.body).unwrap();
    let expected = json!({
        "code": host.code, "version": 1, "game": 1, "you": "south", "rules": "selus", "moves": [],
        "position": "3,3,3,3,3,3/3,3,3,3,3,3/3,3,3,3,3,3 0-0 s sn 0",
        "seats": {"south": {"name": "Abeba", "online": true, "wins": 0, "said": null}, "north": null},
        "resigned": null, "offer": null, "takebacks": 0, "push_key": answer["push_key"].as_str().unwrap(),
        "claim_days": 14,
    });
    assert_eq!(answer, expected);
}

#[tokio::test]
async fn every_rule_set_and_a_match_are_played_to_the_end() {
    let cluster = Cluster::start().await;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(7);
    let conquest = (Rules::default(), Some(MatchKind::Conquest));
    for (rules, match_kind) in Rules::all().map(|rules| (rules, None)).chain([conquest]) {
        let request = NewGameRequest {
            rules,
            match_kind,
            start: None,
            side: SideChoice::South,
            name: Default::default(),
        };
        let players = cluster.pair_for(json!(request)).await;
        let mut record = request.config().new_record().unwrap();
        while let Some(pit) = record.position().moves().choose(&mut rng) {
            let mover = &players[record.position().turn() as usize];
            let ply = record.moves().len();
            let action = PlayerAction::Move(MoveRequest { game: 1, ply, pit, takebacks: Some(0) });
            let snapshot = mover.post(action.path(), action.body()).await.snapshot();
            record.push(pit).unwrap();
            assert_eq!(snapshot.position, record.position().to_string());
        }
        assert_eq!(record.rounds().count() > 1, match_kind.is_some());
        for player in &players {
            assert_eq!(player.fetch().await.record().unwrap(), record);
            player.play(record.moves().len(), "a1").await.assert_refused(400, "the game is over");
        }
    }
}

#[tokio::test]
async fn the_creator_gets_the_side_that_they_ask_for() {
    let cluster = Cluster::with(&["--games-per-hour", "0"]).await;
    let request = |side| json!({"rules": "selus", "side": side, "name": ""});
    let [host, guest] = cluster.pair_for(request("north")).await;
    assert_eq!(host.fetch().await.you, Some(Side::North));
    assert_eq!(guest.fetch().await.you, Some(Side::South));

    let mut drawn = HashSet::new();
    for _ in 0..40 {
        drawn
            .insert(Player::create(cluster.first_client(), request("lot")).await.fetch().await.you);
    }
    assert_eq!(drawn, Side::BOTH.map(Some).into());
}

#[tokio::test]
async fn the_same_token_makes_one_game() {
    let cluster = Cluster::start().await;
    let token = SeatToken::new(1);
    let [first_client, second_client] =
        [cluster.first_client(), cluster.second_client()].map(|client| client.with_token(&token));
    let (first, second) = tokio::join!(
        first_client.post(GAMES_PATH, new_game()),
        second_client.post(GAMES_PATH, new_game())
    );
    assert_eq!(first.snapshot(), second.snapshot());
    assert_eq!(first_client.post(GAMES_PATH, new_game()).await.snapshot(), first.snapshot());
}

#[tokio::test]
async fn the_creator_may_move_before_anyone_joins() {
    let cluster = Cluster::start().await;
    let host = cluster.host().await;
    host.play(0, "a1").await.snapshot();
    host.play(1, "f3").await.assert_refused(403, "not your turn");
    let guest = Player::visitor(cluster.second_client(), host.code);
    assert_eq!(guest.join().await.snapshot().moves.len(), 1);
}

#[tokio::test]
async fn a_code_is_read_in_any_case_and_with_gaps() {
    let cluster = Cluster::start().await;
    let code = cluster.host().await.code;
    let lower = code.to_string().to_lowercase();
    for gap in ["-", "%20"] {
        let path = format!("{GAMES_PATH}/{}{gap}{}", &lower[..4], &lower[4..]);
        assert_eq!(cluster.second_client().get(&path).await.snapshot().code, code);
    }
}

#[tokio::test]
async fn a_name_stays_the_text_that_it_was() {
    let cluster = Cluster::start().await;
    for name in ["<img src=x onerror=alert(1)>", "'); DROP TABLE games; --", "\"] \\ ሰሉስ 👩‍🌾 $1"]
    {
        let request = json!({"rules": "selus", "side": "south", "name": name});
        let host = Player::create(cluster.first_client(), request).await;
        let reply = cluster.second_client().get(&host.path("")).await;
        assert_eq!(reply.snapshot().seats.south.unwrap().name.as_str(), name);
        assert_eq!(reply.header("content-type"), "application/json");
        assert_eq!(reply.header("x-content-type-options"), "nosniff");
    }
}

#[tokio::test]
async fn a_phrase_is_said_once_however_often_it_is_sent() {
    let cluster = Cluster::start().await;
    let [south, north] = cluster.pair(&[]).await;
    let say = |phrase, after| south.post("say", json!({"phrase": phrase, "after": after}));
    let poll = north.poll().await;
    say("hello", 0).await.snapshot();
    let heard = poll.await.unwrap().seats.south.unwrap().said;
    assert_eq!(json!(heard), json!({"phrase": "hello", "count": 1}));

    let second = say("good-luck", 1).await.snapshot();
    assert_eq!(json!(second.seats)["south"]["said"], json!({"phrase": "good-luck", "count": 2}));
    assert_eq!(say("hello", 0).await.snapshot(), second);
    assert_eq!(say("good-luck", 1).await.snapshot(), second);
}
