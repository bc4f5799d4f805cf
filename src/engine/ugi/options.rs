//! The options of `setoption`.

use std::ops::RangeInclusive;

use super::command::{Error, number};
use super::seed::Seed;
use crate::ai::computer::Settings;
use crate::ai::partner::Partner;
use crate::ai::solver::MAX_THREADS;
use crate::record::Level;
use crate::rules::Rules;

const HASH_MIB: RangeInclusive<u32> = 1..=65_536;
const THREADS: RangeInclusive<u8> = 1..=MAX_THREADS as u8;
/// The `Seed` that is drawn anew for each game.
const RANDOM: &str = "random";
/// The values of `Opponent`, the default first.
const OPPONENTS: [(&str, Option<Partner>); 3] =
    [("level", None), ("guide", Some(Partner::Guide)), ("companion", Some(Partner::Companion))];

/// One option with a checked value.
#[derive(Clone, Copy, Debug)]
pub(super) enum Setting {
    Rules(Rules),
    Level(Level),
    /// `None` leaves the play to the level.
    Opponent(Option<Partner>),
    Seed(Seed),
    Hash(usize),
    Threads(usize),
    Book(bool),
}

impl Setting {
    /// Reads the words after `setoption`.
    pub fn parse(words: &[&str]) -> Result<Setting, Error> {
        const OPTIONS: &str = "an option (Rules, Level, Opponent, Seed, Hash, Threads or Book)";
        let ["name", named @ ..] = words else { return Err(Error::expected("`name`", words)) };
        let value = match named {
            [_, "value"] => Err(Error::Missing("a value")),
            [_, "value", value @ ..] => Ok(value.join(" ")),
            _ => Err(Error::expected("`value`", named.get(1..).unwrap_or_default())),
        };
        Ok(match named.first().map(|name| name.to_ascii_lowercase()).as_deref() {
            Some("rules") => Setting::Rules(value?.parse()?),
            Some("level") => Setting::Level(value?.parse()?),
            Some("opponent") => Setting::Opponent(opponent(&value?)?),
            Some("seed") => Setting::Seed(seed(&value?)?),
            Some("hash") => Setting::Hash(number("Hash", &value?, HASH_MIB)? as usize),
            Some("threads") => Setting::Threads(number("Threads", &value?, THREADS)?.into()),
            // `OwnBook` is UCI's name for it, which cutegames sends.
            Some("book" | "ownbook") => Setting::Book(truth(&value?)?),
            _ => return Err(Error::expected(OPTIONS, named)),
        })
    }
}

fn opponent(word: &str) -> Result<Option<Partner>, Error> {
    match OPPONENTS.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(word)) {
        Some((_, partner)) => Ok(partner),
        None => Err(Error::expected("an opponent (level, guide or companion)", &[word])),
    }
}

fn seed(word: &str) -> Result<Seed, Error> {
    if word.eq_ignore_ascii_case(RANDOM) {
        return Ok(Seed::draw());
    }
    // Signed or not, the same 64 bits are the same seed.
    let any_64_bits = i128::from(i64::MIN)..=u64::MAX.into();
    Ok(Seed::Fixed(number("Seed", word, any_64_bits)? as u64))
}

fn truth(word: &str) -> Result<bool, Error> {
    word.to_ascii_lowercase().parse().map_err(|_| Error::expected("`true` or `false`", &[word]))
}

/// The `option` lines of the reply to `ugi`.
pub(super) fn declarations() -> [String; 7] {
    fn spin<T: std::fmt::Display>(
        default: impl std::fmt::Display,
        range: RangeInclusive<T>,
    ) -> String {
        format!("type spin default {default} min {} max {}", range.start(), range.end())
    }
    let Settings { table_mib, threads, book, .. } = Settings::default();
    let opponents = OPPONENTS.map(|(name, _)| name);
    [
        format!("Rules type string default {}", Rules::default()),
        format!("Level {}", spin(Level::STRONGEST, Level::GENTLEST..=Level::STRONGEST)),
        format!("Opponent type combo default {} var {}", opponents[0], opponents.join(" var ")),
        // A spin would be read as 32 bits by most match runners.
        format!("Seed type string default {RANDOM}"),
        format!("Hash {}", spin(table_mib, HASH_MIB)),
        format!("Threads {}", spin(threads, THREADS)),
        format!("Book type check default {book}"),
    ]
    .map(|option| format!("option name {option}"))
}
