use std::f32::consts::TAU;

use rand::{RngExt, SeedableRng};

use super::filter::{Filter, radians_per_sample};
use super::krar::{SCALE, pluck};
use super::track::{Track, peak_of, sample_count, seconds_at};
use super::*;

const EVERY_SOUND: [Sound; 15] = [
    Sound::Wood,
    Sound::Seeds(3),
    Sound::Straw,
    Sound::Lift,
    Sound::Relay(6),
    Sound::LastSeed,
    Sound::Weg,
    Sound::Capture(1),
    Sound::Capture(5),
    Sound::Bonus,
    Sound::WegCleared,
    Sound::Count(0),
    Sound::Win,
    Sound::Loss,
    Sound::Draw,
];

fn energy(samples: impl IntoIterator<Item = f32>) -> f32 {
    samples.into_iter().map(|sample| sample * sample).sum()
}

/// The share of the energy above a frequency, by a Butterworth filter of the eighth order.
fn share_above(hertz: f32, samples: &[f32]) -> f32 {
    let mut stages = [0.5098, 0.6013, 0.9, 2.5629].map(|q| Filter::high_pass(hertz, q));
    let filter = |&sample| stages.iter_mut().fold(sample, |sample, stage| stage.process(sample));
    energy(samples.iter().map(filter)) / energy(samples.iter().copied())
}

/// The amplitude of one frequency, under a Hann window.
fn amplitude_at(samples: &[f32], hertz: f32) -> f32 {
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (index, sample) in samples.iter().enumerate() {
        let window = 1.0 - (TAU * index as f32 / samples.len() as f32).cos();
        let (sin, cos) = (radians_per_sample(hertz) * index as f32).sin_cos();
        real += sample * window * cos;
        imaginary += sample * window * sin;
    }
    f32::hypot(real, imaginary)
}

/// The place in [`SCALE`] of the strongest note, by the samples alone.
fn strongest_step(samples: &[f32]) -> usize {
    let amplitude = |step: &usize| amplitude_at(samples, SCALE[*step].hertz());
    (0..SCALE.len()).max_by(|a, b| amplitude(a).total_cmp(&amplitude(b))).unwrap()
}

fn alone(sound: Sound) -> Vec<f32> {
    mix(&[(0.0, sound)])
}

fn landing(random: &mut Random) -> Sound {
    match random.random_range(0..15) {
        0..5 => Sound::Wood,
        5..8 => Sound::Straw,
        _ => Sound::Seeds(random.random_range(1..8)),
    }
}

/// Forty moves with a real game's timing, and its share of relays, captures and wegs.
fn typical_game() -> Vec<(f32, Sound)> {
    let mut random = Random::seed_from_u64(1);
    let mut sounds = Vec::new();
    let mut now = 0.0;
    let mut play = |delay: f32, sound: Sound| {
        now += delay;
        sounds.push((now, sound));
    };
    for turn in 0..40 {
        let laps = if turn % 10 < 3 { 2 + turn % 10 } else { 1 };
        for lap in 1..=laps {
            if lap == 1 {
                play(1.0, Sound::Lift)
            } else {
                play(0.16, Sound::Relay(lap))
            }
            for _ in 0..random.random_range(3..=6) {
                play(0.16, landing(&mut random));
            }
        }
        if turn % 5 == 4 {
            play(0.05, Sound::Capture(1));
            play(0.6, Sound::Bonus);
        } else if turn % 7 == 0 {
            play(0.05, Sound::Weg);
        }
    }
    sounds
}

/// Landings for this many seconds, at this many a second.
fn landings(seconds: u16, per_second: u16) -> Vec<(f32, Sound)> {
    let mut random = Random::seed_from_u64(2);
    let time = |index| f32::from(index) / f32::from(per_second);
    (0..seconds * per_second).map(|index| (time(index), landing(&mut random))).collect()
}

fn hundred_laps() -> Vec<(f32, Sound)> {
    let relays = (2..=100).map(|lap| (f32::from(lap) * 0.11, Sound::Relay(lap)));
    relays.chain(landings(11, 20)).collect()
}

fn quick_captures() -> Vec<(f32, Sound)> {
    let captures = (1..=10).map(|nth| (f32::from(nth) * 0.2, Sound::Capture(nth)));
    captures.chain(landings(2, 20)).collect()
}

#[test]
fn a_clip_is_found_by_its_index_and_the_music_is_last() {
    for (index, clip) in Clip::all().enumerate() {
        assert_eq!((clip.index(), Clip::from_index(index)), (index, Some(clip)));
    }
    assert_eq!(Clip::from_index(Clip::MUSIC.index() + 1), None);
}

#[test]
fn every_sound_has_a_clip_whatever_its_number() {
    let mut picker = CuePicker::default();
    for number in 0..=u8::MAX {
        for sound in [Sound::Seeds, Sound::Relay, Sound::Capture, Sound::Count].map(|it| it(number))
        {
            let Cue { clip, rate, .. } = picker.pick(sound, f32::from(number));
            assert_eq!(Clip::from_index(clip.index()), Some(clip), "{sound:?}");
            assert!((0.8..1.25).contains(&rate), "{sound:?} has the rate {rate}");
        }
    }
}

#[test]
fn every_clip_suits_a_phone_and_is_not_shrill() {
    for clip in Clip::all() {
        let samples = clip.samples();
        let above_400 = share_above(400.0, &samples);
        let above_4000 = share_above(4000.0, &samples);
        assert!(above_400 > 0.8, "{clip:?} has {above_400} of its energy above 400 Hz");
        assert!(above_4000 < 0.02, "{clip:?} has {above_4000} of its energy above 4 kHz");
    }
}

#[test]
fn no_clip_clicks_at_its_start_or_is_cut_off() {
    for clip in Clip::all() {
        let samples = clip.samples();
        let start = peak_of(&samples[sample_count(clip.kind.delay())..][..3]);
        let end = peak_of(&samples[samples.len() - sample_count(0.01)..]);
        assert!(start < 0.002 && end < 0.005, "{clip:?} starts at {start} and ends at {end}");
    }
}

/// The picker's promise that nothing clips rests on this.
#[test]
fn every_effect_stays_within_its_bound() {
    for clip in Clip::all().filter(|&clip| clip != Clip::MUSIC) {
        for (time, sample) in (0..).map(seconds_at).zip(clip.samples()) {
            assert!(sample.abs() < clip.bound().at(time) + 0.001, "{clip:?} at {time} s");
            assert!(time < cue::LONGEST_SECONDS, "{clip:?} is too long");
        }
    }
}

#[test]
fn variants_differ_and_never_repeat_at_once() {
    use Sound::*;
    for sound in [Wood, Seeds(3), Straw, Lift, Weg, Capture(1)] {
        let mut picker = CuePicker::default();
        let mut clips: Vec<_> = (0..60_u8).map(|at| picker.pick(sound, at.into()).clip).collect();
        assert!(clips.windows(2).all(|pair| pair[0] != pair[1]), "{sound:?} repeats");

        clips.sort_by_key(|clip| clip.index());
        clips.dedup();
        assert_eq!(clips.len(), clips[0].kind.clip_count(), "{sound:?} has an unused variant");
        let variants: Vec<_> = clips.into_iter().map(Clip::samples).collect();
        for (index, a) in variants.iter().enumerate() {
            for b in &variants[..index] {
                let difference = energy(a.iter().zip(b).map(|(a, b)| a - b));
                assert!(difference > 0.2 * energy(a.clone()), "{sound:?} has two variants alike");
            }
        }
    }
}

#[test]
fn seeds_sound_higher_as_a_pit_fills() {
    let mut picker = CuePicker::default();
    let rates = [1, 4, 12, 40].map(|count| picker.pick(Sound::Seeds(count), 0.0).rate);
    assert!(rates.is_sorted_by(|a, b| a < b), "{rates:?}");
}

#[test]
fn the_krar_is_in_tune_to_a_cent() {
    let pitches = [440.0, 523.25, 587.33, 698.46, 783.99, 880.0, 1046.5, 1174.66, 1396.91];
    for (note, hertz) in SCALE.into_iter().zip(pitches) {
        let mut track = Track::new(0);
        pluck(&mut track, 0.0, note, 1.0, 0.7);
        let samples = track.finish(1.0);
        let amplitude = |cents: f32| amplitude_at(&samples, hertz * (cents / 1200.0).exp2());
        assert!(amplitude(0.0) > amplitude(-2.0).max(amplitude(2.0)), "{note:?}");
        assert_eq!(SCALE[strongest_step(&samples)], note);
    }
}

#[test]
fn a_relay_starts_quietly_and_rises_in_runs() {
    let steps: Vec<_> = (2..=11).map(|lap| strongest_step(&alone(Sound::Relay(lap)))).collect();
    assert_eq!(steps, [0, 1, 2, 3, 4, 1, 2, 3, 4, 5]);
    assert!(peak_of(&alone(Sound::Relay(2))) < 0.7 * peak_of(&alone(Sound::Relay(5))));
}

#[test]
fn the_count_rises_as_a_side_nears_the_winning_number() {
    let steps = (0..=9).rev().map(|short| strongest_step(&alone(Sound::Count(short))));
    assert_eq!(steps.collect::<Vec<_>>(), [0, 0, 1, 2, 3, 4, 5, 6, 7, 8]);
}

#[test]
fn each_capture_of_a_chain_is_higher_longer_and_louder() {
    let highest_step = |samples: &[f32]| {
        let amplitudes = SCALE.map(|note| amplitude_at(samples, note.hertz()));
        amplitudes.iter().rposition(|&amplitude| amplitude > 0.7 * peak_of(&amplitudes))
    };
    let chain = [1, 2, 3, 4, 5].map(|nth| alone(Sound::Capture(nth)));
    let measures = chain.map(|it| (highest_step(&it), it.len(), energy(it)));
    assert!(measures.is_sorted_by(|a, b| a.0 < b.0 && a.1 < b.1 && a.2 < b.2), "{measures:?}");
}

#[test]
fn a_game_is_at_minus_18_lufs_and_the_music_6_lu_quieter() {
    let game = loudness(&mix(&typical_game())).lufs;
    assert!((-19.0..-17.0).contains(&game), "the game is at {game} LUFS");
    let music = loudness(&Clip::MUSIC.samples()).lufs;
    assert!((5.0..7.0).contains(&(game - music)), "the music is at {music} LUFS");
}

#[test]
fn crowded_sounds_neither_clip_nor_get_loud() {
    for (name, sounds) in
        [("relay", hundred_laps()), ("count", landings(2, 40)), ("captures", quick_captures())]
    {
        let Loudness { lufs, true_peak_db } = loudness(&mix(&sounds));
        assert!(true_peak_db < -1.0, "the {name} peaks at {true_peak_db} dBTP");
        assert!((-20.0..-13.0).contains(&lufs), "the {name} is at {lufs} LUFS");
    }
}

#[test]
fn many_of_one_sound_in_the_same_frame_do_not_clip() {
    for sound in EVERY_SOUND {
        let peak = loudness(&mix(&[(0.0, sound); 20])).true_peak_db;
        assert!(peak < -1.0, "{sound:?} peaks at {peak} dBTP");
    }
}

#[test]
fn a_capture_is_not_turned_down_by_the_seed_that_makes_it() {
    let mut picker = CuePicker::default();
    picker.pick(Sound::Straw, 0.0);
    assert!(picker.pick(Sound::Capture(1), 0.0).gain > 0.9);
}

#[test]
fn a_wav_file_holds_the_mix() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let samples = alone(Sound::Weg);
    write_wav(file.path(), &samples);
    let read = hound::WavReader::open(file.path()).unwrap().into_samples::<i16>();
    let read = Vec::from_iter(read.map(|sample| f32::from(sample.unwrap()) / f32::from(i16::MAX)));
    assert_eq!(read.len(), samples.len());
    assert!(read.iter().zip(&samples).all(|(read, sample)| (read - sample).abs() < 1e-4));
}
