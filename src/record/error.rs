//! The error that says why a text was refused, and where.

use std::{fmt, io};

use super::normalize::is_invisible;
use crate::rules::{IllegalMove, Pit, PositionError, RulesError, Score};

/// An error quotes at most this many characters of the input.
const MAX_WORD_CHARS: usize = 32;

/// An error from reading a record, a link or a position. It displays as one line of English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    /// The line of the error, counted from 1. An error in a link has none.
    pub line: Option<usize>,
    /// The word that caused the error, shortened and without control characters.
    pub word: Option<String>,
    /// The kind of error.
    pub cause: Cause,
}

/// The kind of a [`ReadError`]. "The word" below is [`ReadError::word`].
///
/// Any input that a variant holds is shortened and cleaned like that word.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// The input is longer than [`MAX_BYTES`](super::MAX_BYTES).
    #[error("the input is over 1 MiB, too large for a game")]
    TooLarge,
    /// The reader failed.
    #[error("the input cannot be read: {0}")]
    Io(io::ErrorKind),
    /// The bytes are not text in any known encoding.
    #[error("the input is not text")]
    NotText,
    /// There is no tag, move, position or link.
    #[error("no game found: there is no tag, move, position or link")]
    NoGame,
    /// The word is a format version that is newer than this release.
    #[error("this format comes from a newer version of Selus")]
    NewerVersion,
    /// The word is not a version number.
    #[error("not a format version: write 1, or 2 for a match")]
    NotAVersion,
    /// A tag lacks a quote or a bracket.
    #[error("not a whole tag: write it on one line, like [South \"Name\"]")]
    BrokenTag,
    /// The word is nearly the name of a tag that changes the game, and has such a tag's value.
    #[error("mistyped tag name: write Rules, Position or Resigned")]
    MistypedTag,
    /// A `{` has no `}`.
    #[error("this comment is never closed with `}}`")]
    UnclosedComment,
    /// The word is a tag or a key that was already given another value.
    #[error("given twice, with different values")]
    Repeated,
    /// The word follows a result or a later game's tags, or lies outside the link.
    #[error("more follows the end of the game: give one game at a time")]
    AfterTheGame,
    /// The word names no pit.
    #[error("not a move: pits are a1 to f3")]
    NotAMove,
    /// The word names a pit that cannot be played.
    #[error("illegal move: {0}")]
    IllegalMove(IllegalMove),
    /// The rule set cannot be read.
    #[error("{0}")]
    Rules(RulesError),
    /// The position cannot be read.
    #[error("{0}")]
    Position(PositionError),
    /// The position has an empty weg at this pit, but names no rule set that allows one.
    #[error(
        "the weg at {0} is empty, which only massawa, adowa and aksum allow: \
         name the rule set, as in [Rules \"massawa\"] or rules=massawa"
    )]
    NeedsRules(Pit),
    /// The word should say who resigned.
    #[error("not a side: write South or North")]
    NotASide,
    /// The word should say who plays a side.
    #[error("not a player: use human, or a level from 1 to 6")]
    NotAPlayer,
    /// The word is a mistyped key of a link, or has no value.
    #[error("not part of a link: use v=, rules=, match=, south=, north=, position= or moves=")]
    NotAKey,
    /// The link ends in an ellipsis.
    #[error("the link is cut short: copy the whole address")]
    CutLink,
    /// The word is a result that the default rules do not give, and the right rule set is unclear.
    #[error("the moves give another result: name their rule set, as in [Rules \"adowa\"]")]
    OtherRules,
    /// The word should name a kind of match.
    #[error("not a kind of match: write conquest")]
    NotAMatch,
    /// The text asks for a match, but its rule set or its start does not allow one.
    #[error("a match needs a rule set with wegs, and a first round that is not over")]
    NoMatchFromHere,
    /// The word is a key of a link, whose value cannot be read.
    #[error("this part of the link is damaged: copy the whole address")]
    NotAValue,
    /// The link names a game on a server, and holds no moves.
    #[error("this is an invite to a live game: open it in Selus")]
    LiveGame,
    /// The word is the heading of a round that the moves above it do not lead to.
    #[error("this round does not begin here: the rounds above have too few moves, or too many")]
    MisplacedRound,
    /// The word is the record's own result, and its moves end with this count instead.
    #[error("the moves give {0}: correct the result, or the rule set, as in [Rules \"adowa\"]")]
    OtherCount(Score),
    /// The word is the record's own final count, and its moves do not reach the end.
    #[error("the moves stop before the game ends: add the rest, or write * as the result")]
    MissingMoves,
}

impl ReadError {
    pub(crate) fn at_word(word: &str, cause: Cause) -> ReadError {
        let word = Some(clip(word)).filter(|word| !word.is_empty());
        ReadError { line: None, word, cause }
    }

    pub(super) fn on_line(self, line: usize) -> ReadError {
        ReadError { line: Some(line), ..self }
    }
}

fn clip(word: &str) -> String {
    let spaced = word.trim().chars().map(|c| if c.is_whitespace() { ' ' } else { c });
    let mut shown = spaced.filter(|&c| !c.is_control() && !is_invisible(c));
    let mut clipped: String = shown.by_ref().take(MAX_WORD_CHARS).collect();
    clipped.extend(shown.next().map(|_| '…'));
    clipped
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> ReadError {
        ReadError { line: None, word: None, cause }
    }
}

impl From<RulesError> for ReadError {
    fn from(mut error: RulesError) -> ReadError {
        use RulesError::*;
        let (UnknownName(word) | UnknownOption(word) | RepeatedOption(word) | TakesNoOptions(word)) =
            &mut error;
        *word = clip(word);
        ReadError::at_word(&word.clone(), Cause::Rules(error))
    }
}

impl From<PositionError> for ReadError {
    fn from(mut error: PositionError) -> ReadError {
        use PositionError::*;
        match &mut error {
            Cell(word) | Barns(word) | Turn(word) | FirstMoves(word) | StallCount(word)
            | Territory(word) => {
                *word = clip(word);
                ReadError::at_word(&word.clone(), Cause::Position(error))
            }
            _ => Cause::Position(error).into(),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        let cause_names_word = matches!(self.cause, Cause::Rules(_) | Cause::Position(_));
        if let Some(word) = self.word.as_ref().filter(|_| !cause_names_word) {
            write!(f, "`{word}`: ")?;
        }
        self.cause.fmt(f)
    }
}

impl std::error::Error for ReadError {}
