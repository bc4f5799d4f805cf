//! Playing a friend who is elsewhere: by link with no server, or live with one.

mod form;
mod letters;
mod live;
mod menu;
mod panel;
#[cfg(test)]
mod tests;
mod ways;
mod welcome;

use bevy::prelude::*;

pub use ways::{FriendMenu, game_button, games_at_hand};

use crate::game::modes::play::result;
use crate::game::table::*;
use crate::game::ui::Action;
use crate::rules::PitSet;

/// It has no hint and no coach.
#[derive(Debug)]
struct Apart;

impl Mode for Apart {
    fn room(&self, scene: &Scene) -> Option<Room> {
        result::is_shown(scene).then(|| result::room(true, false))
    }

    fn is_read_only(&self, scene: &Scene) -> bool {
        result::is_shown(scene)
    }

    fn cast(&self) -> Cast {
        Cast::Players
    }

    fn waits_between_rounds(&self, scene: &Scene) -> bool {
        scene.game.own_side().is_some()
    }

    fn way_out(&self) -> Action {
        menu::GameMenu.into()
    }

    fn playable(&self, scene: &Scene) -> PitSet {
        let game = &scene.game;
        scene.moves_if(game.ticket().is_none_or(|ticket| ticket.allows_move(&game.record)))
    }

    fn touch(&mut self, scene: &mut Scene, place: Place) {
        scene.vet(place, self.playable(scene)).into_iter().for_each(|pit| scene.play(pit));
    }
}

pub fn plugin(app: &mut App) {
    app.add_plugins((form::plugin, letters::plugin, live::plugin, menu::plugin))
        .add_plugins((ways::plugin, welcome::plugin))
        .add_observer(start);
}

fn start(start: On<Start>, mut navigator: Navigator, mut commands: Commands) {
    let Some(mut game) = start.0.afar.is_some().then(|| start.0.clone()) else { return };
    let has_just_ended = std::mem::take(&mut game.has_news) && game.is_over();
    if welcome::is_due(&game) {
        commands.trigger(welcome::WelcomeMenu);
    }
    let mut view = View::new(Apart, game);
    view.scene.show_race();
    view.scene.moment.result_due = has_just_ended;
    navigator.set_running(Some(view));
}
