//! Plays the moves that nobody here has to choose, at a pace that can be followed.

use std::time::Duration;

use bevy::prelude::*;

use super::schedule::{Schedule, Sowing};
use crate::game::frame::Alarm;
use crate::game::settings::{Settings, Speed};
use crate::game::table::{Scene, Table};
use crate::game::ui::Menus;

pub fn play_automatic_moves(
    (mut table, mut alarm): (ResMut<Table>, ResMut<Alarm>),
    (settings, menus, sowing, schedule): (Res<Settings>, Res<Menus>, Res<Sowing>, Res<Schedule>),
    mut played_unseen_at: Local<Duration>,
) {
    // Long enough to read how the last move ended.
    let pause = |scene: &Scene| match settings.speed {
        _ if scene.is_being_finished() => 0.15,
        // It is previewed meanwhile, and there are words to read.
        _ if scene.is_imagining(false) => 1.6,
        Speed::Slow => 1.4,
        Speed::Normal => 0.85,
        Speed::Fast => 0.45,
        Speed::Instant => 0.25,
    };
    if let Some(unseen) = table.running().filter(|_| !table.shows_running())
        && let Some(pit) = unseen.moment.planned.filter(|_| !unseen.moment.aside.holds)
        && alarm.has_passed(*played_unseen_at, pause(unseen))
        && let Some(unseen) = table.running_mut()
    {
        unseen.play(pit);
        *played_unseen_at = alarm.now();
    }

    let (scene, mut playable) = (table.scene(), table.front().playable());
    // A person's own move waits until they are looking.
    let is_looking = table.shows_running() && !menus.is_open();
    let is_forced = settings.play_only_move && playable.len() == 1 && scene.game.is_at_latest();
    let pit = scene.moment.planned.or(playable.next().filter(|_| is_forced && is_looking));
    // So do a distant friend's moves.
    let has_arrived = is_looking && scene.game.is_behind() && scene.moment.round_end.is_none();
    let is_at_rest = !sowing.is_active() && scene.show.is_none() && !scene.moment.aside.holds;
    let is_due = (pit.is_some() || has_arrived) && is_at_rest;
    if is_due && alarm.has_passed(schedule.rested_at, pause(scene)) {
        let scene = &mut table.front_mut().scene;
        match pit {
            Some(pit) => scene.play(pit),
            None => scene.step(),
        }
    }
}
