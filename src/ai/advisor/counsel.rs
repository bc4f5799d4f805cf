//! What a coach would say of each move, worked out before the player has chosen one.

use serde::{Deserialize, Serialize};

use super::{Harm, Sequel, Value};
use crate::rules::Pit;

/// So many seeds of the final count are worth asking about.
const MANY: u8 = 4;
/// A move stands out if every other costs so many.
const CLEAR: u8 = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counsel {
    pub cautions: Vec<Caution>,
    /// The only good move, and the least that any other would cost.
    pub standout: Option<(Pit, Cost)>,
}

/// A move to ask about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Caution {
    pub pit: Pit,
    pub cost: Cost,
    pub sequel: Sequel,
}

/// What a move gives up, if both sides play as well as they can after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cost {
    /// Another move is proved to win, and this one not to.
    Win,
    /// So many seeds of the mover's final count, by proof.
    Seeds(u8),
    /// The same, by an estimate.
    About(u8),
}

impl Cost {
    /// Of a move that gives up `lost` from the best `margin`. Each seed counts twice in a margin,
    /// because the other side gets it.
    pub fn of(margin: i8, lost: u8, exact: bool) -> Cost {
        match lost.div_ceil(2) {
            seeds if !exact => Cost::About(seeds),
            _ if margin > 0 && lost >= margin.unsigned_abs() => Cost::Win,
            seeds => Cost::Seeds(seeds),
        }
    }

    fn reaches(self, least: u8) -> bool {
        match self {
            Cost::Win => true,
            Cost::Seeds(seeds) | Cost::About(seeds) => seeds >= least,
        }
    }
}

impl Counsel {
    pub(super) fn of(
        values: &[(Pit, Value)],
        mut sequel: impl FnMut(Pit) -> Option<Sequel>,
    ) -> Option<Counsel> {
        let &(best, top) = values.iter().max_by_key(|(_, value)| value.margin)?;
        let exact = values.iter().all(|(_, value)| value.exact);
        let cost = |value: Value| Cost::of(top.margin, top.margin.abs_diff(value.margin), exact);
        let others = || values.iter().filter(|&&(pit, _)| pit != best);

        let costly = others().map(|&(pit, value)| (pit, cost(value)));
        let cautions = costly.filter(|(_, cost)| cost.reaches(MANY)).filter_map(|(pit, cost)| {
            // A guess is worth asking about only if the reply captures, and so shows what is meant.
            let is_telling = |it: &Sequel| exact || matches!(it.harm, Harm::Takes(_));
            Some(Caution { pit, cost, sequel: sequel(pit).filter(is_telling)? })
        });
        let second = others().map(|&(_, value)| value).max_by_key(|value| value.margin);
        let standout = second.map(cost).filter(|cost| cost.reaches(CLEAR)).map(|cost| (best, cost));
        Some(Counsel { cautions: cautions.collect(), standout })
    }
}
