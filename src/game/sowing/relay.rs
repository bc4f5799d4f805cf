//! Builds a move up as it is sown: its trail, the count of its laps, its tolls, and the suspense
//! before its last seed. Each grows with the laps, so that only a rare move is loud.

use bevy::prelude::*;

use super::ending::is_welcome;
use super::schedule::{ChangeDue, Sowing};
use super::sounds::Sounds;
use super::timeline::{BoardChange, winner_by_last_move};
use crate::game::board::{Callout, Effect, EffectKind};
use crate::game::theme::{Words, say};
use crate::game::view::Presentation;
use crate::rules::{BySide, MoveSummary, Pit, Side, Step};
use crate::sound::Sound;

/// From this many laps on, the wait for the last seed has a sound.
const TENSE_LAPS: u8 = 4;
/// From this many laps on, a relay ends in sparks.
const RARE_LAPS: u8 = 5;

/// How far a hand has come in its move.
#[derive(Clone, Copy, Default)]
pub struct HandProgress {
    lap: u8,
    seeds_held: u8,
}

pub fn build_up(
    due: On<ChangeDue>,
    sowing: Res<Sowing>,
    words: Res<Words>,
    mut sounds: Sounds,
    mut effects: MessageWriter<Effect>,
    mut callouts: MessageWriter<Callout>,
    mut hands: Local<BySide<HandProgress>>,
    mut shown_move: Local<Option<MoveSummary>>,
) {
    let is_welcome_win = winner_by_last_move(sounds.views.front())
        .is_some_and(|side| is_welcome(sounds.views.session(), side));
    match due.change {
        // Every sowing begins with a wait, in which the hand reaches in.
        BoardChange::Wait => {
            *hands = default();
            *shown_move =
                if *sowing == Sowing::Move { sounds.views.game().last_move() } else { None };
        }
        BoardChange::Step(side, Step::Lift { pit, seeds }) => {
            let lap = hands[side].lap.saturating_add(1);
            hands[side] = HandProgress { lap, seeds_held: seeds };
            sounds.play(if lap == 1 { Sound::Lift } else { Sound::Relay(lap) });
            if lap > 1 && shown_move.is_some() {
                effects.write(Effect(side, EffectKind::Relay { pit, lap }));
            }
        }
        BoardChange::Suspense(side, pit) => {
            effects.write(Effect(side, EffectKind::Suspense { pit, seconds: due.seconds }));
            if hands[side].lap >= TENSE_LAPS || is_welcome_win {
                sounds.play(Sound::LastSeed);
            }
        }
        BoardChange::Step(side, Step::Drop(pit)) | BoardChange::SlowDrop(side, pit) => {
            let hand = &mut hands[side];
            hand.seeds_held = hand.seeds_held.saturating_sub(1);
            effects.write(Effect(side, EffectKind::Trail { to: pit, lap: hand.lap }));
            if let Some(owner) = shown_move.and_then(|summary| toll_owner(&summary, *hand, pit)) {
                effects.write(Effect(owner, EffectKind::Toll(pit)));
            }
        }
        // The first of these comes as the last seed lands.
        BoardChange::Step(side, Step::NewWeg(pit) | Step::Capture(pit) | Step::End { pit, .. }) => {
            let laps = std::mem::take(&mut hands[side].lap);
            if is_welcome_win && laps > 0 && shown_move.is_some() {
                effects.write(Effect(side, EffectKind::Win(pit)));
            } else if let Some(summary) = shown_move.filter(|_| laps >= RARE_LAPS) {
                effects.write(Effect(side, EffectKind::LongRelay { pit, laps }));
                if gains_ground(&summary) && is_welcome(sounds.views.session(), side) {
                    effects.write(Effect(side, EffectKind::Daisies { pit, size: laps }));
                }
                // On the title screen a callout would cover the title.
                let callout = relay_callout(&words, &summary, sounds.views.front().presentation);
                callouts.write_batch(callout.filter(|_| !sounds.views.shows_home()));
            }
        }
        _ => {}
    }
}

/// Whether a move scores more for its mover than for the opponent.
fn gains_ground(summary: &MoveSummary) -> bool {
    summary.lead() > summary.before.score().margin(summary.mover())
}

/// A long relay is called out with its gain. One that gains nothing on the opponent must be longer still.
fn relay_callout(
    words: &Words,
    summary: &MoveSummary,
    presentation: &Presentation,
) -> Option<Callout> {
    let MoveSummary { before, after, lap_count: laps, .. } = *summary;
    let mover = summary.mover();
    let tells_gain = gains_ground(summary) && !presentation.hides_gains;
    let seeds = if tells_gain { after.gain_since(&before) } else { 0 };
    let is_due = seeds > 0 || presentation.hides_gains || laps >= RARE_LAPS + 2;
    is_due.then(|| Callout::new(mover, say!(words, "callout-relay", laps, seeds)))
}

/// The side that scores the seed that has just been dropped in `pit`, if that is a weg. A last seed
/// that captures pays no toll.
fn toll_owner(summary: &MoveSummary, hand: HandProgress, pit: Pit) -> Option<Side> {
    let is_last = hand.lap == summary.lap_count && hand.seeds_held == 0;
    summary.before.weg(pit).filter(|_| !(is_last && summary.captures()))?;
    Some(summary.before.counts_for(pit))
}
