//! Computes and plays the sounds and the music on a thread of their own. With no device the game is
//! silent.
//!
//! The device is opened for a run of sounds and closed after it, so one that is unplugged or
//! exchanged costs a moment's sound and no more.

use std::sync::LazyLock;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use rodio::buffer::SamplesBuffer;
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, Player, SampleRate, Source};

use crate::game::frame::{Phase, Phases};
use crate::game::platform::audio::Audio;
use crate::sound::{Clip, Cue, SAMPLE_RATE};

/// The device is closed after this. It is longer than any sound, and than most pauses between moves.
const IDLE_TIMEOUT: Duration = Duration::from_secs(20);
/// The silence before the music is played again.
const MUSIC_REST_SAMPLES: usize = 20 * SAMPLE_RATE as usize;
/// Sounds that have waited longer would come in one loud burst, and too late.
const LONGEST_DELAY: Duration = Duration::from_millis(120);
const FADE_STEPS: u8 = 25;
const FADE_STEP: Duration = Duration::from_millis(20);

static CLIPS: LazyLock<Vec<SamplesBuffer>> = LazyLock::new(|| {
    let rate = const { SampleRate::new(SAMPLE_RATE).unwrap() };
    let buffer = |clip: Clip| {
        let mut samples = clip.samples();
        if clip == Clip::MUSIC {
            samples.resize(samples.len() + MUSIC_REST_SAMPLES, 0.0);
        }
        SamplesBuffer::new(ChannelCount::MIN, rate, samples)
    };
    Clip::all().map(buffer).collect()
});

enum SpeakerCommand {
    /// The cue is dropped if it cannot begin by this time.
    Play(Cue, Instant),
    MusicGain(f32),
    DeviceFailed,
}

/// An open device.
trait Speaker {
    fn play(&mut self, cue: Cue);
    fn set_music_gain(&mut self, gain: f32);
}

struct RodioSpeaker {
    device: MixerDeviceSink,
    music: Option<Player>,
}

pub fn plugin(app: &mut App) {
    let (commands, queue) = mpsc::channel();
    let failures = commands.clone();
    std::thread::spawn(move || {
        LazyLock::force(&CLIPS);
        serve(&queue, || open_device(failures.clone()));
    });
    let send_sounds = move |mut audio: Audio| {
        let play = |cue| SpeakerCommand::Play(cue, Instant::now() + LONGEST_DELAY);
        let music = audio.new_music_gain().map(SpeakerCommand::MusicGain);
        for command in audio.cues().into_iter().map(play).chain(music) {
            _ = commands.send(command);
        }
    };
    app.add_to_phase(Phase::Output, send_sounds);
}

fn open_device(failures: Sender<SpeakerCommand>) -> Option<RodioSpeaker> {
    let report = move |error| {
        if error != rodio::cpal::StreamError::BufferUnderrun {
            _ = failures.send(SpeakerCommand::DeviceFailed);
        }
    };
    let builder = DeviceSinkBuilder::from_default_device().ok()?;
    let mut device = builder.with_error_callback(report).open_sink_or_fallback().ok()?;
    device.log_on_drop(false);
    Some(RodioSpeaker { device, music: None })
}

impl Speaker for RodioSpeaker {
    fn play(&mut self, Cue { clip, rate, gain }: Cue) {
        self.device.mixer().add(CLIPS[clip.index()].clone().amplify(gain).speed(rate));
    }

    fn set_music_gain(&mut self, gain: f32) {
        if gain > 0.0 {
            let start = || {
                let player = Player::connect_new(self.device.mixer());
                player.append(CLIPS[Clip::MUSIC.index()].clone().repeat_infinite());
                player
            };
            self.music.get_or_insert_with(start).set_volume(gain);
        } else if let Some(player) = self.music.take() {
            std::thread::spawn(move || fade_out(&player));
        }
    }
}

fn fade_out(player: &Player) {
    let gain = player.volume();
    for step in (0..FADE_STEPS).rev() {
        player.set_volume(gain * f32::from(step) / f32::from(FADE_STEPS));
        std::thread::sleep(FADE_STEP);
    }
}

fn serve<S: Speaker>(queue: &Receiver<SpeakerCommand>, mut open: impl FnMut() -> Option<S>) {
    // A device that could not be opened is not tried again for every seed.
    let mut tried: Option<Option<S>> = None;
    let mut music_gain = 0.0;
    loop {
        let cue = match queue.recv_timeout(IDLE_TIMEOUT) {
            Ok(SpeakerCommand::Play(cue, deadline)) => Some((cue, deadline)),
            Ok(SpeakerCommand::MusicGain(gain)) => {
                music_gain = gain;
                None
            }
            Err(RecvTimeoutError::Timeout) if music_gain > 0.0 => continue,
            Ok(SpeakerCommand::DeviceFailed) | Err(RecvTimeoutError::Timeout) => {
                tried = None;
                continue;
            }
            Err(RecvTimeoutError::Disconnected) => return,
        };
        if let Some(speaker) = tried.get_or_insert_with(&mut open) {
            speaker.set_music_gain(music_gain);
            if let Some((cue, _)) = cue.filter(|&(_, deadline)| Instant::now() < deadline) {
                speaker.play(cue);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Notes its number and the music's gain at each sound.
    struct Recorder(u8, f32, Sender<(u8, f32)>);

    impl Speaker for Recorder {
        fn play(&mut self, _: Cue) {
            self.2.send((self.0, self.1)).unwrap();
        }

        fn set_music_gain(&mut self, gain: f32) {
            self.1 = gain;
        }
    }

    #[test]
    fn a_late_sound_is_dropped_and_the_next_after_a_failure_opens_the_device_anew_with_its_music() {
        use SpeakerCommand::*;
        let (commands, queue) = mpsc::channel();
        let cue = Cue { clip: Clip::MUSIC, rate: 1.0, gain: 1.0 };
        let sound = || Play(cue, Instant::now() + Duration::from_secs(3600));
        let late = Play(cue, Instant::now());
        for command in [late, sound(), MusicGain(0.5), sound(), DeviceFailed, DeviceFailed, sound()]
        {
            commands.send(command).unwrap();
        }
        drop(commands);
        let (notes, played) = mpsc::channel();
        let mut numbers = 1..;
        serve(&queue, || Some(Recorder(numbers.next()?, 0.0, notes.clone())));
        assert_eq!(Vec::from_iter(played.try_iter()), [(1, 0.0), (1, 0.5), (2, 0.5)]);
    }
}
