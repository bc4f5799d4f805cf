//! [`Link`] holds a game in a URL fragment, such as `#v=1&north=3&moves=a1f3`.

use std::collections::BTreeMap;
use std::fmt;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::extras::{self, ExtendedLink, ExtrasValidator};
use super::normalize::{is_separator, normalize, resembles};
use super::read::check_size;
use super::version::{UpgradeChain, Version};
use super::{Cause, Player, ReadError, Record, fields, long_runs, message, moves};
use crate::rules::{BySide, Position, Rules};

const KEYS: [&str; 7] = ["v", "rules", "match", "south", "north", "position", "moves"];
/// The keys of version 1 that are long enough to recognise with a typo.
const V1_KEYS: [&str; 5] = ["rules", "south", "north", "position", "moves"];
/// A live game's code has this many characters, and a game's random id has more.
const MIN_ID_LENGTH: usize = 8;
/// A fragment may hold `,`, `/` and `-` unescaped, which keeps a position short. Form encoding
/// would escape two of them, and write `+` for a space.
const VALUE_ESCAPES: &AsciiSet = &NON_ALPHANUMERIC.remove(b',').remove(b'/').remove(b'-');

/// Each upgrade rewrites the parameters of one version as the next. Append one to add a version.
/// Version 3 only adds keys.
const VERSIONS: UpgradeChain<fn(&mut Vec<Param>)> = UpgradeChain(&[drop_foreign_keys, |_| {}]);

/// In version 1, `match` and similar keys belong to other sites, unless they ask for a match.
fn drop_foreign_keys(params: &mut Vec<Param>) {
    params.retain(|param| !is_foreign(param, &V1_KEYS) || asks_for_match(param));
}

/// Other sites use the same keys, so only the start of the value shows that this one is Selus's.
fn asks_for_match((key, value): &Param) -> bool {
    resembles(key, "match") && value.as_ref().is_some_and(|value| value.starts_with("conq"))
}

/// Whether a key and its value can only belong to a turn link, an invite or a haul.
fn is_selus_extra((key, value): &Param) -> bool {
    let Some(value) = value else { return false };
    let starts_with_id = |is_digit: fn(&char) -> bool| {
        value.chars().filter(|&c| c != '-').take_while(is_digit).count() >= MIN_ID_LENGTH
    };
    match key.as_str() {
        "you" => value.starts_with("south") || value.starts_with("north"),
        "game" => starts_with_id(char::is_ascii_hexdigit),
        extras::HAUL => value.starts_with(|c: char| c.is_ascii_digit()),
        "live" => starts_with_id(char::is_ascii_alphanumeric),
        _ => false,
    }
}

/// A decoded key, and its value if the key is followed by `=`.
type Param = (String, Option<String>);

/// A link is a game and its players.
///
/// It displays as a URL fragment, which leaves out the tags and any resignation.
///
/// ```
/// use selus::record::{Level, Link, Player};
///
/// let link = Link::parse("https://example.org/#v=1&north=6&moves=a1f3")?;
/// assert_eq!(link.players.north, Some(Player::Computer(Level::STRONGEST)));
/// assert_eq!(link.to_string(), "#v=1&north=6&moves=a1f3");
/// # Ok::<(), selus::record::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The game.
    pub record: Record,
    /// The player of each side, if the text names one.
    pub players: BySide<Option<Player>>,
}

impl Link {
    /// Reads a URL or its fragment, even from inside a message. An empty fragment is a new game.
    ///
    /// # Errors
    ///
    /// Returns a [`ReadError`] if the link is damaged or has an illegal move. Its cause is
    /// [`Cause::NoGame`] if there is no Selus fragment or it names a daily haul, and [`Cause::LiveGame`] for an invite.
    pub fn parse(url_or_fragment: &str) -> Result<Link, ReadError> {
        Ok(ExtendedLink::parse(url_or_fragment, extras::require_game)?.link)
    }

    /// Writes the keys that follow the version.
    pub(crate) fn write_game(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Link { record, players } = self;
        for (key, value) in [
            ("rules", (record.rules() != Rules::default()).then(|| record.rules().to_string())),
            ("match", record.is_match().then(|| fields::CONQUEST.to_owned())),
            ("south", players.south.map(|player| player.to_string())),
            ("north", players.north.map(|player| player.to_string())),
            ("position", record.custom_start().map(Position::to_string)),
        ] {
            if let Some(value) = value {
                write!(f, "&{key}={}", utf8_percent_encode(&value, VALUE_ESCAPES))?;
            }
        }
        if !record.moves().is_empty() {
            write!(f, "&moves={}", long_runs::moves(record.moves()))?;
        }
        Ok(())
    }
}

impl ExtendedLink {
    /// Works like [`Link::parse`], but keeps the extras.
    pub fn parse(
        url_or_fragment: &str,
        validate: ExtrasValidator,
    ) -> Result<ExtendedLink, ReadError> {
        check_size(url_or_fragment.as_bytes())?;
        let text = url_or_fragment.trim();
        message::read_link(text, validate).unwrap_or_else(|| match text.split_once('#') {
            Some((_, "")) => ExtendedLink::from_fragment(""),
            None if text.is_empty() => ExtendedLink::from_fragment(""),
            _ => Err(Cause::NoGame.into()),
        })
    }

    /// Reads the normalized text after the `#`.
    pub(super) fn from_fragment(fragment: &str) -> Result<ExtendedLink, ReadError> {
        let mut params: Vec<Param> = params(fragment).collect();
        // The version is read first, because a newer link may hold anything.
        let mut version = None;
        for (_, text) in params.iter().filter(|(key, _)| key == "v") {
            version = Some(VERSIONS.version(text.as_deref().unwrap_or_default())?);
        }
        let implied = params.iter().any(is_selus_extra).then_some(Version::WITH_HAULS_AND_MOMENTS);
        let extras = take_extras(&mut params, version.or(implied).unwrap_or(Version::FIRST));
        // A turn link ends in `you`. If that is missing, any other error is due to the truncation.
        if extras.contains_key("game") && !extras.contains_key("you") {
            return Err(Cause::CutLink.into());
        }
        for upgrade in VERSIONS.upgrades_from(version) {
            upgrade(&mut params);
        }
        let values = values(params)?;
        let value = |key: &str| values.get(key).map(String::as_str);
        let rules = value("rules").map(fields::parse_rules).transpose()?;
        let start = match value("position") {
            Some(text) => fields::parse_position(rules, text)?,
            None => Position::start(rules.unwrap_or_default()),
        };
        let is_match = fields::parse_match_kind(value("match").unwrap_or_default())?;
        let mut record = fields::new_record(start, is_match)?;
        // A messenger may have escaped the `+` between two runs of moves.
        let moves = value("moves").unwrap_or_default().replace(long_runs::BREAK, " ");
        for word in moves.split(is_separator).flat_map(split_after_digits) {
            moves::play(&mut record, word)?;
        }
        let player = |key| value(key).map(parse_player).transpose();
        let players = BySide { south: player("south")?, north: player("north")? };
        Ok(ExtendedLink { link: Link { record, players }, extras })
    }
}

fn take_extras(params: &mut Vec<Param>, version: Version) -> BTreeMap<String, String> {
    let is_extra =
        |key: &str| extras::first_version_with(key).is_some_and(|first| first <= version);
    let taken = params.extract_if(.., |(key, value)| value.is_some() && is_extra(key));
    taken.map(|(key, value)| (key, value.unwrap_or_default())).collect()
}

/// Splits `a1g1f3` before each letter that follows a digit, so that an error names one move.
fn split_after_digits(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut neighbours = rest.chars().zip(rest.char_indices().skip(1));
        let cut = neighbours.find(|(one, (_, next))| one.is_ascii_digit() && next.is_alphabetic());
        let (word, after) = rest.split_at(cut.map_or(rest.len(), |(_, (at, _))| at));
        rest = after;
        (!word.is_empty()).then_some(word)
    })
}

fn params(fragment: &str) -> impl Iterator<Item = Param> {
    let tidy = |text: &str| normalize(text).trim().to_owned();
    // A link copied from a page's source has `&amp;`.
    let pieces = fragment.split('&').map(|piece| piece.trim_start_matches("amp;"));
    // Each piece is parsed alone, because the parser cannot tell `moves` from `moves=`.
    pieces.filter(|piece| !piece.trim().is_empty()).filter_map(move |piece| {
        let (key, value) = form_urlencoded::parse(piece.as_bytes()).next()?;
        Some(if piece.contains('=') {
            let key = tidy(&key).replace(' ', "");
            let is_name = extras::NAMES.contains(&key.as_str());
            (key, Some(if is_name { value.into_owned() } else { tidy(&value) }))
        } else {
            (tidy(&key), None)
        })
    })
}

/// Collects the values of [`KEYS`]. Empty values and foreign keys are left out.
fn values(params: Vec<Param>) -> Result<BTreeMap<String, String>, ReadError> {
    let mut values = BTreeMap::new();
    for (key, value) in params.into_iter().filter(|param| !is_foreign(param, &KEYS[1..])) {
        let Some(value) = value.filter(|_| KEYS.contains(&key.as_str())) else {
            return Err(ReadError::at_word(&key, Cause::NotAKey));
        };
        if !value.is_empty() && *values.entry(key.clone()).or_insert(value.clone()) != value {
            return Err(ReadError::at_word(&key, Cause::Repeated));
        }
    }
    Ok(values)
}

/// Whether a fragment has a Selus key, even a mistyped one.
pub(super) fn has_selus_key(fragment: &str) -> bool {
    let is_ours = |key: &str| key == "v" || V1_KEYS.iter().any(|word| resembles(key, word));
    let is_first = |(key, value): &Param| value.is_some() && is_ours(key);
    params(fragment)
        .any(|param| is_first(&param) || asks_for_match(&param) || is_selus_extra(&param))
}

/// Whether a parameter is another site's, such as `utm_source=chat`, and not a mistyped Selus key.
fn is_foreign((key, value): &Param, our_words: &[&str]) -> bool {
    let is_name = !key.is_empty() && key.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    let is_ours =
        key == "v" || our_words.iter().any(|word| key.ends_with(word) || resembles(key, word));
    let has_one_value = value.as_ref().is_some_and(|it| !it.trim_end_matches('=').contains('='));
    is_name && !is_ours && has_one_value
}

fn parse_player(text: &str) -> Result<Player, ReadError> {
    text.parse().map_err(|_| ReadError::at_word(text, Cause::NotAPlayer))
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#v={}", self.record.version())?;
        self.write_game(f)
    }
}
