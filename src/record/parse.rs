//! Tokens to a record.

use std::borrow::Borrow;

use super::spelling::same_word;
use super::tag::{self, FORMAT, POSITION, RESIGNED, RULES};
use super::title::without_titles;
use super::tokens::{Kind, Token};
use super::version::Chain;
use super::{Cause, ReadError, Record, fields, moves};
use crate::rules::{Position, Side};

/// A result is at most this many words: `30 - 24`.
const RESULT_WORDS: usize = 3;

/// Each upgrade rewrites the tokens of one format as the next would have them.
const FORMATS: Chain<fn(&mut Vec<Token>)> = Chain(&[]);

pub(super) fn record(mut tokens: Vec<Token>) -> Result<Record, ReadError> {
    // The version comes first: a newer format may hold anything.
    let version = setting(&tokens, FORMAT, |text| FORMATS.version(text))?;
    FORMATS.upgrades_from(version).for_each(|upgrade| upgrade(&mut tokens));
    let tokens = without_titles(&tokens);
    check_shape(&tokens)?;

    let rules = setting(&tokens, RULES, fields::rules)?;
    let start = setting(&tokens, POSITION, |text| fields::position(rules, text))?;
    let mut record = Record::new(start.unwrap_or(Position::start(rules.unwrap_or_default())));
    play_words(&mut record, &tokens)?;
    if let Some(side) = setting(&tokens, RESIGNED, resigner)?.flatten() {
        record.resign(side);
    }
    let tags = tokens.iter().filter_map(|token| token.tag());
    record.tags = tags.filter(|tag| !tag::is_derived(&tag.name)).cloned().collect();
    Ok(record)
}

/// Reads the tag called `name`, which may be repeated only with the same meaning.
fn setting<'a, T: PartialEq>(
    tokens: &[impl Borrow<Token<'a>>],
    name: &str,
    read: impl Fn(&str) -> Result<T, ReadError>,
) -> Result<Option<T>, ReadError> {
    let mut found = None;
    for token in tokens.iter().map(Borrow::borrow) {
        let text = match &token.kind {
            Kind::Tag(tag) if same_word(&tag.name, name) => tag.value.as_str(),
            Kind::Position(text) if name == POSITION => text,
            _ => continue,
        };
        let value = read(text).map_err(|error| error.on(token.line))?;
        if found.as_ref().is_some_and(|earlier| *earlier != value) {
            return Err(ReadError::about(name, Cause::Repeated).on(token.line));
        }
        found = Some(value);
    }
    Ok(found)
}

/// Refuses a text that is broken, that holds no game, or that goes on to a second one.
fn check_shape(tokens: &[&Token]) -> Result<(), ReadError> {
    let (mut has_header, mut has_moves, mut is_closed) = (false, false, false);
    for token in tokens {
        let refuse = |word: &str, cause| Err(ReadError::about(word, cause).on(token.line));
        match &token.kind {
            Kind::Fault(error) => return Err(error.clone()),
            Kind::OpenBrace => return refuse("{", Cause::UnclosedComment),
            Kind::Tag(tag) if tag.is_mistyped() => return refuse(&tag.name, Cause::MistypedTag),
            // After the moves it may as well be where they led as where they started.
            Kind::Position(text) if has_moves => return refuse(text, Cause::AfterTheGame),
            Kind::Tag(_) | Kind::Position(_) => (has_header, is_closed) = (true, has_moves),
            Kind::Word(word) if !moves::looks_like_moves(word) => {}
            Kind::Word(word) if is_closed => return refuse(word, Cause::AfterTheGame),
            Kind::Word(_) => has_moves = true,
        }
    }
    match tokens.first() {
        _ if has_header || has_moves => Ok(()),
        Some(first) => {
            Err(ReadError::about(first.word().unwrap_or_default(), Cause::NoGame).on(first.line))
        }
        None => Err(Cause::NoGame.into()),
    }
}

fn play_words(record: &mut Record, tokens: &[&Token]) -> Result<(), ReadError> {
    let (lines, words): (Vec<usize>, Vec<&str>) =
        tokens.iter().filter_map(|token| Some((token.line, token.word()?))).unzip();
    for (index, word) in words.iter().enumerate() {
        let rest = &words[index..];
        let Err(error) = moves::play(record, word) else { continue };
        let mut lengths = 1..=RESULT_WORDS.min(rest.len());
        return match lengths.find(|&length| moves::is_result(&rest[..length].concat())) {
            None => Err(error.on(lines[index])),
            Some(length) if length == rest.len() => Ok(()),
            Some(length) => {
                Err(ReadError::about(rest[length], Cause::AfterTheGame).on(lines[index + length]))
            }
        };
    }
    Ok(())
}

fn resigner(text: &str) -> Result<Option<Side>, ReadError> {
    match Side::BOTH.into_iter().find(|side| same_word(&side.to_string(), text.trim())) {
        None if !text.trim().is_empty() => Err(ReadError::about(text, Cause::NotASide)),
        side => Ok(side),
    }
}
