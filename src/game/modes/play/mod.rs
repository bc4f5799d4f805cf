//! Playing the running game.

mod decided;
mod form;
mod menu;
mod result;
mod start;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub use form::NewGameMenu;

use crate::ai::advisor::Question;
use crate::game::board::Layout;
use crate::game::hud::{Narrator, Panel, add_panel};
use crate::game::library::Results;
use crate::game::sowing::Sowing;
use crate::game::table::*;
use crate::game::theme::Shape;
use crate::game::ui::element::Element;
use crate::game::ui::{Action, Menus, Shortcut};
use crate::rules::{BySide, Pit, PitSet, Position, Side};

#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum Command {
    Undo,
    Redo,
    /// Hands the side on turn to the computer, or both sides once the winner is settled.
    Finish,
    Resign,
    ToggleFaceToFace,
}

#[derive(Debug)]
struct Play;

impl Mode for Play {
    fn room(&self, scene: &Scene) -> Option<Room> {
        shows_result(scene).then_some(Room { wide: 104.0, tall: 156.0 })
    }

    fn cast(&self) -> Cast {
        Cast::Players
    }

    fn escape(&self) -> Action {
        menu::GameMenu.into()
    }

    fn playable(&self, scene: &Scene) -> PitSet {
        scene.moves_if(true)
    }

    fn touch(&mut self, scene: &mut Scene, place: Place) {
        scene.vet(place, self.playable(scene)).into_iter().for_each(|pit| scene.play(pit));
    }

    fn question(&self, scene: &Scene) -> Option<Question> {
        let (game, Controller::Computer(level)) = (&scene.game, scene.controller()?) else {
            return None;
        };
        let (position, seed) = (*game.position(), game.seed.wrapping_add(game.ply() as u64));
        // It waits while the player steps through undone moves.
        let is_due = game.is_at_latest() && scene.moment.planned.is_none();
        is_due.then_some(Question::Move { position, level, seed })
    }
}

pub fn plugin(app: &mut App) {
    add_panel(app, panel);
    app.add_plugins((form::plugin, menu::plugin, result::plugin, start::plugin)).add_observer(obey);
}

/// Against the computer the person, and between friends whoever is on turn.
fn resigner(game: &Game) -> Side {
    game.person_and_level().map_or(game.position().turn(), |(person, _)| person)
}

fn obey(command: On<Command>, mut table: ResMut<Table>, mut menus: ResMut<Menus>) {
    let Some((Play, scene)) = table.view_mut() else { return };
    let (game, ply) = (&scene.game, scene.game.ply());
    match (*command, game.undo_target(), game.redo_target()) {
        (Command::Undo, Some(target), _) => {
            scene.game.note_help();
            if target == ply {
                // Only the resignation is taken back.
                scene.game.record.truncate(ply);
            }
            scene.seek(target);
        }
        (Command::Redo, _, Some(target)) => scene.seek(target),
        (Command::Finish, ..) if decided::is_decided(game.position()) => {
            scene.finishing = BySide::from_fn(|side| game.controllers[side] == Controller::Person)
        }
        (Command::Finish, ..) => {
            scene.finishing[game.position().turn()] = true;
            scene.game.note_help();
        }
        (Command::ToggleFaceToFace, ..) => scene.game.face_to_face ^= true,
        (Command::Resign, ..) if !game.is_over() => {
            let side = resigner(game);
            scene.game.record.truncate(ply);
            scene.game.record.resign(side);
            scene.seek(ply);
            scene.moment.result_due = true;
            menus.close_all();
        }
        _ => {}
    }
}

fn shows_result(scene: &Scene) -> bool {
    scene.game.is_over() && !scene.moment.result_due
}

/// Whether the winner is settled, or the side on turn is the only one with seeds to play.
fn can_be_finished(position: &Position) -> bool {
    let is_stuck = |pit: Pit| position.seeds(pit) == 0 || position.weg(pit).is_some();
    Pit::all().filter(|pit| pit.half() != position.turn()).all(is_stuck)
        || decided::is_decided(position)
}

fn panel(
    (voice, sowing, layout, results): (Narrator, Res<Sowing>, Res<Layout>, Res<Results>),
    mut judged: Local<Option<(Position, bool)>>,
) -> Option<Panel> {
    let (Play, scene) = voice.table.view()?;
    let (words, game) = (&voice.words, &scene.game);
    let undo = |it: Element| it.shortcut(Shortcut::Undo).enabled(game.undo_target().is_some());
    if shows_result(scene) {
        return Some(result::panel(&voice, &results, undo(words.button("undo", Command::Undo))));
    }
    let is_choosing = game.ply() > 0 && !sowing.is_active() && !Play.playable(scene).is_empty();
    let extra = if game.redo_target().is_some() {
        Some(words.button("redo", Command::Redo).shortcut(Shortcut::Redo))
    } else if is_choosing {
        // The search is too long to repeat at each move of the pointer.
        judged.take_if(|(position, _)| position != game.position());
        let (_, can_finish) =
            judged.get_or_insert_with(|| (*game.position(), can_be_finished(game.position())));
        can_finish.then(|| words.button("finish", Command::Finish))
    } else {
        None
    };
    let undo = undo(voice.tool(&layout, Shape::Return, "undo", Command::Undo));
    let rows = vec![vec![undo, voice.hint_button(&layout)]];
    Some(Panel { message: voice.account(), gives_way: true, rows, extra, ..default() })
}
