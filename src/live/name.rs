//! What a player is called.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

const LONGEST: usize = 64;

/// One short line of text, kept just as it was typed. It may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

/// Why a text is no name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    /// It has this many characters.
    #[error("a name has at most {LONGEST} characters, not {0}")]
    TooLong(usize),
    /// It holds a line break or the like.
    #[error("a name cannot hold the control character {0:?}")]
    Control(char),
}

impl Name {
    /// The text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Name, NameError> {
        if let Some(control) = text.chars().find(|letter| letter.is_control()) {
            return Err(NameError::Control(control));
        }
        match text.chars().count() {
            ..=LONGEST => Ok(Name(text)),
            length => Err(NameError::TooLong(length)),
        }
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Name, NameError> {
        text.to_owned().try_into()
    }
}
