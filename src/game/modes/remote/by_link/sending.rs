//! Sends a turn link. It counts as sent only once the platform reports it as shared or copied.

use bevy::prelude::*;

use crate::ai::highlights::moves_of;
use crate::game::device::{Delivered, Device, PlatformRequest};
use crate::game::frame::{Phase, Phases, Refresh};
use crate::game::library::GameLibrary;
use crate::game::theme::{Words, say};
use crate::game::view::RunningView;
use crate::session::{Game, Session};

/// Sends the running game's turn link.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum SendLink {
    /// The link goes with a sentence to the share sheet, or without one to the clipboard.
    Share,
    Copy,
}

/// The game as it was put in the link, and the platform request that carries the link.
#[derive(Resource, Default)]
struct PendingLink(Option<(Game, PlatformRequest)>);

pub fn plugin(app: &mut App) {
    app.init_resource::<PendingLink>().add_observer(send).add_observer(mark_as_sent);
    app.add_to_phase(Phase::React, forget_on_other_request);
}

fn send(
    send: On<SendLink>,
    mut session: RunningView<&mut Session>,
    device: Res<Device>,
    words: Res<Words>,
    mut pending: ResMut<PendingLink>,
    mut requests: MessageWriter<PlatformRequest>,
) {
    let game = &mut session.game;
    let Some(own) = game.own_side() else { return };
    let Some(state) = game.link_state_mut() else { return };
    state.is_new = false;
    let site = if device.site.is_empty() { state.site.clone() } else { device.site.clone() };
    let link = format!("{site}{}", game.turn_link_to(!own));
    let request = match *send {
        SendLink::Share => {
            PlatformRequest::Share(format!("{} {link}", say!(words, sentence(game))))
        }
        SendLink::Copy => PlatformRequest::Copy(link),
    };
    requests.write(request.clone());
    pending.0 = Some((game.clone(), request));
}

/// The key of the sentence that goes before the link. It does not tell who has won.
fn sentence(game: &Game) -> &'static str {
    let friend = !game.near_side();
    if game.record.is_over() {
        "sent-result"
    } else if moves_of(&game.record, friend).next().is_none() {
        "sent-invite"
    } else {
        "sent-turn"
    }
}

/// A cancelled request is never reported, so a later request's report must not be mistaken for it.
fn forget_on_other_request(
    mut requests: MessageReader<PlatformRequest>,
    mut pending: ResMut<PendingLink>,
) {
    if let Some(latest) = requests.read().last() {
        pending.0.take_if(|(_, request)| request != latest);
    }
}

fn mark_as_sent(
    _: On<Delivered>,
    mut pending: ResMut<PendingLink>,
    running: Option<RunningView<&mut Session>>,
    mut library: GameLibrary,
    mut refresh: ResMut<Refresh>,
) {
    let Some((sent, _)) = pending.0.take() else { return };
    let is_unchanged = |game: &Game| game.id == sent.id && game.record == sent.record;
    if let Some(mut session) = running.filter(|session| is_unchanged(&session.game)) {
        session.game.note_shared();
    } else if let Some(mut game) = library.reread(sent.id).filter(is_unchanged) {
        game.note_shared();
        library.save_in_place(&game);
        refresh.request();
    }
}
