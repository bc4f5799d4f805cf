//! Keeps one press too many from doing harm.
//!
//! A press that is made where the last one was, with no new aim between them, may be meant for what
//! was there before. For a moment it counts only on that same control, if that is one to repeat.
//! A button that appears unasked takes no press for a moment either, unless it is aimed at.

use std::time::Duration;

use bevy::prelude::*;

use super::element::Control;
use super::{Action, Outline};
use crate::game::frame::Alarm;

/// The usual limit of a double click.
const MOMENT: Duration = Duration::from_millis(500);
/// How far apart, in logical pixels, the two taps of a double tap may land.
const NEAR: f32 = 24.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Point(Vec2),
    Focus,
}

/// A control as the player knows it. A spot's label changes with what lies on it.
#[derive(Clone, PartialEq)]
struct Face(Entity, Option<String>);

impl Face {
    fn of((entity, control): (Entity, &Control)) -> Face {
        Face(entity, (!control.is_spot()).then(|| control.name.clone()))
    }
}

struct Press {
    place: Place,
    at: Duration,
    repeatable: Option<Face>,
}

#[derive(Resource, Default)]
pub struct Guard {
    now: Duration,
    /// When the press in hand was made, if the platform tells. A slow device hands it over late.
    stamp: Option<Duration>,
    /// When each control came within reach.
    arrivals: Vec<(Face, Duration)>,
    /// When controls last appeared that nobody had asked for, unless an aim has been taken since.
    surprise: Option<Duration>,
    last: Option<Press>,
}

pub fn note_arrivals(
    (outline, alarm): (Res<Outline>, Res<Alarm>),
    mut actions: MessageReader<Action>,
    mut guard: ResMut<Guard>,
) {
    guard.now = alarm.now();
    let was_asked_for = actions.read().count() > 0 || guard.arrivals.is_empty();
    if outline.is_changed() {
        let is_new = |control| guard.arrival(&Face::of(control)).is_none();
        if !was_asked_for && outline.controls().any(is_new) {
            guard.surprise = Some(guard.now);
        }
        let dated = |face: Face| (face.clone(), guard.arrival(&face).unwrap_or(guard.now));
        guard.arrivals = outline.controls().map(Face::of).map(dated).collect();
    }
}

impl Guard {
    fn arrival(&self, face: &Face) -> Option<Duration> {
        self.arrivals.iter().find(|(known, _)| known == face).map(|&(_, at)| at)
    }

    pub fn stamp(&mut self, millis: u64) {
        self.stamp = Some(Duration::from_millis(millis));
    }

    /// When the input in hand was made.
    pub fn made(&self) -> Duration {
        self.stamp.unwrap_or(self.now)
    }

    /// The last press only asked a question, and the next may follow it at once.
    pub fn expect_another(&mut self) {
        self.last = None;
    }

    /// The mouse or the focus was moved here on purpose.
    pub fn aim(&mut self, place: Place) {
        self.surprise = None;
        self.forget_press_unless_at(place);
    }

    fn forget_press_unless_at(&mut self, place: Place) {
        self.last.take_if(|last| match (last.place, place) {
            (Place::Point(before), Place::Point(now)) => before.distance(now) > NEAR,
            (before, _) => before == place,
        });
    }

    /// Whether a press counts. One with no `target` only skips an animation.
    pub fn admits(&mut self, place: Place, target: Option<(Entity, &Control)>) -> bool {
        if let Place::Point(_) = place {
            self.forget_press_unless_at(place);
        }
        let (now, face) = (self.now, target.map(Face::of));
        let made = self.made();
        let arrival = face.as_ref().and_then(|face| self.arrival(face)).unwrap_or_default();
        let is_same_way =
            |last: &&mut Press| (last.place == Place::Focus) == (place == Place::Focus);
        if let Some(last) = self.last.as_mut().filter(is_same_way)
            && (face.is_none() || last.repeatable != face)
            && (made < last.at + MOMENT || now < arrival + MOMENT)
        {
            // A key that is drummed on stays unheard until it rests.
            if place == Place::Focus {
                last.at = made;
            }
            return false;
        }
        let is_button = target.is_some_and(|(_, control)| !control.is_spot());
        let is_sudden = is_button && self.surprise == Some(arrival) && now < arrival + MOMENT;
        let repeats = target.is_some_and(|(_, control)| control.repeats) && !is_sudden;
        self.last = Some(Press { place, at: made, repeatable: face.filter(|_| repeats) });
        !is_sudden
    }
}
