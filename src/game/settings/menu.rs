//! The Settings card.

use bevy::prelude::*;

use super::PreviewDepth::{FirstLap, Off, WholeMove};
use super::stored::LOUDEST;
use super::{Setting, Settings, Speed};
use crate::game::device::Device;
use crate::game::theme::{Language, say};
use crate::game::ui::widgets::{buttons, choice, grid, note, switch};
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

pub fn card(
    _: In<SettingsMenu>,
    forms: Forms,
    settings: Res<Settings>,
    device: Res<Device>,
) -> Card {
    let words = &forms.words;
    let chosen_language = device.forced_language.or(settings.language);
    let language = |value: Option<Language>| {
        let label = value.map_or(say!(words, "system-language"), |own| own.own_name().to_owned());
        choice(label, value == chosen_language, Setting::Language(value))
    };
    let languages = [None].into_iter().chain(Language::ALL.map(Some)).map(language);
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
    let body = vec![
        forms.labelled("language", [buttons(languages)]),
        forms.labelled("computer", [coach, talk]),
        forms.labelled("speed", [speeds, motion]),
        forms.labelled("foresight", [depths]),
        forms.labelled("sound", sound.into_iter().chain(device.vibrate.map(|_| vibration))),
        forms.labelled("moves", [one_tap, only_move, coordinates]),
        note(say!(words, "keys-note")),
    ];
    Card { title: say!(words, "settings"), width: 660.0, body, ..default() }
}
