//! The Universal Game Interface, on standard input and output.

mod command;
mod go;
mod inbox;
mod options;
mod seed;

use std::io;

use super::{one_line, say};
use crate::ai::Computer;
use crate::ai::partner::Partner;
use crate::record::Level;
use crate::rules::{Pit, Position, Rules, Side};
use command::{Command, Error, Query};
use inbox::Inbox;
use options::Setting;
use seed::Seed;

/// The game and the options.
struct Engine {
    position: Position,
    level: Level,
    /// Plays in the level's place.
    partner: Option<Partner>,
    seed: Seed,
    computer: Computer,
}

/// Serves commands until `quit` or the end of input. It fails only if it cannot reply.
pub(super) fn serve() -> io::Result<()> {
    let mut inbox = Inbox::open()?;
    let mut engine = Engine {
        position: Position::start(Rules::default()),
        level: Level::STRONGEST,
        partner: None,
        seed: Seed::draw(),
        computer: Computer::default(),
    };
    while let Some(line) = inbox.next() {
        match line {
            Ok(Command::Ugi) => introduce()?,
            Ok(Command::IsReady) => {
                complain_of(engine.computer.solver().map(drop).map_err(Error::from))?;
                say("readyok")?;
            }
            Ok(Command::Set(setting)) => complain_of(engine.set(setting))?,
            Ok(Command::NewGame) => engine.restart(engine.position.rules()),
            Ok(Command::Position { notation, moves }) => {
                complain_of(engine.set_up(notation.as_deref(), &moves))?;
            }
            Ok(Command::Query(query)) => {
                say(format_args!("response {}", respond(&engine.position, query)))?;
            }
            Ok(Command::Go(go)) => engine.go(go, &mut inbox)?,
            Ok(Command::Stop) => {}
            Ok(Command::Quit) => break,
            Err(error) => complain_of(Err(error))?,
        }
    }
    Ok(())
}

impl Engine {
    fn set(&mut self, setting: Setting) -> Result<(), Error> {
        match setting {
            Setting::Rules(rules) => self.restart(rules),
            Setting::Level(level) => self.level = level,
            Setting::Opponent(partner) => self.partner = partner,
            Setting::Seed(seed) => self.seed = seed,
            Setting::Hash(table_mib) => self.computer.resize(table_mib)?,
            Setting::Threads(threads) => self.computer.settings.threads = threads,
            Setting::Book(book) => self.computer.settings.book = book,
        }
        Ok(())
    }

    fn restart(&mut self, rules: Rules) {
        self.position = Position::start(rules);
        self.seed = self.seed.for_next_game();
        self.computer.forget();
    }

    fn set_up(&mut self, notation: Option<&str>, moves: &[Pit]) -> Result<(), Error> {
        let rules = self.position.rules();
        let start = notation.map_or(Ok(Position::start(rules)), |it| Position::parse(rules, it))?;
        self.position = moves.iter().zip(1..).try_fold(start, |position, (&pit, number)| {
            position.play(pit).map_err(|cause| Error::Move { number, pit, cause })
        })?;
        Ok(())
    }
}

fn introduce() -> io::Result<()> {
    say(concat!("id name Selus ", env!("CARGO_PKG_VERSION")))?;
    say("id author the Selus contributors")?;
    options::declarations().iter().try_for_each(say)?;
    say("ugiok")
}

fn respond(position: &Position, query: Query) -> String {
    match query {
        Query::SouthsTurn => (position.turn() == Side::South).to_string(),
        Query::GameOver => position.is_over().to_string(),
        Query::Position => position.to_string(),
        Query::Score => position.score().to_string(),
        Query::Moves if position.is_over() => "none".to_owned(),
        Query::Moves => spaced(position.moves()),
        Query::Result => match position.is_over().then(|| position.score().leader()) {
            None => "none",
            Some(None) => "draw",
            Some(Some(Side::South)) => "p1win",
            Some(Some(Side::North)) => "p2win",
        }
        .to_owned(),
    }
}

fn spaced(moves: impl IntoIterator<Item = Pit>) -> String {
    moves.into_iter().map(|pit| pit.to_string()).collect::<Vec<_>>().join(" ")
}

fn complain_of(outcome: Result<(), Error>) -> io::Result<()> {
    outcome.or_else(|error| say(format_args!("info string error: {}", one_line(&error))))
}
