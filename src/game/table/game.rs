//! A game as it is played and saved: its record, its players, and how far undo has gone back.

use serde::{Deserialize, Serialize};

use super::Report;
use crate::record::{Level, Link, Player, Record};
use crate::rules::{BySide, IllegalMove, Pit, Position, Side};

/// How a record names a person who gave no name.
const NAMELESS: &str = "Player";

/// Two games with the sides swapped and the seeds added up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Series {
    First,
    /// With the seeds won in the first game, by the sides that the players have now.
    Second(BySide<u8>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    /// Undone moves stay in the record until another is played in their place.
    pub record: Record,
    ply: usize,
    pub players: BySide<Player>,
    /// The computer's choices follow from this and the position.
    pub seed: u64,
    pub series: Option<Series>,
}

impl Game {
    pub fn new(record: Record, players: BySide<Player>, seed: u64) -> Game {
        let mut game = Game { ply: record.moves().len(), record, players, seed, series: None };
        for side in Side::BOTH {
            game.set_name(side, game.name(side).unwrap_or_default().to_owned().as_str());
        }
        game
    }

    /// A person against the computer, for the boards that teach.
    pub fn exercise(start: Position, person: Side) -> Game {
        let players = BySide::from_fn(|side| {
            if side == person { Player::Human } else { Player::Computer(Level::STRONGEST) }
        });
        Game::new(Record::new(start), players, 0)
    }

    /// The name that a person gave.
    pub fn name(&self, side: Side) -> Option<&str> {
        let name = self
            .record
            .tag(&side.to_string())
            .filter(|name| !name.trim().is_empty() && *name != NAMELESS);
        name.filter(|_| self.players[side] == Player::Human)
    }

    pub fn set_name(&mut self, side: Side, name: &str) {
        let tag = match self.players[side] {
            Player::Computer(level) => format!("Computer, level {level}"),
            Player::Human if name.trim().is_empty() => NAMELESS.to_owned(),
            Player::Human => name.trim().to_owned(),
        };
        self.record.set_tag(&side.to_string(), &tag);
    }

    /// How many of the record's moves are on the board.
    pub fn ply(&self) -> usize {
        self.ply.min(self.length())
    }

    pub fn length(&self) -> usize {
        self.record.moves().len()
    }

    pub fn is_at_latest(&self) -> bool {
        self.ply() == self.length()
    }

    pub fn position(&self) -> &Position {
        self.record.position_at(self.ply())
    }

    pub fn is_over(&self) -> bool {
        self.is_at_latest() && self.record.is_over()
    }

    pub fn last_move(&self) -> Option<Report> {
        let before = self.ply().checked_sub(1)?;
        Report::of(self.record.position_at(before), self.record.moves()[before])
    }

    /// The side of the one person who plays the computer, and the computer's level.
    pub fn person_and_level(&self) -> Option<(Side, Level)> {
        Side::BOTH.into_iter().find_map(|side| match (self.players[side], self.players[!side]) {
            (Player::Human, Player::Computer(level)) => Some((side, level)),
            _ => None,
        })
    }

    pub fn is_between_friends(&self) -> bool {
        self.players.south == Player::Human && self.players.north == Player::Human
    }

    pub fn near_side(&self) -> Side {
        match (self.person_and_level(), self.series) {
            (Some((person, _)), _) => person,
            // Friends swap sides, not chairs.
            (None, Some(Series::Second(_))) => Side::North,
            (None, _) => Side::South,
        }
    }

    pub fn is_persons_turn(&self) -> bool {
        !self.is_over() && self.players[self.position().turn()] == Player::Human
    }

    pub fn play(&mut self, pit: Pit) -> Result<(), IllegalMove> {
        self.position().check(pit)?;
        self.record.truncate(self.ply());
        self.record.push(pit)?;
        self.ply = self.length();
        Ok(())
    }

    pub fn seek(&mut self, ply: usize) {
        self.ply = ply.min(self.length());
    }

    /// The game without its undone moves.
    pub fn so_far(&self) -> Link {
        let mut record = self.record.clone();
        if !self.is_at_latest() {
            record.truncate(self.ply());
        }
        Link { record, players: BySide::from_fn(|side| Some(self.players[side])) }
    }

    /// Where undo leads: against the computer, to the person's last choice.
    pub fn undo_target(&self) -> Option<usize> {
        let resigned_just_now = self.is_at_latest() && self.record.resigned().is_some();
        let earlier = || (0..self.ply() + usize::from(resigned_just_now)).rev();
        let had_a_choice = |&ply: &usize| {
            self.person_and_level().is_none() || self.record.position_at(ply).moves().len() > 1
        };
        let stops = || earlier().filter(|&ply| self.is_stop(ply));
        stops().find(had_a_choice).or_else(|| stops().next())
    }

    pub fn redo_target(&self) -> Option<usize> {
        (self.ply() + 1..=self.length()).find(|&ply| ply == self.length() || self.is_stop(ply))
    }

    fn is_stop(&self, ply: usize) -> bool {
        self.person_and_level()
            .is_none_or(|(person, _)| self.record.position_at(ply).turn() == person)
    }

    /// Each side's seeds over the whole series, once its second game is played out.
    pub fn series_totals(&self) -> Option<BySide<u8>> {
        let Some(Series::Second(first)) = self.series else { return None };
        let score = self.record.position().score();
        let totals = BySide::from_fn(|side| first[side].saturating_add(score.of(side).total()));
        self.record.position().is_over().then_some(totals)
    }
}
