//! A short piece for the krar, in six-eight time.

use super::krar::Note::{self, *};
use super::krar::pluck;
use super::track::Track;

const EIGHTH_SECONDS: f32 = 0.27;
/// Each eighth of the last two bars is this much longer than the one before.
const RITARDANDO: f32 = 1.025;

/// What is plucked on each eighth of a bar.
type Bar = [Option<Note>; 6];

/// An ostinato, on the first, third and fourth eighths of its bar.
const fn ostinato(first: Note, second: Note, third: Note) -> Bar {
    [Some(first), None, Some(second), Some(third), None, None]
}

const ON_F: Bar = ostinato(F4, C5, A4);
const ON_D: Bar = ostinato(D4, A4, F4);
const ON_C: Bar = ostinato(C4, G4, C5);

/// The accompaniment and the melody of each bar.
#[rustfmt::skip]
const BARS: [(Bar, Bar); 13] = [
    (ON_F, [None,     None,     None,     None,     None,     Some(D5)]),
    // The call rises, and stops short of the tonic.
    (ON_F, [Some(F5), None,     Some(G5), Some(A5), None,     None    ]),
    (ON_D, [Some(G5), Some(A5), Some(G5), Some(F5), None,     Some(D5)]),
    (ON_C, [Some(G5), None,     None,     None,     None,     Some(A5)]),
    // The answer falls to it.
    (ON_D, [Some(G5), None,     Some(F5), Some(D5), Some(C5), Some(D5)]),
    (ON_F, [Some(F5), None,     None,     None,     None,     Some(D5)]),
    // The second call begins like the first, and goes higher.
    (ON_F, [Some(F5), None,     Some(G5), Some(A5), None,     Some(C6)]),
    (ON_D, [Some(D6), None,     Some(C6), Some(A5), Some(C6), Some(A5)]),
    (ON_C, [Some(G5), None,     None,     None,     None,     Some(A5)]),
    // Its answer is longer, and leads to the final chord.
    (ON_F, [Some(C6), None,     Some(A5), Some(G5), Some(A5), Some(G5)]),
    (ON_D, [Some(F5), None,     Some(D5), None,     None,     Some(A5)]),
    (ON_D, [Some(G5), None,     Some(F5), Some(D5), None,     Some(C5)]),
    (ON_C, [Some(D5), None,     Some(F5), Some(G5), None,     None    ]),
];

const FINAL_CHORD: [Note; 4] = [F4, A4, C5, F5];

/// How hard each eighth of a bar is plucked.
const ACCENTS: [f32; 6] = [1.0, 0.65, 0.75, 0.9, 0.65, 0.75];

pub fn piece(track: &mut Track) {
    let mut at = 0.0;
    let mut eighth_seconds = EIGHTH_SECONDS;
    for (bar, (accompaniment, melody)) in BARS.into_iter().enumerate() {
        for (eighth, accent) in ACCENTS.into_iter().enumerate() {
            if let Some(note) = accompaniment[eighth] {
                pluck_by_hand(track, at, note, 0.45 * accent, 1.8);
            }
            if let Some(note) = melody[eighth] {
                // A note rings on when no other follows at once.
                let is_followed = melody.get(eighth + 1).is_none_or(Option::is_some);
                pluck_by_hand(track, at + 0.012, note, accent, if is_followed { 1.0 } else { 1.9 });
            }
            if bar >= BARS.len() - 2 {
                eighth_seconds *= RITARDANDO;
            }
            at += eighth_seconds;
        }
    }
    for (note, peak) in FINAL_CHORD.into_iter().zip([0.45, 0.4, 0.45, 0.8]) {
        pluck(track, at, note, peak, 3.2);
        at += 0.06;
    }
}

/// Plucks slightly unevenly, as a player does.
fn pluck_by_hand(track: &mut Track, at: f32, note: Note, peak: f32, seconds: f32) {
    let (lateness, force) = (track.random(0.0..0.012), track.random(0.9..1.1));
    pluck(track, at + lateness, note, peak * force, seconds);
}
