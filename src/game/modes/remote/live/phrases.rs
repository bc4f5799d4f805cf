//! The fixed chat phrases that players can send. Each player reads them in their own language.

use std::time::Duration;

use bevy::prelude::*;

use super::SendAction;
use super::connection::Connections;
use crate::game::frame::{Phase, Phases, Refresh, WakeTimer};
use crate::game::theme::{PlaySound, Words, say};
use crate::game::ui::widgets::grid;
use crate::game::ui::{Card, Menus, add_menu};
use crate::game::view::{Front, Running, StartGame, Views};
use crate::live::Phrase::{self, *};
use crate::live::{PlayerAction, SayRequest};
use crate::rules::{BySide, Side};
use crate::session::Session;
use crate::sound::Sound;

const SHOWN_SECONDS: f32 = 5.0;
const PHRASES: [Phrase; 7] = [Hello, GoodLuck, NiceMove, Oops, GoodGame, Thanks, BackSoon];

/// Opens the menu of phrases.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct PhraseMenu;

/// The phrase on the screen for each side, and when it appeared.
#[derive(Resource, Default)]
pub struct ShownPhrases(BySide<Option<(Phrase, Duration)>>);

impl ShownPhrases {
    pub fn text(&self, words: &Words, side: Side) -> Option<String> {
        self.0[side].map(|(phrase, _)| say!(words, key(phrase)))
    }
}

pub fn plugin(app: &mut App) {
    add_menu(app, card);
    app.init_resource::<ShownPhrases>()
        .add_observer(|_: On<StartGame>, mut shown: ResMut<ShownPhrases>| *shown = default())
        .add_to_phase(Phase::React, (show_new_phrases, hide_old_phrases));
}

fn key(phrase: Phrase) -> &'static str {
    match phrase {
        Hello => "say-hello",
        GoodLuck => "say-good-luck",
        NiceMove => "say-nice-move",
        Oops => "say-oops",
        BackSoon => "say-back-soon",
        GoodGame => "say-good-game",
        Thanks => "say-thanks",
    }
}

fn card(_: In<PhraseMenu>, words: Res<Words>, views: Views) -> Card {
    let game = views.game();
    let after = game.client_state().map_or(0, |client| client.phrases_shown[game.near_side()]);
    let send = |phrase| SendAction(PlayerAction::Say(SayRequest { phrase, after }));
    let body = vec![grid(2, PHRASES.map(|phrase| words.button(key(phrase), send(phrase))))];
    Card { title: say!(words, "say"), width: 380.0, body, ..default() }
}

/// A phrase waits until the board is in front with no menu over it, even if that takes days.
fn show_new_phrases(
    mut session: Single<&mut Session, (With<Running>, With<Front>)>,
    mut shown: ResMut<ShownPhrases>,
    connections: Res<Connections>,
    menus: Res<Menus>,
    timer: Res<WakeTimer>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let game = &session.game;
    let Some(snapshot) = connections.snapshot(game) else { return };
    let Some(client) = game.client_state() else { return };
    let said = snapshot.phrases_said();
    let already_shown = client.phrases_shown;
    if menus.is_open() || said == already_shown {
        return;
    }
    for side in Side::BOTH.into_iter().filter(|&side| said[side] > already_shown[side]) {
        let last = snapshot.seats[side].as_ref().and_then(|seat| seat.said);
        shown.0[side] = last.map(|last| (last.phrase, timer.now()));
        sounds.write(PlaySound(Sound::Wood));
    }
    if let Some(client) = session.game.client_state_mut() {
        client.phrases_shown = said;
    }
}

fn hide_old_phrases(
    mut shown: ResMut<ShownPhrases>,
    mut timer: ResMut<WakeTimer>,
    mut refresh: ResMut<Refresh>,
) {
    for side in Side::BOTH {
        if shown.0[side].take_if(|(_, since)| timer.has_passed(*since, SHOWN_SECONDS)).is_some() {
            refresh.request();
        }
    }
}
