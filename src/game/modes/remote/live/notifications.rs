//! Offers notifications of a live game's news, and keeps the badge that counts the waiting games.
//!
//! The browser's subscription is the only setting. While there is one, `connection` gives it to the
//! server of each game.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::connection::Connections;
use super::invite::copy_seat_button;
use crate::game::device::{Attention, Device, PushState};
use crate::game::frame::{Phase, Phases};
use crate::game::library::{GameLibrary, take_offer_of_notifications};
use crate::game::save::SaveStore;
use crate::game::theme::{Words, say};
use crate::game::ui::element::{Element, text};
use crate::game::ui::widgets::{BODY, note, switch};
use crate::game::ui::{Card, CloseMenu, Menus, Notice, Tone, add_menu};
use crate::game::view::Views;
use crate::live::{CLAIM_DAYS, SiteConfig};

/// Opens the card that offers notifications, or says what they need.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct NotificationsMenu;

#[derive(Event, Clone, Debug, PartialEq)]
struct ToggleNotifications;

/// A system parameter that tells whether the running game can notify this device.
#[derive(SystemParam)]
pub struct Notifications<'w, 's> {
    views: Views<'w, 's>,
    connections: Res<'w, Connections>,
    device: Res<'w, Device>,
}

pub fn plugin(app: &mut App) {
    add_menu(app, card);
    app.add_observer(toggle);
    app.add_to_phase(Phase::Request, update_badge);
}

impl Notifications<'_, '_> {
    /// The key of the game's server. A page's subscription is for its own site's server alone.
    fn server_key(&self) -> Option<&str> {
        let game = self.views.game();
        let is_own_site = SiteConfig::url_for(&game.client_state()?.site)
            == SiteConfig::url_for(&self.device.site);
        let key = self.connections.latest_snapshot(game)?.push_key.as_deref();
        key.filter(|_| is_own_site && self.device.push != PushState::Unavailable)
    }

    fn is_on(&self) -> bool {
        matches!(&self.device.push, PushState::On { key, .. } if Some(&**key) == self.server_key())
    }

    /// Uses up the one offer of notifications that each browser gets, if it can be made now.
    pub fn take_offer(&self, store: &mut SaveStore) -> bool {
        let can_offer = self.server_key().is_some() && self.device.push != PushState::Blocked;
        can_offer && !self.is_on() && take_offer_of_notifications(store)
    }

    /// The switch, where this game and this device have one.
    pub fn switch(&self, words: &Words) -> Option<Element> {
        self.server_key()?;
        let is_full = self.views.game().client_state()?.is_full;
        let label = say!(words, if is_full { "notify-turn" } else { "notify-join" });
        Some(switch(label, self.is_on(), ToggleNotifications).single_press())
    }
}

fn toggle(
    _: On<ToggleNotifications>,
    notifications: Notifications,
    mut menus: ResMut<Menus>,
    mut store: ResMut<SaveStore>,
    mut commands: Commands,
) {
    let Some(key) = notifications.server_key() else { return };
    // A player who has found the switch needs no offer.
    take_offer_of_notifications(&mut store);
    if menus.shows::<NotificationsMenu>() {
        menus.close_all();
    }
    match notifications.device.push {
        PushState::NeedsHomeScreen => commands.trigger(NotificationsMenu),
        PushState::Blocked => commands.trigger(Notice::keyed(Tone::Error, "notify-blocked")),
        _ if notifications.is_on() => _ = commands.write_message(Attention::Unsubscribe),
        _ => _ = commands.write_message(Attention::Subscribe(key.to_owned())),
    }
}

fn card(_: In<NotificationsMenu>, words: Res<Words>, views: Views, device: Res<Device>) -> Card {
    let game = views.game();
    let is_full = game.client_state().is_some_and(|client| client.is_full);
    let title = say!(words, if is_full { "notify-turn" } else { "notify-join" });
    let (body, accept) = if device.push == PushState::NeedsHomeScreen {
        let body = vec![
            text(say!(words, "notify-home-screen"), BODY),
            note(say!(words, "notify-home-screen-steps")),
        ];
        (body, copy_seat_button(&words, game))
    } else {
        let limit = note(say!(words, "notify-days", days = CLAIM_DAYS));
        let body = vec![text(say!(words, "notify-about"), BODY), limit];
        (body, words.button("notify-me", ToggleNotifications))
    };
    let footer = vec![words.button("decline", CloseMenu), accept.primary().single_press()];
    Card { title, width: 420.0, body, footer, ..default() }
}

fn update_badge(
    views: Views,
    mut library: GameLibrary,
    mut attention: MessageWriter<Attention>,
    mut reported: Local<Option<Attention>>,
) {
    let ids = library.active_remote_games();
    let code_if_waiting =
        |id| library.game(id).filter(|it| it.waits_for_you())?.client_state()?.code;
    let waiting = ids.into_iter().filter_map(code_if_waiting).collect();
    let client = views.game().client_state().filter(|_| views.shows_running());
    let status = Attention::Status { waiting, shown: client.and_then(|client| client.code) };
    if reported.replace(status.clone()).as_ref() != Some(&status) {
        attention.write(status);
    }
}
