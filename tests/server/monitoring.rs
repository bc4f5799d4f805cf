//! These tests read the server's metrics and its log.

use std::net::TcpListener;

use tempfile::TempDir;
use tokio::sync::watch;

use crate::support::{Client, Node, Player, new_game, read_log, startup_error};

/// A server that logs all it can, with one game in which one move was made and one refused.
struct Observed {
    folder: TempDir,
    node: Node,
    host: Player,
}

impl Observed {
    async fn start() -> Observed {
        let folder = TempDir::new().unwrap();
        let node =
            Node::start(folder.path(), &["--metrics", "127.0.0.1:0", "--log-level", "trace"]);
        let host = Player::create(node.client(), new_game()).await;
        host.play(0, "a1").await.snapshot();
        host.play(1, "b1").await.assert_refused(403, "turn");
        Observed { folder, node, host }
    }

    async fn metrics(&self) -> String {
        let log = read_log(&self.folder);
        let (_, rest) = log.split_once("the metrics are at http://").unwrap();
        let address = rest.split_once('/').unwrap().0.parse().unwrap();
        let reply = Client::new(watch::channel(Some(address)).1).get("/metrics").await;
        assert_eq!(reply.headers["content-type"], "text/plain; version=0.0.4");
        reply.body
    }
}

#[tokio::test]
async fn the_metrics_count_requests_by_route_and_are_not_on_the_public_address() {
    let server = Observed::start().await;
    let metrics = server.metrics().await;
    for line in [
        r#"selus_requests_total{route="/api/1/games/{code}/moves",status="200"} 1"#,
        r#"selus_requests_total{route="/api/1/games/{code}/moves",status="403"} 1"#,
        r#"selus_request_seconds_count{route="/api/1/games/{code}/moves"} 2"#,
        "selus_games 1",
    ] {
        assert!(metrics.lines().any(|it| it == line), "no {line} in {metrics}");
    }
    assert!(metrics.contains("\nselus_connections ") && !metrics.contains("selus_connections 0"));
    assert_eq!(server.node.client().get("/metrics").await.status, 404);
}

#[tokio::test]
async fn neither_the_fullest_log_nor_the_metrics_have_a_name_a_token_or_a_code() {
    let server = Observed::start().await;
    let Player { token, code, client } = &server.host;
    for path in ["/api/1/games/", "/api/", "/join/", "/", "/?token="] {
        client.get(&format!("{path}{}", token.reveal())).await;
    }
    let name = new_game()["name"].as_str().unwrap().to_owned();
    let log = read_log(&server.folder);
    assert_eq!(log.matches("answered a request").count(), 8);
    for text in [log, server.metrics().await] {
        for secret in [token.reveal(), &name, &code.to_string()] {
            assert!(!text.contains(secret), "{secret} is in {text}");
        }
    }
}

#[test]
fn an_address_for_the_metrics_that_is_taken_stops_the_start() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    let said = startup_error(&TempDir::new().unwrap(), &["--metrics", &address]);
    assert!(said.contains(&format!("cannot listen on {address}")), "{said}");
}
