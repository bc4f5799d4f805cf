//! The types in the released API, which `scripts/check-api` does not compare. This file is checked
//! by compiling it. Add to it, and never change a line.

#![allow(clippy::type_complexity)]

use std::io::{Empty, ErrorKind};
use std::ops::{Index, Not};
use std::str::FromStr;

use selus::record::*;
use selus::rules::*;

type Read<T> = Result<T, ReadError>;
type Played = Result<Position, IllegalMove>;

/// Each item has, or coerces to, its type.
macro_rules! released {
    ($($item:expr => $type:ty;)*) => { $(const _: $type = $item;)* };
}

released! {
    [SEEDS, LAP_LIMIT, STALL_MOVES, WEG_SEEDS, CAPTURE_SEEDS] => [u8; 5];

    Pit::COUNT => usize;
    || both_ways(Pit::all()) => fn() -> Option<Pit>;
    Pit::from_index => fn(usize) -> Pit;
    Pit::at => fn(u8, u8) -> Option<Pit>;
    Pit::first_of => fn(Side) -> Pit;
    Pit::index => fn(Pit) -> usize;
    Pit::column => fn(Pit) -> u8;
    Pit::row => fn(Pit) -> u8;
    Pit::next => fn(Pit) -> Pit;
    Pit::half => fn(Pit) -> Side;
    Pit::from_str => fn(&str) -> Result<Pit, PitError>;
    PitSet::contains => fn(PitSet, Pit) -> bool;
    PitSet::is_empty => fn(PitSet) -> bool;
    PitSet::next => fn(&mut PitSet) -> Option<Pit>;
    PitSet::from_iter => fn(Vec<Pit>) -> PitSet;

    Side::BOTH => [Side; 2];
    Side::not => fn(Side) -> Side;
    BySide::from_fn => fn(fn(Side) -> u8) -> BySide<u8>;
    BySide::index => fn(&BySide<u8>, Side) -> &u8;
    |south, north| BySide { south, north } => fn(u8, u8) -> BySide<u8>;

    || Rules::all().next() => fn() -> Option<Rules>;
    Rules::from_str => fn(&str) -> Result<Rules, RulesError>;
    |opening, wegs| Rules::Selus { opening, wegs } => fn(Opening, WegOwner) -> Rules;
    [RulesError::UnknownName, RulesError::UnknownOption] => [fn(String) -> RulesError; 2];
    [RulesError::RepeatedOption, RulesError::TakesNoOptions] => [fn(String) -> RulesError; 2];

    |it| (it.seeds, it.wegs) => fn(Setup) -> ([u8; 18], [Option<Side>; 18]);
    |it| (it.barns, it.turn) => fn(Setup) -> (BySide<u8>, Side);
    |it| (it.first_move, it.wegless_moves) => fn(Setup) -> (BySide<bool>, u8);
    Position::start => fn(Rules) -> Position;
    Position::new => fn(Rules, Setup) -> Result<Position, PositionError>;
    Position::parse => fn(Rules, &str) -> Result<Position, PositionError>;
    Position::rules => fn(&Position) -> Rules;
    Position::setup => fn(&Position) -> &Setup;
    Position::turn => fn(&Position) -> Side;
    Position::seeds => fn(&Position, Pit) -> u8;
    Position::weg => fn(&Position, Pit) -> Option<Side>;
    Position::moves => fn(&Position) -> PitSet;
    Position::check => fn(&Position, Pit) -> Result<(), IllegalMove>;
    Position::end => fn(&Position) -> Option<GameEnd>;
    Position::is_over => fn(&Position) -> bool;
    Position::score => fn(&Position) -> Score;
    Position::play => fn(&Position, Pit) -> Played;
    Position::play_observed => fn(&Position, Pit, Box<dyn FnMut(Step)>) -> Played;
    IllegalMove::OtherHalf => fn(Side) -> IllegalMove;
    PositionError::FieldCount => fn(usize) -> PositionError;
    [PositionError::Cell, PositionError::Barns] => [fn(String) -> PositionError; 2];
    [PositionError::Turn, PositionError::FirstMoves] => [fn(String) -> PositionError; 2];
    PositionError::StallCount => fn(String) -> PositionError;
    PositionError::SeedTotal => fn(u32) -> PositionError;
    PositionError::EmptyWeg => fn(Pit) -> PositionError;

    |pit, seeds| Step::Lift { pit, seeds } => fn(Pit, u8) -> Step;
    [Step::Drop, Step::NewWeg, Step::Capture, Step::WegCleared] => [fn(Pit) -> Step; 4];
    |pit, ending| Step::End { pit, ending } => fn(Pit, Ending) -> Step;
    Step::Pass => fn(Side) -> Step;
    Ending::captures => fn(Ending) -> bool;

    Score::of => fn(Score, Side) -> Tally;
    Score::margin => fn(Score, Side) -> i8;
    Score::leader => fn(Score) -> Option<Side>;
    |it| [it.barn, it.wegs, it.leftover, it.total()] => fn(Tally) -> [u8; 4];
}

released! {
    MAX_BYTES => usize;
    read => fn(&[u8]) -> Read<Link>;
    [read_text, Link::parse] => [fn(&str) -> Read<Link>; 2];
    read_from => fn(Empty) -> Read<Link>;
    read_position => fn(Rules, &str) -> Read<Position>;
    |record, players| Link { record, players } => fn(Record, BySide<Option<Player>>) -> Link;

    Record::new => fn(Position) -> Record;
    [Record::start, Record::position] => [fn(&Record) -> &Position; 2];
    Record::rules => fn(&Record) -> Rules;
    Record::moves => fn(&Record) -> &[Pit];
    Record::position_at => fn(&Record, usize) -> &Position;
    Record::push => fn(&mut Record, Pit) -> Result<(), IllegalMove>;
    Record::truncate => fn(&mut Record, usize);
    Record::resign => fn(&mut Record, Side);
    [Record::resigned, Record::winner] => [fn(&Record) -> Option<Side>; 2];
    Record::is_over => fn(&Record) -> bool;
    Record::tag => for<'a> fn(&'a Record, &str) -> Option<&'a str>;
    Record::set_tag => fn(&mut Record, &str, String);
    Record::set_tag => fn(&mut Record, &str, &'static str);
    Record::file_name => fn(&Record) -> String;

    [Level::GENTLEST, Level::STRONGEST] => [Level; 2];
    || both_ways(Level::all()) => fn() -> Option<Level>;
    Level::number => fn(Level) -> u8;
    Level::try_from => fn(u8) -> Result<Level, LevelError>;
    Level::from_str => fn(&str) -> Result<Level, LevelError>;
    Player::Computer => fn(Level) -> Player;
    Player::from_str => fn(&str) -> Result<Player, PlayerError>;

    |it| (it.line, it.word) => fn(ReadError) -> (Option<usize>, Option<String>);
    |it| it.cause => fn(ReadError) -> Cause;
    ReadError::from => fn(Cause) -> ReadError;
    ReadError::from => fn(RulesError) -> ReadError;
    ReadError::from => fn(PositionError) -> ReadError;
    Cause::Io => fn(ErrorKind) -> Cause;
    Cause::IllegalMove => fn(IllegalMove) -> Cause;
    Cause::Rules => fn(RulesError) -> Cause;
    Cause::Position => fn(PositionError) -> Cause;
    Cause::NeedsRules => fn(Pit) -> Cause;

    selus::ai::eval::weights_for => fn(Rules) -> &'static [[i16; 2]; 91];
}

fn both_ways<T>(mut items: impl DoubleEndedIterator<Item = T> + Clone) -> Option<T> {
    items.next_back()
}
