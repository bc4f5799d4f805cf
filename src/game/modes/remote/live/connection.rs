//! Sends each live game's actions to its server, and polls for changes.
//!
//! The running game uses long polls, and the others are checked at intervals. A game has one call
//! in flight at a time, so no response can overtake another, and each can be trusted.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::retrying_call::{Network, RetryingCall};
use super::server_update::ServerUpdate;
use crate::game::device::{Device, HttpResponse, PushState, Reconnect, now_millis};
use crate::game::frame::{Phase, Phases, Refresh};
use crate::game::library::GameLibrary;
use crate::game::theme::{Words, say};
use crate::game::ui::{Notice, Tone};
use crate::game::view::Views;
use crate::live::{
    Call, CallOutcome, ClientState, PlayerAction, PollQuery, Snapshot, SubscribeRequest,
};
use crate::session::{Game, GameId};

/// The limit on connections. Finished games get those that are left, for a rematch offer.
const MAX_CONNECTIONS: usize = 20;
/// A game that is not running is checked at this interval.
const CHECK_SECONDS: f32 = 30.0;
/// This interval applies instead while the friend is online, or may join at any moment.
const FAST_CHECK_SECONDS: f32 = 5.0;
/// This interval applies instead to a game that ended over a day ago.
const SLOW_CHECK_SECONDS: f32 = 600.0;
/// While the server has no such game, the pause doubles up to this. Each such call uses up one of
/// the wrong codes that an address is allowed.
const MAX_NOT_FOUND_SECONDS: f32 = 30.0 * 60.0;
/// A poll that a cache answers at once must not be repeated at once.
const IDLE_POLL_SECONDS: f32 = 1.0;
/// After this long, the player is told that a response is late.
const LATE_SECONDS: f32 = 4.0;

/// The connection of each active live game.
#[derive(Resource, Default)]
pub struct Connections(HashMap<GameId, Connection>);

/// The state of one game's calls to its server. It is not saved.
#[derive(Default)]
pub struct Connection {
    call: RetryingCall,
    is_running: bool,
    /// Whether the player cannot see the game, so that its polls do not count as visits.
    is_hidden: bool,
    is_long_over: bool,
    /// What the last call sent, until the server has answered it.
    sent: Option<Outgoing>,
    /// The subscription that the server has accepted or refused.
    subscribed: Option<SubscribeRequest>,
    /// Whether the snapshot is recent, so that the next call may be a long poll.
    is_current: bool,
    snapshot: Option<Snapshot>,
    /// Whether calls keep failing or a response is late, which the player is told.
    pub is_down: bool,
    /// The last call's outcome, if that call is to be made again.
    pub failure: Option<CallOutcome>,
}

/// What a call other than a poll sends.
#[derive(Clone)]
enum Outgoing {
    Action(PlayerAction),
    Subscription(SubscribeRequest),
}

impl Connections {
    pub fn of(&self, game: &Game) -> Option<&Connection> {
        self.0.get(&game.id)
    }

    /// The last snapshot under this game's code, which may show a later game.
    pub fn latest_snapshot(&self, game: &Game) -> Option<&Snapshot> {
        self.of(game)?.snapshot.as_ref()
    }

    /// The last snapshot of this game, unless the server has gone on to another.
    pub fn snapshot(&self, game: &Game) -> Option<&Snapshot> {
        let number = game.client_state()?.game;
        self.latest_snapshot(game).filter(|snapshot| snapshot.game == number)
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Connections>().add_observer(on_response).add_observer(reconnect);
    app.add_to_phase(Phase::Request, update_connections);
}

fn reconnect(_: On<Reconnect>, mut connections: ResMut<Connections>, mut network: Network) {
    for connection in connections.0.values_mut() {
        if connection.is_running || connection.failure != Some(CallOutcome::NotFound) {
            connection.restart(&mut network);
        }
    }
}

fn update_connections(
    views: Views,
    mut connections: ResMut<Connections>,
    mut refresh: ResMut<Refresh>,
    mut library: GameLibrary,
    mut network: Network,
    device: Res<Device>,
    words: Res<Words>,
) {
    let running = views.running().map(|session| &session.game);
    let mut updated = Vec::new();
    let mut update = |game: &Game, is_running: bool| {
        if let Some(client) = game.client_state()
            && updated.len() < MAX_CONNECTIONS
        {
            updated.push(game.id);
            let connection = connections.0.entry(game.id).or_default();
            let was_down = connection.is_down;
            connection.is_hidden = !is_running || device.is_minimised;
            let subscription = connection.subscription_due(&device.push, words.language.code());
            connection.update(game, client, subscription, is_running, &mut network);
            if connection.is_down != was_down {
                refresh.request();
            }
        }
    };
    if let Some(game) = running {
        update(game, true);
    }
    let mut ids = library.active_remote_games();
    ids.sort_by_key(|&id| library.game(id).is_none_or(|game| game.record.is_over()));
    for id in ids {
        if running.is_none_or(|game| game.id != id)
            && let Some(game) = library.game(id)
        {
            update(game, false);
        }
    }
    for (_, mut ended) in connections.0.extract_if(|id, _| !updated.contains(id)) {
        ended.call.cancel(&mut network);
    }
}

impl Connection {
    fn restart(&mut self, network: &mut Network) {
        self.call.cancel(network);
        self.sent = None;
        self.is_current = false;
    }

    /// The subscription to send. Each launch sends it again, in case the server has lost it.
    fn subscription_due(&self, push: &PushState, language: &str) -> Option<SubscribeRequest> {
        let PushState::On { key, subscription } = push else { return None };
        self.snapshot.as_ref()?.push_key.as_ref().filter(|&its_key| its_key == key)?;
        let is_same =
            |it: &SubscribeRequest| it.subscription == *subscription && it.language == language;
        let request = || SubscribeRequest {
            subscription: subscription.clone(),
            language: language.to_owned(),
        };
        (!self.subscribed.as_ref().is_some_and(is_same)).then(request)
    }

    /// Makes the next call, if it is due. Anything new to send interrupts a poll.
    fn update(
        &mut self,
        game: &Game,
        client: &ClientState,
        subscription: Option<SubscribeRequest>,
        is_running: bool,
        net: &mut Network,
    ) {
        let action = client.next_request(&game.record).map(Outgoing::Action);
        let request = action.or(subscription.map(Outgoing::Subscription));
        let has_new_request = request.is_some() && self.sent.is_none();
        if self.is_running != is_running || has_new_request {
            self.restart(net);
        }
        self.is_running = is_running;
        self.is_long_over = client.is_long_over(now_millis());
        let is_long_poll = self.is_current && is_running;
        let known = if is_long_poll { self.snapshot.as_ref() } else { None };
        let next_call = || match (client.code, &request) {
            (None, _) => {
                let name = game.name(game.near_side()).unwrap_or("").parse().unwrap_or_default();
                client.create_call(&game.record, game.near_side(), name)
            }
            (Some(code), Some(Outgoing::Action(action))) => client.action_call(code, action),
            (Some(code), Some(Outgoing::Subscription(it))) => client.subscribe_call(code, it),
            (Some(code), None) => {
                let seen = known.map(|snapshot| snapshot.version);
                let awaiting = known.and_then(Snapshot::offline_side);
                let query = PollQuery { seen, awaiting, hidden: self.is_hidden };
                Call::get_game(&client.server, code, client.token.clone(), query)
            }
        };
        if self.call.call_if_due(net, next_call) {
            self.sent = request;
        }
        self.is_down |= self.call.failures > 1
            || (is_running && known.is_none() && self.call.has_waited(net, LATE_SECONDS));
    }

    /// Records how the last call went, and schedules the next.
    fn record_outcome(&mut self, outcome: &CallOutcome, network: &Network) {
        self.is_current = matches!(outcome, CallOutcome::Snapshot(_));
        self.failure = None;
        if let Some(Outgoing::Subscription(request)) = &self.sent
            && matches!(
                outcome,
                CallOutcome::Snapshot(_) | CallOutcome::Rejected(_) | CallOutcome::NotFound
            )
        {
            self.subscribed = Some(request.clone());
        }
        match outcome {
            CallOutcome::Snapshot(snapshot) => {
                self.call.succeed(Some(match (self.is_running, snapshot.offline_side()) {
                    (true, _) if self.snapshot.as_ref() == Some(snapshot) => IDLE_POLL_SECONDS,
                    (true, _) => 0.0,
                    (false, None) => FAST_CHECK_SECONDS,
                    (false, Some(_)) if self.is_long_over => SLOW_CHECK_SECONDS,
                    (false, Some(_)) => CHECK_SECONDS,
                }));
                self.snapshot = Some(*snapshot.clone());
                self.sent = None;
                self.is_down = false;
            }
            CallOutcome::Rejected(_) if self.sent.take().is_some() => self.call.succeed(Some(0.0)),
            failure => {
                let min_pause = if *failure == CallOutcome::NotFound {
                    let pause = CHECK_SECONDS * f32::from(self.call.failures).exp2();
                    pause.min(MAX_NOT_FOUND_SECONDS)
                } else if self.is_running || self.sent.is_some() {
                    0.0
                } else {
                    CHECK_SECONDS
                };
                self.call.fail(network, min_pause);
                self.failure = Some(failure.clone());
            }
        }
    }
}

fn on_response(
    event: On<HttpResponse>,
    mut connections: ResMut<Connections>,
    network: Network,
    mut commands: Commands,
) {
    let caller = connections.0.iter_mut().find(|(_, connection)| connection.call.awaits(&event));
    let Some((&id, connection)) = caller else { return };
    let outcome = CallOutcome::of(&event.response);
    let sent = match (connection.sent.clone(), &outcome) {
        (Some(Outgoing::Action(action)), _) => Some(action),
        (Some(Outgoing::Subscription(_)), CallOutcome::Rejected(refusal))
            if connection.is_running =>
        {
            let cause = refusal.error.clone();
            commands.trigger(Notice::new(Tone::Error, move |words| {
                say!(words, "notify-failed", cause = cause.clone())
            }));
            None
        }
        _ => None,
    };
    let previous_game = connection.snapshot.as_ref().map(|snapshot| snapshot.game);
    connection.record_outcome(&outcome, &network);
    commands.trigger(ServerUpdate { id, sent, outcome, previous_game });
}
