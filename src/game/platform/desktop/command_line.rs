//! The desktop game's arguments.

use std::ffi::OsString;
use std::fs::File;
use std::path::Path;

use clap::Parser;

use crate::game::table::Origin;
use crate::game::theme::Language;
use crate::record::{self, Link, Player, Record};
use crate::rules::{BySide, Position, Rules};

/// Selus, the three-row mancala of the Horn of Africa.
#[derive(Parser)]
#[command(name = "selus", version)]
struct Arguments {
    /// A .selus record, or a link, to open
    #[arg(value_name = "FILE or LINK", conflicts_with_all = ["rules", "position"])]
    source: Option<OsString>,
    /// selus[,opening=ends|long|race][,wegs=maker|half], massawa, adowa, aksum or abalalae
    #[arg(long)]
    rules: Option<Rules>,
    /// Who plays South and moves first: human, or a level from 1 to 6
    #[arg(long, value_name = "PLAYER")]
    south: Option<Player>,
    /// Who plays North: human, or a level from 1 to 6
    #[arg(long, value_name = "PLAYER")]
    north: Option<Player>,
    /// A position to start from, such as "3,3,3,3,3,3/3,3,3,3,3,3/3,3,3,3,3,3 0-0 s sn 0"
    #[arg(long)]
    position: Option<String>,
    /// Makes the computer's choices and the lots repeatable
    #[arg(long, value_name = "NUMBER")]
    seed: Option<u64>,
    /// en or ru
    #[arg(long, value_parser = language)]
    lang: Option<Language>,
}

pub struct Launch {
    pub game: Option<Link>,
    pub origin: Origin,
    pub seed: Option<u64>,
    pub language: Option<Language>,
}

fn language(code: &str) -> Result<Language, String> {
    Language::negotiate([code.to_owned()]).ok_or_else(|| "the languages are en and ru".to_owned())
}

pub fn read() -> Result<Launch, String> {
    let arguments = Arguments::parse();
    let is_file = arguments.source.as_ref().is_some_and(|source| Path::new(source).exists());
    let origin = if is_file { Origin::Opened } else { Origin::Received };
    Ok(Launch { game: arguments.game()?, origin, seed: arguments.seed, language: arguments.lang })
}

impl Arguments {
    fn game(&self) -> Result<Option<Link>, String> {
        let rules = self.rules.unwrap_or_default();
        let from = |start| Link { record: Record::new(start), players: BySide::default() };
        let mut link = match (&self.source, &self.position) {
            (Some(source), _) => open(Path::new(source))?,
            (_, Some(text)) => from(
                record::read_position(rules, text).map_err(|why| format!("--position: {why}"))?,
            ),
            _ if self.rules.is_some() || self.south.or(self.north).is_some() => {
                from(Position::start(rules))
            }
            _ => return Ok(None),
        };
        link.players.south = self.south.or(link.players.south);
        link.players.north = self.north.or(link.players.north);
        Ok(Some(link))
    }
}

fn open(source: &Path) -> Result<Link, String> {
    let text = source.to_string_lossy();
    match File::open(source) {
        Ok(file) => record::read_from(file).map_err(|error| format!("{text}: {error}")),
        Err(_) if text.contains(['#', '=']) => {
            record::read_text(&text).map_err(|error| error.to_string())
        }
        Err(error) => Err(format!("{text}: {error}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(line: &[&str]) -> Result<Option<String>, String> {
        let arguments = Arguments::try_parse_from([&["selus"], line].concat())
            .map_err(|error| error.to_string())?;
        Ok(arguments.game()?.map(|link| link.to_string()))
    }

    #[test]
    fn flags_and_links_open_straight_into_a_game() {
        assert_eq!(game(&["--seed", "7", "--lang", "ru"]), Ok(None));
        assert_eq!(
            game(&["--rules", "adowa", "--north", "3"]),
            Ok(Some("#v=1&rules=adowa&north=3".into()))
        );
        assert_eq!(
            game(&["https://example.org/#north=1&moves=a1f3", "--north", "2"]),
            Ok(Some("#v=1&north=2&moves=a1f3".into()))
        );
    }

    #[test]
    fn a_bad_argument_names_its_cause() {
        for (line, cause) in [
            (&["--south", "7"][..], "a level from 1 to 6"),
            (&["--lang", "fr"], "en and ru"),
            (&["--position", "3,3"], "5 fields"),
            (&["#moves=b1"], "a first move must start at an end"),
            (&["missing.selus"], "missing.selus: "),
        ] {
            assert!(game(line).is_err_and(|error| error.contains(cause)), "{line:?}");
        }
    }
}
