//! These tests check long polls, and who is shown as online.

use selus::internal::live::{PollQuery, Snapshot};
use selus::rules::Side;

use crate::support::{Cluster, HOUR, Player};

fn online(snapshot: &Snapshot) -> [bool; 2] {
    Side::BOTH.map(|side| snapshot.seats[side].as_ref().unwrap().online)
}

#[tokio::test]
async fn a_join_wakes_the_creator() {
    let cluster = Cluster::start().await;
    let host = cluster.host().await;
    let poll = host.poll().await;
    Player::visitor(cluster.second_client(), host.code).join().await.snapshot();
    assert_eq!(poll.await.unwrap().seats.north.unwrap().name.as_str(), "Boris");
}

#[tokio::test]
async fn a_move_wakes_players_and_spectators() {
    let cluster = Cluster::start().await;
    let [south, north] = cluster.pair(&[]).await;
    let spectator = Player::visitor(cluster.second_client(), south.code);
    let polls = [south.poll().await, north.poll().await, spectator.poll().await];
    let moved = south.play(0, "a1").await.snapshot();
    for (poll, you) in polls.into_iter().zip([Some(Side::South), Some(Side::North), None]) {
        let push_key = you.and(moved.push_key.clone());
        assert_eq!(poll.await.unwrap(), Snapshot { you, push_key, ..moved.clone() });
    }
}

#[tokio::test]
async fn any_other_version_is_answered_at_once() {
    let cluster = Cluster::start().await;
    let [south, _] = cluster.pair(&[]).await;
    let now = south.fetch().await;
    for seen in [now.version - 1, now.version + 1] {
        assert_eq!(south.poll_with(&format!("?seen={seen}")).await.await.unwrap(), now);
    }
}

#[tokio::test]
async fn a_poll_with_no_news_ends_with_the_same_version() {
    let cluster = Cluster::with(&["--poll-seconds", "1"]).await;
    assert_eq!(cluster.host().await.poll().await.await.unwrap().version, 1);
}

#[tokio::test]
async fn only_a_player_who_looks_is_online() {
    let cluster = Cluster::start().await;
    let [south, north] = cluster.pair(&[]).await;
    let before = south.fetch().await;
    assert_eq!(online(&before), [true, true]);
    cluster.age(south.code, HOUR).await;
    let hidden = PollQuery { hidden: true, ..PollQuery::default() };
    north.client.get(&north.path(&hidden.to_query_string())).await.snapshot();
    assert_eq!(online(&south.fetch().await), [true, false]);

    let watch =
        PollQuery { seen: Some(before.version), awaiting: Some(Side::North), hidden: false };
    let poll = south.poll_with(&watch.to_query_string()).await;
    north.fetch().await;
    assert_eq!(poll.await.unwrap(), before);
}

#[tokio::test]
async fn an_arrival_does_not_end_a_plain_poll() {
    let cluster = Cluster::start().await;
    let [south, north] = cluster.pair(&["a1"]).await;
    cluster.age(south.code, HOUR).await;
    let poll = south.poll().await;
    north.fetch().await;
    north.play(1, "f3").await.snapshot();
    assert_eq!(poll.await.unwrap().moves.len(), 2);
}
