//! The state of a review, and how it asks the AI for a verdict on each move.

use bevy::prelude::*;

use crate::ai::advisor::{Answer, MoveReview, Question, Value};
use crate::ai::review::{GameAnalysis, GameReview};
use crate::game::view::AiClient;
use crate::record::Record;
use crate::rules::{BySide, Side};
use crate::session::{Controller, Game, Session};

/// The mode that steps through a game.
#[derive(Component)]
pub struct Review {
    /// The whole game or match. The board has only the one `round` of it, counted from 0.
    pub full_record: Record,
    pub round: usize,
    /// It is `None` for the plain move list.
    pub analysis: Option<GameAnalysis>,
    pub is_saved: bool,
}

impl Review {
    pub fn is_judged(&self) -> bool {
        self.analysis.is_some()
    }

    /// The verdict on the move that is played from `ply`.
    pub fn verdict(&self, ply: usize) -> Option<MoveReview> {
        self.analysis.as_ref()?.verdict(ply)
    }

    /// The final margin for `side` under best play from `ply`.
    pub fn margin(&self, game: &Game, ply: usize, side: Side) -> Option<Value> {
        let position = game.record.position_at(ply);
        if position.is_over() {
            return Some(Value { margin: position.score().margin(side), exact: true });
        }
        // The last position of an unfinished game has no verdict, but follows from the one before.
        let is_after = ply == game.length() && self.verdict(ply).is_none();
        let judged = if is_after { ply.checked_sub(1)? } else { ply };
        let verdict = self.verdict(judged)?;
        let value = if is_after {
            Value { margin: verdict.margin_after(), exact: verdict.exact }
        } else {
            verdict.value
        };
        let sign = if game.record.position_at(judged).turn() == side { 1 } else { -1 };
        Some(Value { margin: value.margin * sign, ..value })
    }

    pub fn summary(&self, game: &Game) -> Option<GameReview> {
        Some(GameReview::of(
            &game.record,
            &self.analysis.as_ref()?.verdicts()?,
            reviewed_sides(game),
        ))
    }

    /// Whether the AI has more to try, so that the verdicts may yet improve.
    pub fn is_working(&self) -> bool {
        self.analysis.as_ref().is_some_and(|analysis| analysis.question().is_some())
    }
}

/// The sides whose play the summary covers. If only one person plays on this device, it is theirs.
pub fn reviewed_sides(game: &Game) -> BySide<bool> {
    let has_one_person = game.own_side().is_some();
    BySide::from_fn(|side| !has_one_person || game.controllers[side] == Controller::Person)
}

impl AiClient for Review {
    fn question(&self, _: &Session) -> Option<Question> {
        self.analysis.as_ref()?.question()
    }

    fn accept(&mut self, _: &mut Session, answer: Answer) {
        if let Some(analysis) = &mut self.analysis {
            analysis.accept(answer);
            self.is_saved = false;
        }
    }
}
