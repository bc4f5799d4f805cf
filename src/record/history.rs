//! One game: where it started, its moves, and its tags.

use super::spelling::same_word;
use super::tag::{self, Tag};
use crate::rules::{IllegalMove, Pit, Position, Rules, Side};

/// A game whose every move is legal. It displays, and serde stores it, as `.selus` text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    moves: Vec<Pit>,
    /// The start, and then the position after each move.
    positions: Vec<Position>,
    resigned: Option<Side>,
    /// Every tag that is not derived from the game.
    pub(super) tags: Vec<Tag>,
}

impl Record {
    /// A game with no moves and no tags.
    pub fn new(start: Position) -> Record {
        Record { moves: Vec::new(), positions: vec![start], resigned: None, tags: Vec::new() }
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        self.position_at(0)
    }

    /// The rule set in force.
    pub fn rules(&self) -> Rules {
        self.start().rules()
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Pit] {
        &self.moves
    }

    /// The position after the last move.
    pub fn position(&self) -> &Position {
        self.position_at(self.moves.len())
    }

    /// The position after `ply` moves, or the last one if there are fewer.
    pub fn position_at(&self, ply: usize) -> &Position {
        &self.positions[ply.min(self.moves.len())]
    }

    /// Plays a move. An illegal one changes nothing.
    pub fn push(&mut self, pit: Pit) -> Result<(), IllegalMove> {
        if self.resigned.is_some() {
            return Err(IllegalMove::GameOver);
        }
        self.positions.push(self.position().play(pit)?);
        self.moves.push(pit);
        Ok(())
    }

    /// Keeps the first `ply` moves, and takes back any resignation.
    pub fn truncate(&mut self, ply: usize) {
        self.moves.truncate(ply);
        self.positions.truncate(self.moves.len() + 1);
        self.resigned = None;
    }

    /// Gives the game up for `side`. A game that is already over keeps its result.
    pub fn resign(&mut self, side: Side) {
        if !self.is_over() {
            self.resigned = Some(side);
        }
    }

    /// The side that gave up, if one did.
    pub fn resigned(&self) -> Option<Side> {
        self.resigned
    }

    /// Whether the game was played out or given up.
    pub fn is_over(&self) -> bool {
        self.resigned.is_some() || self.position().is_over()
    }

    /// The winner: none in a draw, or while the game goes on.
    pub fn winner(&self) -> Option<Side> {
        match self.resigned {
            Some(loser) => Some(!loser),
            None => self.position().score().leader().filter(|_| self.is_over()),
        }
    }

    /// A tag's value, by its name in any letter case. `Format`, `Rules`, `Position`, `Result` and
    /// `Resigned` are written from the game itself, and are not found here.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|tag| same_word(&tag.name, name)).map(|tag| tag.value.as_str())
    }

    /// Sets a tag to any text. The name keeps only its letters, digits, `_` and `-`. Nothing
    /// happens if that leaves no name, or would pass for a tag that is written from the game.
    pub fn set_tag(&mut self, name: &str, value: impl Into<String>) {
        let name = name.chars().filter(|&c| tag::is_name_char(c)).collect();
        let new = Tag { name, value: value.into() };
        if new.name.is_empty() || tag::is_derived(&new.name) || new.is_mistyped() {
            return;
        }
        match self.tags.iter_mut().find(|tag| same_word(&tag.name, &new.name)) {
            Some(tag) => tag.value = new.value,
            None => self.tags.push(new),
        }
    }

    /// Whether this is `earlier`, or what it could become by more moves or a resignation.
    #[cfg(feature = "gui")]
    pub(crate) fn continues(&self, earlier: &Record) -> bool {
        let ends_alike =
            (self.moves.len(), self.resigned) == (earlier.moves.len(), earlier.resigned);
        self.start() == earlier.start()
            && self.moves.starts_with(&earlier.moves)
            && (earlier.resigned.is_none() || ends_alike)
    }

    /// Drops each tag that does not fit in what is left of `room` bytes as written, and tells how
    /// many those were.
    #[cfg(feature = "gui")]
    pub(crate) fn limit_tags(&mut self, mut room: usize) -> usize {
        let before = self.tags.len();
        self.tags.retain(|kept| {
            let written = std::fmt::from_fn(|f| tag::write(f, &kept.name, &kept.value)).to_string();
            room.checked_sub(written.len()).map(|left| room = left).is_some()
        });
        before - self.tags.len()
    }

    /// The start, unless it is the rule set's own.
    pub(super) fn set_up_start(&self) -> Option<&Position> {
        Some(self.start()).filter(|&start| *start != Position::start(self.rules()))
    }
}
