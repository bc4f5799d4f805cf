//! What the krar plays for the events of a game.

use super::krar::Note::{self, *};
use super::krar::pluck;
use super::percussion::{knock, rattle, rustle};
use super::track::Track;

/// The run and the closing chord of each capture of a chain. Each run ends one step higher.
pub const CAPTURES: [(&[Note], &[Note]); 5] = [
    (&[C5, G5], &[]),
    (&[C5, F5, A5], &[]),
    (&[D5, F5, A5, C6], &[A4]),
    (&[C5, F5, A5, C6, D6], &[F4, A4]),
    (&[C5, D5, G5, A5, C6, F6], &[F4, A4, C5]),
];

pub fn relay(track: &mut Track, note: Note) {
    rattle(track, 0.11, 0.5);
    pluck(track, 0.0, note, 1.0, 0.55);
}

pub fn count(track: &mut Track, note: Note) {
    pluck(track, 0.0, note, 1.0, 0.7);
}

/// A tremolo that swells, on two notes that want the tonic to follow.
pub fn last_seed(track: &mut Track) {
    for (stroke, note) in (0..8_u8).map(f32::from).zip([C5, G5].into_iter().cycle()) {
        pluck(track, stroke * 0.058, note, 0.45 + 0.08 * stroke, 0.2);
    }
}

/// A low chord, so that it is not taken for a capture's rising run.
pub fn weg(track: &mut Track) {
    rustle(track, 0.0, 0.25, 0.6);
    knock(track, 0.0, 0.6);
    run(track, 0.02, 0.018, &[F4, A4, C5], 1.0);
}

/// The capture with this index in [`CAPTURES`].
pub fn capture(track: &mut Track, index: usize) {
    let (notes, chord) = CAPTURES[index];
    let seconds = 0.7 + 0.2 * index as f32;
    rattle(track, 0.14, 0.45);
    let last_note_at = run(track, 0.0, 0.055, notes, seconds);
    for &note in chord {
        pluck(track, last_note_at + 0.012, note, 0.22, seconds);
    }
}

pub fn bonus(track: &mut Track) {
    run(track, 0.0, 0.09, &[A5, C6], 0.45);
}

pub fn weg_cleared(track: &mut Track) {
    rustle(track, 0.0, 0.2, 0.7);
    rustle(track, 0.09, 0.25, 0.5);
    knock(track, 0.13, 0.6);
    knock(track, 0.24, 0.4);
    pluck(track, 0.02, D5, 0.5, 0.3);
    pluck(track, 0.13, A4, 0.5, 0.45);
}

pub fn win(track: &mut Track) {
    run(track, 0.0, 0.1, &[C5, D5, F5, A5], 0.6);
    run(track, 0.5, 0.1, &[G5, A5, C6, D6], 0.6);
    run(track, 1.0, 0.028, &[F4, C5, F5, A5, C6, F6], 1.7);
}

/// It falls slowly, but ends on the major chord, so that it consoles.
pub fn loss(track: &mut Track) {
    run(track, 0.0, 0.26, &[A5, G5, D5], 0.9);
    run(track, 0.86, 0.05, &[A4, C5, F5], 1.5);
}

/// The same two notes up and down, and then both together.
pub fn draw(track: &mut Track) {
    run(track, 0.0, 0.16, &[C5, G5], 0.7);
    run(track, 0.42, 0.16, &[G5, C5], 0.7);
    run(track, 0.86, 0.03, &[C5, G5], 1.3);
}

/// Plucks notes `gap` seconds apart, and returns the time of the last, which is the loudest and
/// rings for `seconds`.
fn run(track: &mut Track, at: f32, gap: f32, notes: &[Note], seconds: f32) -> f32 {
    let last = notes.len() - 1;
    for (index, &note) in notes.iter().enumerate() {
        let (peak, seconds) = if index == last { (1.0, seconds) } else { (0.65, 0.6 * seconds) };
        pluck(track, at + gap * index as f32, note, peak, seconds);
    }
    at + gap * last as f32
}
