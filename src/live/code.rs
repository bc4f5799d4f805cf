//! The short code that names a game.

use std::fmt;
use std::str::FromStr;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

/// Crockford's base 32, which leaves out the letters that pass for others.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH: usize = 8;

/// A game's code, written `7KQ2M9XD`. It is read in any case, and with spaces or dashes.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code([u8; LENGTH]);

/// A text that is no code. It is not quoted, as it may be a token pasted in the wrong place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a game's code is {LENGTH} letters and digits, with no U")]
pub struct CodeError;

impl Code {
    /// As it is shown to be read out: `7KQ2 M9XD`.
    pub fn grouped(self) -> String {
        let mut text = String::from(self);
        text.insert(LENGTH / 2, ' ');
        text
    }

    /// Any of the 2⁴⁰ codes.
    pub fn random(rng: &mut impl Rng) -> Code {
        Code(std::array::from_fn(|_| ALPHABET[rng.random_range(..ALPHABET.len())]))
    }
}

fn symbol(typed: char) -> Option<u8> {
    match typed.to_ascii_uppercase() {
        'O' => Some(b'0'),
        'I' | 'L' => Some(b'1'),
        other => u8::try_from(other).ok().filter(|byte| ALPHABET.contains(byte)),
    }
}

fn is_separator(typed: char) -> bool {
    typed.is_whitespace() || matches!(typed, '-' | '\u{2010}'..='\u{2015}')
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Code, CodeError> {
        let symbols: Option<Vec<u8>> =
            text.chars().filter(|&typed| !is_separator(typed)).map(symbol).collect();
        symbols.and_then(|symbols| symbols.try_into().ok()).map(Code).ok_or(CodeError)
    }
}

impl TryFrom<String> for Code {
    type Error = CodeError;

    fn try_from(text: String) -> Result<Code, CodeError> {
        text.parse()
    }
}

impl From<Code> for String {
    fn from(code: Code) -> String {
        code.0.into_iter().map(char::from).collect()
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&String::from(*self))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
