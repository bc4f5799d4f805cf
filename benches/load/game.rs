//! Two players, each with a poll always waiting and a second connection for their moves.

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use selus::live::{GAMES, Move, Snapshot, Token};
use selus::record::Record;
use selus::rules::{BySide, Position, Rules, Side};
use serde_json::json;
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use super::client::Client;

pub const BETWEEN_MOVES: Duration = Duration::from_secs(5);
pub const TIMED_MOVES: u32 = 12;
/// A longer game is more to read and write, so the timing starts in the middle of one.
const UNTIMED_MOVES: usize = 20;

pub struct Game {
    path: String,
    script: Record,
    clients: BySide<Client>,
    /// How many moves each player's poll has told of.
    heard: BySide<watch::Sender<usize>>,
    polls: JoinSet<()>,
}

impl Game {
    pub async fn set_up(clients: [Client; 2], seed: u64) -> Game {
        let [south, north] = clients.map(|client| client.with_token(&Token::new(rand::random())));
        let wish = json!({"rules": "selus", "side": "south", "name": "Abeba"});
        let path = format!("{GAMES}/{}", south.post(GAMES, wish).await.snapshot().code);
        north.post(&format!("{path}/join"), json!({"name": "Boris"})).await.snapshot();

        let (heard, polls) = Default::default();
        let clients = BySide { south, north };
        let mut game = Game { path, script: script(seed), clients, heard, polls };
        for ply in 0..UNTIMED_MOVES {
            game.send(ply).await;
        }
        for side in Side::BOTH {
            let (client, heard) = (game.clients[side].clone(), game.heard[side].clone());
            game.polls.spawn(keep_polling(client, game.path.clone(), heard));
        }
        game
    }

    /// Times each move from when it was due, so that a slow answer does not excuse the next, until
    /// the other player has it.
    pub async fn play(mut self, start: Instant) -> Vec<Duration> {
        let mut times = Vec::new();
        for (ply, turn) in (UNTIMED_MOVES..).zip(0..TIMED_MOVES) {
            let due = start + BETWEEN_MOVES * turn;
            sleep_until(due).await;
            let mut heard = self.heard[!self.script.position_at(ply).turn()].subscribe();
            let arrival = async {
                heard.wait_for(|&moves| moves > ply).await.unwrap();
                due.elapsed()
            };
            times.push(tokio::join!(self.send(ply), arrival).1);
        }
        // The polls stay until the last game's last move.
        sleep_until(start + BETWEEN_MOVES * TIMED_MOVES).await;
        assert!(self.polls.try_join_next().is_none(), "a poll failed");
        times
    }

    async fn send(&self, ply: usize) -> Snapshot {
        let body = Move { game: 1, ply, pit: self.script.moves()[ply], takebacks: Some(0) };
        let mover = &self.clients[self.script.position_at(ply).turn()];
        mover.post(&format!("{}/moves", self.path), body).await.snapshot()
    }
}

async fn keep_polling(client: Client, path: String, heard: watch::Sender<usize>) {
    let mut seen = 0;
    loop {
        let snapshot = client.get(&format!("{path}?seen={seen}")).await.snapshot();
        heard.send_replace(snapshot.moves.len());
        seen = snapshot.version;
    }
}

/// Random moves, in a game that lasts long enough.
fn script(seed: u64) -> Record {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut record = Record::new(Position::start(Rules::default()));
    while record.moves().len() < UNTIMED_MOVES + TIMED_MOVES as usize {
        match record.position().moves().choose(&mut rng) {
            Some(pit) => record.push(pit).unwrap(),
            None => record.truncate(0),
        }
    }
    record
}
