//! The game's text in each language, from the Fluent files in `assets/text`.

use bevy::prelude::*;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use serde::{Deserialize, Serialize};

/// Formats a message: `say!(words, "key", name = value)`.
macro_rules! say {
    ($words:expr, $key:expr $(, $name:ident = $value:expr)+ $(,)?) => {{
        let mut arguments = fluent_bundle::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $words.format($key, Some(&arguments))
    }};
    ($words:expr, $key:expr) => {
        $words.format($key, None)
    };
}
pub(crate) use say;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "ru")]
    Russian,
}

impl Language {
    pub const ALL: [Language; 2] = [Language::English, Language::Russian];

    /// Reads a locale such as `ru`, `ru-RU` or `ru_RU.UTF-8`.
    pub fn from_locale(locale: &str) -> Option<Language> {
        let code = locale.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// The first of the system's languages that we speak.
    pub fn of_system() -> Language {
        let spoken = sys_locale::get_locales().find_map(|locale| Language::from_locale(&locale));
        spoken.unwrap_or(Language::English)
    }

    pub fn code(self) -> &'static str {
        match self {
            Language::English => "en",
            Language::Russian => "ru",
        }
    }

    /// The language's name in itself, so that it can be found from any other.
    pub fn own_name(self) -> &'static str {
        match self {
            Language::English => "English",
            Language::Russian => "Русский",
        }
    }

    pub fn source(self) -> &'static str {
        match self {
            Language::English => include_str!("../../../assets/text/en.ftl"),
            Language::Russian => include_str!("../../../assets/text/ru.ftl"),
        }
    }
}

#[derive(Resource)]
pub struct Words {
    pub language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    pub fn new(language: Language) -> Words {
        let locale: unic_langid::LanguageIdentifier =
            language.code().parse().expect("a valid code");
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // The font has no glyphs for Fluent's bidi isolation marks.
        bundle.set_use_isolating(false);
        let messages = FluentResource::try_new(language.source().to_owned()).expect("valid Fluent");
        bundle.add_resource(messages).expect("no key twice");
        Words { language, bundle }
    }

    /// A missing key or argument fails the tests, and shows as its name to a player.
    pub fn format(&self, key: &str, arguments: Option<&FluentArgs>) -> String {
        let pattern = self.bundle.get_message(key).and_then(|message| message.value());
        let mut errors = Vec::new();
        let text =
            pattern.map(|pattern| self.bundle.format_pattern(pattern, arguments, &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "message `{key}`: {errors:?}");
        text.map_or_else(|| key.to_owned(), Into::into)
    }
}
