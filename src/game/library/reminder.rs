//! Offers, once, the ways to protect the saves of a browser that may clear them.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::GameLibrary;
use super::storage::{StorageAction, seats_note};
use crate::game::device::{Device, Install, PlatformRequest};
use crate::game::save::{Document, SaveStore};
use crate::game::theme::{Words, say};
use crate::game::ui::element::text;
use crate::game::ui::widgets::{BODY, note};
use crate::game::ui::{Card, CloseMenu, Menus, add_menu};

/// The reminder is about this browser, so its document is not taken from a backup.
pub(super) const DOCUMENT: &str = "reminder.json";

/// The event that it is a good moment for the offer: the player has saves, and is not in a game.
#[derive(Event)]
pub struct OfferToProtectSaves;

/// The offers that this browser has been made.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Reminder {
    is_given: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    has_offered_notifications: bool,
}

impl Document for Reminder {}

#[derive(Event, Clone, Debug, PartialEq)]
struct ReminderMenu;

#[derive(Event, Clone, Debug, PartialEq)]
struct InstallGame;

pub fn plugin(app: &mut App) {
    add_menu(app, card);
    app.add_observer(offer).add_observer(install);
}

fn offer(
    _: On<OfferToProtectSaves>,
    device: Res<Device>,
    mut store: ResMut<SaveStore>,
    mut commands: Commands,
) {
    if device.may_clear_store && take_offer(&mut store, |it| &mut it.is_given) {
        commands.trigger(ReminderMenu);
    }
}

/// Uses up this browser's one offer of notifications. Returns false if that was done before.
pub fn take_offer_of_notifications(store: &mut SaveStore) -> bool {
    take_offer(store, |it| &mut it.has_offered_notifications)
}

fn take_offer(store: &mut SaveStore, offer: fn(&mut Reminder) -> &mut bool) -> bool {
    let mut reminder: Reminder = store.load(DOCUMENT).unwrap_or_default();
    let is_first = !std::mem::replace(offer(&mut reminder), true);
    if is_first {
        store.save(DOCUMENT, &reminder);
    }
    is_first
}

fn install(
    _: On<InstallGame>,
    mut requests: MessageWriter<PlatformRequest>,
    mut menus: ResMut<Menus>,
) {
    requests.write(PlatformRequest::Install);
    menus.close_all();
}

fn card(
    _: In<ReminderMenu>,
    words: Res<Words>,
    device: Res<Device>,
    mut library: GameLibrary,
) -> Card {
    let mut body = vec![text(say!(words, "keep-saves-why"), BODY)];
    let backup = words.button("export", StorageAction::Export).single_press();
    let decline = words.button("decline", CloseMenu);
    let (advice_key, footer) = match device.install {
        Install::ByDialog => {
            ("keep-saves-install", vec![backup, words.button("install", InstallGame).primary()])
        }
        Install::FromShareMenu => ("keep-saves-home-screen", vec![decline, backup.primary()]),
        Install::Unavailable => ("keep-saves-backup", vec![decline, backup.primary()]),
    };
    body.push(note(say!(words, advice_key)));
    body.push(seats_note(&words, &mut library));
    Card { title: say!(words, "keep-saves"), width: 440.0, body, footer, ..default() }
}
