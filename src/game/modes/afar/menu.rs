//! The menu of a game with a distant friend. What would help a player waits for the end.

use bevy::prelude::*;

use super::live;
use crate::game::board::{Form, Layout};
use crate::game::hud::Narrator;
use crate::game::library::{Share, ShareMenu};
use crate::game::modes::guide::OpenGuide;
use crate::game::modes::play::resign_button;
use crate::game::modes::review::OpenReview;
use crate::game::settings::SettingsMenu;
use crate::game::table::{Home, Replay};
use crate::game::theme::say;
use crate::game::ui::widgets::{grid, note};
use crate::game::ui::{Card, CloseMenu, add_menu};

#[derive(Event, Clone, Debug, PartialEq)]
pub struct GameMenu;

pub fn plugin(app: &mut App) {
    add_menu(app, card);
}

fn card(_: In<GameMenu>, voice: Narrator, layout: Res<Layout>) -> Card {
    let (words, scene) = (&voice.words, voice.table.scene());
    let game = &scene.game;
    let mut entries = vec![
        words.button("replay", Replay).enabled(scene.replay().is_some()),
        words.button("rules", OpenGuide(scene.rules(), 0)),
        words.button("review", OpenReview::Judged).enabled(game.is_over() && game.length() > 0),
    ];
    // Its link lets anyone play both sides, and must not be taken for the friend's.
    entries.extend(game.is_over().then(|| words.button("share", ShareMenu)));
    match game.ticket() {
        Some(ticket) => entries.extend(live::invite_buttons(words, ticket)),
        None => entries.push(words.button("paste-link", Share::Paste)),
    }
    let give_up = live::withdraw_button(words, game).unwrap_or_else(|| resign_button(words, game));
    entries.extend([words.button("settings", SettingsMenu), give_up]);
    let (width, across) = if layout.form == Form::Short { (600.0, 3) } else { (460.0, 2) };
    let body = vec![note(voice.caption()), grid(across, entries)];
    let footer =
        vec![words.button("title-screen", Home), words.button("continue", CloseMenu).primary()];
    Card { title: say!(words, "menu"), width, body, footer, ..default() }
}
