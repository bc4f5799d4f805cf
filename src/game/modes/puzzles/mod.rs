//! A puzzle, played out against best defence. Any move that keeps the win is accepted.

mod menu;
mod panel;
mod progress;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub use menu::PuzzlesMenu;

use crate::ai::advisor::{Answer, Question};
use crate::ai::puzzles;
use crate::game::hud::add_panel;
use crate::game::table::*;
use crate::game::ui::add_menu;
use crate::rules::PitSet;

#[derive(Event, Clone, Debug, PartialEq)]
struct OpenPuzzle(usize);

/// Takes back the move that let the win slip.
#[derive(Event, Clone, Debug, PartialEq)]
struct Retry;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Solving,
    Missed,
    Solved,
}

#[derive(Debug, Default)]
struct Attempt {
    index: usize,
    has_slipped: bool,
    /// The last point at which the player was on turn and known to be winning.
    safe_ply: usize,
    judged_ply: usize,
}

impl Attempt {
    fn state(&self, game: &Game) -> State {
        match game.is_over() {
            true if game.record.winner() == Some(game.near_side()) => State::Solved,
            false if !self.has_slipped => State::Solving,
            _ => State::Missed,
        }
    }
}

impl Mode for Attempt {
    fn room(&self, _: &Scene) -> Option<Room> {
        Some(Room { wide: 106.0, tall: 160.0 })
    }

    fn playable(&self, scene: &Scene) -> PitSet {
        scene.moves_if(!self.has_slipped)
    }

    fn touch(&mut self, scene: &mut Scene, place: Place) {
        scene.vet(place, self.playable(scene)).into_iter().for_each(|pit| scene.play(pit));
    }

    fn question(&self, Scene { game, .. }: &Scene) -> Option<Question> {
        let is_unjudged = self.state(game) == State::Solving && self.judged_ply != game.ply();
        is_unjudged.then_some(Question::Values { position: *game.position() })
    }

    /// Sees whether the win still stands, and plans the best defence if it is the computer's turn.
    fn accept(&mut self, scene: &mut Scene, answer: Answer) {
        let Answer::Values(values) = answer else { return };
        self.judged_ply = scene.game.ply();
        let Some(&(best, value)) = values.iter().max_by_key(|it| it.1.margin) else { return };
        match (scene.controller() == Some(Controller::Person), value.margin) {
            (true, 1..) => self.safe_ply = scene.game.ply(),
            (false, ..0) => scene.moment.planned = Some(best),
            _ => self.has_slipped = true,
        }
    }
}

pub fn plugin(app: &mut App) {
    add_panel(app, panel::panel);
    add_menu(app, menu::card);
    app.add_plugins(progress::plugin).add_observer(open).add_observer(retry);
}

fn open(open: On<OpenPuzzle>, mut navigator: Navigator) {
    let index = open.0 % puzzles::all().len();
    let start = puzzles::all()[index].position;
    navigator.open(View::new(Attempt { index, ..default() }, Game::exercise(start, start.turn())));
}

fn retry(_: On<Retry>, mut table: ResMut<Table>) {
    let Some((attempt, scene)) = table.view_mut::<Attempt>() else { return };
    (attempt.has_slipped, attempt.judged_ply) = (false, attempt.safe_ply);
    scene.seek(attempt.safe_ply);
}
