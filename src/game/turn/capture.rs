//! Resolves what a last seed does: a new weg, a capture, a cleared weg, a bonus move.

use bevy::prelude::*;

use super::schedule::{Beat, Landed};
use super::timeline::Deed;
use crate::game::board::{Effect, Place, Stage};
use crate::game::table::Table;
use crate::game::theme::sound::{Play, Sound};
use crate::rules::{CAPTURE_SEEDS, Ending, Step};

pub fn resolve_captures(
    mut beats: MessageReader<Beat>,
    mut stage: ResMut<Stage>,
    mut effects: MessageWriter<Effect>,
    mut sounds: MessageWriter<Play>,
) {
    for Beat(cue) in beats.read() {
        match cue.deed {
            Deed::Step(side, Step::NewWeg(pit)) => {
                stage.wegs[pit.index()] = Some(side);
                effects.write(Effect::Weg(pit, side));
                sounds.write(Sound::Weg.into());
            }
            Deed::Step(side, Step::Capture(pit)) => {
                stage.send(
                    Place::Pit(pit),
                    Place::Barn(side),
                    CAPTURE_SEEDS,
                    (cue.seconds * 1.3).max(0.4),
                );
                effects.write(Effect::Capture(pit, side));
                sounds.write(Sound::Capture.into());
            }
            Deed::Step(_, Step::WegCleared(pit)) => stage.wegs[pit.index()] = None,
            _ => {}
        }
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
    let Some(report) = table.game.last_move() else { return };
    if report.moves_again() {
        effects.write(Effect::Bonus(report.mover()));
        sounds.write(Sound::Bonus.into());
    } else if !landed.watched {
        sounds.write(Play::from(match report.ending {
            Some(Ending::NewWeg) => Sound::Weg,
            Some(ending) if ending.captures() => Sound::Capture,
            _ => Sound::Knock,
        }));
    }
}
