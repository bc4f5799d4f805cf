//! Moves the hand, lifts seeds into it and drops them, on each beat.

use bevy::prelude::*;

use super::schedule::Beat;
use super::timeline::Deed;
use crate::game::board::{Effect, Flourish, Hand, Owner, Stage};
use crate::game::table::Place;
use crate::game::theme::{Play, Sound};
use crate::rules::{Side, Step};

/// The frame's last sound of sowing. Only that is heard, so that a slow frame ends in no burst.
#[derive(Resource, Default)]
pub struct Patter(Option<Play>);

pub fn lift_and_drop(
    beat: On<Beat>,
    (mut stage, mut patter): (Stage, ResMut<Patter>),
    mut hands: Query<(&mut Hand, &Owner)>,
    mut effects: MessageWriter<Effect>,
    mut beat_length: Local<f32>,
) {
    let Beat(cue) = *beat;
    // The first of two racing hands has no length of its own, and keeps the last one's.
    if cue.seconds > 0.0 {
        *beat_length = cue.seconds;
    }
    let seconds = beat_length.clamp(0.06, 0.34);
    let mut move_hand = |side, to| {
        let own = hands.iter_mut().filter(|(_, owner)| owner.0 == side);
        own.for_each(|(mut hand, _)| hand.move_to(to, seconds));
    };
    match cue.deed {
        Deed::Arrange(setup) => {
            stage.arrange(&setup, cue.seconds * 0.75);
            Side::BOTH.into_iter().for_each(|side| move_hand(side, None));
        }
        Deed::Reach(side, pit) => move_hand(side, Some(pit)),
        Deed::Step(side, Step::Lift { pit, seeds }) => {
            stage.send(Place::Pit(pit), Place::Hand(side), seeds, seconds * 1.2);
            effects.write(Effect(side, Flourish::Lift(pit)));
            patter.0 = Some(Sound::Lift.into());
        }
        Deed::Step(side, Step::Drop(pit)) => {
            let among = stage.count(Place::Pit(pit));
            move_hand(side, Some(pit));
            stage.send(Place::Hand(side), Place::Pit(pit), 1, (seconds * 1.9).min(0.4));
            // Each pit has its own note, which rises as it fills.
            let note = 0.88 + 0.02 * (pit.index() * 7 % 9) as f32;
            let sound = if among == 0 { Sound::Knock } else { Sound::Clack };
            patter.0 = Some(Play { sound, pitch: note + 0.025 * f32::from(among.min(10)) });
        }
        Deed::Step(..) => {}
    }
}

pub fn sound_patter(mut patter: ResMut<Patter>, mut sounds: MessageWriter<Play>) {
    sounds.write_batch(patter.0.take());
}
