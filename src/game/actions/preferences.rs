//! Actions on the settings, and what follows from the settings.

use bevy::prelude::*;

use super::{Action, Model};
use crate::game::board::Pace;
use crate::game::save::{Foresight, Order, Settings, Speed};
use crate::game::screens::Menu;
use crate::game::table::Mode;
use crate::game::theme::sound::Sound;
use crate::game::theme::words::{Language, Words};
use crate::record::Level;
use crate::rules::{Rules, Side};

/// The most characters of a name that can be typed or are shown.
pub const NAME_LENGTH: usize = 20;

/// What the system and the command line wish for.
#[derive(Resource, Clone, Copy)]
pub struct Environment {
    pub system_language: Language,
    /// Holds for this run, until a language is chosen in the settings.
    pub forced_language: Option<Language>,
    pub prefers_reduced_motion: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Speed(Speed),
    ReducedMotion(bool),
    Foresight(Foresight),
    ToggleOnlyMove,
    Volume(u8),
    ToggleMute,
    Language(Option<Language>),
    AgainstFriend(bool),
    Level(Level),
    Order(Order),
    Name(Side, TextEdit),
    ToggleFaceToFace,
    Rules(Rules),
    ToggleSeries,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TextEdit {
    Append(String),
    Erase,
    Replace(String),
}

impl Action {
    /// The action of the field that holds a player's name.
    pub fn name_field(side: Side) -> Action {
        Action::Set(Setting::Name(side, TextEdit::Append(String::new())))
    }

    /// What an edit does in the field that has this action.
    pub fn editing(&self, edit: TextEdit) -> Option<Action> {
        let Action::Set(Setting::Name(side, _)) = self else { return None };
        Some(Action::Set(Setting::Name(*side, edit)))
    }
}

impl Model<'_> {
    pub(super) fn set(&mut self, setting: Setting) {
        let settings = &mut *self.settings;
        match setting {
            Setting::Speed(speed) => settings.speed = speed,
            // Agreeing with the system goes back to following it.
            Setting::ReducedMotion(reduced) => {
                settings.reduced_motion =
                    Some(reduced).filter(|_| reduced != self.environment.prefers_reduced_motion)
            }
            Setting::Foresight(foresight) => settings.foresight = foresight,
            Setting::ToggleOnlyMove => settings.play_only_move ^= true,
            Setting::Volume(volume) => {
                (settings.volume, settings.muted) = (volume, false);
                self.sounds.write(Sound::Capture.into());
            }
            Setting::ToggleMute => settings.muted ^= true,
            Setting::Language(language) => {
                (settings.language, self.environment.forced_language) = (language, None)
            }
            Setting::AgainstFriend(friend) => settings.against_friend = friend,
            Setting::Level(level) => settings.level = level,
            Setting::Order(order) => settings.order = order,
            Setting::Name(side, edit) => {
                let name = &mut settings.names[side];
                match edit {
                    TextEdit::Append(text) => name.push_str(&text),
                    TextEdit::Erase => drop(name.pop()),
                    TextEdit::Replace(text) => *name = text,
                }
                *name =
                    name.chars().filter(|letter| !letter.is_control()).take(NAME_LENGTH).collect();
            }
            Setting::ToggleFaceToFace => settings.face_to_face ^= true,
            Setting::Rules(rules) => match &mut self.table.mode {
                Mode::Editor(editor) if self.menus.top() == Some(Menu::SetUp) => {
                    editor.rules = rules
                }
                _ => settings.rules = rules,
            },
            Setting::ToggleSeries => settings.series ^= true,
        }
    }
}

impl Environment {
    pub fn reduces_motion(&self, settings: &Settings) -> bool {
        settings.reduced_motion.unwrap_or(self.prefers_reduced_motion)
    }
}

pub fn apply_settings(
    settings: Res<Settings>,
    environment: Res<Environment>,
    mut words: ResMut<Words>,
    mut pace: ResMut<Pace>,
) {
    let language =
        environment.forced_language.or(settings.language).unwrap_or(environment.system_language);
    if words.language != language {
        *words = Words::new(language);
    }
    pace.set_if_neq(Pace(match settings.speed {
        _ if environment.reduces_motion(&settings) => 0.0,
        Speed::Slow => 1.9,
        Speed::Normal => 1.0,
        Speed::Fast => 0.5,
        Speed::Instant => 0.0,
    }));
}
