//! Telling a title from a line of moves or a tag with a slip in it.

use super::moves::{bare, looks_like_moves};
use super::tag;
use super::tokens::{Kind, Token};

/// The tokens without a title on the first line, or one between the tags and the moves.
pub(super) fn without_titles<'t, 'a>(tokens: &'t [Token<'a>]) -> Vec<&'t Token<'a>> {
    let (first, rest) = split_line(tokens);
    let tokens = if !rest.is_empty() && is_title(first) { rest } else { tokens };

    let head_length = tokens.iter().take_while(|token| token.tag().is_some()).count();
    let (head, body) = tokens.split_at(head_length);
    let (line, rest) = split_line(body);
    let is_heading = head.last().zip(line.first()).is_some_and(|(tag, word)| tag.line < word.line)
        && rest.iter().filter_map(Token::word).any(looks_like_moves)
        && is_title(line)
        && opens_with_prose(&words(line));
    head.iter().chain(if is_heading { rest } else { body }).collect()
}

/// The words that the tokens start with, up to the end of their line, and the tokens after them.
fn split_line<'t, 'a>(tokens: &'t [Token<'a>]) -> (&'t [Token<'a>], &'t [Token<'a>]) {
    let is_in_line = |token: &&Token| {
        token.line == tokens[0].line && matches!(token.kind, Kind::Word(_) | Kind::OpenBrace)
    };
    tokens.split_at(tokens.iter().take_while(is_in_line).count())
}

/// A line's words without move numbers, up to any `{`: that may be a comment that lost its end.
fn words(line: &[Token]) -> Vec<String> {
    line.iter().map_while(Token::word).map(bare).filter(|word| !word.is_empty()).collect()
}

/// Whether fewer than half of the words look like moves, and the line is no damaged tag.
fn is_title(line: &[Token]) -> bool {
    let words = words(line);
    let has_open_brace = line.iter().any(|token| token.word().is_none());
    let has_open_bracket = words.first().is_some_and(|word| word.starts_with('['))
        && !words.iter().any(|word| word.contains(']'));
    2 * words.iter().filter(|word| looks_like_moves(word)).count() < words.len()
        && !has_open_bracket
        && (!has_open_brace || opens_with_prose(&words))
}

/// The stricter test, for where a title is unlikely: `al`, `a1xx` and `Rules adowa` fail it.
fn opens_with_prose(words: &[String]) -> bool {
    let first = words.first().map_or("", String::as_str);
    words.iter().any(|word| word.chars().filter(|c| c.is_alphabetic()).count() > 3)
        && !looks_like_moves(&first.chars().take(2).collect::<String>())
        && !tag::is_derived(first.trim_matches(|c: char| !c.is_alphabetic()))
}
