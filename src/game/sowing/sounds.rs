//! Plays the sounds of a sowing, and chooses the sound of a seed that lands.

use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::count::seeds_lacking;
use super::schedule::Sowing;
use crate::game::board::{Count, SeedHolder, Weg};
use crate::game::frame::Pace;
use crate::game::theme::PlaySound;
use crate::game::view::{Place, Views};
use crate::sound::Sound;

/// A system parameter that plays sounds. It is silent for the game on the title screen.
#[derive(SystemParam)]
pub struct Sounds<'w, 's> {
    pub views: Views<'w, 's>,
    writer: MessageWriter<'w, PlaySound>,
}

impl Sounds<'_, '_> {
    pub fn play(&mut self, sound: Sound) {
        if !self.views.shows_home() {
            self.writer.write(PlaySound(sound));
        }
    }
}

/// A seed sounds as it lands, on wood, on seeds or in straw. Only the last landing in a frame is heard,
/// so that a slow frame does not end in a burst.
pub fn play_landing_sounds(
    mut sounds: Sounds,
    sowing: Res<Sowing>,
    pace: Res<Pace>,
    counts: Query<(Entity, &SeedHolder, &Count), Changed<Count>>,
    wegs: Query<&ChildOf, With<Weg>>,
    mut last_counts: Local<HashMap<Entity, u8>>,
) {
    let landing_sound = |(entity, &SeedHolder(place), &Count(count))| {
        let before = last_counts.insert(entity, count).filter(|&before| before < count)?;
        Some(match place {
            Place::Hand(_) => return None,
            Place::Barn(side) if let Some(lacking) = seeds_lacking(&sounds.views, side, count) => {
                Sound::Count(lacking)
            }
            _ if wegs.iter().any(|pit| pit.0 == entity) => Sound::Straw,
            _ if before == 0 => Sound::Wood,
            _ => Sound::Seeds(before),
        })
    };
    if let Some(sound) = counts.iter().filter_map(landing_sound).last()
        && *sowing != Sowing::AtRest
        && pace.0 > 0.0
    {
        sounds.play(sound);
    }
}
