//! Moves the hand, lifts seeds into it and drops them, on each beat.

use bevy::prelude::*;

use super::schedule::Beat;
use super::timeline::Deed;
use crate::game::board::{Effect, Hand, Place, Stage};
use crate::game::theme::sound::{Play, Sound};
use crate::rules::{Side, Step};

pub fn lift_and_drop(
    mut beats: MessageReader<Beat>,
    mut stage: ResMut<Stage>,
    mut hands: Query<&mut Hand>,
    mut effects: MessageWriter<Effect>,
    mut sounds: MessageWriter<Play>,
    mut beat_length: Local<f32>,
) {
    let mut sound = None;
    for Beat(cue) in beats.read() {
        // The first of two racing hands has no length of its own, and keeps the last one's.
        if cue.seconds > 0.0 {
            *beat_length = cue.seconds;
        }
        let seconds = beat_length.clamp(0.06, 0.34);
        let mut move_hand = |side, to| {
            hands
                .iter_mut()
                .filter(|hand| hand.side == side)
                .for_each(|mut hand| hand.move_to(to, seconds));
        };
        match cue.deed {
            Deed::Arrange(setup) => {
                stage.arrange(&setup, cue.seconds * 0.75);
                Side::BOTH.into_iter().for_each(|side| move_hand(side, None));
            }
            Deed::Reach(side, pit) => move_hand(side, Some(pit)),
            Deed::Step(side, Step::Lift { pit, seeds }) => {
                stage.send(Place::Pit(pit), Place::Hand(side), seeds, seconds * 1.2);
                effects.write(Effect::Lift(pit));
                sound = Some(Play::from(Sound::Lift));
            }
            Deed::Step(side, Step::Drop(pit)) => {
                let among = stage.count(Place::Pit(pit));
                move_hand(side, Some(pit));
                stage.send(Place::Hand(side), Place::Pit(pit), 1, (seconds * 1.9).min(0.4));
                // Each pit has its own note, which rises as it fills.
                let pitch =
                    0.88 + 0.02 * (pit.index() * 7 % 9) as f32 + 0.025 * f32::from(among.min(10));
                sound = Some(Play {
                    sound: if among == 0 { Sound::Knock } else { Sound::Clack },
                    pitch,
                });
            }
            Deed::Step(..) => {}
        }
    }
    // One a frame, so that a slow frame does not end in a burst.
    sounds.write_batch(sound);
}
