//! One line of input, understood.

use std::num::NonZero;
use std::ops::RangeInclusive;
use std::time::Duration;

use super::options::Setting;
use crate::ai::search::MAX_DEPTH;
use crate::ai::solver::OutOfMemory;
use crate::record::LevelError;
use crate::rules::{BySide, IllegalMove, Pit, PitError, PositionError, RulesError, Side};

/// Kept back from a clock for the time that a reply takes to arrive.
const CLOCK_RESERVE: Duration = Duration::from_millis(20);
/// The part of a clock that one move may use. Late moves are solved and cost next to nothing.
const MOVES_TO_PLAN_FOR: u32 = 12;

/// Why a line cannot be used.
#[derive(Debug, thiserror::Error)]
pub(super) enum Error {
    #[error("the line is not UTF-8 text")]
    NotText,
    #[error("the line is longer than 1 MiB")]
    TooLong,
    #[error("`{word}` is not {expected}")]
    Unexpected { word: String, expected: &'static str },
    #[error("the line ends where it needs {0}")]
    Missing(&'static str),
    #[error("{name} takes a whole number from {} to {}, not `{word}`", range.start(), range.end())]
    Number { name: String, word: String, range: RangeInclusive<i128> },
    #[error("move {number}, {pit}, cannot be played: {cause}")]
    Move { number: usize, pit: Pit, cause: IllegalMove },
    #[error(transparent)]
    Pit(#[from] PitError),
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Level(#[from] LevelError),
    #[error(transparent)]
    Memory(#[from] OutOfMemory),
}

impl Error {
    /// `words` should have begun with something else.
    pub fn expected(expected: &'static str, words: &[&str]) -> Error {
        match words.first() {
            Some(&word) => Error::Unexpected { word: word.to_owned(), expected },
            None => Error::Missing(expected),
        }
    }
}

#[derive(Debug)]
pub(super) enum Command {
    Ugi,
    IsReady,
    Set(Setting),
    NewGame,
    /// No notation means the start.
    Position {
        notation: Option<String>,
        moves: Vec<Pit>,
    },
    Query(Query),
    Go(Go),
    Stop,
    Quit,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Query {
    SouthsTurn,
    GameOver,
    Result,
    Position,
    Moves,
    Score,
}

/// What a `go` asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Task {
    #[default]
    Play,
    /// Searches at full strength, and answers only when stopped.
    Analyse,
    Solve,
    Perft(u16),
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Go {
    pub task: Task,
    pub depth: Option<u8>,
    pub nodes: Option<u64>,
    move_time: Option<Duration>,
    clocks: BySide<Option<Duration>>,
    increments: BySide<Duration>,
    moves_to_go: Option<NonZero<u32>>,
}

impl Command {
    /// `None` for a blank line.
    pub fn parse(line: &str) -> Option<Result<Command, Error>> {
        let words: Vec<&str> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
        let (&name, rest) = words.split_first()?;
        let alone = |command| nothing_more(rest).map(|()| command);
        Some(match name {
            "ugi" => alone(Command::Ugi),
            "isready" => alone(Command::IsReady),
            "uginewgame" => alone(Command::NewGame),
            "stop" => alone(Command::Stop),
            "quit" => alone(Command::Quit),
            "setoption" => Setting::parse(rest).map(Command::Set),
            "position" => position(rest),
            "query" => query(rest).map(Command::Query),
            "go" => Go::parse(rest).map(Command::Go),
            _ => Err(Error::expected("a command", &words)),
        })
    }
}

fn nothing_more(words: &[&str]) -> Result<(), Error> {
    if words.is_empty() { Ok(()) } else { Err(Error::expected("part of this command", words)) }
}

fn position(words: &[&str]) -> Result<Command, Error> {
    let mut parts = words.splitn(2, |&word| word == "moves");
    let notation = match parts.next().unwrap_or_default() {
        ["startpos"] => None,
        ["startpos", rest @ ..] => return Err(Error::expected("`moves`", rest)),
        ["fen", fields @ ..] => Some(fields.join(" ")),
        _ => return Err(Error::expected("`startpos` or `fen`", words)),
    };
    let moves = parts.flatten().map(|word| word.parse()).collect::<Result<_, _>>()?;
    Ok(Command::Position { notation, moves })
}

fn query(words: &[&str]) -> Result<Query, Error> {
    const QUERIES: &str = "a query (p1turn, gameover, result, fen, moves or score)";
    let query = match words.first().copied() {
        Some("p1turn") => Query::SouthsTurn,
        Some("gameover") => Query::GameOver,
        Some("result") => Query::Result,
        Some("fen") => Query::Position,
        Some("moves") => Query::Moves,
        Some("score") => Query::Score,
        _ => return Err(Error::expected(QUERIES, words)),
    };
    nothing_more(&words[1..]).map(|()| query)
}

/// The value of the option or limit `name`.
pub(super) fn number<T>(name: &str, word: &str, range: RangeInclusive<T>) -> Result<T, Error>
where
    T: Copy + Into<i128> + TryFrom<i128>,
{
    let range = (*range.start()).into()..=(*range.end()).into();
    let value = word.parse().ok().filter(|value| range.contains(value));
    value.and_then(|value| T::try_from(value).ok()).ok_or_else(|| Error::Number {
        name: name.to_owned(),
        word: word.to_owned(),
        range,
    })
}

impl Go {
    fn parse(words: &[&str]) -> Result<Go, Error> {
        const LIMITS: &str = "a part of `go` (movetime, depth, nodes, infinite, p1time, p2time, \
                              p1inc, p2inc, movestogo, perft or solve)";
        let mut go = Go::default();
        let mut words = words.iter().copied();
        while let Some(name) = words.next() {
            let mut word = || words.next().ok_or(Error::Missing("a number"));
            let count = |word| number(name, word, 0..=u64::MAX);
            let time = |word| count(word).map(Duration::from_millis);
            // Match runners send a clock that has just run out as a negative one.
            let clock = |word| {
                let millis = number(name, word, i64::MIN..=i64::MAX)?;
                Ok::<_, Error>(Some(Duration::from_millis(millis.try_into().unwrap_or(0))))
            };
            match name {
                "infinite" | "solve" | "perft" if go.task != Task::Play => {
                    return Err(Error::expected("possible in the same `go`", &[name]));
                }
                "infinite" => go.task = Task::Analyse,
                "solve" => go.task = Task::Solve,
                "perft" => go.task = Task::Perft(number(name, word()?, 0..=u16::MAX)?),
                "depth" => go.depth = Some(count(word()?)?.min(MAX_DEPTH.into()) as u8),
                "nodes" => go.nodes = Some(count(word()?)?),
                "movetime" => go.move_time = Some(time(word()?)?),
                "p1time" => go.clocks.south = clock(word()?)?,
                "p2time" => go.clocks.north = clock(word()?)?,
                "p1inc" => go.increments.south = time(word()?)?,
                "p2inc" => go.increments.north = time(word()?)?,
                "movestogo" => go.moves_to_go = NonZero::new(number(name, word()?, 0..=u32::MAX)?),
                _ => return Err(Error::expected(LIMITS, &[name])),
            }
        }
        match (go.task, go.depth, go.nodes) {
            (Task::Solve | Task::Perft(_), Some(_), _) => {
                Err(Error::expected("a limit of `solve` or `perft`", &["depth"]))
            }
            (Task::Perft(_), _, Some(_)) => Err(Error::expected("a limit of `perft`", &["nodes"])),
            _ => Ok(go),
        }
    }

    /// How long `mover` may think, if time is limited.
    pub fn time(&self, mover: Side) -> Option<Duration> {
        let from_clock = self.clocks[mover].map(|clock| {
            let clock = clock.saturating_sub(CLOCK_RESERVE);
            let moves = self.moves_to_go.map_or(u32::MAX, NonZero::get).min(MOVES_TO_PLAN_FOR);
            (clock / moves + self.increments[mover] / 4 * 3).min(clock / 2)
        });
        from_clock.into_iter().chain(self.move_time).min()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn millis(limits: &str, mover: Side) -> Option<u128> {
        let words: Vec<&str> = limits.split_whitespace().collect();
        Go::parse(&words).unwrap().time(mover).map(|time| time.as_millis())
    }

    #[test]
    fn a_move_gets_a_part_of_its_own_clock() {
        let clocks = "p1time 12020 p2time 1220 p1inc 400 p2inc 0";
        assert_eq!(millis(clocks, Side::South), Some(1_300));
        assert_eq!(millis(clocks, Side::North), Some(100));
        assert_eq!(millis("p1time 12020 movestogo 4", Side::South), Some(3_000));
        assert_eq!(millis("p1time 12020 movetime 70", Side::South), Some(70));
        assert_eq!(millis("p1time 12020", Side::North), None);
    }

    #[test]
    fn an_increment_is_not_spent_before_it_is_earned() {
        assert_eq!(millis("p1time 120 p1inc 5000", Side::South), Some(50));
        assert_eq!(millis("p1time -3 p1inc 5000", Side::South), Some(0));
    }
}
