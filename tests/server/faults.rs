//! These tests reproduce bugs that other online games have had.

use selus::record::read_text;
use selus::rules::Side;
use serde_json::json;
use tokio::task::JoinSet;

use crate::support::{Cluster, Connection, HOUR, Player, let_polls_settle, with_deadline};

/// After these South captures at a1, and so moves again.
const BEFORE_A_CAPTURE: [&str; 4] = ["a1", "a3", "e2", "c3"];

/// The legal moves after that capture.
fn moves_after_the_capture() -> Vec<String> {
    let record = read_text(&format!("{} a1", BEFORE_A_CAPTURE.join(" "))).unwrap().record;
    assert_eq!(record.position().turn(), Side::South);
    record.position().moves().map(|pit| pit.to_string()).collect()
}

#[tokio::test]
async fn the_next_move_does_not_take_the_place_of_a_lost_one() {
    let cluster = Cluster::start().await;
    let [south, _] = cluster.pair(&BEFORE_A_CAPTURE).await;
    for next in moves_after_the_capture() {
        south.play(5, &next).await.assert_refused(409, "the game is at ply 4");
    }
    assert_eq!(south.fetch().await.moves.len(), 4);
}

#[tokio::test]
async fn a_repeated_request_does_not_make_two_moves_of_one() {
    let cluster = Cluster::start().await;
    let [south, north] = cluster.pair(&BEFORE_A_CAPTURE).await;
    let before = south.fetch().await.version;
    let mut copies = JoinSet::new();
    for client in cluster.clients(4) {
        let south = south.via(client);
        copies.spawn(async move { south.play(4, "a1").await.snapshot() });
    }
    for snapshot in copies.join_all().await {
        assert_eq!((snapshot.moves.len(), snapshot.version), (5, before + 1));
    }
    // It is still South's turn, so only the ply tells that these come too late.
    for other in moves_after_the_capture().iter().filter(|&pit| pit != "a1") {
        south.play(4, other).await.assert_refused(409, "the game is at ply 5");
    }
    north.play(4, "a1").await.assert_refused(409, "the game is at ply 5");
    assert_eq!(south.play(0, "a1").await.snapshot().version, before + 1);
}

#[tokio::test]
async fn of_two_tabs_that_move_at_once_one_is_refused() {
    let cluster = Cluster::start().await;
    for _ in 0..10 {
        let south = cluster.host().await;
        let other_tab = south.via(cluster.second_client());
        let (left, right) = tokio::join!(south.play(0, "a1"), other_tab.play(0, "f1"));
        let (won, lost) = if left.status == 200 { (left, right) } else { (right, left) };
        lost.assert_refused(409, "stale ply");
        assert_eq!(south.fetch().await, won.snapshot());
    }
}

#[tokio::test]
async fn a_reply_made_while_the_client_was_offline_arrives() {
    let cluster = Cluster::start().await;
    let [south, north] = cluster.pair(&["a1"]).await;
    let seen = south.fetch().await.version;
    south.poll().await.abort();
    north.play(1, "f3").await.snapshot();
    let poll = south.via(cluster.first_client()).poll_with(&format!("?seen={seen}")).await;
    assert_eq!(poll.await.unwrap().moves.len(), 2);
}

#[tokio::test]
async fn a_move_whose_sender_hangs_up_is_heard_if_it_was_made() {
    let cluster = Cluster::with(&["--watchers", "1", "--poll-seconds", "600"]).await;
    // A server that is too busy to read the move in time rightly drops it. That proves nothing, so
    // the test starts over with a new game.
    for _ in 0..10 {
        let [south, _] = cluster.pair(&[]).await;
        let mut watchers = JoinSet::new();
        let path = south.path(&format!("?seen={}", south.fetch().await.version));
        for _ in 0..2 {
            let client = cluster.second_client();
            let path = path.clone();
            watchers.spawn(async move { client.get(&path).await });
        }
        // Once one is refused, the other is surely waiting.
        watchers.join_next().await.unwrap().unwrap().assert_refused(429, "too many watchers");

        move_and_hang_up(&cluster, &south).await;
        if !south.fetch().await.moves.is_empty() {
            let heard = with_deadline(watchers.join_next()).await.unwrap().unwrap();
            assert_eq!(heard.snapshot().moves.len(), 1);
            return;
        }
    }
    panic!("no move was made once its sender had hung up");
}

/// A lock keeps the move unsaved until the server has seen its sender go.
async fn move_and_hang_up(cluster: &Cluster, mover: &Player) {
    let mut lock = cluster.connect().await;
    sqlx::raw_sql("BEGIN; UPDATE games SET players = 2").execute(&mut lock).await.unwrap();
    let mut connection = Connection::open(mover.client.address().await).await;
    let body = json!({"game": 1, "ply": 0, "pit": "a1"});
    connection.post(&mover.path("/moves"), &mover.token, body).await;
    let_polls_settle().await;
    assert_eq!(connection.hang_up().await, b"");
    sqlx::raw_sql("COMMIT").execute(&mut lock).await.unwrap();
    // This write comes after the move's.
    cluster.host().await;
}

#[tokio::test]
async fn a_move_is_taken_after_hours_in_the_background() {
    let cluster = Cluster::start().await;
    let [south, north] = cluster.pair(&["a1"]).await;
    cluster.age(south.code, 30 * HOUR).await;
    let poll = south.poll().await;
    north.via(cluster.second_client()).play(1, "f3").await.snapshot();
    let heard = poll.await.unwrap();
    assert_eq!((heard.moves.len(), heard.seats.north.unwrap().online), (2, true));
}

#[tokio::test]
async fn a_restart_does_not_leave_both_sides_waiting() {
    let mut cluster = Cluster::start().await;
    let [south, north] = cluster.pair(&[]).await;
    let seen = north.fetch().await.version;
    south.play(0, "a1").await.snapshot();
    cluster.restart();
    let missed = north.poll_with(&format!("?seen={seen}")).await.await.unwrap();
    assert_eq!(missed.moves.len(), 1);

    let poll = south.poll().await;
    north.play(1, "f3").await.snapshot();
    assert_eq!(poll.await.unwrap().moves.len(), 2);
}

#[tokio::test]
#[ignore = "needs SELUS_POSTGRES"]
async fn polls_are_woken_when_a_node_hears_the_others_again() {
    let cluster = Cluster::start().await;
    let [south, north] = cluster.pair(&[]).await;
    // Once each has heard the other, both are listening.
    for (ply, pit, mover, waiter) in [(0, "a1", &south, &north), (1, "f3", &north, &south)] {
        let poll = waiter.poll().await;
        mover.play(ply, pit).await.snapshot();
        poll.await.unwrap();
    }
    let poll = north.poll().await;
    let cut = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity
               WHERE datname = current_database() AND query SIMILAR TO 'LISTEN%|SELECT code, %ANY%'";
    assert!(cluster.sql(cut).await > 0);
    south.play(2, "f1").await.snapshot();
    assert_eq!(poll.await.unwrap().moves.len(), 3);
}

#[tokio::test]
async fn of_many_who_join_at_once_one_is_seated() {
    let cluster = Cluster::start().await;
    for _ in 0..10 {
        let host = cluster.host().await;
        let mut joining = JoinSet::new();
        for client in cluster.clients(4) {
            let guest = Player::visitor(client, host.code);
            joining.spawn(async move { (guest.join().await, guest) });
        }
        let mut seated = 0;
        for (reply, guest) in joining.join_all().await {
            if guest.fetch().await.you.is_some() {
                assert_eq!(reply.snapshot().you, Some(Side::North));
                seated += 1;
            } else {
                reply.assert_refused(409, "full");
            }
        }
        assert_eq!(seated, 1);
    }
}

#[tokio::test]
async fn closing_one_of_two_tabs_leaves_the_player_online() {
    let cluster = Cluster::start().await;
    let [south, north] = cluster.pair(&[]).await;
    cluster.age(south.code, HOUR).await;
    let open_tab = north.poll().await;
    north.via(cluster.first_client()).poll().await.abort();
    let_polls_settle().await;
    assert!(south.play(0, "a1").await.snapshot().seats.north.unwrap().online);
    assert_eq!(open_tab.await.unwrap().moves.len(), 1);
}

#[tokio::test]
async fn a_guest_never_becomes_a_spectator() {
    let cluster = Cluster::start().await;
    let [host, guest] = cluster.pair(&[]).await;
    let seated = guest.fetch().await;
    assert_eq!(guest.via(cluster.first_client()).join().await.snapshot(), seated);

    host.post_for_first_game("resign").await.snapshot();
    guest.post_for_first_game("rematch").await.snapshot();
    let poll = guest.poll().await;
    assert_eq!(host.post_for_first_game("rematch").await.snapshot().you, Some(Side::North));
    assert_eq!(poll.await.unwrap().you, Some(Side::South));
    assert_eq!(guest.join().await.snapshot().you, Some(Side::South));
    guest.post("moves", json!({"game": 2, "ply": 0, "pit": "a1"})).await.snapshot();
}

#[tokio::test]
async fn only_a_guests_join_spends_the_invite() {
    let cluster = Cluster::start().await;
    let host = cluster.host().await;
    let before = host.fetch().await;
    let preview = Player::visitor(cluster.second_client(), host.code);
    assert_eq!(preview.fetch().await.you, None);
    assert_eq!(cluster.second_client().get(&host.path("")).await.snapshot().you, None);
    preview.client.get(&host.path("/join")).await.assert_refused(405, "method");
    assert_eq!(host.join().await.snapshot(), before);

    let guest = Player::visitor(cluster.second_client(), host.code);
    assert_eq!(guest.join().await.snapshot().you, Some(Side::North));
}
