//! Resolves what a last seed does: a new weg, a capture, a cleared weg, a bonus move.

use bevy::prelude::*;

use super::patter::Sounds;
use super::schedule::{Beat, Landed};
use super::timeline::Deed;
use crate::game::board::{Effect, Flourish, Stage};
use crate::game::table::{Game, Place};
use crate::game::theme::{Play, Sound};
use crate::rules::{CAPTURE_SEEDS, Ending, Step};

/// How many captures in a row the last move's is the end of.
fn chain(game: &Game) -> u8 {
    let captures = game.last_turn().into_iter().rev().map(|report| report.ending);
    captures.take_while(|ending| ending.is_some_and(Ending::captures)).count() as u8
}

/// Each link of a chain sounds a step higher in the scale.
fn in_chain(sound: Sound, link: u8) -> Play {
    let steps = [1.0, 9.0 / 8.0, 4.0 / 3.0, 3.0 / 2.0, 2.0];
    Play { sound, pitch: steps[usize::from(link).clamp(1, steps.len()) - 1] }
}

pub fn resolve_captures(
    beat: On<Beat>,
    mut stage: Stage,
    mut effects: MessageWriter<Effect>,
    mut sounds: Sounds,
) {
    let Deed::Step(side, step) = beat.0.deed else { return };
    match step {
        Step::NewWeg(pit) => {
            stage.set_weg(pit, Some(side));
            effects.write(Effect(side, Flourish::Weg(pit)));
            sounds.play(Sound::Weg);
        }
        Step::Capture(pit) => {
            let link = chain(sounds.table.game());
            stage.send(
                Place::Pit(pit),
                Place::Barn(side),
                CAPTURE_SEEDS,
                (beat.0.seconds * 0.75).max(0.25),
            );
            effects.write(Effect(side, Flourish::Capture(pit, link)));
            sounds.play(in_chain(Sound::Capture, link));
        }
        Step::WegCleared(pit) => {
            stage.set_weg(pit, None);
            effects.write(Effect(side, Flourish::Emptied(pit)));
            sounds.play(Sound::Emptied);
        }
        // No catch-all, so that a new kind of step cannot go unshown.
        Step::Lift { .. } | Step::Drop(_) | Step::End { .. } | Step::Pass(_) => {}
    }
}

/// Marks a bonus move, and gives an unwatched move the one sound that tells its outcome.
pub fn mark_outcome(
    mut landed: MessageReader<Landed>,
    mut effects: MessageWriter<Effect>,
    mut sounds: Sounds,
) {
    let Some(landed) = landed.read().last() else { return };
    let Some(report) = sounds.table.game().last_move() else { return };
    if report.moves_again() {
        effects.write(Effect(report.mover(), Flourish::Bonus));
        sounds.play(in_chain(Sound::Bonus, chain(sounds.table.game())));
    } else if !landed.watched {
        sounds.play(match report.ending {
            Some(Ending::NewWeg) => Sound::Weg,
            Some(ending) if ending.captures() => Sound::Capture,
            _ => Sound::Knock,
        });
    }
}
