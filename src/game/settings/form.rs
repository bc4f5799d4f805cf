//! The New game form, which is saved as it was last left.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::ai::character::Character;
use crate::ai::friendly::FriendlyOpponent;
use crate::ai::opponent::Opponent;
use crate::game::save::Document;
use crate::record::Level;
use crate::rules::{BySide, Rules, Side};
use crate::session::Controller;

/// The choices from which a new game is made.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredForm", into = "StoredForm")]
pub struct NewGameForm {
    pub against_friend: bool,
    pub opponent: Opponent,
    pub order: Order,
    pub names: BySide<String>,
    pub face_to_face: bool,
    pub rules: Rules,
    length: Length,
    /// The highland game has its own, because the first move is worth so much there.
    highland_length: Length,
}

/// When the player moves against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    First,
    Second,
    ByLot,
}

/// How many games are played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Length {
    OneGame,
    TwoGames,
    Conquest,
}

/// Changes one choice in the [`NewGameForm`].
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum GameOption {
    AgainstFriend(bool),
    Opponent(Opponent),
    Order(Order),
    ToggleFaceToFace,
    Rules(Rules),
    Length(Length),
}

pub fn set_option(option: On<GameOption>, mut form: ResMut<NewGameForm>) {
    match *option {
        GameOption::AgainstFriend(friend) => form.against_friend = friend,
        GameOption::Opponent(opponent) => form.opponent = opponent,
        GameOption::Order(order) => form.order = order,
        GameOption::ToggleFaceToFace => form.face_to_face ^= true,
        GameOption::Rules(rules) => form.rules = rules,
        GameOption::Length(length) => form.set_length(length),
    }
}

impl NewGameForm {
    /// The length that is chosen for the chosen rules.
    pub fn length(&self) -> Length {
        if self.rules.has_wegs() { self.length } else { self.highland_length }
    }

    pub fn set_length(&mut self, length: Length) {
        if self.rules.has_wegs() {
            self.length = length;
        } else if length == Length::Conquest {
            // The highland game has no matches.
            self.highland_length = Length::OneGame;
        } else {
            self.highland_length = length;
        }
    }

    /// Who plays each side, if the person who fills the form in has the side `person`.
    pub fn controllers(&self, person: Side) -> BySide<Controller> {
        if self.against_friend {
            Controller::FRIENDS
        } else {
            Controller::against(self.opponent, person)
        }
    }
}

impl Default for NewGameForm {
    fn default() -> NewGameForm {
        NewGameForm {
            against_friend: false,
            opponent: Opponent::COMPANION,
            order: Order::First,
            names: BySide::default(),
            face_to_face: false,
            rules: Rules::default(),
            length: Length::OneGame,
            highland_length: Length::TwoGames,
        }
    }
}

impl Document for NewGameForm {
    const IS_LENIENT: bool = true;
}

/// The form's fields in the settings' document. The opponent and the length each take several.
#[derive(Serialize, Deserialize)]
#[serde(default)]
struct StoredForm {
    against_friend: bool,
    level: Level,
    /// It plays in place of the level. Settings that lack this field keep their level.
    #[serde(default)]
    partner: Option<FriendlyOpponent>,
    /// It plays in place of both.
    local: Option<Character>,
    order: Order,
    names: BySide<String>,
    face_to_face: bool,
    rules: Rules,
    series: bool,
    conquest: bool,
    highland_series: bool,
}

impl Default for StoredForm {
    fn default() -> StoredForm {
        NewGameForm::default().into()
    }
}

impl From<StoredForm> for NewGameForm {
    fn from(stored: StoredForm) -> NewGameForm {
        let games = |is_series| if is_series { Length::TwoGames } else { Length::OneGame };
        NewGameForm {
            against_friend: stored.against_friend,
            opponent: match (stored.local, stored.partner) {
                (Some(local), _) => Opponent::Character(local),
                (None, Some(partner)) => Opponent::Friendly(partner),
                (None, None) => Opponent::Level(stored.level),
            },
            order: stored.order,
            names: stored.names,
            face_to_face: stored.face_to_face,
            rules: stored.rules,
            length: if stored.conquest { Length::Conquest } else { games(stored.series) },
            highland_length: games(stored.highland_series),
        }
    }
}

impl From<NewGameForm> for StoredForm {
    fn from(form: NewGameForm) -> StoredForm {
        StoredForm {
            against_friend: form.against_friend,
            level: form.opponent.nearest_level(),
            partner: match form.opponent {
                Opponent::Friendly(partner) => Some(partner),
                _ => None,
            },
            local: match form.opponent {
                Opponent::Character(local) => Some(local),
                _ => None,
            },
            order: form.order,
            names: form.names,
            face_to_face: form.face_to_face,
            rules: form.rules,
            series: form.length == Length::TwoGames,
            conquest: form.length == Length::Conquest,
            highland_series: form.highland_length == Length::TwoGames,
        }
    }
}
