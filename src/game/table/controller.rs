//! Who chooses a side's moves.

use serde::{Deserialize, Serialize};

use crate::ai::opponent::Opponent;
use crate::game::settings::Settings;
use crate::record::{Link, Player};
use crate::rules::{BySide, Side};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Controller {
    /// A person at this screen.
    #[serde(rename = "human")]
    Person,
    Computer(Opponent),
    /// A person at another screen.
    Distant,
}

impl Controller {
    pub(super) const FRIENDS: BySide<Controller> =
        BySide { south: Self::Person, north: Self::Person };

    pub fn against(opponent: Opponent, person: Side) -> BySide<Controller> {
        BySide::from_fn(|side| if side == person { Self::Person } else { Self::Computer(opponent) })
    }

    pub fn opponent(self) -> Option<Opponent> {
        match self {
            Controller::Person | Controller::Distant => None,
            Controller::Computer(opponent) => Some(opponent),
        }
    }

    /// The opponent that the New game form names.
    pub fn chosen(form: &Settings, person: Side) -> BySide<Controller> {
        if form.against_friend { Self::FRIENDS } else { Self::against(form.opponent(), person) }
    }

    /// A side that a link does not name is a person's.
    pub fn named_in(link: &Link) -> BySide<Controller> {
        let tagged = |side: Side| Opponent::from_tag(link.record.tag(&side.to_string())?);
        BySide::from_fn(|side| match link.players[side] {
            Some(Player::Computer(level)) => Self::Computer(Opponent::Level(level)),
            Some(Player::Human) => Self::Person,
            None => tagged(side).map_or(Self::Person, Self::Computer),
        })
    }
}
