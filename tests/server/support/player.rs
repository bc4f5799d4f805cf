//! Someone at one game. Paths and bodies are written out, so that the tests hold the API to them.

use selus::live::{Code, Snapshot, Token};
use serde_json::{Value, json};
use tokio::task::JoinHandle;

use super::{Client, Reply, let_polls_settle};

#[derive(Clone)]
pub struct Player {
    pub client: Client,
    pub token: Token,
    pub code: Code,
}

/// The body that makes a plain game, as South.
pub fn new_game() -> Value {
    json!({"rules": "selus", "side": "south", "name": "Abeba"})
}

impl Player {
    /// Someone with a token of their own, who has not joined.
    pub fn visiting(client: Client, code: Code) -> Player {
        let token = Token::new(rand::random());
        Player { client: client.with_token(&token), token, code }
    }

    pub async fn making(client: Client, body: Value) -> Player {
        let token = Token::new(rand::random());
        let client = client.with_token(&token);
        let code = client.post("/api/1/games", body).await.snapshot().code;
        Player { client, token, code }
    }

    /// The same person on another line.
    pub fn through(&self, client: Client) -> Player {
        Player { client: client.with_token(&self.token), ..self.clone() }
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/api/1/games/{}{rest}", self.code)
    }

    pub async fn look(&self) -> Snapshot {
        self.client.get(&self.path("")).await.snapshot()
    }

    /// Starts a poll with this query, and leaves it waiting.
    pub async fn poll_with(&self, query: &str) -> JoinHandle<Snapshot> {
        let (client, path) = (self.client.clone(), self.path(query));
        let poll = tokio::spawn(async move { client.get(&path).await.snapshot() });
        let_polls_settle().await;
        poll
    }

    /// Starts a poll for the next change.
    pub async fn poll(&self) -> JoinHandle<Snapshot> {
        self.poll_with(&format!("?seen={}", self.look().await.version)).await
    }

    pub async fn post(&self, action: &str, body: Value) -> Reply {
        self.client.post(&self.path(&format!("/{action}")), body).await
    }

    pub async fn join(&self) -> Reply {
        self.post("join", json!({"name": "Boris"})).await
    }

    /// A move in the first game.
    pub async fn play(&self, ply: usize, pit: &str) -> Reply {
        self.post("moves", json!({"game": 1, "ply": ply, "pit": pit})).await
    }

    /// Resigns the first game, or asks for its rematch.
    pub async fn ask(&self, action: &str) -> Reply {
        self.post(action, json!({"game": 1})).await
    }
}
