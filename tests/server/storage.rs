//! These tests check what the database holds, and how the server upgrades and protects it.

use std::path::Path;

use selus::internal::live::SeatToken;
use serde_json::{Value, json};
use sqlx::any::AnyConnectOptions;
use sqlx::{Connection, raw_sql};
use tempfile::TempDir;

use crate::support::{Cluster, Dump, Node, Player, new_game, open_database, startup_error};

/// The same one game in each version of the schema.
const SCHEMAS: [Dump; 3] = [
    Dump {
        sqlite: include_str!("schemas/1.sql"),
        postgres: include_str!("schemas/1-postgres.sql"),
    },
    Dump {
        sqlite: include_str!("schemas/2.sql"),
        postgres: include_str!("schemas/2-postgres.sql"),
    },
    Dump {
        sqlite: include_str!("schemas/3.sql"),
        postgres: include_str!("schemas/3-postgres.sql"),
    },
];

#[tokio::test]
async fn a_game_in_each_schema_plays_on_and_counts_towards_the_limit() {
    for dump in SCHEMAS {
        let flags = ["--idle-days", "65535", "--max-games", "2"];
        let cluster = Cluster::restored(Some(dump), &flags).await;
        play_dumped_game(&cluster).await;
        cluster.host().await;
        let latecomer = cluster.second_client().with_token(&SeatToken::new(3));
        latecomer.post("/api/1/games", new_game()).await.assert_refused(429, "as many games");
    }
}

async fn play_dumped_game(cluster: &Cluster) {
    let token = SeatToken::new(1);
    let client = cluster.first_client().with_token(&token);
    let game = client.post("/api/1/games", new_game()).await.snapshot();
    let expected = json!({
        "code": "7KQ2M9XD", "version": 11, "game": 2, "you": "north", "rules": "adowa",
        "match": "conquest", "moves": ["a1"], "position": game.record().unwrap().position().to_string(),
        "seats": {
            "south": {"name": "Борис", "online": false, "wins": 1, "said": {"phrase": "oops", "count": 1}},
            "north": {"name": "Abeba", "online": false, "wins": 0, "said": null},
        },
        "resigned": null, "takebacks": 1, "push_key": game.push_key, "claim_days": 14,
        "offer": {"by": "south", "kind": "takeback", "ply": 0, "declined": false},
    });
    assert_eq!(json!(game), expected);
    let maker = Player { client, token, code: game.code };
    let agreed = maker.post("takeback", json!({"game": 2, "ply": 0})).await.snapshot();
    assert_eq!((agreed.version, agreed.moves.len()), (12, 0));
}

#[tokio::test]
async fn a_stored_key_and_subscription_are_kept() {
    let cluster = Cluster::restored(Some(SCHEMAS[2]), &["--idle-days", "65535"]).await;
    let client = cluster.first_client().with_token(&SeatToken::new(1));
    let game = client.get("/api/1/games/7KQ2M9XD").await.snapshot();
    assert!(game.push_key.unwrap().starts_with("BAeBDql0zqV3PmO4l_N-O-mg"));
    let stored: Value = cluster.stored(game.code).await.parse().unwrap();
    assert_eq!(stored["players"]["north"]["subscribers"][0]["endpoint"], "https://127.0.0.1:1/a");
}

#[test]
fn the_start_line_names_the_file_and_says_when_it_is_new() {
    let temporary = TempDir::new().unwrap();
    let mut node = Node::start(temporary.path(), &[]);
    for words in ["a new database in ", "its games in "] {
        let (_, rest) = node.start_line.split_once(words).unwrap();
        let named = Path::new(rest.split_once(',').unwrap().0);
        let file = temporary.path().join("selus.db");
        assert!(named.is_absolute());
        assert_eq!(named.canonicalize().unwrap(), file.canonicalize().unwrap());
        node.restart();
    }
}

/// The host's name stands in for another machine, and `hostaddr` leads back to this one.
#[tokio::test]
#[ignore = "needs SELUS_POSTGRES"]
async fn postgresql_on_another_machine_must_prove_who_it_is() {
    let cluster = Cluster::start().await;
    let mut url = cluster.database.parse::<AnyConnectOptions>().unwrap().database_url;
    url.set_host(Some("db.example")).unwrap();
    url.set_query(Some("hostaddr=127.0.0.1"));
    let said = startup_error(&cluster.folder, &["--database", url.as_str()]);
    assert!(said.contains("sslrootcert=FILE"), "{said}");
    Node::start(cluster.folder.path(), &["--database", &format!("{url}&sslmode=disable")]);
}

#[tokio::test]
async fn a_newer_schema_is_refused() {
    let folder = TempDir::new().unwrap();
    let mut database = open_database(&folder, SCHEMAS[0].sqlite).await;
    raw_sql("UPDATE _sqlx_migrations SET version = 999").execute(&mut database).await.unwrap();
    database.close().await.unwrap();
    assert!(startup_error(&folder, &[]).contains("version 999 of the schema, from a newer"));
}

#[tokio::test]
async fn no_token_is_stored_logged_or_shown() {
    let cluster = Cluster::start().await;
    let [south, north] = cluster.pair(&["a1"]).await;
    let misplaced = format!("/api/1/games/{}", south.token.reveal());
    let mut texts = vec![
        south.client.get(&south.path("")).await.body,
        south.client.get(&misplaced).await.body,
        north.play(1, "b1").await.body,
        cluster.stored(south.code).await,
    ];
    cluster.sql("UPDATE games SET game = '{'").await;
    texts.extend([north.play(1, "f3").await.body, cluster.log()]);
    for token in [&south.token, &north.token] {
        assert_eq!(texts.iter().find(|text| text.contains(token.reveal())), None);
    }
}

#[tokio::test]
async fn a_damaged_game_harms_no_other() {
    let cluster = Cluster::start().await;
    let damaged = cluster.host().await;
    cluster.sql("UPDATE games SET game = '{'").await;
    damaged.play(0, "a1").await.assert_refused(503, "database");
    assert!(cluster.log().contains(&format!("the game {} is damaged", damaged.code)));
    cluster.host().await.play(0, "a1").await.snapshot();
}

#[tokio::test]
async fn a_move_that_cannot_be_saved_is_not_acknowledged() {
    let cluster = Cluster::start().await;
    let host = cluster.host().await;
    cluster.sql("ALTER TABLE games RENAME COLUMN written TO broken").await;
    host.play(0, "a1").await.assert_refused(503, "try again");
    cluster.sql("ALTER TABLE games RENAME COLUMN broken TO written").await;
    assert_eq!(host.fetch().await.moves, []);
    host.play(0, "a1").await.snapshot();
}

#[cfg(unix)]
#[tokio::test]
async fn a_stopped_servers_one_file_is_a_backup() {
    let folder = TempDir::new().unwrap();
    let mut node = Node::start(folder.path(), &["--database", "sqlite://мои игры.db"]);
    let host = Player::create(node.client(), new_game()).await;
    let moved = host.play(0, "a1").await.snapshot();
    crate::support::send_signal(&node.process, "TERM");
    assert!(node.process.wait().unwrap().success());

    std::fs::copy(folder.path().join("мои игры.db"), folder.path().join("selus.db")).unwrap();
    let restored = Node::start(folder.path(), &[]);
    assert_eq!(host.via(restored.client()).fetch().await, moved);
}
