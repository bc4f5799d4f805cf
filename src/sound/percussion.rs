//! Seeds on wood, on seeds and in straw.

use std::f32::consts::TAU;

use super::filter::{FLAT, Filter};
use super::krar::Note;
use super::track::{Track, fade, sample_count, seconds_at};

/// A damped resonance.
struct Mode {
    hertz: f32,
    /// The time in which the amplitude falls by a factor of e.
    decay: f32,
    amplitude: f32,
}

/// Wood's overtones are no multiples of its lowest note, and the high ones die first.
const BOARD: [Mode; 5] = [
    Mode { hertz: 590.0, decay: 0.020, amplitude: 1.0 },
    Mode { hertz: 940.0, decay: 0.015, amplitude: 0.7 },
    Mode { hertz: 1430.0, decay: 0.010, amplitude: 0.5 },
    Mode { hertz: 2180.0, decay: 0.006, amplitude: 0.35 },
    Mode { hertz: 3250.0, decay: 0.003, amplitude: 0.25 },
];

const SEED: [Mode; 3] = [
    Mode { hertz: 1350.0, decay: 0.008, amplitude: 1.0 },
    Mode { hertz: 2050.0, decay: 0.005, amplitude: 0.7 },
    Mode { hertz: 3100.0, decay: 0.003, amplitude: 0.3 },
];

/// A seed falls on the board and bounces once.
pub fn wood(track: &mut Track) {
    strike(track, 0.0, &BOARD, 1.0);
    let bounce = track.random(0.035..0.055);
    strike(track, bounce, &BOARD[1..], 0.15);
    track.saturate();
}

/// A seed falls on others, which knock against the board and each other.
pub fn seeds(track: &mut Track) {
    strike(track, 0.0, &SEED, 1.0);
    strike(track, 0.003, &BOARD, 0.7);
    let mut at = 0.0;
    for peak in [0.4, 0.2, 0.08] {
        at += track.random(0.012..0.024);
        strike(track, at, &SEED, peak);
    }
    track.saturate();
}

/// A seed falls in a basket. The tone says that it scores.
pub fn straw(track: &mut Track, note: Note) {
    rustle(track, 0.0, 0.13, 1.0);
    let mut tone = ring(&[Mode { hertz: note.hertz(), decay: 0.05, amplitude: 1.0 }]);
    fade(&mut tone, 0.006, 0.0);
    track.add(0.0, 0.55, tone);
}

/// A handful is picked up.
pub fn lift(track: &mut Track) {
    rattle(track, 0.2, 1.0);
    track.saturate();
}

/// Seeds run together in a palm.
pub fn rattle(track: &mut Track, seconds: f32, peak: f32) {
    let resonances = [Filter::band_pass(1150.0, 11.0), Filter::band_pass(2000.0, 13.0)];
    let wave = collisions(track, seconds, 100.0, resonances);
    track.add(0.0, peak, wave);
}

/// Dry straw bends. Its collisions are many and barely ring.
pub fn rustle(track: &mut Track, at: f32, seconds: f32, peak: f32) {
    let resonances = [Filter::band_pass(850.0, 2.5), Filter::band_pass(1700.0, 3.0)];
    let wave = collisions(track, seconds, 1800.0, resonances);
    track.add(at, peak, wave);
}

/// Something light knocks on the board.
pub fn knock(track: &mut Track, at: f32, peak: f32) {
    strike(track, at, &BOARD, peak);
}

/// Adds an impact. No two are at the same spot, so each sounds the modes a little differently.
fn strike(track: &mut Track, at: f32, modes: &[Mode], peak: f32) {
    let vary = |mode: &Mode| Mode {
        hertz: mode.hertz * track.random(0.92..1.08),
        decay: mode.decay,
        amplitude: mode.amplitude * track.random(0.75..1.25),
    };
    let wave = ring(&modes.iter().map(vary).collect::<Vec<_>>());
    track.add(at, peak, wave);
}

/// The response of the modes to an impulse.
fn ring(modes: &[Mode]) -> Vec<f32> {
    let seconds = 6.0 * modes.iter().map(|mode| mode.decay).fold(0.0, f32::max);
    let sample_at = |time: f32| {
        let wave = |mode: &Mode| (TAU * mode.hertz * time).sin() * (-time / mode.decay).exp();
        modes.iter().map(|mode| mode.amplitude * wave(mode)).sum()
    };
    let mut wave: Vec<f32> = (0..sample_count(seconds)).map(seconds_at).map(sample_at).collect();
    fade(&mut wave, 0.0005, seconds / 4.0);
    wave
}

/// Impulses at random times and of fading energy, through resonances.
fn collisions(
    track: &mut Track,
    seconds: f32,
    per_second: f32,
    mut resonances: [Filter; 2],
) -> Vec<f32> {
    let mut wave = vec![0.0; sample_count(seconds)];
    let mut time = 0.001;
    while let Some(impulse) = wave.get_mut(sample_count(time)) {
        let energy = (1.0 - time / seconds).powi(2);
        *impulse = energy * track.random(0.4..1.0).copysign(track.random(-1.0..1.0));
        time += track.random(0.2..1.8) / per_second;
    }
    let mut low_pass = Filter::low_pass(2400.0, FLAT);
    for sample in &mut wave {
        let impulse = low_pass.process(*sample);
        *sample = resonances.iter_mut().map(|resonance| resonance.process(impulse)).sum();
    }
    fade(&mut wave, 0.004, 0.005);
    wave
}
