//! The settings.

use super::{Card, note};
use crate::game::actions::{Action, Setting};
use crate::game::save::{Foresight, LOUDEST, Speed};
use crate::game::screens::View;
use crate::game::theme::words::{Language, say};
use crate::game::ui::widgets::{buttons, choice, grid, switch};

impl View<'_> {
    pub(super) fn settings_card(&self) -> Card {
        let (words, settings) = (&self.words, &self.settings);
        let language = self.environment.forced_language.or(settings.language);
        let language_choice = |label: String, value| {
            choice(label, language == value, Action::Set(Setting::Language(value)))
        };
        let languages = Language::ALL
            .map(|language| language_choice(language.own_name().to_owned(), Some(language)));
        let languages = buttons(
            [language_choice(say!(words, "system-language"), None)].into_iter().chain(languages),
        );

        let speeds = [
            ("speed-slow", Speed::Slow),
            ("speed-normal", Speed::Normal),
            ("speed-fast", Speed::Fast),
            ("speed-instant", Speed::Instant),
        ];
        let reduced = self.environment.reduces_motion(settings);
        let motion = switch(
            say!(words, "reduced-motion"),
            reduced,
            Action::Set(Setting::ReducedMotion(!reduced)),
        );
        let foresights = [
            ("foresight-whole", Foresight::WholeMove),
            ("foresight-lap", Foresight::FirstLap),
            ("foresight-off", Foresight::Off),
        ];

        let volume =
            |volume: u8| {
                let chosen = volume == settings.volume && !settings.muted;
                choice(volume.to_string(), chosen, Action::Set(Setting::Volume(volume)))
                    .named(say!(words, "volume", volume = volume))
            };
        let mute = switch(say!(words, "mute"), settings.muted, Action::Set(Setting::ToggleMute));
        let only_move = switch(
            say!(words, "only-move"),
            settings.play_only_move,
            Action::Set(Setting::ToggleOnlyMove),
        );
        let body = vec![
            self.labelled(say!(words, "language"), [languages]),
            self.labelled(
                say!(words, "speed"),
                [self.one_of(settings.speed, speeds, Setting::Speed), motion],
            ),
            self.labelled(
                say!(words, "foresight"),
                [self.one_of(settings.foresight, foresights, Setting::Foresight)],
            ),
            self.labelled(
                say!(words, "sound"),
                [grid(LOUDEST.into(), (1..=LOUDEST).map(volume)), mute],
            ),
            self.labelled(say!(words, "moves"), [only_move]),
            note(say!(words, "keys-note")),
        ];
        Card { title: say!(words, "settings"), width: 660.0, body, footer: Vec::new() }
    }
}
