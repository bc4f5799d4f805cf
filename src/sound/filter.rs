//! Second-order filters.

use std::f32::consts::{FRAC_1_SQRT_2, TAU};

use super::SAMPLE_RATE;

/// The `q` at which a low-pass or high-pass filter has no resonance.
pub const FLAT: f32 = FRAC_1_SQRT_2;

/// The phase by which a wave of this frequency advances in one sample.
pub fn radians_per_sample(hertz: f32) -> f32 {
    TAU * hertz / SAMPLE_RATE as f32
}

/// A biquad filter.
pub struct Filter {
    feedforward: [f32; 3],
    feedback: [f32; 2],
    state: [f32; 2],
}

impl Filter {
    pub fn low_pass(hertz: f32, q: f32) -> Filter {
        Filter::new(hertz, q, |cos, _| [0.5, 1.0, 0.5].map(|it| it * (1.0 - cos)))
    }

    pub fn high_pass(hertz: f32, q: f32) -> Filter {
        Filter::new(hertz, q, |cos, _| [0.5, -1.0, 0.5].map(|it| it * (1.0 + cos)))
    }

    /// A resonance, which is narrower and rings longer with a higher `q`.
    pub fn band_pass(hertz: f32, q: f32) -> Filter {
        Filter::new(hertz, q, |_, alpha| [alpha, 0.0, -alpha])
    }

    fn new(hertz: f32, q: f32, feedforward: impl Fn(f32, f32) -> [f32; 3]) -> Filter {
        let (sin, cos) = radians_per_sample(hertz).sin_cos();
        let alpha = sin / (2.0 * q);
        Filter {
            feedforward: feedforward(cos, alpha).map(|it| it / (1.0 + alpha)),
            feedback: [-2.0 * cos, 1.0 - alpha].map(|it| it / (1.0 + alpha)),
            state: [0.0; 2],
        }
    }

    /// Takes the next sample, and returns it filtered.
    pub fn process(&mut self, input: f32) -> f32 {
        let output = self.feedforward[0] * input + self.state[0];
        self.state = [
            self.feedforward[1] * input - self.feedback[0] * output + self.state[1],
            self.feedforward[2] * input - self.feedback[1] * output,
        ];
        output
    }
}
