//! The end of a game: the count, a flourish, and then the result.

use std::time::Duration;

use bevy::prelude::*;

use super::schedule::Sowing;
use crate::game::board::{Effect, Flourish};
use crate::game::frame::{Alarm, Pace};
use crate::game::table::{Show, Table};
use crate::game::theme::{Play, Sound};

pub fn announce_result(
    (mut table, mut alarm): (ResMut<Table>, ResMut<Alarm>),
    (sowing, pace): (Res<Sowing>, Res<Pace>),
    mut effects: MessageWriter<Effect>,
    mut sounds: MessageWriter<Play>,
    mut began: Local<Option<Duration>>,
) {
    if !table.scene().moment.result_due || sowing.is_active() {
        *began = None;
        return;
    }
    if table.game().position().is_over() && !table.scene().moment.is_counted_out {
        let scene = &mut table.front_mut().scene;
        (scene.moment.is_counted_out, scene.show) = (true, Some(Show::Count));
        return alarm.stir();
    }
    let (game, winner) = (table.game(), table.game().record.winner());
    let person_lost = game.person_and_level().is_some_and(|(person, _)| winner == Some(!person));
    let cheered = winner.filter(|_| !person_lost);
    if began.is_none() {
        effects.write_batch(cheered.map(|side| Effect(side, Flourish::Win)));
        sounds.write(Play::from(if cheered.is_some() { Sound::Win } else { Sound::End }));
    }
    let pause = if game.record.resigned().is_some() { 0.0 } else { 1.2 * pace.0.min(1.0) };
    let began = *began.get_or_insert(alarm.now());
    if alarm.has_passed(began, pause) {
        table.front_mut().scene.moment.result_due = false;
    }
}
