//! Helps a player to keep their seat and come back to it, and to find it again from another browser.

use bevy::prelude::*;

use super::connection::Connections;
use super::notifications::{Notifications, NotificationsMenu};
use crate::game::frame::{Phase, Phases};
use crate::game::library::OfferToProtectSaves;
use crate::game::save::SaveStore;
use crate::game::sowing::Sowing;
use crate::game::theme::{Words, say};
use crate::game::ui::element::text;
use crate::game::ui::widgets::BODY;
use crate::game::ui::{Card, CloseMenu, Menus, add_menu};
use crate::game::view::Views;

/// Opens the card that tells a spectator how to get their seat from another browser.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct SeatMenu;

pub fn plugin(app: &mut App) {
    add_menu(app, card);
    app.add_to_phase(Phase::Reconcile, offer_while_waiting);
}

/// The offers come when the player has to wait for their friend, one at most in each launch. A guest
/// who always comes by the invite never sees the title screen, which offers the backup too.
fn offer_while_waiting(
    views: Views,
    connections: Res<Connections>,
    notifications: Notifications,
    menus: Res<Menus>,
    sowing: Res<Sowing>,
    mut store: ResMut<SaveStore>,
    mut has_offered: Local<bool>,
    mut commands: Commands,
) {
    let game = views.game();
    let is_waiting = views.shows_running() && game.own_side().is_some() && !game.waits_for_you();
    let is_at_rest = !menus.is_open() && !sowing.is_active() && !views.session().is_about_to_sow();
    let Some(snapshot) = connections.snapshot(game) else { return };
    if !is_waiting || !is_at_rest || *has_offered {
        return;
    }
    if !game.record.is_over() && notifications.take_offer(&mut store) {
        *has_offered = true;
        commands.trigger(NotificationsMenu);
    } else if snapshot.offline_side().is_some() {
        *has_offered = true;
        commands.trigger(OfferToProtectSaves);
    }
}

fn card(_: In<SeatMenu>, words: Res<Words>) -> Card {
    let body = vec![text(say!(words, "seat-elsewhere"), BODY)];
    let footer = vec![words.button("watch", CloseMenu).primary()];
    Card { title: say!(words, "my-game"), width: 420.0, body, footer, ..default() }
}
