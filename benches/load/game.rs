//! A simulated game has two players, who each have one waiting poll.

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use selus::internal::live::{GAMES_PATH, MoveRequest, SeatToken, Snapshot};
use selus::record::Record;
use selus::rules::{BySide, Position, Rules, Side};
use serde_json::json;
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use super::support::Client;

pub const MOVE_INTERVAL: Duration = Duration::from_secs(5);
pub const TIMED_MOVES: u32 = 12;
/// A longer game costs more to read and write, so the timing starts in the middle of a game.
const UNTIMED_MOVES: usize = 20;

pub struct Game {
    path: String,
    script: Record,
    clients: BySide<Client>,
    /// The number of moves that each player's poll has reported.
    heard: BySide<watch::Sender<usize>>,
    polls: JoinSet<()>,
}

impl Game {
    pub async fn set_up(clients: [Client; 2], seed: u64) -> Game {
        let [south, north] =
            clients.map(|client| client.with_token(&SeatToken::new(rand::random())));
        let request = json!({"rules": "selus", "side": "south", "name": "Abeba"});
        let path =
            format!("{GAMES_PATH}/{}", south.post(GAMES_PATH, request).await.snapshot().code);
        north.post(&format!("{path}/join"), json!({"name": "Boris"})).await.snapshot();

        let mut game = Game {
            path,
            script: script(seed),
            clients: BySide { south, north },
            heard: BySide::default(),
            polls: JoinSet::new(),
        };
        for ply in 0..UNTIMED_MOVES {
            game.send(ply).await;
        }
        for side in Side::BOTH {
            let client = game.clients[side].clone();
            let heard = game.heard[side].clone();
            game.polls.spawn(keep_polling(client, game.path.clone(), heard));
        }
        game
    }

    /// Times each move until the other player has it. The clock starts when the move was due, so
    /// that one slow response does not hide the delay of the next.
    pub async fn play(mut self, start: Instant) -> Vec<Duration> {
        let mut times = Vec::new();
        for (ply, turn) in (UNTIMED_MOVES..).zip(0..TIMED_MOVES) {
            let due = start + MOVE_INTERVAL * turn;
            sleep_until(due).await;
            let mut heard = self.heard[!self.script.position_at(ply).turn()].subscribe();
            let arrival = async {
                heard.wait_for(|&moves| moves > ply).await.unwrap();
                due.elapsed()
            };
            times.push(tokio::join!(self.send(ply), arrival).1);
        }
        // The polls stay until the last game's last move.
        sleep_until(start + MOVE_INTERVAL * TIMED_MOVES).await;
        assert!(self.polls.try_join_next().is_none(), "a poll failed");
        times
    }

    async fn send(&self, ply: usize) -> Snapshot {
        let body = MoveRequest { game: 1, ply, pit: self.script.moves()[ply], takebacks: Some(0) };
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

/// Plays random moves until it has a game that lasts long enough.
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
