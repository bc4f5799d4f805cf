//! Telling a title from a line of moves with a slip in it.

use super::moves::{bare, looks_like_moves};
use super::tag;
use super::tokens::{Kind, Token};

/// The tokens without a title on the first line, or one between the tags and the moves.
pub(super) fn without_titles<'t, 'a>(tokens: &'t [Token<'a>]) -> Vec<&'t Token<'a>> {
    let (first, rest) = split_line(tokens);
    let tokens = if is_title(first) && !rest.is_empty() { rest } else { tokens };

    let head_length = tokens.iter().take_while(|token| token.tag().is_some()).count();
    let (head, body) = tokens.split_at(head_length);
    let (line, rest) = split_line(body);
    let is_above_moves = rest.iter().filter_map(Token::word).any(looks_like_moves);
    let is_heading = !head.is_empty() && is_above_moves && is_title(line) && opens_with_prose(line);
    head.iter().chain(if is_heading { rest } else { body }).collect()
}

/// The words that the tokens start with, up to the end of their line, and the tokens after them.
fn split_line<'t, 'a>(tokens: &'t [Token<'a>]) -> (&'t [Token<'a>], &'t [Token<'a>]) {
    let is_in_line = |token: &&Token| {
        token.line == tokens[0].line && matches!(token.kind, Kind::Word(_) | Kind::OpenBrace)
    };
    tokens.split_at(tokens.iter().take_while(is_in_line).count())
}

/// Whether fewer than half of the words look like moves. Move numbers do not count, and nor does
/// what follows a `{`, which may be a comment that has lost its end.
fn is_title(line: &[Token]) -> bool {
    let words = || line.iter().map_while(Token::word).filter(|word| !bare(word).is_empty());
    2 * words().filter(|word| looks_like_moves(word)).count() < words().count()
}

/// Under the tags a title is rare, so `al`, `a1xx` and `Rules adowa` are slips there.
fn opens_with_prose(line: &[Token]) -> bool {
    let words: Vec<String> = line.iter().filter_map(Token::word).map(bare).collect();
    let first = words.iter().find(|word| !word.is_empty()).map_or("", String::as_str);
    let starts_like_a_move = looks_like_moves(&first.chars().take(2).collect::<String>());
    words.iter().any(|word| word.chars().count() > 3)
        && !starts_like_a_move
        && !tag::is_derived(first.trim_matches(|c: char| !c.is_alphabetic()))
}
