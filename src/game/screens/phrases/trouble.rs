//! Notices and errors, in the player's language.

use crate::game::notice::Notice;
use crate::game::screens::View;
use crate::game::theme::words::say;
use crate::record::{Cause, ReadError};
use crate::rules::{IllegalMove, PositionError, RulesError};

/// The name by which the Fluent files select why a move is illegal.
pub fn illegality(cause: IllegalMove) -> &'static str {
    match cause {
        IllegalMove::GameOver => "over",
        IllegalMove::OtherHalf(_) => "half",
        IllegalMove::Weg => "weg",
        IllegalMove::Empty => "empty",
        IllegalMove::NotAnEndPit => "end",
    }
}

impl View<'_> {
    pub fn notice_text(&self, notice: &Notice) -> String {
        let words = &self.words;
        match notice {
            Notice::SetAside { name, newer } => say!(
                words,
                if *newer { "notice-newer" } else { "notice-damaged" },
                name = name.as_str()
            ),
            Notice::CannotSave(cause) => say!(words, "notice-cannot-save", cause = cause.as_str()),
            Notice::Unreadable(error) => self.read_error(error),
            Notice::Failed(cause) => say!(words, "notice-failed", cause = cause.as_str()),
            #[cfg(not(target_arch = "wasm32"))]
            Notice::NoFileDialog => say!(words, "notice-no-dialog"),
            Notice::Copied => say!(words, "notice-copied"),
            Notice::FileSaved => say!(words, "notice-file-saved"),
        }
    }

    fn read_error(&self, error: &ReadError) -> String {
        let words = &self.words;
        let cause = match &error.cause {
            Cause::TooLarge => say!(words, "bad-size"),
            Cause::Io(kind) => say!(words, "notice-failed", cause = kind.to_string()),
            Cause::NotText => say!(words, "bad-encoding"),
            Cause::NoGame => say!(words, "bad-no-game"),
            Cause::NewerVersion => say!(words, "bad-newer"),
            Cause::NotAVersion => say!(words, "bad-version"),
            Cause::BrokenTag => say!(words, "bad-tag"),
            Cause::MistypedTag => say!(words, "bad-tag-name"),
            Cause::UnclosedComment => say!(words, "bad-comment"),
            Cause::Repeated | Cause::Rules(RulesError::RepeatedOption(_)) => {
                say!(words, "bad-repeat")
            }
            Cause::AfterTheGame => say!(words, "bad-tail"),
            Cause::NotAMove => say!(words, "bad-move"),
            Cause::IllegalMove(cause) => say!(words, "bad-illegal", cause = illegality(*cause)),
            Cause::Rules(RulesError::UnknownName(_)) => say!(words, "bad-rules"),
            Cause::Rules(RulesError::UnknownOption(_)) => say!(words, "bad-option"),
            Cause::Rules(RulesError::TakesNoOptions(_)) => say!(words, "bad-no-options"),
            Cause::Position(error) => self.position_error(error),
            Cause::NeedsRules(pit) => self.position_error(&PositionError::EmptyWeg(*pit)),
            Cause::NotASide => say!(words, "bad-side"),
            Cause::NotAPlayer => say!(words, "bad-player"),
            Cause::NotAKey => say!(words, "bad-key"),
            Cause::CutLink => say!(words, "bad-cut-link"),
        };
        let line = error.line.map(|line| say!(words, "at-line", line = line));
        let word = error.word.as_deref().map(|word| say!(words, "at-word", word = word));
        [Some(say!(words, "notice-unreadable")), line, word, Some(cause)]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub fn position_error(&self, error: &PositionError) -> String {
        let words = &self.words;
        match error {
            PositionError::FieldCount(fields) => say!(words, "bad-fields", fields = *fields),
            PositionError::BoardShape => say!(words, "bad-board"),
            PositionError::Cell(_) => say!(words, "bad-cell"),
            PositionError::Barns(_) => say!(words, "bad-barns"),
            PositionError::Turn(_) => say!(words, "bad-turn"),
            PositionError::FirstMoves(_) => say!(words, "bad-first-moves"),
            PositionError::StallCount(_) | PositionError::StallCountWithWeg => {
                say!(words, "bad-stall")
            }
            PositionError::SeedTotal(total) => say!(words, "bad-total", total = *total),
            PositionError::EmptyWeg(pit) => say!(words, "bad-empty-weg", pit = pit.to_string()),
        }
    }
}
