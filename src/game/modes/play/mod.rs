//! Playing the running game.

mod form;
mod menu;
mod result;
mod start;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub use form::NewGameMenu;

use crate::ai::advisor::Question;
use crate::game::hud::{Narrator, Panel, add_panel};
use crate::game::sowing::Sowing;
use crate::game::table::*;
use crate::game::ui::{Action, Menus, Shortcut};
use crate::rules::{Pit, PitSet, Side};

#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum Command {
    Undo,
    Redo,
    /// Hands the side on turn to the computer.
    Finish,
    Resign,
    ToggleFaceToFace,
}

#[derive(Debug)]
struct Play;

impl Mode for Play {
    fn room(&self) -> Room {
        Room { wide: 106.0, tall: 160.0 }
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
        (Command::Finish, ..) => {
            scene.finishing = Some(game.position().turn());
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

/// Whether the person on turn is the only one who has seeds to play.
fn can_be_finished(scene: &Scene) -> bool {
    let (game, position) = (&scene.game, scene.game.position());
    let is_stuck = |pit: Pit| position.seeds(pit) == 0 || position.weg(pit).is_some();
    let is_alone = Pit::all().filter(|pit| pit.half() != position.turn()).all(is_stuck);
    is_alone && game.ply() > 0 && game.is_at_latest() && !Play.playable(scene).is_empty()
}

fn panel(voice: Narrator, sowing: Res<Sowing>) -> Option<Panel> {
    let (Play, scene) = voice.table.view()?;
    let (words, game) = (&voice.words, &scene.game);
    let undo = words.button("undo", Command::Undo).shortcut(Shortcut::Undo);
    let redo = words.button("redo", Command::Redo).shortcut(Shortcut::Redo);
    let replay = words.button("replay", Replay).shortcut(Shortcut::Replay);
    let extra = if game.is_over() && !sowing.is_active() {
        Some(words.button("result", result::ResultMenu).primary())
    } else {
        can_be_finished(scene).then(|| words.button("finish", Command::Finish))
    };
    let rows = vec![vec![
        undo.enabled(game.undo_target().is_some()),
        redo.enabled(game.redo_target().is_some()),
        voice.hint_button(),
        replay.enabled(scene.replay().is_some()),
    ]];
    Some(Panel { message: voice.account(), gives_way: true, rows, extra, ..default() })
}
