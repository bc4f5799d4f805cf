//! Saves the game that a server's response has changed, and tells the player what has happened.

use bevy::prelude::*;

use super::connection::Connections;
use super::invite::InviteMenu;
use super::sync::{UpdateEffect, apply_update, next_game};
use crate::game::device::Attention;
use crate::game::frame::Refresh;
use crate::game::library::GameLibrary;
use crate::game::modes::remote::friend_menu::friend_name;
use crate::game::theme::{PlaySound, say};
use crate::game::ui::{Menus, Notice, Tone};
use crate::game::view::{GoHome, RunningView, StartGame, ViewStack, Views};
use crate::live::{CallOutcome, PlayerAction};
use crate::session::{Game, GameId, Session};
use crate::sound::Sound;

/// The outcome of a call about one live game.
#[derive(Event)]
pub struct ServerUpdate {
    pub id: GameId,
    /// The action that the call sent. A poll has none.
    pub sent: Option<PlayerAction>,
    pub outcome: CallOutcome,
    /// The number of the game in the previous snapshot.
    pub previous_game: Option<u32>,
}

/// Opens the game that the server has gone on to.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct OpenLatestGame;

pub fn plugin(app: &mut App) {
    app.add_observer(on_server_update).add_observer(open_latest_game);
}

fn open_latest_game(
    _: On<OpenLatestGame>,
    views: Views,
    connections: Res<Connections>,
    mut library: GameLibrary,
    mut commands: Commands,
) {
    if let Some(snapshot) = connections.latest_snapshot(views.game())
        && let Some(game) = next_game(views.game(), snapshot, &mut library)
    {
        commands.trigger(StartGame(game));
    }
}

fn on_server_update(
    update: On<ServerUpdate>,
    running: Option<RunningView<&mut Session>>,
    stack: Res<ViewStack>,
    mut menus: ResMut<Menus>,
    mut refresh: ResMut<Refresh>,
    mut library: GameLibrary,
    mut sounds: MessageWriter<PlaySound>,
    mut commands: Commands,
) {
    refresh.request();
    let running = running.filter(|session| session.game.id == update.id);
    let is_running = running.is_some();
    let running_game = running.as_ref().map(|session| session.game.clone());
    let Some(before) = running_game.or_else(|| library.reread(update.id)) else {
        return library.reload();
    };
    let mut game = before.clone();
    let effect = apply_update(&mut game, &update);
    if let Some(UpdateEffect::Discard(notice)) = effect {
        library.discard(game.id);
        if is_running {
            commands.trigger(GoHome);
            commands.trigger(notice);
        }
        return;
    }
    let is_too_late = matches!(effect, Some(UpdateEffect::WithdrawnTooLate));
    if !is_running && (is_too_late || !before.record.continues(&game.record)) {
        game.set_news(true);
    }
    if is_news(&before, &game, &update, effect.as_ref()) {
        commands.write_message(Attention::Request);
    }
    if game != before {
        library.save_in_place(&game);
        if let Some(mut session) = running {
            session.update_game(game.clone());
        }
    }
    match effect {
        Some(UpdateEffect::Rematch(snapshot)) => {
            let Some(mut next) = next_game(&game, &snapshot, &mut library) else { return };
            if !is_running {
                next.set_news(true);
                library.save_in_place(&next);
                if !stack.shows_home() {
                    commands.trigger(friend_notice(Tone::Confirmation, "friend-waits", next));
                }
            } else if stack.shows_running() || game.own_side().is_some() {
                commands.trigger(StartGame(next));
            }
        }
        Some(UpdateEffect::WithdrawnTooLate) => {
            commands.trigger(friend_notice(Tone::Error, "withdrawn-too-late", game));
        }
        // A game that is not running gives a notice only when it starts to wait for the player.
        _ if !is_running => {
            if game.waits_for_you() && !before.waits_for_you() && !stack.shows_home() {
                commands.trigger(friend_notice(Tone::Confirmation, "friend-waits", game));
            }
        }
        Some(UpdateEffect::Created) => {
            commands.trigger(InviteMenu::Public);
            if game.record.start() != before.record.start() {
                commands.trigger(Notice::keyed(Tone::Error, "server-not-fresh"));
            }
        }
        Some(UpdateEffect::FriendJoined) => {
            if menus.shows::<InviteMenu>() {
                menus.close_all();
            }
            sounds.write(PlaySound(Sound::Bonus));
            commands.trigger(friend_notice(Tone::Confirmation, "friend-joined", game));
        }
        Some(UpdateEffect::Notice(tone, key)) => commands.trigger(Notice::keyed(tone, key)),
        Some(UpdateEffect::Discard(_)) | None => {}
    }
}

/// Whether the friend has done something that is worth calling the player back for.
fn is_news(
    before: &Game,
    game: &Game,
    update: &ServerUpdate,
    effect: Option<&UpdateEffect>,
) -> bool {
    let has_begun = matches!(effect, Some(UpdateEffect::FriendJoined | UpdateEffect::Rematch(_)));
    let has_ended = game.record.is_over() && !before.record.is_over() && update.sent.is_none();
    let has_offer = |game: &Game| game.client_state().is_some_and(|it| it.has_incoming_offer);
    let is_asked = has_offer(game) && !has_offer(before);
    let starts_to_wait = game.waits_for_you() && !before.waits_for_you();
    game.own_side().is_some() && (has_begun || has_ended || is_asked || starts_to_wait)
}

fn friend_notice(tone: Tone, key: &'static str, game: Game) -> Notice {
    Notice::new(tone, move |words| say!(words, key, name = friend_name(words, &game)))
}
