//! These functions read anything that a person opens or pastes.

use std::io::Read;

use super::extras::{ExtendedLink, ExtrasValidator, require_game};
use super::normalize::normalize;
use super::tokens::{self, TokenKind};
use super::{
    Cause, Link, Player, ReadError, Record, encoding, fields, infer, mail, message, quote,
};
use crate::rules::{BySide, Position, Rules};

/// The longest input that is read: 1 MiB.
pub const MAX_BYTES: usize = 1 << 20;

/// Reads a record, a link or a bare position, in UTF-8, UTF-16 or Windows-1251.
///
/// # Errors
///
/// Returns a [`ReadError`] with the line, the word and the [`Cause`] if the input is over
/// [`MAX_BYTES`], is not text, or does not hold exactly one legal game.
///
/// ```
/// use selus::record::{Cause, Link, ReadError, read};
///
/// let link: Link = read(b"a1 f3")?;
/// assert_eq!(link.record.moves().len(), 2);
///
/// let ReadError { line, word, cause } = read(b"a1\ng3").unwrap_err();
/// assert_eq!((line, word.as_deref(), cause), (Some(2), Some("g3"), Cause::NotAMove));
/// # Ok::<(), ReadError>(())
/// ```
pub fn read(bytes: &[u8]) -> Result<Link, ReadError> {
    Ok(ExtendedLink::read(bytes, require_game)?.link)
}

/// Reads a record, a link or a bare position from text.
///
/// # Errors
///
/// Fails as [`read()`] does.
pub fn read_text(text: &str) -> Result<Link, ReadError> {
    Ok(ExtendedLink::read_text(text, require_game)?.link)
}

impl ExtendedLink {
    /// Works like [`read()`], but keeps a link's extras.
    pub fn read(bytes: &[u8], validate: ExtrasValidator) -> Result<ExtendedLink, ReadError> {
        check_size(bytes)?;
        read_any(&encoding::decode(bytes).ok_or(Cause::NotText)?, validate)
    }

    /// Works like [`read_text`], but keeps a link's extras.
    pub fn read_text(text: &str, validate: ExtrasValidator) -> Result<ExtendedLink, ReadError> {
        check_size(text.as_bytes())?;
        read_any(text, validate)
    }
}

/// Reads a record, a link or a bare position, taking at most [`MAX_BYTES`] + 1 bytes of `reader`.
///
/// # Errors
///
/// Fails as [`read()`] does, or with [`Cause::Io`] if `reader` fails.
pub fn read_from(reader: impl Read) -> Result<Link, ReadError> {
    let mut bytes = Vec::new();
    let mut limited = reader.take(MAX_BYTES as u64 + 1);
    limited.read_to_end(&mut bytes).map_err(|error| Cause::Io(error.kind()))?;
    read(&bytes)
}

/// Reads a position under `rules`, with the same tolerance as in a record.
///
/// # Errors
///
/// Returns [`Cause::Position`] for an invalid position, or [`Cause::TooLarge`].
pub fn read_position(rules: Rules, text: &str) -> Result<Position, ReadError> {
    check_size(text.as_bytes())?;
    fields::parse_position(Some(rules), text)
}

pub(super) fn check_size(bytes: &[u8]) -> Result<(), Cause> {
    if bytes.len() > MAX_BYTES { Err(Cause::TooLarge) } else { Ok(()) }
}

fn read_any(text: &str, validate: ExtrasValidator) -> Result<ExtendedLink, ReadError> {
    let mut has_tag = false;
    let mut may_be_link = false;
    let mut may_mention_link = false;
    for token in tokens::split(&quote::unquoted(text)) {
        match token.kind {
            TokenKind::Word(text) | TokenKind::Position(text) => may_be_link |= text.contains('='),
            TokenKind::Remark(text) | TokenKind::Variation(text) => {
                may_mention_link |= text.contains('=');
            }
            _ => has_tag |= token.tag().is_some(),
        }
    }
    // A URL in a record's tag or comment does not make the record a link.
    let seeks_link = !has_tag && (may_be_link || may_mention_link);
    let link = if seeks_link { message::read_link(text, validate) } else { None };
    if may_be_link && let Some(link) = link {
        return link;
    }
    let record = match (record_or_position(&mail::restore(text)), link) {
        (Err(_), Some(link)) => return link,
        // `I played a1 (link)` only mentions a move of the link's game.
        (Ok(record), Some(Ok(link)))
            if record.moves().iter().all(|pit| link.link.record.moves().contains(pit)) =>
        {
            return Ok(link);
        }
        (record, _) => record?,
    };
    let players = BySide::from_fn(|side| record.tag(&side.to_string()).and_then(computer));
    Ok(Link { record, players }.into())
}

fn record_or_position(text: &str) -> Result<Record, ReadError> {
    // A position alone may be broken over several lines.
    fields::parse_position(None, text)
        .map(Record::new)
        .or_else(|_| infer::record(&tokens::split(text)))
}

/// Parses a name such as `Computer, level 3` as a player.
fn computer(name: &str) -> Option<Player> {
    let name: String = normalize(name).chars().filter(|c| c.is_alphanumeric()).collect();
    name.strip_prefix("computerlevel")?.parse().ok().map(Player::Computer)
}
