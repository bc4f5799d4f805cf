//! The game's text in each language, from the Fluent files in `assets/text`.

use bevy::prelude::*;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_langneg::negotiate::{NegotiationStrategy, filter_matches};
use serde::{Deserialize, Serialize};
use unic_langid::LanguageIdentifier;

use crate::haul::HaulNumber;
use crate::rules::Pit;

/// Formats a message or a `message.attribute`: `say!(words, "key", name = value, variable)`.
macro_rules! say {
    ($words:expr, $key:expr) => {
        $words.format($key, None)
    };
    ($words:expr, $key:expr $(, $name:ident $(= $value:expr)?)+ $(,)?) => {{
        let mut arguments = fluent_bundle::FluentArgs::new();
        $({ $(let $name = $value;)? arguments.set(stringify!($name), $name); })+
        $words.format($key, Some(&arguments))
    }};
}
pub(crate) use say;

impl From<HaulNumber> for FluentValue<'_> {
    fn from(number: HaulNumber) -> Self {
        number.to_string().into()
    }
}

impl From<Pit> for FluentValue<'_> {
    fn from(pit: Pit) -> Self {
        pit.to_string().into()
    }
}

/// A language that the game is translated into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "ru")]
    Russian,
}

impl Language {
    pub const ALL: [Language; 2] = [Language::English, Language::Russian];

    /// The first supported language among some locales, such as `ru`, `ru-RU` or `ru_RU.UTF-8`.
    pub fn negotiate(locales: impl IntoIterator<Item = String>) -> Option<Language> {
        let tags = locales.into_iter().filter_map(|tag| tag.split('.').next()?.parse().ok());
        let wanted = Vec::<LanguageIdentifier>::from_iter(tags);
        let ours = Self::ALL.map(Self::id);
        let best = *filter_matches(&wanted, &ours, NegotiationStrategy::Lookup).first()?;
        Self::ALL.into_iter().find(|language| language.id() == *best)
    }

    pub fn of_system() -> Language {
        Language::negotiate(sys_locale::get_locales()).unwrap_or(Language::English)
    }

    fn id(self) -> LanguageIdentifier {
        self.code().parse().expect("a valid code")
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

    /// The text of the language's Fluent file.
    pub fn source(self) -> &'static str {
        match self {
            Language::English => include_str!("../../../assets/text/en.ftl"),
            Language::Russian => include_str!("../../../assets/text/ru.ftl"),
        }
    }
}

/// The messages of the current language. Format them with [`say!`].
#[derive(Resource)]
pub struct Words {
    pub language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    pub fn new(language: Language) -> Words {
        let mut bundle = FluentBundle::new_concurrent(vec![language.id()]);
        // The font has no glyphs for Fluent's bidi isolation marks.
        bundle.set_use_isolating(false);
        let messages = FluentResource::try_new(language.source().to_owned()).expect("valid Fluent");
        bundle.add_resource(messages).expect("no key twice");
        Words { language, bundle }
    }

    /// A missing key or argument fails the tests, and shows as its name to a player.
    pub fn format(&self, key: &str, arguments: Option<&FluentArgs>) -> String {
        let pattern = match key.split_once('.') {
            None => self.bundle.get_message(key).and_then(|message| message.value()),
            Some((key, attribute)) => {
                let message = self.bundle.get_message(key);
                message.and_then(|message| Some(message.get_attribute(attribute)?.value()))
            }
        };
        let mut errors = Vec::new();
        let text =
            pattern.map(|pattern| self.bundle.format_pattern(pattern, arguments, &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "message `{key}`: {errors:?}");
        text.map_or_else(|| key.to_owned(), Into::into)
    }
}
