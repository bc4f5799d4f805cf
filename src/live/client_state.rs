//! [`ClientState`] tracks what a device and the server have agreed on, and what is still unsent.

use std::ops::Not;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{
    Call, GAMES_PATH, GameCode, GameConfig, GameRequest, INVITE_PATH, Invite, JoinRequest,
    MoveRequest, NewGameRequest, Offer, PlayerAction, PlayerName, SeatToken, ServerUrl, SideChoice,
    Snapshot, SubscribeRequest,
};
use crate::record::Record;
use crate::rules::{BySide, Side};

/// A finished game is watched for a rematch for as long as a server keeps it by default.
const REMATCH_MILLIS: u64 = 180 * DAY_MILLIS;
/// A rematch is likely for this long after the end.
const RECENT_MILLIS: u64 = DAY_MILLIS;
/// A game that the server has lost is polled this long, because its database may be restored.
const RESTORE_MILLIS: u64 = 30 * DAY_MILLIS;
const DAY_MILLIS: u64 = 24 * 3600 * 1000;

/// The client state is what a device saves of a live game besides its moves.
///
/// It is saved before any request is sent, and every request is safe to send twice. Its JSON is
/// part of the save format, which is why some fields are renamed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClientState {
    /// The URL of the page that the game's invites link to.
    pub site: String,
    /// The token is sent only to this server.
    pub server: ServerUrl,
    /// The code is `None` until the server has created the game.
    pub code: Option<GameCode>,
    /// A spectator has no token.
    pub token: Option<SeatToken>,
    /// The game's number under its code, which rises with each rematch.
    pub game: u32,
    /// The number of moves that the server has confirmed. The record may hold one more.
    #[serde(rename = "agreed")]
    pub confirmed_moves: usize,
    pub takebacks: u32,
    /// The actions that are still to be sent, after any unconfirmed move.
    pub outbox: Vec<PlayerAction>,
    #[serde(rename = "heard")]
    pub phrases_shown: BySide<u32>,
    /// Whether both seats are taken.
    pub is_full: bool,
    /// Whether the other player has made an offer that this player has not answered.
    #[serde(rename = "is_asked")]
    pub has_incoming_offer: bool,
    /// A finished game is watched for a rematch until this time, in milliseconds since 1970.
    #[serde(rename = "open_until")]
    pub rematch_deadline: Option<u64>,
    /// Whether the server no longer shows this game to this seat.
    pub is_gone: bool,
    /// The time when the server first reported no such game, in milliseconds since 1970.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    missing_since: Option<u64>,
    /// The version in the last snapshot.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub version: Option<u32>,
    /// The offer in the last snapshot.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    offer: Option<Offer>,
    /// Whether an action was rejected as stale. The next snapshot decides if it still applies.
    #[serde(default, skip_serializing_if = "Not::not")]
    needs_snapshot: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    has_invite_page: bool,
    /// Whether the other player has been away for so long that this one may claim the win.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub can_claim: bool,
    /// Whether the player who counts as resigned had only been away for too long.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_claimed: bool,
    /// How many of the earlier games under this code each player has won.
    #[serde(default, skip_serializing_if = "is_scoreless")]
    pub earlier_wins: BySide<u32>,
    /// The seat that was free in the last snapshot. A guest's game is not saved until they take it.
    #[serde(skip)]
    pub free_side: Option<Side>,
}

fn is_scoreless(wins: &BySide<u32>) -> bool {
    *wins == BySide::default()
}

impl ClientState {
    pub fn new(site: String, server: ServerUrl, token: Option<SeatToken>) -> ClientState {
        ClientState {
            site,
            server,
            code: None,
            token,
            game: 1,
            confirmed_moves: 0,
            takebacks: 0,
            outbox: Vec::new(),
            phrases_shown: BySide::default(),
            is_full: false,
            has_incoming_offer: false,
            rematch_deadline: None,
            is_gone: false,
            missing_since: None,
            version: None,
            offer: None,
            needs_snapshot: false,
            has_invite_page: false,
            can_claim: false,
            is_claimed: false,
            earlier_wins: BySide::default(),
            free_side: None,
        }
    }

    /// Whether the game may still change, and so is worth polling.
    pub fn is_active(&self, record: &Record, now: u64) -> bool {
        let is_open = !record.is_over() || self.rematch_deadline.is_some_and(|until| now < until);
        let is_lost = self.is_closed()
            || self.missing_since.is_some_and(|since| now >= since.saturating_add(RESTORE_MILLIS));
        let is_pending =
            self.has_incoming_offer || self.has_open_offer() || self.first_unsent(record).is_some();
        !(self.is_gone && is_lost) && (is_open || is_pending)
    }

    /// Whether the game has ended some time ago, and no rematch has been offered since.
    pub fn is_long_over(&self, now: u64) -> bool {
        let is_old = |until: u64| until.saturating_sub(now) < REMATCH_MILLIS - RECENT_MILLIS;
        self.rematch_deadline.is_some_and(is_old) && !self.has_open_offer()
    }

    /// Whether the opponent would be left waiting if this device forgot the game.
    pub fn is_opponent_waiting(&self, record: &Record) -> bool {
        let has_seat = self.token.is_some() && self.code.is_some() && !self.is_closed();
        let has_unsent_action =
            self.first_unsent(record).is_some_and(|it| !matches!(it, PlayerAction::Say(_)));
        let has_offered = self.has_open_offer() && !self.has_incoming_offer;
        has_seat && (!record.is_over() || has_unsent_action || has_offered)
    }

    pub fn has_open_offer(&self) -> bool {
        self.offer.is_some_and(|offer| !offer.declined)
    }

    /// Ends all activity, because the server has moved on to a rematch or the seat is lost.
    pub fn close(&mut self) {
        self.outbox.clear();
        self.needs_snapshot = false;
        self.has_incoming_offer = false;
        self.can_claim = false;
        self.offer = None;
        self.rematch_deadline = Some(0);
    }

    pub fn is_closed(&self) -> bool {
        self.rematch_deadline == Some(0)
    }

    /// Notes that the server has no game with this code.
    pub fn mark_missing(&mut self, now: u64) {
        self.is_gone = true;
        self.missing_since.get_or_insert(now);
    }

    /// Resigns or, while nobody has joined, withdraws the invite. A withdrawal names its version,
    /// so that it cannot become a resignation.
    pub fn resign(&mut self) {
        let version = (!self.is_full).then(|| self.version.unwrap_or(0));
        self.queue(PlayerAction::Resign(GameRequest { game: self.game, version }));
    }

    /// Whether a resignation or a withdrawal waits to be sent.
    pub fn is_resigning(&self) -> bool {
        self.outbox.iter().any(|action| matches!(action, PlayerAction::Resign(_)))
    }

    /// Asks for the seat again, on a server that has forgotten it. This drops all other actions.
    pub fn rejoin(&mut self, name: PlayerName) {
        self.outbox = vec![PlayerAction::Join(JoinRequest { name })];
        self.needs_snapshot = false;
    }

    pub fn is_joining(&self) -> bool {
        self.outbox.iter().any(|action| matches!(action, PlayerAction::Join(_)))
    }

    /// The link that lets anyone join or watch.
    pub fn invite(&self) -> Option<Invite> {
        Some(Invite { code: self.code?, seat: None })
    }

    /// The address to send for an invite. A seat's token stays in the fragment, which no server sees.
    pub fn address_of(&self, invite: &Invite, record: &Record, language: &str) -> String {
        if invite.seat.is_some() || !self.has_invite_page {
            return self.site.clone() + &invite.fragment(GameConfig::of(record).start.is_some());
        }
        let query = if language == "en" { String::new() } else { format!("?lang={language}") };
        format!("{}{INVITE_PATH}{}{query}", self.server, invite.code)
    }

    fn pending_move(&self, record: &Record) -> Option<MoveRequest> {
        let ply = self.confirmed_moves;
        let pit = *record.moves().get(ply)?;
        Some(MoveRequest { game: self.game, ply, pit, takebacks: Some(self.takebacks) })
    }

    /// The first unsent action, unless a snapshot must come first.
    pub fn next_request(&self, record: &Record) -> Option<PlayerAction> {
        self.first_unsent(record).filter(|_| !self.needs_snapshot)
    }

    /// The unconfirmed move, or else the first action in the outbox.
    pub fn first_unsent(&self, record: &Record) -> Option<PlayerAction> {
        self.pending_move(record).map(PlayerAction::Move).or_else(|| self.outbox.first().cloned())
    }

    /// Whether the player may move. Only one move is unconfirmed at a time, so that a later one
    /// cannot take the place of a lost one.
    pub fn allows_move(&self, record: &Record) -> bool {
        use PlayerAction::{Decline, Say, Withdraw};
        let is_idle = self.outbox.iter().all(|it| matches!(it, Say(_) | Decline(_) | Withdraw(_)));
        self.code.is_some() && !self.is_gone && is_idle && self.pending_move(record).is_none()
    }

    /// Queues an action, in place of any of its kind that is still waiting.
    pub fn queue(&mut self, action: PlayerAction) {
        self.outbox.retain(|waiting| waiting.path() != action.path());
        self.outbox.push(action);
    }

    /// Drops a rejected action, unless it may have been rejected only for its version.
    pub fn on_rejected(&mut self, action: &PlayerAction, record: &mut Record) {
        if action.version().is_some() {
            self.needs_snapshot = true;
        } else {
            self.on_answered(action, record);
        }
    }

    /// Drops an action that the server has answered.
    pub fn on_answered(&mut self, action: &PlayerAction, record: &mut Record) {
        match action {
            PlayerAction::Move(sent) if self.pending_move(record) == Some(*sent) => {
                record.truncate(self.confirmed_moves)
            }
            _ => self.outbox.retain(|waiting| waiting != action),
        }
    }

    /// Makes the call that creates the game on the server.
    pub fn create_call(&self, record: &Record, side: Side, name: PlayerName) -> Call {
        let GameConfig { rules, match_kind, start } = GameConfig::of(record);
        let side = if side == Side::South { SideChoice::South } else { SideChoice::North };
        self.post("", json!(NewGameRequest { rules, match_kind, start, side, name }))
    }

    /// Makes the call that sends an action.
    pub fn action_call(&self, code: GameCode, action: &PlayerAction) -> Call {
        self.post(&format!("/{code}/{}", action.path()), action.body())
    }

    /// Makes the call that subscribes this browser to the game's notifications.
    pub fn subscribe_call(&self, code: GameCode, request: &SubscribeRequest) -> Call {
        self.post(&format!("/{code}/subscribe"), json!(request))
    }

    fn post(&self, path: &str, body: serde_json::Value) -> Call {
        let call = Call::get(format!("{}{GAMES_PATH}{path}", self.server));
        Call { token: self.token.clone(), body: Some(body.to_string()), ..call }
    }

    /// Updates the state from a snapshot of the same game. Returns the server's record, plus the
    /// player's unconfirmed move if that can still be played.
    pub fn apply_snapshot(&mut self, snapshot: &Snapshot, ours: &Record, now: u64) -> Record {
        let mut record = snapshot.record().unwrap_or_else(|_| ours.clone());
        let is_unchanged = Some(&*snapshot.moves) == ours.moves().get(..self.confirmed_moves)
            && snapshot.takebacks == self.takebacks;
        if let Some(pending) = self.pending_move(ours).filter(|_| is_unchanged) {
            // The move fails if the other player has resigned, and is then dropped.
            let _ = record.push(pending.pit);
        }
        self.revise_outbox(snapshot, is_unchanged, record.is_over());
        self.version = Some(snapshot.version);
        self.offer = snapshot.offer;
        self.has_invite_page = snapshot.has_invite_page;
        self.can_claim = snapshot.can_claim;
        self.is_claimed = snapshot.is_claimed;
        self.earlier_wins =
            BySide::from_fn(|side| snapshot.seats[side].as_ref().map_or(0, |seat| seat.wins));
        self.missing_since = None;
        let offer = snapshot.offer.filter(|it| !it.declined);
        self.has_incoming_offer = offer.is_some_and(|it| snapshot.you == Some(!it.by));
        // An unanswered offer extends the deadline.
        let until =
            self.rematch_deadline.filter(|_| offer.is_none()).unwrap_or(now + REMATCH_MILLIS);
        self.rematch_deadline = record.is_over().then_some(until);
        self.free_side = snapshot.free_side().filter(|_| snapshot.you.is_none());
        self.is_full = snapshot.free_side().is_none();
        self.code = Some(snapshot.code);
        self.game = snapshot.game;
        self.is_gone = false;
        self.confirmed_moves = snapshot.moves.len();
        self.takebacks = snapshot.takebacks;
        record
    }

    /// Drops each offer, answer or withdrawal that no longer applies, so that none takes on a
    /// meaning that the player did not intend. The rest get the snapshot's version.
    fn revise_outbox(&mut self, snapshot: &Snapshot, has_same_moves: bool, is_over: bool) {
        let was_rejected = std::mem::take(&mut self.needs_snapshot);
        let has_same_offer = snapshot.offer == self.offer;
        let has_offered = snapshot.offer.is_some_and(|offer| Some(offer.by) == snapshot.you);
        self.outbox.retain_mut(|action| {
            let Some(version) = action.version() else { return true };
            let still_applies = match action {
                // Its version was current, so it was rejected for another reason.
                _ if was_rejected && version == snapshot.version => false,
                PlayerAction::Resign(_) => snapshot.free_side().is_some(),
                PlayerAction::Claim(_) => snapshot.can_claim,
                PlayerAction::Rematch(_) => is_over && !has_offered,
                _ => has_same_moves && has_same_offer,
            };
            action.set_version(snapshot.version);
            still_applies
        });
    }
}
