//! The list of recordings, and how loud each is.

use super::krar::{Note, SCALE};
use super::track::{Track, sample_count};
use super::{music, percussion, phrases};

/// The tone of each variant of a seed in a basket. Together they make the tonic chord.
const STRAW_NOTES: [Note; 4] = [Note::F5, Note::A5, Note::C6, Note::C5];

/// A family of clips: the variants of one sound, or its notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Seeds,
    Wood,
    Lift,
    Straw,
    Relay,
    Weg,
    FirstCapture,
    Bonus,
    WegCleared,
    LaterCapture,
    LastSeed,
    Count,
    Win,
    Loss,
    Draw,
    Music,
}

impl Kind {
    /// Commonest first.
    pub const ALL: [Kind; 16] = [
        Kind::Seeds,
        Kind::Wood,
        Kind::Lift,
        Kind::Straw,
        Kind::Relay,
        Kind::Weg,
        Kind::FirstCapture,
        Kind::Bonus,
        Kind::WegCleared,
        Kind::LaterCapture,
        Kind::LastSeed,
        Kind::Count,
        Kind::Win,
        Kind::Loss,
        Kind::Draw,
        Kind::Music,
    ];

    pub fn clip_count(self) -> usize {
        match self {
            Kind::Seeds => 5,
            Kind::Wood | Kind::Lift => 4,
            Kind::Straw => STRAW_NOTES.len(),
            Kind::Weg | Kind::FirstCapture => 2,
            Kind::Relay | Kind::Count => SCALE.len(),
            Kind::LaterCapture => phrases::CAPTURES.len() - 1,
            Kind::Bonus | Kind::WegCleared | Kind::LastSeed => 1,
            Kind::Win | Kind::Loss | Kind::Draw | Kind::Music => 1,
        }
    }

    /// The seconds of silence that the clips begin with. A sound that a seed causes waits for that
    /// seed's own to die down, so that both can be loud.
    pub fn delay(self) -> f32 {
        match self {
            Kind::Weg | Kind::FirstCapture | Kind::LaterCapture | Kind::WegCleared => 0.06,
            _ => 0.0,
        }
    }
}

/// A bound on a clip's amplitude: it stays at `peak` for `hold` seconds, and then decays.
#[derive(Clone, Copy, Debug)]
pub struct AmplitudeBound {
    pub peak: f32,
    hold: f32,
    half_life: f32,
}

impl AmplitudeBound {
    pub fn at(self, seconds: f32) -> f32 {
        self.peak * (-(seconds - self.hold).max(0.0) / self.half_life).exp2()
    }
}

/// One computed recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clip {
    pub(super) kind: Kind,
    /// Its place among the clips of its kind, from 0.
    pub(super) number: usize,
}

impl Clip {
    pub const MUSIC: Clip = Clip { kind: Kind::Music, number: 0 };

    /// Every clip, commonest first and the music last.
    pub fn all() -> impl Iterator<Item = Clip> {
        let clips_of = |kind: Kind| (0..kind.clip_count()).map(move |number| Clip { kind, number });
        Kind::ALL.into_iter().flat_map(clips_of)
    }

    /// The clip's place in [`Clip::all`].
    pub fn index(self) -> usize {
        Clip::all().take_while(|&clip| clip != self).count()
    }

    pub fn from_index(index: usize) -> Option<Clip> {
        Clip::all().nth(index)
    }

    /// Computes mono samples at [`SAMPLE_RATE`](super::SAMPLE_RATE).
    pub fn samples(self) -> Vec<f32> {
        let Clip { kind, number } = self;
        let mut track = Track::new(100 * kind as u64 + number as u64);
        match kind {
            Kind::Seeds => percussion::seeds(&mut track),
            Kind::Wood => percussion::wood(&mut track),
            Kind::Lift => percussion::lift(&mut track),
            Kind::Straw => percussion::straw(&mut track, STRAW_NOTES[number]),
            Kind::Relay => phrases::relay(&mut track, SCALE[number]),
            Kind::Weg => phrases::weg(&mut track),
            Kind::FirstCapture => phrases::capture(&mut track, 0),
            Kind::Bonus => phrases::bonus(&mut track),
            Kind::WegCleared => phrases::weg_cleared(&mut track),
            Kind::LaterCapture => phrases::capture(&mut track, number + 1),
            Kind::LastSeed => phrases::last_seed(&mut track),
            Kind::Count => phrases::count(&mut track, SCALE[number]),
            Kind::Win => phrases::win(&mut track),
            Kind::Loss => phrases::loss(&mut track),
            Kind::Draw => phrases::draw(&mut track),
            Kind::Music => music::piece(&mut track),
        }
        [vec![0.0; sample_count(kind.delay())], track.finish(self.bound().peak)].concat()
    }

    /// The peak sets the clip's level. The rest describes its samples, and a test checks that.
    pub(super) fn bound(self) -> AmplitudeBound {
        let step = self.number as f32;
        let (peak, hold, half_life) = match self.kind {
            Kind::Seeds => (0.49, 0.014, 0.022),
            Kind::Wood => (0.48, 0.014, 0.025),
            Kind::Lift => (0.42, 0.07, 0.04),
            Kind::Straw => (0.43, 0.027, 0.04),
            Kind::Relay => (0.44, 0.035, 0.12),
            Kind::Weg => (0.58, 0.16, 0.16),
            Kind::FirstCapture => (0.53, 0.13, 0.14),
            Kind::Bonus => (0.35, 0.11, 0.09),
            Kind::WegCleared => (0.46, 0.22, 0.09),
            Kind::LaterCapture => (0.57 + 0.05 * step, 0.23 + 0.06 * step, 0.18 + 0.04 * step),
            Kind::LastSeed => (0.26, 0.43, 0.04),
            Kind::Count => (0.38, 0.02, 0.14),
            Kind::Win => (0.7, 1.2, 0.33),
            Kind::Loss => (0.45, 1.0, 0.3),
            Kind::Draw => (0.48, 0.94, 0.26),
            Kind::Music => (0.2, 23.0, 0.65),
        };
        AmplitudeBound { peak, hold, half_life }
    }
}
