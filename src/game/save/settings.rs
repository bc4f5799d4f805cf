//! The player's choices and progress, as they are stored.

use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::ai::puzzles::Puzzle;
use crate::game::theme::words::Language;
use crate::record::Level;
use crate::rules::{BySide, Rules};

pub const LOUDEST: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Speed {
    Slow,
    Normal,
    Fast,
    Instant,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Foresight {
    WholeMove,
    FirstLap,
    Off,
}

/// When the player moves against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    First,
    Second,
    ByLot,
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub speed: Speed,
    /// `None` follows the system.
    pub reduced_motion: Option<bool>,
    pub foresight: Foresight,
    pub play_only_move: bool,
    /// From 1 to [`LOUDEST`].
    pub volume: u8,
    pub muted: bool,
    /// `None` follows the system.
    pub language: Option<Language>,

    // The rest is the New game form, as it was last left.
    pub against_friend: bool,
    pub level: Level,
    pub order: Order,
    pub names: BySide<String>,
    pub face_to_face: bool,
    pub rules: Rules,
    pub series: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            speed: Speed::Normal,
            reduced_motion: None,
            foresight: Foresight::WholeMove,
            play_only_move: false,
            volume: 3,
            muted: false,
            language: None,
            against_friend: false,
            level: Level::GENTLEST,
            order: Order::First,
            names: BySide::default(),
            face_to_face: false,
            rules: Rules::default(),
            series: false,
        }
    }
}

impl Settings {
    /// From 0 to 1. Squared, because the ear hears ratios.
    pub fn gain(&self) -> f32 {
        let share = f32::from(self.volume.min(LOUDEST)) / f32::from(LOUDEST);
        if self.muted { 0.0 } else { share * share }
    }
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Achievements {
    /// How many lessons are done, from the first on.
    pub lessons: usize,
    /// Solved puzzles by their positions, which outlast any reordering of the puzzles.
    puzzles: BTreeSet<String>,
}

impl Achievements {
    pub fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.puzzles.contains(&puzzle.position.to_string())
    }

    pub fn solve(&mut self, puzzle: &Puzzle) {
        self.puzzles.insert(puzzle.position.to_string());
    }

    /// Adds what another window achieved.
    pub fn merge(&mut self, other: Achievements) {
        self.lessons = self.lessons.max(other.lessons);
        self.puzzles.extend(other.puzzles);
    }
}
