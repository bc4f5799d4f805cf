//! The AI's verdict on each move, and what follows from them.

use std::cmp::Reverse;

use crate::ai::advisor::{Answer, Question, Value, Verdict};
use crate::game::table::{Cast, Controller, Game, Mode, Motive, Room, Scene, Suggestion};
use crate::rules::Side;

#[derive(Debug)]
pub struct Review {
    /// One for each move, filled in from the end. `None` for the plain move list.
    pub verdicts: Option<Vec<Option<Verdict>>>,
}

impl Review {
    pub fn is_judged(&self) -> bool {
        self.verdicts.is_some()
    }

    /// The verdict on the move that is played from `ply`.
    pub fn verdict(&self, ply: usize) -> Option<Verdict> {
        *self.verdicts.as_ref()?.get(ply)?
    }

    /// The final margin for `side` under best play from `ply`.
    pub fn margin(&self, game: &Game, ply: usize, side: Side) -> Option<Value> {
        let position = game.record.position_at(ply);
        if position.is_over() {
            return Some(Value { margin: position.score().margin(side), exact: true });
        }
        // The last position of an unfinished game has no verdict, but follows from the one before.
        let (judged, lost) = match self.verdict(ply) {
            None if ply == game.length() => (ply.checked_sub(1)?, true),
            _ => (ply, false),
        };
        let verdict = self.verdict(judged)?;
        let margin =
            verdict.value.margin.saturating_sub_unsigned(if lost { verdict.lost } else { 0 });
        let sign = if game.record.position_at(judged).turn() == side { 1 } else { -1 };
        let exact = if lost { verdict.exact } else { verdict.value.exact };
        Some(Value { margin: margin * sign, exact })
    }

    /// Three moves, in the order of the game: the last that changed the result, and those that cost
    /// most. Against the computer, only the person's own.
    pub fn costliest(&self, game: &Game) -> Vec<(usize, Verdict)> {
        let matters = |&ply: &usize| {
            game.person_and_level().is_none()
                || game.controllers[game.record.position_at(ply).turn()] == Controller::Person
        };
        let judged =
            (0..game.length()).filter(matters).filter_map(|ply| Some((ply, self.verdict(ply)?)));
        let mut costly: Vec<_> = judged.filter(|(_, verdict)| verdict.lost > 0).collect();
        let changed_result = |Verdict { value, lost, .. }: Verdict| {
            value.margin.saturating_sub_unsigned(lost).signum() != value.margin.signum()
        };
        let decisive = costly.iter().rfind(|it| changed_result(it.1)).map(|&(ply, _)| ply);
        costly.sort_by_key(|&(ply, verdict)| Reverse((Some(ply) == decisive, verdict.lost)));
        costly.truncate(3);
        costly.sort_by_key(|&(ply, _)| ply);
        costly
    }

    fn next_ply(&self) -> Option<usize> {
        self.verdicts.as_ref()?.iter().rposition(Option::is_none)
    }

    pub fn is_complete(&self) -> bool {
        self.next_ply().is_none()
    }
}

impl Mode for Review {
    fn room(&self, _: &Scene) -> Option<Room> {
        Some(Room { wide: 176.0, tall: 236.0 })
    }

    fn is_read_only(&self) -> bool {
        true
    }

    fn cast(&self) -> Cast {
        Cast::Players
    }

    fn suggestion(&self, Scene { game, .. }: &Scene) -> Option<Suggestion> {
        let verdict = self.verdict(game.ply()).filter(|verdict| verdict.lost > 0)?;
        Some(Suggestion(verdict.best, Motive::BetterThan(game.record.moves()[game.ply()])))
    }

    fn question(&self, scene: &Scene) -> Option<Question> {
        let (ply, record) = (self.next_ply()?, &scene.game.record);
        Some(Question::Review { position: *record.position_at(ply), played: record.moves()[ply] })
    }

    fn accept(&mut self, _: &mut Scene, answer: Answer) {
        let (Answer::Review(verdict), Some(ply)) = (answer, self.next_ply()) else { return };
        self.verdicts.iter_mut().for_each(|verdicts| verdicts[ply] = Some(verdict));
    }
}
