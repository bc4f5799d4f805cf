//! This module lists the opponents that the computer can play as.

use serde::{Deserialize, Serialize};

use super::character::Character;
use super::friendly::FriendlyOpponent;
use crate::record::Level;

/// An `Opponent` is a way for the computer to play.
///
/// It is stored as a friendly opponent's name, a level's number, or a character's trade and skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Opponent {
    /// The guide or the companion.
    Friendly(FriendlyOpponent),
    Level(Level),
    /// One of the four locals, who each have a style.
    Character(Character),
}

impl Opponent {
    pub const GUIDE: Opponent = Opponent::Friendly(FriendlyOpponent::Guide);
    pub const COMPANION: Opponent = Opponent::Friendly(FriendlyOpponent::Companion);
    pub const STRONGEST: Opponent = Opponent::Level(Level::STRONGEST);

    /// Returns the level that stands for this opponent where only a level can be named.
    pub fn nearest_level(self) -> Level {
        match self {
            Opponent::Friendly(_) => Level::GENTLEST,
            Opponent::Level(level) => level,
            Opponent::Character(character) => character.skill.nearest_level(),
        }
    }

    /// Returns the opponent's name in a record.
    pub fn tag(self) -> String {
        match self {
            Opponent::Friendly(FriendlyOpponent::Guide) => "Computer, guide".to_owned(),
            Opponent::Friendly(FriendlyOpponent::Companion) => "Computer, companion".to_owned(),
            Opponent::Level(level) => format!("Computer, level {level}"),
            Opponent::Character(character) => format!("Computer, {character}"),
        }
    }

    /// Returns the opponent that has this [`tag`](Self::tag).
    pub fn from_tag(tag: &str) -> Option<Opponent> {
        let character = || tag.strip_prefix("Computer, ")?.parse().ok().map(Opponent::Character);
        let levels = Level::all().map(Opponent::Level);
        let mut named =
            [Opponent::GUIDE, Opponent::COMPANION].into_iter().chain(levels).chain(character());
        named.find(|it| it.tag() == tag)
    }
}
