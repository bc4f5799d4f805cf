//! The player's results against the computer, which are saved apart and outlast the games. The rating
//! follows from them, and so needs no saving or merging of its own.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;

use crate::ai::opponent::Opponent;
use crate::fresh::FreshKind;
use crate::game::save::{Document, Merge};
use crate::ladder::{PlayerRating, Rival};
use crate::rules::Side;
use crate::session::{Game, GameId, Origin};

pub(super) const DOCUMENT: &str = "results.json";

/// How a game ended for the player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GameOutcome {
    Won,
    WonWithHelp,
    Drawn,
    Lost,
}

/// The result of one game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    #[serde(rename = "level")]
    opponent: Opponent,
    outcome: GameOutcome,
    /// Milliseconds since 1970.
    at: u64,
    /// The line of the game that ended first.
    by: GameId,
    /// The game does not move the rating. A result that lacks this field does, unless won with help.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_unrated: bool,
}

impl GameResult {
    /// The rating after this result.
    fn applied_to(self, rating: PlayerRating) -> PlayerRating {
        let outcome = match self.outcome {
            _ if self.is_unrated => return rating,
            GameOutcome::WonWithHelp => return rating,
            GameOutcome::Won => Outcomes::WIN,
            GameOutcome::Drawn => Outcomes::DRAW,
            GameOutcome::Lost => Outcomes::LOSS,
        };
        rating.after(Rival::as_strong_as(self.opponent), outcome)
    }
}

/// Whether a game is of the kind that the rivals are rated in: one whole game by the default rules,
/// from the usual start or an even fresh board, in which the player moves first.
pub fn is_ladder_game(game: &Game) -> bool {
    let is_even = game.has_usual_start() || game.fresh_kind() == Some(FreshKind::EVEN);
    let moves_first = game.person_and_opponent().is_some_and(|(person, _)| person == Side::South);
    is_even && moves_first && game.series.is_none() && game.origin == Origin::Here
}

/// The results by each game's root id, so that a game counts once however often ended or imported.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Results {
    pub(in crate::game) games: BTreeMap<GameId, GameResult>,
}

/// The numbers of wins, draws and losses.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct WinCount {
    /// All wins, with help or without.
    pub won: u32,
    pub helped: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl Document for Results {}

impl Merge for Results {
    /// Where two devices have each ended a game, the first ending stands.
    fn merge(&mut self, other: Results) {
        for (id, theirs) in other.games {
            let ours = self.games.entry(id).or_insert(theirs);
            *ours = std::cmp::min_by_key(*ours, theirs, |result| result.at);
        }
    }
}

impl Results {
    /// Adds the game's result if it counts and is new, and returns whether it did.
    pub(super) fn count(&mut self, game: &Game, at: u64) -> bool {
        if game.origin != Origin::Here || !game.record.is_over() || self.has(game.root_id()) {
            return false;
        }
        let Some((person, opponent)) = game.person_and_opponent() else { return false };
        let outcome = match game.record.winner() {
            None => GameOutcome::Drawn,
            Some(winner) if winner != person => GameOutcome::Lost,
            Some(_) if game.is_helped_win() => GameOutcome::WonWithHelp,
            Some(_) => GameOutcome::Won,
        };
        let is_unrated = game.is_helped() || !is_ladder_game(game);
        let result = GameResult { opponent, outcome, at, by: game.id, is_unrated };
        self.games.insert(game.root_id(), result);
        true
    }

    /// Replaces the ids of a backup's games with those that they have on this device.
    pub(super) fn rename_lines(&mut self, new_ids: &HashMap<GameId, GameId>) {
        for result in self.games.values_mut() {
            result.by = new_ids.get(&result.by).copied().unwrap_or(result.by);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    pub fn has_rated_game(&self) -> bool {
        self.games.values().any(|result| !result.is_unrated)
    }

    pub fn has(&self, root: GameId) -> bool {
        self.games.contains_key(&root)
    }

    /// Whether another line of this game has given it its result.
    pub fn is_settled_elsewhere(&self, game: &Game) -> bool {
        self.games.get(&game.root_id()).is_some_and(|result| result.by != game.id)
    }

    /// The line of each game that gave it its result, and when that ended, the latest first.
    pub fn latest(&self) -> Vec<(u64, GameId)> {
        let mut games = Vec::from_iter(self.games.values().map(|it| (it.at, it.by)));
        games.sort_by_key(|&game| Reverse(game));
        games
    }

    fn in_order(&self) -> Vec<GameResult> {
        let mut results = Vec::from_iter(self.games.values().copied());
        results.sort_by_key(|result| result.at);
        results
    }

    pub fn rating(&self) -> PlayerRating {
        self.in_order()
            .iter()
            .fold(PlayerRating::default(), |rating, result| result.applied_to(rating))
    }

    /// The rival whom the rating and the last game against one lead to.
    pub fn next_rival(&self) -> Rival {
        let is_rivals = |it: &GameResult| Rival::of(it.opponent).opponent() == it.opponent;
        let is_won =
            |it: &GameResult| matches!(it.outcome, GameOutcome::Won | GameOutcome::WonWithHelp);
        let last = self.in_order().into_iter().rfind(is_rivals);
        self.rating().next_rival(last.filter(is_won).map(|it| Rival::of(it.opponent)))
    }

    /// The rating before and after a game, if this line of it has a result.
    pub fn rating_around(&self, game: &Game) -> Option<[PlayerRating; 2]> {
        let mut rating = PlayerRating::default();
        for result in self.in_order() {
            let after = result.applied_to(rating);
            if result.by == game.id {
                return Some([rating, after]);
            }
            rating = after;
        }
        None
    }

    pub fn against(&self, rival: Rival) -> WinCount {
        self.against_any(|opponent| Rival::of(opponent) == rival)
    }

    /// Whether the player has beaten a rival at their full strength, with help or without.
    pub fn has_beaten(&self, rival: Rival) -> bool {
        self.against_any(|opponent| opponent == rival.opponent()).won > 0
    }

    fn against_any(&self, is_included: impl Fn(Opponent) -> bool) -> WinCount {
        let mut tally = WinCount::default();
        for result in self.games.values().filter(|result| is_included(result.opponent)) {
            match result.outcome {
                GameOutcome::Won => tally.won += 1,
                GameOutcome::WonWithHelp => {
                    tally.won += 1;
                    tally.helped += 1;
                }
                GameOutcome::Drawn => tally.drawn += 1,
                GameOutcome::Lost => tally.lost += 1,
            }
        }
        tally
    }
}
