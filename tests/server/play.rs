//! Making a game, joining it and playing it out.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use selus::live::{Action, GAMES, MatchKind, Move, NewGame, SideWish, Token};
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
        "resigned": null, "offer": null, "takebacks": 0,
    });
    assert_eq!(answer, expected);
}

#[tokio::test]
async fn every_rule_set_and_a_match_are_played_to_the_end() {
    let cluster = Cluster::start().await;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(7);
    let conquest = (Rules::default(), Some(MatchKind::Conquest));
    for (rules, match_kind) in Rules::all().map(|rules| (rules, None)).chain([conquest]) {
        let wish = NewGame { rules, match_kind, side: SideWish::South, name: Default::default() };
        let players = cluster.pair_for(json!(wish)).await;
        let mut record = wish.terms().record().unwrap();
        while let Some(pit) = record.position().moves().choose(&mut rng) {
            let mover = &players[record.position().turn() as usize];
            let ply = record.moves().len();
            let action = Action::Move(Move { game: 1, ply, pit, takebacks: Some(0) });
            let snapshot = mover.post(action.path(), action.body()).await.snapshot();
            record.push(pit).unwrap();
            assert_eq!(snapshot.position, record.position().to_string());
        }
        assert_eq!(record.rounds().count() > 1, match_kind.is_some());
        for player in &players {
            assert_eq!(player.look().await.record().unwrap(), record);
            player.play(record.moves().len(), "a1").await.assert_refused(400, "the game is over");
        }
    }
}

#[tokio::test]
async fn the_maker_gets_the_side_that_they_ask_for() {
    let cluster = Cluster::with(&["--games-per-hour", "0"]).await;
    let wish = |side| json!({"rules": "selus", "side": side, "name": ""});
    let [host, guest] = cluster.pair_for(wish("north")).await;
    assert_eq!(host.look().await.you, Some(Side::North));
    assert_eq!(guest.look().await.you, Some(Side::South));

    let mut drawn = HashSet::new();
    for _ in 0..40 {
        drawn.insert(Player::making(cluster.here(), wish("lot")).await.look().await.you);
    }
    assert_eq!(drawn, Side::BOTH.map(Some).into());
}

#[tokio::test]
async fn the_same_token_makes_one_game() {
    let cluster = Cluster::start().await;
    let token = Token::new(1);
    let [here, there] = [cluster.here(), cluster.there()].map(|client| client.with_token(&token));
    let (first, second) = tokio::join!(here.post(GAMES, new_game()), there.post(GAMES, new_game()));
    assert_eq!(first.snapshot(), second.snapshot());
    assert_eq!(here.post(GAMES, new_game()).await.snapshot(), first.snapshot());
}

#[tokio::test]
async fn the_maker_may_move_before_anyone_joins() {
    let cluster = Cluster::start().await;
    let host = cluster.host().await;
    host.play(0, "a1").await.snapshot();
    host.play(1, "f3").await.assert_refused(403, "not your turn");
    let guest = Player::visiting(cluster.there(), host.code);
    assert_eq!(guest.join().await.snapshot().moves.len(), 1);
}

#[tokio::test]
async fn a_code_is_read_in_any_case_and_with_gaps() {
    let cluster = Cluster::start().await;
    let code = cluster.host().await.code;
    let lower = code.to_string().to_lowercase();
    for gap in ["-", "%20"] {
        let path = format!("{GAMES}/{}{gap}{}", &lower[..4], &lower[4..]);
        assert_eq!(cluster.there().get(&path).await.snapshot().code, code);
    }
}

#[tokio::test]
async fn a_name_stays_the_text_that_it_was() {
    let cluster = Cluster::start().await;
    for name in ["<img src=x onerror=alert(1)>", "'); DROP TABLE games; --", "\"] \\ ሰሉስ 👩‍🌾 $1"]
    {
        let wish = json!({"rules": "selus", "side": "south", "name": name});
        let host = Player::making(cluster.here(), wish).await;
        let reply = cluster.there().get(&host.path("")).await;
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
