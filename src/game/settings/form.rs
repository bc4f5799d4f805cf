//! The New game form, which is saved as it was last left.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::ai::character::Character;
use crate::ai::friendly::FriendlyOpponent;
use crate::ai::opponent::Opponent;
use crate::fresh::{FreshKind, HEAD_STARTS};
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
    board: Board,
    pub head_start: u8,
    /// At one screen the head start is North's, and otherwise the remote friend's.
    pub is_head_start_theirs: bool,
}

/// The board that a game begins on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Board {
    Usual,
    Fresh,
    /// A fresh board on which one of two friends has a head start.
    HeadStart,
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
    Board(Board),
    HeadStart(u8),
    HeadStartTheirs(bool),
}

pub fn set_option(option: On<GameOption>, mut form: ResMut<NewGameForm>) {
    match *option {
        GameOption::AgainstFriend(friend) => form.against_friend = friend,
        GameOption::Opponent(opponent) => form.opponent = opponent,
        GameOption::Order(order) => form.order = order,
        GameOption::ToggleFaceToFace => form.face_to_face ^= true,
        GameOption::Rules(rules) => form.rules = rules,
        GameOption::Length(length) => form.set_length(length),
        GameOption::Board(board) => form.board = board,
        GameOption::HeadStart(seeds) => form.head_start = seeds,
        GameOption::HeadStartTheirs(is_theirs) => form.is_head_start_theirs = is_theirs,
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

    /// Whether there are fresh boards for the chosen rules and length.
    pub fn allows_fresh_board(&self) -> bool {
        self.rules == Rules::default() && self.length() != Length::Conquest
    }

    /// The chosen board, as far as the other choices allow it.
    pub fn board(&self, is_between_friends: bool) -> Board {
        match self.board {
            _ if !self.allows_fresh_board() => Board::Usual,
            Board::HeadStart if !is_between_friends => Board::Usual,
            board => board,
        }
    }

    /// The kind of fresh board, if any. Between friends, `own` is the side of the one who fills the form in.
    pub fn fresh_kind(&self, own: Option<Side>) -> Option<FreshKind> {
        match (self.board(own.is_some()), own) {
            (Board::Usual, _) => None,
            (Board::HeadStart, Some(own)) => {
                let side = if self.is_head_start_theirs { !own } else { own };
                Some(FreshKind::with_head_start(side, self.head_start))
            }
            _ => Some(FreshKind::EVEN),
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
            board: Board::Usual,
            head_start: HEAD_STARTS[0],
            is_head_start_theirs: true,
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
    board: Board,
    head_start: u8,
    head_start_theirs: bool,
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
            board: stored.board,
            head_start: Some(stored.head_start)
                .filter(|it| HEAD_STARTS.contains(it))
                .unwrap_or(HEAD_STARTS[0]),
            is_head_start_theirs: stored.head_start_theirs,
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
            board: form.board,
            head_start: form.head_start,
            head_start_theirs: form.is_head_start_theirs,
        }
    }
}
