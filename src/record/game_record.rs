//! [`Record`] holds one game or match: its start, its moves and its tags.

use std::ops::Range;

use super::normalize::same_word;
use super::tag::{self, Tag};
use super::version::Version;
use crate::rules::{Conquest, IllegalMove, Pit, Position, Rules, Score, Side};

/// A record is a game or a match whose every move is legal.
///
/// `Display` and serde both write it as `.selus` text.
///
/// In a match the moves run on from round to round, and [`rounds`](Self::rounds) gives each as a
/// game of its own.
///
/// ```
/// use selus::record::{Record, read_text};
/// use selus::rules::{Position, Rules};
///
/// let mut record = Record::new_match(Position::start(Rules::default())).unwrap();
/// record.push("a1".parse()?)?;
/// record.set_tag("South", "Ann");
/// assert_eq!(record.rounds().count(), 1);
/// assert_eq!(record.conquest().unwrap().winner(), None);
/// assert_eq!(read_text(&record.to_string())?.record, record);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    moves: Vec<Pit>,
    /// The start, then the position after each move. A move that ends a round is followed by the
    /// next round's start.
    positions: Vec<Position>,
    /// The finished rounds of a match. It is `None` in a single game.
    round_ends: Option<Vec<RoundEnd>>,
    resigned: Option<Side>,
    /// Every tag that is not derived from the game.
    pub(super) tags: Vec<Tag>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct RoundEnd {
    /// The number of moves from the start of the match to the end of this round.
    ply: usize,
    count: Score,
}

impl Record {
    /// Makes a game with no moves and no tags.
    pub fn new(start: Position) -> Record {
        Record {
            moves: Vec::new(),
            positions: vec![start],
            round_ends: None,
            resigned: None,
            tags: Vec::new(),
        }
    }

    /// Makes a match of conquest whose first round begins at `start`. Returns `None` if the rule
    /// set has no wegs, or if that round is already over.
    pub fn new_match(start: Position) -> Option<Record> {
        (start.rules().has_wegs() && !start.is_over())
            .then(|| Record { round_ends: Some(Vec::new()), ..Record::new(start) })
    }

    /// Makes a match if `is_match` is set and `start` allows one, and otherwise a single game.
    pub(crate) fn new_game_or_match(start: Position, is_match: bool) -> Record {
        Record::new_match(start).filter(|_| is_match).unwrap_or_else(|| Record::new(start))
    }

    pub(crate) fn is_match(&self) -> bool {
        self.round_ends.is_some()
    }

    /// Returns the same game or match before its first move, with no tags.
    pub(crate) fn restarted(&self) -> Record {
        Record { round_ends: self.is_match().then(Vec::new), ..Record::new(*self.start()) }
    }

    /// Returns these moves as a game of their own, from the position before them. `None` if they run
    /// on into another round.
    pub(crate) fn excerpt(&self, plies: Range<usize>) -> Option<Record> {
        let mut excerpt = Record::new(*self.position_at(plies.start));
        for &pit in self.moves.get(plies)? {
            excerpt.push(pit).ok()?;
        }
        Some(excerpt)
    }

    /// The standing of the match, or `None` for a single game.
    pub fn conquest(&self) -> Option<Conquest> {
        self.conquest_at(self.moves.len())
    }

    /// The standing of the match after `ply` moves.
    pub(crate) fn conquest_at(&self, ply: usize) -> Option<Conquest> {
        let ends = self.round_ends.as_ref()?.iter().take_while(|end| end.ply <= ply);
        Some(ends.map(|end| end.count).collect())
    }

    /// The ply at which each round begins. A single game is one round.
    pub(crate) fn round_starts(&self) -> impl Iterator<Item = usize> {
        let ends = self.round_ends.iter().flatten().map(|end| end.ply);
        [0].into_iter().chain(ends.filter(|&ply| !self.position_at(ply).is_over()))
    }

    /// Each round that has begun, as a single game with the same tags.
    pub fn rounds(&self) -> impl Iterator<Item = Record> {
        self.round_starts().map(|first| {
            let mut round =
                Record { tags: self.tags.clone(), ..Record::new(self.positions[first]) };
            for &pit in &self.moves[first..] {
                // A single game rejects the first move of the next round.
                if round.push(pit).is_err() {
                    break;
                }
            }
            if let Some(side) = self.resigned {
                round.resign(side);
            }
            round
        })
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

    /// Plays a move.
    ///
    /// # Errors
    ///
    /// Returns [`IllegalMove`], and changes nothing, if the move is illegal or the game is over.
    pub fn push(&mut self, pit: Pit) -> Result<(), IllegalMove> {
        if self.resigned.is_some() {
            return Err(IllegalMove::GameOver);
        }
        let after = self.position().play(pit)?;
        let next_round = self.close_round(&after);
        self.positions.push(next_round.unwrap_or(after));
        self.moves.push(pit);
        Ok(())
    }

    /// If `after` ends a round of a match, records its count and returns the next round's start.
    fn close_round(&mut self, after: &Position) -> Option<Position> {
        let ends = self.round_ends.as_mut().filter(|_| after.is_over())?;
        let first = ends.last().map_or(0, |end| end.ply);
        let ply = self.moves.len() + 1;
        ends.push(RoundEnd { ply, count: after.score() });
        self.conquest_at(ply)?.next_start(&self.positions[first])
    }

    /// Keeps the first `ply` moves, and takes back any resignation.
    pub fn truncate(&mut self, ply: usize) {
        self.moves.truncate(ply);
        self.positions.truncate(self.moves.len() + 1);
        if let Some(ends) = &mut self.round_ends {
            ends.retain(|end| end.ply <= ply);
        }
        self.resigned = None;
    }

    /// Resigns for `side`. A game that is already over keeps its result.
    pub fn resign(&mut self, side: Side) {
        if !self.is_over() {
            self.resigned = Some(side);
        }
    }

    /// The side that resigned, if one did.
    pub fn resigned(&self) -> Option<Side> {
        self.resigned
    }

    /// Whether the game was played to its end or resigned.
    pub fn is_over(&self) -> bool {
        self.resigned.is_some() || self.position().is_over()
    }

    /// The winner, or `None` for a draw or an unfinished game.
    pub fn winner(&self) -> Option<Side> {
        match (self.resigned, self.conquest()) {
            (Some(loser), _) => Some(!loser),
            (None, Some(conquest)) => conquest.winner(),
            (None, None) => self.position().score().leader().filter(|_| self.is_over()),
        }
    }

    /// Looks up a tag by its name, in any letter case.
    ///
    /// `Format`, `Rules`, `Position`, `Result`, `Resigned` and a match's `Match` are derived from
    /// the game, so they are not found here.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|tag| same_word(&tag.name, name)).map(|tag| tag.value.as_str())
    }

    /// Sets a tag to any text. The name keeps only its letters, digits, `_` and `-`.
    ///
    /// The call does nothing if that leaves no name, or if the tag would be read as a derived one.
    pub fn set_tag(&mut self, name: &str, value: impl Into<String>) {
        let name = name.chars().filter(|&c| tag::is_name_char(c)).collect();
        let new = Tag { name, value: value.into() };
        let is_taken = tag::is_derived(&new.name) || (self.is_match() && new.names_match());
        if new.name.is_empty() || is_taken || new.is_mistyped() {
            return;
        }
        match self.tags.iter_mut().find(|tag| same_word(&tag.name, &new.name)) {
            Some(tag) => tag.value = new.value,
            None => self.tags.push(new),
        }
    }

    /// The number of opening moves that two records share, or `None` if their starts differ.
    pub(crate) fn moves_shared_with(&self, other: &Record) -> Option<usize> {
        let pairs = self.moves.iter().zip(&other.moves);
        let has_same_start = self.start() == other.start() && self.is_match() == other.is_match();
        has_same_start.then(|| pairs.take_while(|(ours, theirs)| ours == theirs).count())
    }

    /// Replaces the tags with those of `other`.
    pub(crate) fn with_tags_of(self, other: &Record) -> Record {
        Record { tags: other.tags.clone(), ..self }
    }

    /// Whether this record equals `earlier`, or extends it with moves or a resignation.
    #[cfg(feature = "gui")]
    pub(crate) fn continues(&self, earlier: &Record) -> bool {
        let ends_alike =
            self.moves.len() == earlier.moves.len() && self.resigned == earlier.resigned;
        self.moves_shared_with(earlier) == Some(earlier.moves.len())
            && (earlier.resigned.is_none() || ends_alike)
    }

    /// Drops the tags that do not fit in `room` bytes as written, and returns how many it dropped.
    #[cfg(feature = "gui")]
    pub(crate) fn limit_tags(&mut self, mut room: usize) -> usize {
        let before = self.tags.len();
        self.tags.retain(|kept| {
            let written = std::fmt::from_fn(|f| tag::write(f, &kept.name, &kept.value)).to_string();
            let fits = written.len() <= room;
            if fits {
                room -= written.len();
            }
            fits
        });
        before - self.tags.len()
    }

    /// The oldest format version that can hold this record.
    pub(super) fn version(&self) -> Version {
        if self.is_match() { Version::WITH_MATCHES } else { Version::FIRST }
    }

    /// The start, unless it is the rule set's default.
    pub(super) fn custom_start(&self) -> Option<&Position> {
        Some(self.start()).filter(|&start| *start != Position::start(self.rules()))
    }
}
