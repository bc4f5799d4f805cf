//! The krar, a lyre, as a Karplus-Strong string on a resonant body.

use std::collections::VecDeque;
use std::f32::consts::{PI, TAU};

use super::SAMPLE_RATE;
use super::filter::{Filter, radians_per_sample};
use super::track::{Track, fade, sample_count};

/// A note of the pentatonic mode tizita on F. Its value is its MIDI number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    C4 = 60,
    D4 = 62,
    F4 = 65,
    G4 = 67,
    A4 = 69,
    C5 = 72,
    D5 = 74,
    F5 = 77,
    G5 = 79,
    A5 = 81,
    C6 = 84,
    D6 = 86,
    F6 = 89,
}

/// The notes that a phone's speaker plays well and that are not shrill. The last is the tonic.
pub const SCALE: [Note; 9] = {
    use Note::*;
    [A4, C5, D5, F5, G5, A5, C6, D6, F6]
};

impl Note {
    pub fn hertz(self) -> f32 {
        440.0 * ((f32::from(self as u8) - 69.0) / 12.0).exp2()
    }
}

/// Harmonics above this frequency are weak, so high notes are rounder than low ones.
const BRIGHTNESS_HERTZ: f32 = 2700.0;
/// Keeps the harmonics from peaking together. With random phases, notes would be unequally loud.
const PHASE_SPREAD: f32 = 1.3;
/// The share of its amplitude that a note has left when it is faded out.
const FINAL_AMPLITUDE: f32 = 0.03;

/// Adds a note that rings for `seconds`.
pub fn pluck(track: &mut Track, at: f32, note: Note, peak: f32, seconds: f32) {
    let mut string = KrarString::plucked(track, note.hertz(), seconds);
    let mut body = [Filter::band_pass(560.0, 4.0), Filter::band_pass(1180.0, 5.0)];
    let next_sample = |_| {
        let sample = string.next_sample();
        sample + 0.5 * body.iter_mut().map(|resonance| resonance.process(sample)).sum::<f32>()
    };
    let mut wave: Vec<f32> = (0..sample_count(seconds)).map(next_sample).collect();
    fade(&mut wave, 0.002, seconds / 3.0);
    track.add(at, peak, wave);
}

/// A loop that takes one period: a delay line, a two-point average and an all-pass filter.
struct KrarString {
    delay_line: VecDeque<f32>,
    loop_gain: f32,
    all_pass_coefficient: f32,
    last_sample: f32,
    last_average: f32,
    last_all_pass: f32,
}

impl KrarString {
    fn plucked(track: &mut Track, hertz: f32, seconds: f32) -> KrarString {
        // The average delays by half a sample. The all-pass filter supplies the fraction that
        // whole samples cannot, without which high notes would be out of tune.
        let delay = SAMPLE_RATE as f32 / hertz - 0.5;
        let whole = (delay - 0.5).floor();
        let fraction = delay - whole;
        let half_step = radians_per_sample(hertz) / 2.0;
        // The average takes a little from the fundamental too.
        let loop_gain = FINAL_AMPLITUDE.powf(1.0 / (hertz * seconds)) / half_step.cos();
        let delay_line = first_period(track, hertz, whole as usize);
        let last = delay_line[delay_line.len() - 1];
        KrarString {
            delay_line,
            loop_gain: loop_gain.min(1.0),
            all_pass_coefficient: ((1.0 - fraction) * half_step).sin()
                / ((1.0 + fraction) * half_step).sin(),
            last_sample: last,
            last_average: last,
            last_all_pass: last,
        }
    }

    fn next_sample(&mut self) -> f32 {
        let sample = self.delay_line.pop_front().unwrap_or_default();
        let average = self.loop_gain * (sample + self.last_sample) / 2.0;
        let all_pass =
            self.all_pass_coefficient * (average - self.last_all_pass) + self.last_average;
        self.delay_line.push_back(all_pass);
        (self.last_sample, self.last_average, self.last_all_pass) = (sample, average, all_pass);
        sample
    }
}

/// The harmonics of a string that is plucked near one end, and never twice at the same point.
fn first_period(track: &mut Track, hertz: f32, length: usize) -> VecDeque<f32> {
    let pluck_point = track.random(0.13..0.19);
    let start = track.random(0.0..1.0);
    let mut period = VecDeque::from(vec![0.0; length]);
    for harmonic in (1..=14_u8).map(f32::from) {
        let roll_off = 1.0 + (harmonic * hertz / BRIGHTNESS_HERTZ).powi(3);
        let amplitude = (PI * harmonic * pluck_point).sin() / harmonic / roll_off;
        let phase = PHASE_SPREAD * harmonic * harmonic;
        for (index, sample) in period.iter_mut().enumerate() {
            *sample +=
                amplitude * (TAU * harmonic * (start + index as f32 / length as f32) + phase).sin();
        }
    }
    period
}
