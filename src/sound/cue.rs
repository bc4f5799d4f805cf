//! Chooses the clip, the rate and the gain for each sound.

use rand::{RngExt, SeedableRng};

use super::clip::{Clip, Kind};
use super::krar::SCALE;
use super::{Random, Sound};

/// The most that all sounding clips may add up to, which is 1.4 dB under full scale.
const CEILING: f32 = 0.85;
/// Sowing gets quieter when more than this many sounds have begun within [`CROWD_SECONDS`].
const CALM_COUNT: usize = 5;
const CROWD_SECONDS: f32 = 0.5;
/// No effect is longer than this.
pub const LONGEST_SECONDS: f32 = 3.0;
/// The number of notes in each rising run of a relay.
const RUN_LENGTH: usize = 5;

/// What a platform is to play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub clip: Clip,
    /// The speed of playback, which moves the pitch with it.
    pub rate: f32,
    /// At most 1. The platform multiplies it by the player's volume.
    pub gain: f32,
}

/// Remembers what was played, to vary the sounds and to keep their sum from clipping.
pub struct CuePicker {
    random: Random,
    last_variants: [usize; Kind::ALL.len()],
    /// The cues that may still be sounding, each with the time at which it began.
    sounding: Vec<(f32, Cue)>,
}

impl Default for CuePicker {
    fn default() -> CuePicker {
        CuePicker {
            random: Random::seed_from_u64(54),
            last_variants: [0; Kind::ALL.len()],
            sounding: Vec::new(),
        }
    }
}

impl CuePicker {
    /// Returns the cue for a sound that begins now. `seconds` is a clock that keeps real time.
    pub fn pick(&mut self, sound: Sound, seconds: f32) -> Cue {
        self.sounding.retain(|(start, _)| (0.0..LONGEST_SECONDS).contains(&(seconds - start)));
        let clip = self.clip(sound);
        let rate = self.rate(sound);
        // No sound takes all the headroom, so the next is heard too. Sowing leaves the most.
        let (wanted_gain, share) = if is_sowing(sound) {
            (uncrowded_gain(sound) * self.crowd_gain(seconds), 0.6)
        } else {
            (1.0, 0.85)
        };
        let headroom = self.headroom(seconds + clip.kind.delay());
        let gain = wanted_gain.min(share * headroom / clip.bound().peak);
        let cue = Cue { clip, rate, gain };
        self.sounding.push((seconds, cue));
        cue
    }

    fn clip(&mut self, sound: Sound) -> Clip {
        match sound {
            Sound::Wood => self.next_variant(Kind::Wood),
            Sound::Seeds(_) => self.next_variant(Kind::Seeds),
            Sound::Straw => self.next_variant(Kind::Straw),
            Sound::Lift => self.next_variant(Kind::Lift),
            Sound::Relay(lap) => Clip { kind: Kind::Relay, number: relay_step(lap) },
            Sound::LastSeed => self.next_variant(Kind::LastSeed),
            Sound::Weg => self.next_variant(Kind::Weg),
            Sound::Capture(0 | 1) => self.next_variant(Kind::FirstCapture),
            Sound::Capture(nth) => {
                let kind = Kind::LaterCapture;
                Clip { kind, number: usize::from(nth - 2).min(kind.clip_count() - 1) }
            }
            Sound::Bonus => self.next_variant(Kind::Bonus),
            Sound::WegCleared => self.next_variant(Kind::WegCleared),
            Sound::Count(short) => {
                Clip { kind: Kind::Count, number: (SCALE.len() - 1).saturating_sub(short.into()) }
            }
            Sound::Win => self.next_variant(Kind::Win),
            Sound::Loss => self.next_variant(Kind::Loss),
            Sound::Draw => self.next_variant(Kind::Draw),
        }
    }

    /// Any variant but the last one, unless there is no other.
    fn next_variant(&mut self, kind: Kind) -> Clip {
        let count = kind.clip_count();
        let number = &mut self.last_variants[kind as usize];
        if count > 1 {
            *number = (*number + self.random.random_range(1..count)) % count;
        }
        Clip { kind, number: *number }
    }

    /// Only sounds with no note vary in rate, because the others must stay in tune.
    fn rate(&mut self, sound: Sound) -> f32 {
        let rate = match sound {
            Sound::Wood | Sound::Lift => 1.0,
            // The first few seeds make the most difference, and a full barn is not shrill.
            Sound::Seeds(count) => 0.88 + 0.32 * f32::from(count) / (f32::from(count) + 10.0),
            _ => return 1.0,
        };
        rate * self.random.random_range(0.98..1.02)
    }

    /// Keeps fast sowing about as loud as calm sowing.
    fn crowd_gain(&self, seconds: f32) -> f32 {
        let recent = self.sounding.iter().filter(|(start, _)| seconds - start < CROWD_SECONDS);
        (CALM_COUNT as f32 / recent.count().max(CALM_COUNT) as f32).powf(0.7)
    }

    /// The amplitude that a new sound may have from this time on, as bounds never rise.
    fn headroom(&self, seconds: f32) -> f32 {
        let amplitude = |&(start, cue): &(f32, Cue)| {
            cue.gain * cue.clip.bound().at((seconds - start) * cue.rate)
        };
        (CEILING - self.sounding.iter().map(amplitude).sum::<f32>()).max(0.0)
    }
}

fn is_sowing(sound: Sound) -> bool {
    matches!(sound, Sound::Wood | Sound::Seeds(_) | Sound::Straw | Sound::Lift | Sound::Relay(_))
}

/// A short relay is common, so its first notes are quiet.
fn uncrowded_gain(sound: Sound) -> f32 {
    match sound {
        Sound::Relay(..=2) => 0.6,
        Sound::Relay(3) => 0.8,
        _ => 1.0,
    }
}

/// The lap's place in [`SCALE`]. Each run starts a step above the last, until one reaches the top.
fn relay_step(lap: u8) -> usize {
    let note = usize::from(lap.saturating_sub(2));
    let run_count = SCALE.len() - RUN_LENGTH + 1;
    note / RUN_LENGTH % run_count + note % RUN_LENGTH
}
