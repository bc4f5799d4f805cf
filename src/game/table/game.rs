//! A game as it is played and saved: its record, its controllers, and how far undo has gone back.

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

/// Stays with a game from its start, across restarts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    /// Played here from its rule set's own start.
    Here,
    /// Begun from a position that the player chose.
    SetUp,
    /// Read from a file or a pasted record.
    Opened,
    /// Came as a link.
    Received,
}

/// Who chooses a side's moves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Controller {
    /// A person at this screen.
    #[serde(rename = "human")]
    Person,
    Computer(Level),
}

impl Controller {
    pub const FRIENDS: BySide<Controller> = BySide { south: Self::Person, north: Self::Person };

    pub fn against(level: Level, person: Side) -> BySide<Controller> {
        BySide::from_fn(|side| if side == person { Self::Person } else { Self::Computer(level) })
    }

    /// A side that a link does not name is a person's.
    pub fn named_in(link: &Link) -> BySide<Controller> {
        BySide::from_fn(|side| match link.players[side] {
            Some(Player::Computer(level)) => Self::Computer(level),
            Some(Player::Human) | None => Self::Person,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    /// Stored as the name of the game's document.
    #[serde(skip)]
    pub id: GameId,
    pub origin: Origin,
    /// Undone moves stay in the record until another is played in their place.
    pub record: Record,
    ply: usize,
    #[serde(rename = "players")]
    pub controllers: BySide<Controller>,
    /// The computer's choices follow from this and the position.
    pub seed: u64,
    pub series: Option<Series>,
}

impl Game {
    pub(super) fn new(record: Record, controllers: BySide<Controller>) -> Game {
        let (id, origin, ply) = (GameId::default(), Origin::SetUp, record.moves().len());
        let mut game = Game { id, origin, record, ply, controllers, seed: 0, series: None };
        for side in Side::BOTH {
            game.set_name(side, game.name(side).unwrap_or_default().to_owned().as_str());
        }
        game
    }

    /// A person against the computer, for the boards that teach.
    pub fn exercise(start: Position, person: Side) -> Game {
        Game::new(Record::new(start), Controller::against(Level::STRONGEST, person))
    }

    /// The name that a person gave.
    pub fn name(&self, side: Side) -> Option<&str> {
        let name = self.record.tag(&side.to_string()).filter(|name| !name.trim().is_empty());
        name.filter(|&name| name != NAMELESS && self.controllers[side] == Controller::Person)
    }

    pub fn set_name(&mut self, side: Side, name: &str) {
        let tag = match self.controllers[side] {
            Controller::Computer(level) => format!("Computer, level {level}"),
            Controller::Person if name.trim().is_empty() => NAMELESS.to_owned(),
            Controller::Person => name.trim().to_owned(),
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
        Side::BOTH.into_iter().find_map(|side| {
            match (self.controllers[side], self.controllers[!side]) {
                (Controller::Person, Controller::Computer(level)) => Some((side, level)),
                _ => None,
            }
        })
    }

    pub fn is_between_friends(&self) -> bool {
        self.controllers == Controller::FRIENDS
    }

    pub fn near_side(&self) -> Side {
        match (self.person_and_level(), self.series) {
            (Some((person, _)), _) => person,
            // Friends swap sides, not chairs.
            (None, Some(Series::Second(_))) => Side::North,
            (None, _) => Side::South,
        }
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
        let player = |side| match self.controllers[side] {
            Controller::Person => Some(Player::Human),
            Controller::Computer(level) => Some(Player::Computer(level)),
        };
        Link { record, players: BySide::from_fn(player) }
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
