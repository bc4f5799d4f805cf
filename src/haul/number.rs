//! A haul's number, which counts the days.

use std::fmt;
use std::num::NonZero;

use serde::{Deserialize, Serialize};

use crate::record::extras::HAUL;
use crate::record::{ExtendedLink, ReadError};

/// The first haul is that of Monday 2026-12-28, in days since 1970.
const FIRST_DAY: u32 = 20_815;

/// A `HaulNumber` names one day's haul, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct HaulNumber(NonZero<u16>);

impl HaulNumber {
    pub const FIRST: HaulNumber = HaulNumber(NonZero::<u16>::MIN);

    pub fn new(number: u32) -> Option<HaulNumber> {
        NonZero::new(number.try_into().ok()?).map(HaulNumber)
    }

    /// Returns the haul of a date, in days since 1970. A clock that is far wrong gives the first.
    pub fn of_day(day: u32) -> HaulNumber {
        HaulNumber::new((day + 1).saturating_sub(FIRST_DAY)).unwrap_or(HaulNumber::FIRST)
    }

    /// Returns its date, in days since 1970.
    pub fn day(self) -> u32 {
        FIRST_DAY + self.index() as u32
    }

    /// Returns the haul so many days later, or earlier if `days` is negative.
    pub fn plus(self, days: i32) -> Option<HaulNumber> {
        HaulNumber::new(u32::from(self.0.get()).checked_add_signed(days)?)
    }

    /// Returns the fragment of the link that opens this haul.
    pub fn link(self) -> String {
        format!("#v=3&{HAUL}={self}")
    }

    /// Returns the haul that a link names, if it names one.
    ///
    /// # Errors
    ///
    /// Fails if the link's number is no haul's.
    pub fn from_link(link: &ExtendedLink) -> Result<Option<HaulNumber>, ReadError> {
        link.read_extra(HAUL, |number| HaulNumber::new(number.parse().ok()?))
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.0.get() - 1)
    }
}

impl fmt::Display for HaulNumber {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn new_years_day_2027_is_the_fifth_haul() {
        let haul = HaulNumber::of_day(20_819);
        assert_eq!((haul.to_string(), haul.day()), ("5".to_owned(), 20_819));
        assert_eq!((haul.plus(-4), haul.plus(-5)), (Some(HaulNumber::FIRST), None));
        assert_eq!(HaulNumber::of_day(0), HaulNumber::FIRST);
    }
}
