//! The journey's opponents. A trade says which moves a local considers, and a skill how well it
//! chooses among them.

mod skill;
#[cfg(test)]
mod tests;
mod trade;

use std::fmt;
use std::str::FromStr;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use super::eval::{self, Centiseeds};
use super::levels::Style;
use super::preview::Preview;
use super::search::{self, Limits, Search};
use crate::rules::{LAP_LIMIT, Pit, Position};
pub use skill::{Skill, SkillError};
pub use trade::Trade;

/// An opponent with a character, written `weaver 24`. It keeps nothing between moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Local {
    pub trade: Trade,
    pub skill: Skill,
}

/// Why a text names no local.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a local is a trade and a skill from 0 to 50, such as `weaver 24`")]
pub struct LocalError;

impl Local {
    /// The same character, clearly easier to beat.
    pub fn gentler(self) -> Local {
        Local { skill: self.skill.gentler(), ..self }
    }

    pub(super) fn choose(
        self,
        search: &mut Search,
        position: &Position,
        seed: u64,
        limits: Limits,
    ) -> Option<Pit> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed ^ search::key(position));
        let favourites = self.trade.favourites(position);
        let Some(level) = self.skill.level_for_a_move(&mut rng) else {
            return favourites.iter().min_by_key(|it| worth(it)).map(|it| it.pit);
        };
        let style = Style::of(level);
        let mut outlook = style.outlook_on(favourites.iter().map(|it| it.pit), position, &mut rng);
        if self.trade == Trade::Weaver {
            // Or all its favourite moves would be gambles.
            outlook.laps = LAP_LIMIT;
        }
        search.run(position, outlook, style.budget(limits), |_| {}).map(|line| line.best)
    }
}

/// The final margin that a move seems to leave its mover.
fn worth(Preview { mover, next, .. }: &Preview) -> Centiseeds {
    let value = match next.is_over() {
        true => eval::count(next),
        false => eval::evaluate(next, eval::weights_in(next)),
    };
    if next.turn() == *mover { value } else { -value }
}

impl fmt::Display for Local {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.trade.word(), self.skill.tenths())
    }
}

impl FromStr for Local {
    type Err = LocalError;

    fn from_str(text: &str) -> Result<Local, LocalError> {
        let (word, tenths) = text.split_once(' ').ok_or(LocalError)?;
        let trade = Trade::ALL.into_iter().find(|it| it.word() == word).ok_or(LocalError)?;
        let skill = tenths.parse().ok().and_then(Skill::new).ok_or(LocalError)?;
        Ok(Local { trade, skill })
    }
}
