//! The secret that holds a seat.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// From 128 bits in base 64.
const LENGTHS: RangeInclusive<usize> = 22..=128;

/// A player's secret for one game. It has no `Display`, and `Debug` hides it, so that it cannot
/// slip into a log.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Token(String);

/// A text that is no token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a token is 128 random bits or more, as 22 to 128 characters of hexadecimal or base 64")]
pub struct TokenError;

impl Token {
    /// The bits must come from the system's secure source, and never from a seeded generator.
    pub fn new(random_bits: u128) -> Token {
        Token(format!("{random_bits:032x}"))
    }

    /// The text that follows `Authorization: Bearer`.
    pub fn reveal(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Token {
    type Error = TokenError;

    fn try_from(text: String) -> Result<Token, TokenError> {
        let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || "-_+/=".contains(letter);
        let is_token = LENGTHS.contains(&text.len()) && text.chars().all(is_allowed);
        is_token.then_some(Token(text)).ok_or(TokenError)
    }
}

impl FromStr for Token {
    type Err = TokenError;

    fn from_str(text: &str) -> Result<Token, TokenError> {
        text.to_owned().try_into()
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Token(hidden)")
    }
}
