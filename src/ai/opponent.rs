//! Whom the computer plays as.

use serde::{Deserialize, Serialize};

use super::advisor::Question;
use super::local::Local;
use super::partner::Partner;
use crate::record::Level;
use crate::rules::Position;

/// Stored as a partner's name, a level's number, or a local's trade and skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Opponent {
    Partner(Partner),
    Level(Level),
    Local(Local),
}

impl Opponent {
    pub const GUIDE: Opponent = Opponent::Partner(Partner::Guide);
    pub const COMPANION: Opponent = Opponent::Partner(Partner::Companion);
    pub const STRONGEST: Opponent = Opponent::Level(Level::STRONGEST);

    /// The kindest first. The locals are met only on the journey.
    pub fn all() -> impl DoubleEndedIterator<Item = Opponent> {
        [Opponent::GUIDE, Opponent::COMPANION].into_iter().chain(Level::all().map(Opponent::Level))
    }

    pub fn harder(self) -> Option<Opponent> {
        Opponent::all().skip_while(|&it| it != self).nth(1)
    }

    pub fn easier(self) -> Option<Opponent> {
        Opponent::all().rev().skip_while(|&it| it != self).nth(1)
    }

    /// What it is called where only a level can be named.
    pub fn nearest_level(self) -> Level {
        match self {
            Opponent::Partner(_) => Level::GENTLEST,
            Opponent::Level(level) => level,
            Opponent::Local(local) => local.skill.nearest_level(),
        }
    }

    /// Its name in a record.
    pub fn tag(self) -> String {
        match self {
            Opponent::Partner(Partner::Guide) => "Computer, guide".to_owned(),
            Opponent::Partner(Partner::Companion) => "Computer, companion".to_owned(),
            Opponent::Level(level) => format!("Computer, level {level}"),
            Opponent::Local(local) => format!("Computer, {local}"),
        }
    }

    /// The opponent that has this [`tag`](Self::tag).
    pub fn from_tag(tag: &str) -> Option<Opponent> {
        let local = || tag.strip_prefix("Computer, ")?.parse().ok().map(Opponent::Local);
        Opponent::all().chain(local()).find(|it| it.tag() == tag)
    }

    /// How to ask for its move.
    pub fn question(self, position: Position, seed: u64) -> Question {
        match self {
            Opponent::Partner(partner) => Question::PartnersMove { position, partner, seed },
            Opponent::Level(level) => Question::Move { position, level, seed },
            Opponent::Local(local) => Question::LocalsMove { position, local, seed },
        }
    }
}
