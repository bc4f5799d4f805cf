//! The values that records and links share, as people type them: rule set, match and position.

use super::spelling::{is_number, plain, same_word};
use super::{Cause, ReadError, Record};
use crate::rules::{Pit, Position, PositionError, Rules};

/// What UGI calls the rule set's own start.
pub(super) const START_POSITION: &str = "startpos";

/// The one kind of match.
pub(super) const CONQUEST: &str = "conquest";

pub(super) fn is_match(text: &str) -> Result<bool, ReadError> {
    match text.trim() {
        "" => Ok(false),
        kind if same_word(kind, CONQUEST) => Ok(true),
        other => Err(ReadError::about(other, Cause::NotAMatch)),
    }
}

/// A game or a match with no moves yet.
pub(super) fn record(start: Position, is_match: bool) -> Result<Record, ReadError> {
    let record = if is_match { Record::new_match(start) } else { Some(Record::new(start)) };
    Ok(record.ok_or(Cause::NoMatchFromHere)?)
}

pub(super) fn rules(text: &str) -> Result<Rules, ReadError> {
    Ok(plain(text).replace(';', ",").parse::<Rules>()?)
}

/// Reads a position under the rule set given with it, or else the default one.
pub(super) fn position(rules: Option<Rules>, text: &str) -> Result<Position, ReadError> {
    Position::parse(rules.unwrap_or_default(), &tidy_position(text)).map_err(|error| match error {
        PositionError::EmptyWeg(pit) if rules.is_none() => Cause::NeedsRules(pit).into(),
        error => error.into(),
    })
}

/// Takes off quotes and a full stop, and closes the gaps in `3, 3 / 3` and `4 - 0`.
fn tidy_position(text: &str) -> String {
    let text = plain(text).replace(';', ",").replace("--", "-");
    let text = text
        .trim_start_matches(|c: char| c.is_whitespace() || "\"'`".contains(c))
        .trim_end_matches(|c: char| c.is_whitespace() || "\"'`.,".contains(c));
    let mut tidy = String::new();
    for word in text.split_whitespace() {
        let is_in_board =
            tidy.is_empty() || tidy.ends_with([',', '/']) || word.starts_with([',', '/']);
        let is_in_barns = matches!(
            (tidy.as_bytes(), word.as_bytes()),
            ([.., b'0'..=b'9'], [b'-', ..]) | ([.., b'0'..=b'9', b'-'], [b'0'..=b'9', ..])
        );
        if !is_in_board && !is_in_barns {
            tidy.push(' ');
        }
        tidy.push_str(word);
    }
    tidy
}

/// Whether a line is meant as a position, even a mistyped one: it is mostly counts of seeds.
pub(super) fn looks_like_position(line: &str) -> bool {
    let line = plain(line);
    let pieces = || line.split([',', ';', '/']).map(str::trim);
    let counts = pieces().filter(|piece| is_number(piece.trim_end_matches(['s', 'n']))).count();
    counts >= Pit::COUNT / 3 && 3 * counts > 2 * pieces().count()
}
