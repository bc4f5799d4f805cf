//! PGN's remarks other than `{comments}`: `; to the end of the line`, and `(in parentheses)`.

use super::moves::{bare, is_prose, looks_like_moves, starts_like_a_move};
use super::spelling::{is_blank, is_line_end, is_separator};

/// What a `;` is for. PGN starts a remark with it, and people put it between moves.
pub(super) enum Semicolon {
    /// A move follows it.
    BeforeMove,
    /// Nothing with a letter follows it.
    Idle,
    Remark,
    /// What follows may be a remark, or the game with a slip in it.
    Doubtful,
    /// It opens a line of moves, which may as well have been struck out as played.
    Ambiguous,
}

impl Semicolon {
    /// Takes the text on either side of it, and whether an earlier one stood before a move.
    pub fn between(before: &str, after: &str, is_habit: bool) -> Semicolon {
        let opens_line = starts_line(before) && !is_habit;
        let ends_clause =
            |c| is_line_end(c) || c == ';' || (!opens_line && matches!(c, '{' | '(' | '['));
        let clause = words(after.split(ends_clause).next().unwrap_or_default());
        let has_moves = clause.iter().any(|word| looks_like_moves(word));
        let is_foreign =
            |word: &String| word.contains(char::is_alphabetic) && !looks_like_moves(word);
        match (clause.iter().any(is_foreign), has_moves) {
            (false, false) => Semicolon::Idle,
            (false, true) if opens_line && after.starts_with(is_blank) => Semicolon::Ambiguous,
            (false, true) => Semicolon::BeforeMove,
            (true, _) if opens_line || is_remark(before, after) => Semicolon::Remark,
            (true, _) => Semicolon::Doubtful,
        }
    }
}

/// After `a1;` a pit may be the next move, so only a `;` that stands apart may go on to name one.
fn is_remark(before: &str, after: &str) -> bool {
    let words = words(after.split(is_line_end).next().unwrap_or_default());
    let pits = words.iter().filter(|word| looks_like_moves(word)).count();
    words.iter().any(|word| is_prose(word) && !looks_like_moves(word))
        && !words.first().is_some_and(|word| starts_like_a_move(word))
        && (pits == 0 || (before.ends_with(is_blank) && 2 * pits < words.len()))
}

pub(super) fn starts_line(before: &str) -> bool {
    before.trim_end_matches(is_blank).chars().next_back().is_none_or(is_line_end)
}

/// The words of `text` that say something, without move numbers.
pub(super) fn words(text: &str) -> Vec<String> {
    text.split(is_separator).map(bare).filter(|word| !word.is_empty()).collect()
}

/// The first move of a variation: a `(` and nothing but moves, up to any remark of its own.
pub(super) fn variation_move(text: &str) -> Option<String> {
    let opening = text.strip_prefix('(')?.split(['(', ')', '{', ';']).next()?;
    let words = words(opening);
    words.iter().all(|word| looks_like_moves(word)).then(|| words.into_iter().next())?
}

/// The length of the parenthesis that `text` starts with. Only a variation may run over lines, so
/// that a stray `(` cannot hide the moves up to a `2)`.
pub(super) fn parenthesis_length(text: &str) -> Option<usize> {
    let is_variation = variation_move(text).is_some();
    let (mut depth, mut braces) = (0_usize, 0_usize);
    for (at, c) in text.char_indices().take_while(|&(_, c)| is_variation || !is_line_end(c)) {
        match c {
            '{' => braces += 1,
            '}' => braces = braces.saturating_sub(1),
            '(' if braces == 0 => depth += 1,
            ')' if braces == 0 && depth > 1 => depth -= 1,
            ')' if braces == 0 => return Some(at + 1),
            _ => {}
        }
    }
    None
}
