//! A format's versions are defined by the chain of upgrades from the first to the newest.

use std::fmt;

use super::normalize::{is_number, normalize};
use super::{Cause, ReadError};

/// A version of the format of records or links, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Version(usize);

impl Version {
    /// A text that names no version has this one. Every release reads it, so Selus writes it
    /// whenever it can hold the game.
    pub const FIRST: Version = Version(1);
    pub const WITH_MATCHES: Version = Version(2);
    pub const WITH_EXTRAS: Version = Version::WITH_MATCHES;
    /// Only links have this version.
    pub const WITH_HAULS_AND_MOMENTS: Version = Version(3);
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The upgrades from version 1 to 2, from 2 to 3, and so on. A version exists only once its upgrade
/// is listed, so every older version stays readable.
pub(super) struct UpgradeChain<Upgrade: 'static>(pub &'static [Upgrade]);

impl<Upgrade> UpgradeChain<Upgrade> {
    /// Parses a version number as people type it.
    pub fn version(&self, text: &str) -> Result<Version, ReadError> {
        let typed = normalize(text);
        let typed = typed.trim();
        let number = typed.parse::<f64>().ok().filter(|_| typed.split('.').all(is_number));
        let newest = self.0.len() + 1;
        if number > Some(newest as f64) {
            return Err(ReadError::at_word(text, Cause::NewerVersion));
        }
        let known = (1..=newest).find(|&version| number == Some(version as f64));
        known.map(Version).ok_or_else(|| ReadError::at_word(text, Cause::NotAVersion))
    }

    /// The upgrades that bring a text of `version` to the newest, in order.
    pub fn upgrades_from(&self, version: Option<Version>) -> impl Iterator<Item = &Upgrade> {
        self.0.iter().skip(version.unwrap_or(Version::FIRST).0 - 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const THREE_VERSIONS: UpgradeChain<fn(&str) -> String> =
        UpgradeChain(&[|text| text.replace("hole", "pit"), |text| text.replace("pit", "cup")]);

    fn read(version: Option<&str>) -> Result<String, Cause> {
        let version = version.map(|text| THREE_VERSIONS.version(text)).transpose();
        let upgrades = THREE_VERSIONS.upgrades_from(version.map_err(|error| error.cause)?);
        Ok(upgrades.fold("hole pit".to_owned(), |text, upgrade| upgrade(&text)))
    }

    #[test]
    fn each_version_goes_through_the_later_upgrades_in_order() {
        assert_eq!(read(None).unwrap(), "cup cup");
        assert_eq!(read(Some("1")).unwrap(), "cup cup");
        assert_eq!(read(Some(" 2.0 ")).unwrap(), "hole cup");
        assert_eq!(read(Some("3")).unwrap(), "hole pit");
    }

    #[test]
    fn a_version_outside_the_chain_is_refused() {
        for newer in ["4", "3.1"] {
            assert_eq!(read(Some(newer)), Err(Cause::NewerVersion));
        }
        for unknown in ["0", "1.5", "", "-1", "1e0", "inf"] {
            assert_eq!(read(Some(unknown)), Err(Cause::NotAVersion));
        }
    }
}
