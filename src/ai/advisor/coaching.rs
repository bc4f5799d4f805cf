//! Coaching follows one game: it asks for advice, and decides what to say about each chosen move.

use super::{Answer, CoachAdvice, MoveCost, MoveWarning, OpponentGain, Question, is_choice};
use crate::rules::{Pit, Position};

/// `Coaching` is what the coach remembers during one game.
#[derive(Clone, Debug, Default)]
pub struct Coaching {
    advice: Option<CoachAdvice>,
    /// The moves of the advice's position that have had their warning.
    warned_against: Vec<Pit>,
    /// Whether the coach has already warned against a move whose harm it could not show.
    has_warned_without_harm: bool,
}

/// A `CoachDecision` says what becomes of a move that the player has chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CoachDecision {
    /// Hold the move back until [`Coaching::question`] has been answered, and then decide again.
    Hold,
    /// Ask the player whether they mean it.
    Warn(MoveWarning),
    /// Play it. If it is the only good move, `praise` is the least that any other would cost.
    Play { praise: Option<MoveCost> },
}

impl Coaching {
    /// Returns what to ask while the player thinks in `position`, or while their `held` move waits.
    pub fn question(&self, position: &Position, held: Option<Pit>) -> Option<Question> {
        let Some(advice) = self.advice_at(position) else {
            return is_choice(position).then_some(Question::CoachAdvice { position: *position });
        };
        let is_due = held.map_or(advice.can_improve(), |pit| advice.must_hold(pit));
        is_due.then(|| Question::CoachStep { advice: advice.clone(), chosen: held })
    }

    /// Takes the answer to [`Coaching::question`].
    pub fn accept(&mut self, answer: Answer) {
        let Answer::CoachAdvice(advice) = answer else { return };
        if self.advice_at(&advice.position).is_none() {
            self.warned_against.clear();
        }
        self.advice = Some(advice);
    }

    /// Decides about a chosen move. Each warning is given once, so the same move then plays.
    pub fn decide(&mut self, position: &Position, pit: Pit) -> CoachDecision {
        if self.question(position, Some(pit)).is_some() {
            return CoachDecision::Hold;
        }
        let advice = self.advice_at(position);
        let praise = advice.and_then(|it| it.praise(pit));
        let Some(warning) = advice.and_then(|it| it.warning(pit)).filter(|it| self.is_due(it))
        else {
            return CoachDecision::Play { praise };
        };
        self.warned_against.push(pit);
        self.has_warned_without_harm |= warning.continuation.gain == OpponentGain::Nothing;
        CoachDecision::Warn(warning)
    }

    fn is_due(&self, warning: &MoveWarning) -> bool {
        // Seeds whose loss the reply does not show get one warning a game. More would only scold.
        let is_repeat = self.has_warned_without_harm
            && warning.continuation.gain == OpponentGain::Nothing
            && matches!(warning.cost, MoveCost::Seeds(_));
        !is_repeat && !self.warned_against.contains(&warning.pit)
    }

    fn advice_at(&self, position: &Position) -> Option<&CoachAdvice> {
        self.advice.as_ref().filter(|advice| advice.position == *position)
    }
}
