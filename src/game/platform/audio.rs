//! Tells a platform which sounds and music to play, and how loud.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::settings::Settings;
use crate::game::theme::PlaySound;
use crate::game::view::Views;
use crate::sound::{Cue, CuePicker};

/// A system parameter that turns the game's sounds into cues at the player's volume.
#[derive(SystemParam)]
pub struct Audio<'w, 's> {
    sounds: MessageReader<'w, 's, PlaySound>,
    settings: Res<'w, Settings>,
    views: Views<'w, 's>,
    time: Res<'w, Time<Real>>,
    picker: Local<'s, CuePicker>,
    music_gain: Local<'s, f32>,
}

impl Audio<'_, '_> {
    pub fn is_muted(&self) -> bool {
        self.settings.gain() == 0.0
    }

    /// The cues that start in this frame.
    pub fn cues(&mut self) -> Vec<Cue> {
        let is_muted = self.is_muted();
        let cue = |&PlaySound(sound)| {
            let cue = self.picker.pick(sound, self.time.elapsed_secs());
            Cue { gain: cue.gain * self.settings.gain(), ..cue }
        };
        self.sounds.read().filter(|_| !is_muted).map(cue).collect()
    }

    /// The music's gain, if it has changed. At 0 the music stops.
    pub fn new_music_gain(&mut self) -> Option<f32> {
        let is_on = self.settings.music && self.views.front().presentation.has_music;
        let gain = if is_on { self.settings.gain() } else { 0.0 };
        (std::mem::replace(&mut *self.music_gain, gain) != gain).then_some(gain)
    }
}
