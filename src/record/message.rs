//! Finding a link in a message, where it may be wrapped, quoted or followed by words.

use super::link::has_our_key;
use super::moves::looks_like_moves;
use super::spelling::{is_separator, plain};
use super::{Cause, Link, ReadError};

/// What a link is put between. None of these is part of a fragment that we write.
const ENCLOSERS: [char; 11] = ['<', '>', '(', ')', '[', ']', '"', '\'', '`', '|', '#'];
/// What a sentence or a messenger's markup puts after a link.
const PUNCTUATION: [char; 9] = ['.', ',', ';', ':', '!', '?', '*', '_', '~'];

/// Reads the link in `text`, or gives `None` if it has none.
pub(super) fn read_link(text: &str) -> Option<Result<Link, ReadError>> {
    let text = unquoted(text);
    let mut links = fragments(&text).map(read_fragment);
    let first = links.next()?;
    // Markdown gives one link twice, as its label and as its address.
    Some(links.fold(first, |first, other| match (first?, other?) {
        (first, other) if first == other => Ok(first),
        _ => Err(ReadError::about("#", Cause::AfterTheGame)),
    }))
}

/// The text made plain, without indentation and the `>` of a quoted mail.
fn unquoted(text: &str) -> String {
    let text = plain(&text.replace("\r\n", "\n"));
    let lines = text.lines().map(|line| line.trim_start_matches([' ', '>']).trim_end());
    lines.collect::<Vec<_>>().join("\n")
}

/// Each stretch of text that starts with a fragment of ours, up to the next `#`.
fn fragments(text: &str) -> impl Iterator<Item = &str> {
    let is_ours = |piece: &&str| {
        has_our_key(&piece.split(ENCLOSERS).next().unwrap_or_default().replace('\n', ""))
    };
    let bare = text.trim_start_matches(|c: char| c.is_whitespace() || ENCLOSERS.contains(&c));
    // A fragment may come without its `#`, but then with no address before it.
    let is_bare = !text.contains('#') && !bare.split('=').next().unwrap_or_default().contains('/');
    text.split('#').skip(1).chain(is_bare.then_some(bare)).filter(is_ours)
}

fn read_fragment(text: &str) -> Result<Link, ReadError> {
    let (fragment, after) = text.split_at(fragment_length(text));
    if fragment.contains('…') || fragment.contains("...") {
        return Err(Cause::CutLink.into());
    }
    let read = |fragment: &str| Link::from_fragment(fragment.trim_end_matches(PUNCTUATION));
    let next_word = after.trim_start().split(char::is_whitespace).next().unwrap_or_default();
    let unspaced = fragment.replace([' ', '\n'], "");
    // A line may have been broken inside a word or at a space, and the break turned into a space.
    let link = read(&fragment.replace('\n', "")).or_else(|error| {
        read(&fragment.replace('\n', " "))
            .or_else(|_| read(&unspaced))
            .or_else(|_| {
                read(&(unspaced.clone() + next_word.split(ENCLOSERS).next().unwrap_or_default()))
            })
            .map_err(|_| error)
    })?;
    // Whatever was taken for the rest of the message must not be more of the game.
    match after.split(is_separator).find(|word| looks_like_moves(word) || has_our_key(word)) {
        Some(word) => Err(ReadError::about(word, Cause::AfterTheGame)),
        None => Ok(link),
    }
}

/// How much of `text` belongs to the fragment that it starts with.
fn fragment_length(text: &str) -> usize {
    let text = text.split(ENCLOSERS).next().unwrap_or_default();
    let paragraph = text.split("\n\n").next().unwrap_or_default();
    let last_key = paragraph.rfind('=').unwrap_or_default();
    let (mut start, mut end, mut has_spaces) = (0, 0, false);
    for word in paragraph.split([' ', '\n']) {
        let follows_space = paragraph[..start].ends_with(' ');
        let lacks_value = end <= last_key + 1;
        // In a value typed with spaces, an odd word is a slip rather than the message going on.
        let is_part = lacks_value || (has_spaces && follows_space) || continues_link(word);
        if !word.is_empty() {
            if !is_part {
                break;
            }
            has_spaces = follows_space && !lacks_value;
            end = start + word.len();
        }
        start += word.len() + 1;
    }
    end
}

/// Whether a word after a link is more of it: moves, or part of a position.
fn continues_link(word: &str) -> bool {
    let word = word.trim_end_matches(PUNCTUATION);
    word.contains(|c: char| c.is_ascii_digit() || matches!(c, '%' | '&'))
}
