//! The menu of the running game.

mod tools;

use bevy::prelude::*;

pub use tools::ToolsMenu;

use crate::game::board::{Layout, ScreenShape};
use crate::game::hud::Narrator;
use crate::game::library::ShareAction;
use crate::game::modes::first_game::{SkipTips, TipsSeen};
use crate::game::modes::journey::StopMenu;
use crate::game::modes::play::{GameMenu, NewGameMenu, PlayCommand, ScoringMenu, resign_tile};
use crate::game::modes::remote::{Notifications, invite_buttons, withdraw_button};
use crate::game::modes::review::OpenReview;
use crate::game::modes::rules_pages::OpenRules;
use crate::game::settings::SettingsMenu;
use crate::game::theme::{Shape, Words, say};
use crate::game::ui::element::Element;
use crate::game::ui::widgets::{grid, note, switch};
use crate::game::ui::{Card, CloseMenu, add_menu};
use crate::game::view::{GoHome, ReplayMove};
use crate::session::Game;

pub fn plugin(app: &mut App) {
    add_menu(app, card);
    add_menu(app, tools::card);
}

fn card(
    _: In<GameMenu>,
    narrator: Narrator,
    layout: Res<Layout>,
    tips_seen: Res<TipsSeen>,
    notifications: Notifications,
) -> Card {
    let words = &narrator.words;
    let game = narrator.views.game();
    let can_replay = narrator.views.session().replay_animation().is_some();
    let has_moves = game.length() > 0;
    let mut tiles = Vec::from_iter(match game.stop() {
        _ if game.is_remote() => None,
        Some(stop) => Some(words.tile(Shape::Star, "stop-goals", StopMenu(stop))),
        None => Some(words.tile(Shape::Plus, "new-game", NewGameMenu)),
    });
    tiles.push(words.tile(Shape::Return, "replay", ReplayMove).enabled(can_replay));
    tiles.push(words.tile(Shape::Book, "rules", OpenRules(game.record.rules(), 0)));
    // Against a remote friend, anything that would help a player is offered only after the end.
    let may_study = !game.is_remote() || game.is_over();
    // The list and the review would give away the score of a close game.
    let can_review = has_moves && may_study && !narrator.views.front().keeps_secret();
    if !game.is_remote() {
        tiles.push(words.tile(Shape::List, "moves", OpenReview::Moves).enabled(can_review));
    }
    tiles.push(words.tile(Shape::Lens, "review", OpenReview::Judged).enabled(can_review));
    if may_study {
        tiles.push(words.tile(Shape::Sheets, "copy-link", ShareAction::CopyLink));
        tiles.push(words.tile(Shape::Spanner, "tools", ToolsMenu));
    }
    tiles.push(words.tile(Shape::Sliders, "settings", SettingsMenu));
    let withdraw = withdraw_button(words, game);
    if game.is_over() && narrator.views.session().phase().is_over() {
        tiles.push(words.tile(Shape::Basket, "result", ScoringMenu));
    } else if withdraw.is_none() {
        tiles.push(resign_tile(words, game));
    }

    let is_short = layout.shape == ScreenShape::Short;
    let mut body = vec![note(narrator.caption()), grid(if is_short { 5 } else { 3 }, tiles)];
    if game.is_remote() {
        body.push(grid(2, remote_buttons(words, game).into_iter().chain(withdraw)));
        body.extend(notifications.switch(words));
    }
    if game.is_shared_screen() {
        let label = say!(words, "face-to-face");
        body.push(switch(label, game.is_face_to_face(), PlayCommand::ToggleFaceToFace));
    }

    let mut footer = vec![words.button("title-screen", GoHome)];
    footer.extend(tips_seen.is_first_game(game).then(|| words.button("skip-tips", SkipTips)));
    footer.push(words.button("continue", CloseMenu).primary());
    let width = if is_short { 600.0 } else { 460.0 };
    Card { title: say!(words, "menu"), width, body, footer, ..default() }
}

fn remote_buttons(words: &Words, game: &Game) -> Vec<Element> {
    match game.client_state() {
        Some(client) => invite_buttons(words, client).into_iter().collect(),
        None => vec![words.button("paste-link", ShareAction::Paste)],
    }
}
