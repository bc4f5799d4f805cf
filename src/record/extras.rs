//! Extras are the keys of a link that only the game reads. They mark a puzzle, a haul, a move to
//! find, a turn or an invite.

use std::collections::BTreeMap;
use std::fmt;

use percent_encoding::{AsciiSet, utf8_percent_encode};

use super::version::Version;
use super::{Cause, Link, ReadError, long_runs};

pub(crate) const HAUL: &str = "haul";
pub(crate) const FIND: &str = "find";
/// These keys hold players' names, so their values keep their letter case.
pub(super) const NAMES: [&str; 2] = ["from", "to"];

/// A link is read in any letter case, so a name's capitals are escaped too.
const NAME_ESCAPES: &AsciiSet = &{
    let mut set = percent_encoding::NON_ALPHANUMERIC.remove(b'-');
    let mut capital = b'A';
    while capital <= b'Z' {
        set = set.add(capital);
        capital += 1;
    }
    set
};

/// Returns the version that has brought an extra's key. In earlier versions that key is foreign.
pub(super) fn first_version_with(key: &str) -> Option<Version> {
    match key {
        // An older release simply opens a puzzle's position as a game.
        "puzzle" => Some(Version::FIRST),
        "game" | "series" | "from" | "to" | "resigned" | "you" | "live" | "seat" => {
            Some(Version::WITH_EXTRAS)
        }
        HAUL | FIND => Some(Version::WITH_HAULS_AND_MOMENTS),
        _ => None,
    }
}

/// An extended link is a [`Link`] together with the extra keys that only the game reads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExtendedLink {
    /// The game.
    pub link: Link,
    pub(super) extras: BTreeMap<String, String>,
}

/// A validator checks a link's extras during parsing, so that the parser can try to repair a
/// wrapped line when they are invalid.
pub type ExtrasValidator = fn(&ExtendedLink) -> Result<(), ReadError>;

/// The validator for callers that want only a game, to whom an invite or a haul would look like a new game.
pub(super) fn require_game(link: &ExtendedLink) -> Result<(), ReadError> {
    match (link.extra("live"), link.extra(HAUL)) {
        (Some(_), _) => Err(Cause::LiveGame.into()),
        (_, Some(_)) => Err(Cause::NoGame.into()),
        _ => Ok(()),
    }
}

impl From<Link> for ExtendedLink {
    fn from(link: Link) -> ExtendedLink {
        ExtendedLink { link, extras: BTreeMap::new() }
    }
}

impl ExtendedLink {
    /// The value of a key, unless it is missing or empty.
    pub fn extra(&self, key: &str) -> Option<&str> {
        self.extras.get(key).map(String::as_str).filter(|value| !value.is_empty())
    }

    /// Parses the value of a key with `read`.
    ///
    /// # Errors
    ///
    /// Returns [`Cause::NotAValue`] if `read` fails. It omits the value, which may be secret.
    pub fn read_extra<T>(
        &self,
        key: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, ReadError> {
        let read = |value| read(value).ok_or_else(|| ReadError::at_word(key, Cause::NotAValue));
        self.extra(key).map(read).transpose()
    }
}

/// Writes `&key=value`, unless the value is empty.
pub(crate) fn write_extra(f: &mut fmt::Formatter, key: &str, value: &str) -> fmt::Result {
    if value.is_empty() {
        return Ok(());
    }
    let encoded = utf8_percent_encode(value, NAME_ESCAPES).to_string();
    write!(f, "&{key}={}", long_runs::escape_long_runs(&encoded))
}
