//! Resolves what a last seed does: a new weg, a capture, a cleared weg, a bonus move.

use bevy::prelude::*;

use super::schedule::{Beat, Landed};
use super::timeline::Deed;
use crate::game::board::{Effect, Flourish, Stage};
use crate::game::table::{Place, Table};
use crate::game::theme::{Play, Sound};
use crate::rules::{CAPTURE_SEEDS, Ending, Step};

pub fn resolve_captures(
    beat: On<Beat>,
    mut stage: Stage,
    mut effects: MessageWriter<Effect>,
    mut sounds: MessageWriter<Play>,
) {
    let Deed::Step(side, step) = beat.0.deed else { return };
    match step {
        Step::NewWeg(pit) => {
            stage.set_weg(pit, Some(side));
            effects.write(Effect(side, Flourish::Weg(pit)));
            sounds.write(Sound::Weg.into());
        }
        Step::Capture(pit) => {
            let seconds = (beat.0.seconds * 1.3).max(0.4);
            stage.send(Place::Pit(pit), Place::Barn(side), CAPTURE_SEEDS, seconds);
            effects.write(Effect(side, Flourish::Capture(pit)));
            sounds.write(Sound::Capture.into());
        }
        Step::WegCleared(pit) => stage.set_weg(pit, None),
        // No catch-all, so that a new kind of step cannot go unshown.
        Step::Lift { .. } | Step::Drop(_) | Step::End { .. } | Step::Pass(_) => {}
    }
}

/// Marks a bonus move, and gives an unwatched move the one sound that tells its outcome.
pub fn mark_outcome(
    mut landed: MessageReader<Landed>,
    table: Res<Table>,
    mut effects: MessageWriter<Effect>,
    mut sounds: MessageWriter<Play>,
) {
    let Some(landed) = landed.read().last() else { return };
    let Some(report) = table.game().last_move() else { return };
    if report.moves_again() {
        effects.write(Effect(report.mover(), Flourish::Bonus));
        sounds.write(Sound::Bonus.into());
    } else if !landed.watched {
        sounds.write(Play::from(match report.ending {
            Some(Ending::NewWeg) => Sound::Weg,
            Some(ending) if ending.captures() => Sound::Capture,
            _ => Sound::Knock,
        }));
    }
}
