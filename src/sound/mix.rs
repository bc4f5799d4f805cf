//! Renders and measures what the platforms play, for tests.

use std::collections::HashMap;
use std::path::Path;

use ebur128::{Channel, EbuR128, Mode};
use hound::{SampleFormat, WavSpec, WavWriter};

use super::track::sample_count;
use super::{Cue, CuePicker, SAMPLE_RATE, Sound};

/// What the platforms play at full volume for these sounds, each with its time in seconds.
pub fn mix(sounds: &[(f32, Sound)]) -> Vec<f32> {
    let mut sounds = sounds.to_vec();
    sounds.sort_by(|(a, _), (b, _)| a.total_cmp(b));
    let mut picker = CuePicker::default();
    let mut clips = HashMap::new();
    let mut output = Vec::new();
    for (seconds, sound) in sounds {
        let Cue { clip, rate, gain } = picker.pick(sound, seconds);
        let samples = resample(clips.entry(clip.index()).or_insert_with(|| clip.samples()), rate);
        let start = sample_count(seconds);
        output.resize(output.len().max(start + samples.len()), 0.0);
        for (sum, sample) in output[start..].iter_mut().zip(samples) {
            *sum += gain * sample;
        }
    }
    output
}

/// Plays the samples at `rate` times their speed, with linear interpolation.
fn resample(samples: &[f32], rate: f32) -> Vec<f32> {
    let sample_at = |index: u32| {
        let position = f64::from(index) * f64::from(rate);
        let &[before, after] = samples.get(position as usize..)?.first_chunk()?;
        Some(before + (after - before) * position.fract() as f32)
    };
    (0..).map_while(sample_at).collect()
}

/// Measures by EBU R 128.
#[derive(Clone, Copy, Debug)]
pub struct Loudness {
    /// The integrated loudness.
    pub lufs: f64,
    pub true_peak_db: f64,
}

/// Measures mono samples as the platforms play them, on both channels of a stereo output.
pub fn loudness(samples: &[f32]) -> Loudness {
    let mut meter = EbuR128::new(1, SAMPLE_RATE, Mode::I | Mode::TRUE_PEAK).unwrap();
    meter.set_channel(0, Channel::DualMono).unwrap();
    meter.add_frames_f32(samples).unwrap();
    Loudness {
        lufs: meter.loudness_global().unwrap(),
        true_peak_db: 20.0 * meter.true_peak(0).unwrap().log10(),
    }
}

pub fn write_wav(path: &Path, samples: &[f32]) {
    let spec = WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    let mut writer = WavWriter::create(path, spec).unwrap();
    for sample in samples {
        writer.write_sample((sample * f32::from(i16::MAX)) as i16).unwrap();
    }
    writer.finalize().unwrap();
}
