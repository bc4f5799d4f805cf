//! The end of a game: a flourish, and then the result.

use std::time::Duration;

use bevy::prelude::*;

use super::schedule::Sowing;
use crate::game::board::{Effect, Pace};
use crate::game::redraw::Alarm;
use crate::game::screens::{Menu, Menus};
use crate::game::table::{Mode, Table};
use crate::game::theme::sound::{Play, Sound};

pub fn announce_result(
    (mut table, mut menus, mut alarm): (ResMut<Table>, ResMut<Menus>, ResMut<Alarm>),
    (sowing, pace): (Res<Sowing>, Res<Pace>),
    mut effects: MessageWriter<Effect>,
    mut sounds: MessageWriter<Play>,
    mut began: Local<Option<Duration>>,
) {
    if !table.moment.result_due || sowing.is_active() {
        *began = None;
        return;
    }
    let winner = table.game.record.winner();
    let person_lost =
        table.game.person_and_level().is_some_and(|(person, _)| winner == Some(!person));
    let cheered = winner.filter(|_| !person_lost);
    if began.is_none() {
        effects.write_batch(cheered.map(Effect::Win));
        sounds.write(Play::from(if cheered.is_some() { Sound::Win } else { Sound::End }));
    }
    let pause =
        if table.game.record.resigned().is_some() { 0.0 } else { 0.4 + 1.4 * pace.0.min(1.0) };
    let began = *began.get_or_insert(alarm.now());
    if alarm.has_passed(began, pause) {
        table.moment.result_due = false;
        if matches!(table.mode, Mode::Play) && menus.top().is_none() {
            menus.open(Menu::Result);
        }
    }
}
