//! One call at a time, made again after a pause that grows while it fails.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::frame::Alarm;
use crate::game::host::{Heard, Host, Wire};
use crate::live::Call;

const FIRST_PAUSE: f32 = 0.5;
const LONGEST_PAUSE: f32 = 8.0;

#[derive(SystemParam)]
pub struct Exchange<'w> {
    alarm: ResMut<'w, Alarm>,
    wire: MessageWriter<'w, Wire>,
    host: Res<'w, Host>,
}

#[derive(Default)]
pub struct Dial {
    state: State,
    /// When the last call was made or failed.
    since: Duration,
    /// In a row.
    pub failures: u8,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Due,
    Calling(u32),
    /// For so many seconds.
    Pausing(f32),
    Done,
}

impl Dial {
    /// Makes the call, if the time has come.
    pub fn call_if_due(&mut self, exchange: &mut Exchange, call: impl FnOnce() -> Call) -> bool {
        let is_due = match self.state {
            State::Due => true,
            State::Pausing(seconds) => exchange.alarm.has_passed(self.since, seconds),
            State::Calling(_) | State::Done => false,
        };
        if is_due {
            let id = (exchange.host.entropy)() as u32;
            exchange.wire.write(Wire::Call(id, call()));
            (self.state, self.since) = (State::Calling(id), exchange.alarm.now());
        }
        is_due
    }

    pub fn awaits(&self, heard: &Heard) -> bool {
        self.state == State::Calling(heard.id)
    }

    pub fn has_waited(&self, exchange: &mut Exchange, seconds: f32) -> bool {
        matches!(self.state, State::Calling(_)) && exchange.alarm.has_passed(self.since, seconds)
    }

    /// Abandons any call, so that its answer is not heard. The next is due at once.
    pub fn hang_up(&mut self, exchange: &mut Exchange) {
        if let State::Calling(id) = std::mem::take(&mut self.state) {
            exchange.wire.write(Wire::HangUp(id));
        }
    }

    /// The next call is due so many seconds after this one was made, or never.
    pub fn succeed(&mut self, next_after: Option<f32>) {
        (self.state, self.failures) = (next_after.map_or(State::Done, State::Pausing), 0);
    }

    /// The pause is partly by chance, so that a server that has come back is not met by everyone at once.
    pub fn fail(&mut self, exchange: &Exchange, least_pause: f32) {
        let pause = (FIRST_PAUSE * f32::from(self.failures).exp2()).min(LONGEST_PAUSE);
        let share = 0.5 + f32::from((exchange.host.entropy)() as u8) / 512.0;
        self.state = State::Pausing((pause * share).max(least_pause));
        (self.since, self.failures) = (exchange.alarm.now(), self.failures.saturating_add(1));
    }
}
