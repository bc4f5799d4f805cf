//! The Settings card.

use bevy::prelude::*;

use super::PreviewDepth::{FirstLap, Off, WholeMove};
use super::stored::LOUDEST;
use super::{LanguageMenu, Setting, Settings, Speed};
use crate::game::device::{Attention, Device, PushState};
use crate::game::theme::{Shape, palette, say};
use crate::game::ui::element::{nothing, picture};
use crate::game::ui::widgets::{button, buttons, choice, grid, note, switch};
use crate::game::ui::{Card, Forms};

const SPEEDS: [(&str, Speed); 4] = [
    ("speed-slow", Speed::Slow),
    ("speed-normal", Speed::Normal),
    ("speed-fast", Speed::Fast),
    ("speed-instant", Speed::Instant),
];

/// Opens the Settings card.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct SettingsMenu;

/// Subscribes to the server with this key, or with none, unsubscribes.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct SwitchNotifications(Option<String>);

pub fn switch_notifications(
    switch: On<SwitchNotifications>,
    mut requests: MessageWriter<Attention>,
) {
    requests.write(switch.0.clone().map_or(Attention::Unsubscribe, Attention::Subscribe));
}

pub fn card(
    _: In<SettingsMenu>,
    forms: Forms,
    settings: Res<Settings>,
    device: Res<Device>,
    mut server_key: Local<Option<String>>,
) -> Card {
    let words = &forms.words;
    let globe = picture(Shape::Globe, 18.0, palette::CREAM);
    let language = button(words.language.own_name().to_owned(), LanguageMenu).with_icon(globe);
    let reduced = settings.reduces_motion(&device);
    // With reduced motion nothing moves, at any speed.
    let unavailable = |(key, speed)| words.button(key, Setting::Speed(speed)).enabled(false);
    let speeds = if reduced {
        buttons(SPEEDS.map(unavailable))
    } else {
        forms.one_of(settings.speed, SPEEDS, Setting::Speed)
    };
    let motion = switch(say!(words, "reduced-motion"), reduced, Setting::ReducedMotion(!reduced));
    let depths =
        [("foresight-whole", WholeMove), ("foresight-lap", FirstLap), ("foresight-off", Off)];
    let depths = forms.one_of(settings.preview_depth, depths, Setting::PreviewDepth);
    let volume = |volume: u8| {
        let chosen = volume == settings.volume && !settings.muted;
        let spoken = say!(words, "volume", volume);
        choice(volume.to_string(), chosen, Setting::Volume(volume)).named(spoken)
    };
    let toggle = |key, is_on, setting: Setting| switch(say!(words, key), is_on, setting);
    let mute = toggle("mute", settings.muted, Setting::ToggleMute);
    let only_move = toggle("only-move", settings.play_only_move, Setting::ToggleOnlyMove);
    let one_tap = toggle("one-tap", settings.one_tap, Setting::ToggleOneTap);
    let coordinates = toggle("coordinates", settings.coordinates, Setting::ToggleCoordinates);
    let vibration = toggle("vibration", settings.vibration, Setting::ToggleVibration);
    let music = toggle("music", settings.music, Setting::ToggleMusic);
    let sound = [grid(LOUDEST.into(), (1..=LOUDEST).map(volume)), mute, music];
    let coach = toggle("coach-switch", settings.coach, Setting::ToggleCoach);
    let talk = toggle("rivals-talk", settings.rivals_talk, Setting::ToggleRivalsTalk);
    // Only a subscription tells its server's key, which is kept so that the switch can be put back on.
    let is_notified = matches!(device.push, PushState::On { .. });
    if let PushState::On { key, .. } = &device.push {
        *server_key = Some(key.clone());
    }
    let notifications = server_key.clone().map_or_else(nothing, |key| {
        let action = SwitchNotifications((!is_notified).then_some(key));
        let switch = switch(say!(words, "notify-turn"), is_notified, action).single_press();
        forms.labelled("live-games", [switch])
    });
    let body = vec![
        forms.labelled("language", [language]),
        notifications,
        forms.labelled("computer", [coach, talk]),
        forms.labelled("speed", [speeds, motion]),
        forms.labelled("foresight", [depths]),
        forms.labelled("sound", sound.into_iter().chain(device.vibrate.map(|_| vibration))),
        forms.labelled("moves", [one_tap, only_move, coordinates]),
        note(say!(words, "keys-note")),
    ];
    Card { title: say!(words, "settings"), width: 660.0, body, ..default() }
}
