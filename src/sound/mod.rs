//! The game's sounds and music, all synthesised.
//!
//! The game asks for a [`Sound`]. A [`CuePicker`] turns that into a [`Cue`]: which [`Clip`] to
//! play, how fast and how loud. A platform computes each clip once, and plays the cues.

mod clip;
mod cue;
mod filter;
mod krar;
#[cfg(test)]
mod mix;
mod music;
mod percussion;
mod phrases;
#[cfg(test)]
mod tests;
mod track;

pub use clip::Clip;
pub use cue::{Cue, CuePicker};
#[cfg(test)]
pub use mix::{Loudness, loudness, mix, write_wav};

/// Most devices run at this rate, so they need not resample.
pub const SAMPLE_RATE: u32 = 48_000;

/// Always seeded with a constant, so that the game sounds the same in every run.
type Random = rand::rngs::Xoshiro256PlusPlus;

/// A sound effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A seed lands in an empty pit.
    Wood,
    /// A seed lands among this many seeds, in a pit or a barn.
    Seeds(u8),
    /// A seed lands in a basket.
    Straw,
    /// A handful is picked up.
    Lift,
    /// The hand picks up again for this lap, from 2.
    Relay(u8),
    /// Half a second of suspense before the last seed of a long relay falls.
    LastSeed,
    /// A new basket is made.
    Weg,
    /// The capture with this number in its chain, from 1.
    Capture(u8),
    /// The player moves again.
    Bonus,
    /// An emptied basket falls apart.
    WegCleared,
    /// In a close count, a side is now this many seeds short of the winning number.
    Count(u8),
    Win,
    Loss,
    Draw,
}

impl Sound {
    /// The sound's vibration pattern: milliseconds of vibration and of pause, in turn.
    pub fn pulses(self) -> &'static [u32] {
        match self {
            Sound::Wood | Sound::Seeds(_) | Sound::Straw => &[],
            Sound::LastSeed | Sound::Bonus | Sound::Count(_) => &[],
            Sound::Lift | Sound::Relay(_) => &[8],
            Sound::Weg | Sound::WegCleared | Sound::Loss | Sound::Draw => &[22],
            Sound::Capture(_) => &[14, 50, 14],
            Sound::Win => &[18, 100, 18, 100, 40],
        }
    }
}
