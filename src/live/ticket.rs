//! What a device keeps of a live game beside its moves: the seat, and what the server has yet to hear.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::*;
use crate::record::Record;
use crate::rules::{BySide, Side};

/// A week, for friends who play a move a day.
const REMATCH_MILLIS: u64 = 7 * 24 * 3600 * 1000;

/// It is saved before any of it is sent, and all of it is safe to send twice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ticket {
    /// What its invites start with.
    pub site: String,
    /// The token goes nowhere else.
    pub server: Server,
    /// `None` until the server has made the game.
    pub code: Option<Code>,
    /// A spectator has none.
    pub token: Option<Token>,
    /// Which game under the code this is.
    pub game: u32,
    /// How many of the game's moves the server has. One more is the player's, on its way.
    pub agreed: usize,
    pub takebacks: u32,
    /// It follows the move, if one is on its way.
    pub outbox: Vec<Action>,
    /// How many of each side's phrases have been shown.
    pub heard: BySide<u32>,
    pub is_full: bool,
    /// The other player waits for an answer to an offer.
    pub is_asked: bool,
    /// For a finished game: until when a rematch is looked out for, in milliseconds since 1970.
    pub open_until: Option<u64>,
    /// The server no longer shows this game to this seat.
    pub is_gone: bool,
}

impl Ticket {
    pub fn new(site: String, server: Server, token: Option<Token>) -> Ticket {
        Ticket {
            site,
            server,
            code: None,
            token,
            game: 1,
            agreed: 0,
            takebacks: 0,
            outbox: Vec::new(),
            heard: BySide::default(),
            is_full: false,
            is_asked: false,
            open_until: None,
            is_gone: false,
        }
    }

    /// Whether anything may still come of it.
    pub fn goes_on(&self, record: &Record, now: u64) -> bool {
        let is_open = !record.is_over() || self.open_until.is_some_and(|until| now < until);
        !self.is_gone && (is_open || self.is_asked || self.errand(record).is_some())
    }

    /// The server has gone on to another game under the code.
    pub fn close(&mut self) {
        (self.outbox, self.is_asked, self.open_until) = (Vec::new(), false, Some(0));
    }

    /// The link that lets anyone join or watch.
    pub fn invite(&self) -> Option<Invite> {
        Some(Invite { code: self.code?, seat: None })
    }

    fn pending_move(&self, record: &Record) -> Option<Move> {
        let (game, ply, takebacks) = (self.game, self.agreed, Some(self.takebacks));
        record.moves().get(ply).map(|&pit| Move { game, ply, pit, takebacks })
    }

    /// What is to be sent next.
    pub fn errand(&self, record: &Record) -> Option<Action> {
        self.pending_move(record).map(Action::Move).or_else(|| self.outbox.first().cloned())
    }

    /// One move is on its way at a time, so that no later one can take the place of one that is lost.
    pub fn allows_move(&self, record: &Record) -> bool {
        let is_idle =
            self.outbox.iter().all(|it| matches!(it, Action::Say(_) | Action::Decline(_)));
        self.code.is_some() && !self.is_gone && is_idle && self.pending_move(record).is_none()
    }

    /// Queues an action, in place of any of its kind that is still waiting.
    pub fn queue(&mut self, action: Action) {
        self.outbox.retain(|waiting| waiting.path() != action.path());
        self.outbox.push(action);
    }

    /// Drops an action that the server has taken or refused.
    pub fn settle(&mut self, action: &Action, record: &mut Record) {
        match action {
            Action::Move(sent) if self.pending_move(record) == Some(*sent) => {
                record.truncate(self.agreed)
            }
            _ => self.outbox.retain(|waiting| waiting != action),
        }
    }

    pub fn making(&self, record: &Record, side: Side, name: Name) -> Call {
        let Terms { rules, match_kind } = Terms::of(record);
        let side = if side == Side::South { SideWish::South } else { SideWish::North };
        self.post("", json!(NewGame { rules, match_kind, side, name }))
    }

    pub fn sending(&self, code: Code, action: &Action) -> Call {
        self.post(&format!("/{code}/{}", action.path()), action.body())
    }

    fn post(&self, path: &str, body: serde_json::Value) -> Call {
        let call = Call::get(format!("{}{GAMES}{path}", self.server));
        Call { token: self.token.clone(), body: Some(body.to_string()), ..call }
    }

    /// Takes the server's word for the same game, and gives its moves: the server's, and the
    /// player's latest if that can still be made.
    pub fn agree(&mut self, snapshot: &Snapshot, ours: &Record, now: u64) -> Record {
        let mut record = snapshot.record().unwrap_or_else(|_| ours.clone());
        let is_unchanged = Some(&*snapshot.moves) == ours.moves().get(..self.agreed)
            && snapshot.takebacks == self.takebacks;
        if let Some(pending) = self.pending_move(ours).filter(|_| is_unchanged) {
            // It fails if the other player has resigned.
            let _ = record.push(pending.pit);
        }
        let offer = snapshot.offer.filter(|it| !it.declined);
        self.is_asked = offer.is_some_and(|it| snapshot.you == Some(!it.by));
        // An unanswered offer keeps it open.
        let until = self.open_until.filter(|_| offer.is_none()).unwrap_or(now + REMATCH_MILLIS);
        self.open_until = record.is_over().then_some(until);
        self.is_full = snapshot.free_side().is_none();
        (self.code, self.game, self.is_gone) = (Some(snapshot.code), snapshot.game, false);
        (self.agreed, self.takebacks) = (snapshot.moves.len(), snapshot.takebacks);
        record
    }
}
