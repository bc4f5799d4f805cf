//! One game or match: where it started, its moves, and its tags.

use super::spelling::same_word;
use super::tag::{self, Tag};
use super::version::Version;
use crate::rules::{Conquest, IllegalMove, Pit, Position, Rules, Score, Side};

/// A game whose every move is legal. It displays, and serde stores it, as `.selus` text.
///
/// In a match the moves run on from round to round, and [`rounds`](Self::rounds) gives each as a
/// game of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    moves: Vec<Pit>,
    /// The start, and then the position after each move: the next round's start, if there is one.
    positions: Vec<Position>,
    /// In a match, the rounds that have been played out.
    round_ends: Option<Vec<RoundEnd>>,
    resigned: Option<Side>,
    /// Every tag that is not derived from the game.
    pub(super) tags: Vec<Tag>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct RoundEnd {
    /// The moves of the match up to there.
    ply: usize,
    count: Score,
}

impl Record {
    /// A game with no moves and no tags.
    pub fn new(start: Position) -> Record {
        let (moves, round_ends, resigned, tags) = Default::default();
        Record { moves, positions: vec![start], round_ends, resigned, tags }
    }

    /// A match of conquest whose first round begins at `start`. `None` if the rule set has no
    /// wegs, or that round is over already.
    pub fn new_match(start: Position) -> Option<Record> {
        (start.rules().has_wegs() && !start.is_over())
            .then(|| Record { round_ends: Some(Vec::new()), ..Record::new(start) })
    }

    /// A match if one is wanted and can be played, and else a game.
    #[cfg(feature = "gui")]
    pub(crate) fn new_as(start: Position, is_match: bool) -> Record {
        Record::new_match(start).filter(|_| is_match).unwrap_or_else(|| Record::new(start))
    }

    pub(crate) fn is_match(&self) -> bool {
        self.round_ends.is_some()
    }

    /// The same game or match, before its first move and with no tags.
    #[cfg(feature = "gui")]
    pub(crate) fn afresh(&self) -> Record {
        Record { round_ends: self.is_match().then(Vec::new), ..Record::new(*self.start()) }
    }

    /// How the match stands, if this is one.
    pub fn conquest(&self) -> Option<Conquest> {
        self.conquest_at(self.moves.len())
    }

    /// How the match stood after `ply` moves.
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
            // The first move that a single game refuses is the next round's.
            let _ = self.moves[first..].iter().try_for_each(|&pit| round.push(pit));
            self.resigned.into_iter().for_each(|side| round.resign(side));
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

    /// Plays a move. An illegal one changes nothing.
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

    /// If the move that leads to `after` ends a round, counts it and gives the next one's start.
    fn close_round(&mut self, after: &Position) -> Option<Position> {
        let ends = self.round_ends.as_mut().filter(|_| after.is_over())?;
        let (first, ply) = (ends.last().map_or(0, |end| end.ply), self.moves.len() + 1);
        ends.push(RoundEnd { ply, count: after.score() });
        self.conquest_at(ply)?.next_start(&self.positions[first])
    }

    /// Keeps the first `ply` moves, and takes back any resignation.
    pub fn truncate(&mut self, ply: usize) {
        self.moves.truncate(ply);
        self.positions.truncate(self.moves.len() + 1);
        self.round_ends.iter_mut().for_each(|ends| ends.retain(|end| end.ply <= ply));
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
        match (self.resigned, self.conquest()) {
            (Some(loser), _) => Some(!loser),
            (None, Some(conquest)) => conquest.winner(),
            (None, None) => self.position().score().leader().filter(|_| self.is_over()),
        }
    }

    /// A tag's value, by its name in any letter case. `Format`, `Rules`, `Position`, `Result` and
    /// `Resigned` are written from the game itself, as is a match's `Match`, and are not found here.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|tag| same_word(&tag.name, name)).map(|tag| tag.value.as_str())
    }

    /// Sets a tag to any text. The name keeps only its letters, digits, `_` and `-`. Nothing
    /// happens if that leaves no name, or would pass for a tag that is written from the game.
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

    /// How many moves two games begin with alike, if they have the same start.
    pub(crate) fn moves_shared_with(&self, other: &Record) -> Option<usize> {
        let pairs = self.moves.iter().zip(&other.moves);
        ((self.start(), self.is_match()) == (other.start(), other.is_match()))
            .then(|| pairs.take_while(|(ours, theirs)| ours == theirs).count())
    }

    /// The same game under another's tags.
    #[cfg(feature = "gui")]
    pub(crate) fn tagged_as(self, other: &Record) -> Record {
        Record { tags: other.tags.clone(), ..self }
    }

    /// Whether this is `earlier`, or what it could become by more moves or a resignation.
    #[cfg(feature = "gui")]
    pub(crate) fn continues(&self, earlier: &Record) -> bool {
        let ends_alike =
            (self.moves.len(), self.resigned) == (earlier.moves.len(), earlier.resigned);
        self.moves_shared_with(earlier) == Some(earlier.moves.len())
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

    /// The oldest format that can hold it.
    pub(super) fn version(&self) -> Version {
        if self.is_match() { Version::WITH_MATCHES } else { Version::FIRST }
    }

    /// The start, unless it is the rule set's own.
    pub(super) fn set_up_start(&self) -> Option<&Position> {
        Some(self.start()).filter(|&start| *start != Position::start(self.rules()))
    }
}
