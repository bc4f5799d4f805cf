//! Shows and sounds how a move ends: a capture, a new or cleared weg, or a bonus move.
//!
//! `resolve_captures` plays a sound for each step as it is sown, and `show_outcome` one after a bonus
//! move or a skipped sowing.

use bevy::prelude::*;

use super::ending::is_welcome;
use super::schedule::{ChangeDue, MoveFinished, Sowing};
use super::sounds::Sounds;
use super::timeline::BoardChange;
use crate::ai::highlights::chain_ending_at;
use crate::game::board::{Callout, Effect, EffectKind, ShownBoardMut};
use crate::game::theme::{Words, say};
use crate::game::view::Place;
use crate::rules::{CAPTURE_SEEDS, Ending, Pit, Step};
use crate::session::Game;
use crate::sound::Sound;

/// The number of captures in a row that end with the last move.
fn chain_length(game: &Game) -> u8 {
    chain_ending_at(&game.record, game.ply() - 1).map_or(0, |chain| chain.size)
}

pub fn resolve_captures(
    due: On<ChangeDue>,
    sowing: Res<Sowing>,
    words: Res<Words>,
    mut board: ShownBoardMut,
    mut effects: MessageWriter<Effect>,
    mut callouts: MessageWriter<Callout>,
    mut sounds: Sounds,
) {
    if let BoardChange::Strike(side, by, at) = due.change {
        effects.write(Effect(side, EffectKind::Strike { by, at }));
    }
    let BoardChange::Step(side, step) = due.change else { return };
    let flight_seconds = (due.seconds * 0.75).max(0.25);
    // In the frame of a move's last step, its sowing has ended already.
    let is_of_move = matches!(*sowing, Sowing::Move | Sowing::JustLanded);
    // On the title screen a callout would cover the title.
    let is_watched_move = is_of_move && !sounds.views.shows_home();
    // Once the contest is won, the computer's gains are no news.
    let session = sounds.views.session();
    let is_called_out = is_watched_move && (is_welcome(session, side) || !session.is_contest_won());
    let mut show_capture = |sounds: &mut Sounds, pit: Pit, size: u8, seeds: u8| {
        effects.write(Effect(side, EffectKind::Capture { pit, size, seeds }));
        sounds.play(Sound::Capture(size));
    };
    match step {
        Step::NewWeg(pit) => {
            board.set_weg(pit, Some(side));
            effects.write(Effect(side, EffectKind::Weg(pit)));
            sounds.play(Sound::Weg);
            // Every game opens with a weg for each side, which is no news.
            let last_move = sounds.views.game().last_move();
            let is_opening = last_move.is_some_and(|it| it.before.setup().first_move[side]);
            if !is_called_out || is_opening {
                return;
            }
            callouts.write(Callout::small(side, say!(words, "callout-weg")));
            if is_welcome(sounds.views.session(), side) {
                effects.write(Effect(side, EffectKind::Daisies { pit, size: 3 }));
            }
        }
        Step::Capture(pit) => {
            let size = if is_of_move { chain_length(sounds.views.game()) } else { 1 };
            board.send(Place::Pit(pit), Place::Barn(side), CAPTURE_SEEDS, flight_seconds);
            // One of the two seeds was in the weg already, and so is no gain to the weg's own side.
            let game = sounds.views.game();
            let mut positions = (0..game.ply()).rev().map(|ply| game.record.position_at(ply));
            let is_own = positions
                .find(|it| it.weg(pit).is_some())
                .is_some_and(|it| it.counts_for(pit) == side);
            show_capture(&mut sounds, pit, size, CAPTURE_SEEDS - u8::from(is_own));
            if !is_watched_move {
                return;
            }
            if !is_own {
                effects.write(Effect(!side, EffectKind::Robbed(pit)));
            }
            if !is_called_out {
                return;
            }
            let text = say!(words, "callout-chain", captures = size);
            callouts.write(if size > 1 {
                Callout::new(side, text)
            } else {
                Callout::small(side, text)
            });
            if size > 1 && is_welcome(sounds.views.session(), side) {
                effects.write(Effect(side, EffectKind::Daisies { pit, size: 2 * size }));
            }
        }
        Step::ColumnCapture { pit, seeds, .. } => {
            board.send(Place::Pit(pit), Place::Barn(side), seeds, flight_seconds);
            let last_move = sounds.views.game().last_move().filter(|_| is_of_move);
            let barn = board.count(Place::Barn(side));
            let chain_seeds =
                last_move.map_or(seeds, |it| barn.saturating_sub(it.before.setup().barns[side]));
            // The highland game has no chains, so every four seeds count as one more capture.
            show_capture(&mut sounds, pit, chain_seeds.div_ceil(2 * CAPTURE_SEEDS), chain_seeds);
        }
        Step::WegCleared(pit) => {
            board.set_weg(pit, None);
            effects.write(Effect(side, EffectKind::WegCleared(pit)));
            sounds.play(Sound::WegCleared);
            if is_called_out {
                callouts.write(Callout::small(!side, say!(words, "callout-cleared")));
            }
        }
        // There is no catch-all arm, so that a new kind of step cannot go unshown.
        Step::Lift { .. } | Step::Drop(_) | Step::End { .. } | Step::Pass(_) => {}
    }
}

/// Shows a bonus move. A move whose sowing was skipped gets one sound, which tells its outcome:
/// if it earned a bonus move, that sound is the bonus and not the capture.
pub fn show_outcome(
    mut finished: MessageReader<MoveFinished>,
    mut effects: MessageWriter<Effect>,
    mut sounds: Sounds,
) {
    let Some(finished) = finished.read().last() else { return };
    let Some(summary) = sounds.views.game().last_move() else { return };
    if summary.moves_again() {
        // The rings invite a person to play on, so the computer gets none.
        effects.write(Effect(summary.mover(), EffectKind::Bonus(sounds.views.front().playable())));
        sounds.play(Sound::Bonus);
    } else if !finished.watched {
        sounds.play(match summary.ending {
            Some(Ending::NewWeg) => Sound::Weg,
            _ if summary.captures() => Sound::Capture(1),
            _ => Sound::Wood,
        });
    }
}
