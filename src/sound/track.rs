//! The samples of a clip while it is being synthesised.

use std::f32::consts::PI;
use std::ops::Range;

use rand::{RngExt, SeedableRng};

use super::filter::{FLAT, Filter};
use super::{Random, SAMPLE_RATE};

pub fn sample_count(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32).round() as usize
}

pub fn seconds_at(index: usize) -> f32 {
    index as f32 / SAMPLE_RATE as f32
}

pub fn peak_of(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

/// Scales the samples so that the largest has this amplitude.
pub fn normalise(samples: &mut [f32], peak: f32) {
    let gain = peak / peak_of(samples);
    samples.iter_mut().for_each(|sample| *sample *= gain);
}

/// Fades the first `attack` seconds in and the last `release` seconds out, so that neither clicks.
pub fn fade(samples: &mut [f32], attack: f32, release: f32) {
    let ramp = |seconds| {
        let length = sample_count(seconds);
        (0..length).map(move |index| 0.5 - 0.5 * (PI * index as f32 / length as f32).cos())
    };
    samples.iter_mut().zip(ramp(attack)).for_each(|(sample, gain)| *sample *= gain);
    samples.iter_mut().rev().zip(ramp(release)).for_each(|(sample, gain)| *sample *= gain);
}

/// Silence to which sounds are added, and the random numbers that make one variant of them.
pub struct Track {
    samples: Vec<f32>,
    random: Random,
}

impl Track {
    pub fn new(seed: u64) -> Track {
        Track { samples: Vec::new(), random: Random::seed_from_u64(seed) }
    }

    pub fn random(&mut self, range: Range<f32>) -> f32 {
        self.random.random_range(range)
    }

    /// Adds `wave` from the time `at`, scaled to the amplitude `peak`.
    pub fn add(&mut self, at: f32, peak: f32, mut wave: Vec<f32>) {
        normalise(&mut wave, peak);
        let start = sample_count(at);
        self.samples.resize(self.samples.len().max(start + wave.len()), 0.0);
        for (sum, sample) in self.samples[start..].iter_mut().zip(wave) {
            *sum += sample;
        }
    }

    /// Rounds off the peaks. An impact is so brief that it would otherwise clip before it was loud.
    pub fn saturate(&mut self) {
        normalise(&mut self.samples, 1.8);
        self.samples.iter_mut().for_each(|sample| *sample = sample.tanh());
    }

    /// Returns the samples, scaled to the amplitude `peak`.
    pub fn finish(self, peak: f32) -> Vec<f32> {
        // A phone's speaker cannot play the lows, and it makes the highs harsh.
        let mut high_pass = Filter::high_pass(260.0, FLAT);
        let mut low_pass = Filter::low_pass(5000.0, FLAT);
        let mut samples = self.samples;
        for sample in &mut samples {
            *sample = low_pass.process(high_pass.process(*sample));
        }
        fade(&mut samples, 0.0005, 0.005);
        normalise(&mut samples, peak);
        samples
    }
}
