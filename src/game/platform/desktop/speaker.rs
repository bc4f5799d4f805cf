//! Plays the game's sounds through Bevy's audio, which is silent if there is no device.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use bevy::audio::{AddAudioSource, ChannelCount, Decodable, SampleRate, Source, Volume};
use bevy::prelude::*;

use crate::game::frame::Phase;
use crate::game::settings::Settings;
use crate::game::theme::{Play, SAMPLE_RATE, Sound};

/// The oldest sound makes way beyond this. With no device, none would ever finish.
const VOICES: usize = 16;

pub fn plugin(app: &mut App) {
    app.add_audio_source::<Clip>()
        .init_resource::<Clips>()
        .add_systems(Update, play_sounds.after(Phase::Settle));
}

#[derive(Asset, TypePath, Clone)]
struct Clip {
    samples: Arc<[f32]>,
    played: usize,
}

impl Iterator for Clip {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.played += 1;
        self.samples.get(self.played - 1).copied()
    }
}

impl Source for Clip {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

impl Decodable for Clip {
    type Decoder = Clip;

    fn decoder(&self) -> Clip {
        self.clone()
    }
}

#[derive(Resource)]
struct Clips([Handle<Clip>; Sound::ALL.len()]);

impl FromWorld for Clips {
    fn from_world(world: &mut World) -> Self {
        let clip = |sound: Sound| Clip { samples: sound.samples().into(), played: 0 };
        Clips(Sound::ALL.map(|sound| world.add_asset(clip(sound))))
    }
}

fn play_sounds(
    mut commands: Commands,
    mut plays: MessageReader<Play>,
    clips: Res<Clips>,
    settings: Res<Settings>,
    mut voices: Local<VecDeque<Entity>>,
) {
    for play in plays.read().filter(|_| settings.gain() > 0.0) {
        let volume = Volume::Linear(settings.gain());
        let playback = PlaybackSettings::ONCE.with_volume(volume).with_speed(play.pitch);
        let player = AudioPlayer(clips.0[play.sound as usize].clone());
        voices.push_back(commands.spawn((player, playback)).id());
    }
    let surplus = voices.len().saturating_sub(VOICES);
    voices.drain(..surplus).for_each(|voice| commands.entity(voice).despawn());
}
