//! Chooses the board's captions: the counts, and the names of the pits that the panel mentions.

use bevy::prelude::*;

use super::Hud;
use crate::game::board::Captions;
use crate::game::ui::element::{Element, Role};
use crate::game::ui::{Layer, Screen};
use crate::rules::{Pit, Side};

/// A pit shows its name while the panel mentions it, or always if the settings ask for that.
pub fn choose_captions(hud: Hud, screen: Res<Screen>, mut captions: ResMut<Captions>) {
    let mut texts = screen.get(Layer::Panel).map(panel_texts).unwrap_or_default().join("\n");
    for name in Side::BOTH.map(|side| hud.narrator.name(side)) {
        // A player's name may look like a pit's.
        if pits_in(&name).next().is_some() {
            texts = texts.replace(&name, "");
        }
    }
    let is_in_play = hud.views.is_in_play();
    let shows_all = hud.settings.coordinates && is_in_play;
    let named = if shows_all { Pit::all().collect() } else { pits_in(&texts).collect() };
    let faces_away = hud.faces_away(hud.shown_turn());
    let position = hud.views.game().position();
    let mut needs = [0; Pit::COUNT];
    for pit in Side::BOTH.map(Pit::first_of).into_iter().filter(|&it| position.weg(it).is_none()) {
        needs[pit.index()] = position.rules().options().first_pit_needs;
    }
    let is_choosing = hud.is_choosing() && hud.preview.0.is_none();
    let playable = if is_choosing { hud.views.front().playable() } else { default() };
    // In play, a barn's count would be taken for the score.
    let view = hud.views.front();
    let counts_barns = view.presentation.names_barns || view.session.phase().is_counted();
    captions.set_if_neq(Captions {
        named,
        shows_counts: is_in_play,
        counts_barns,
        playable,
        needs,
        faces_away,
    });
}

/// The texts of a panel, without those of the plates, which are only names.
fn panel_texts(element: &Element) -> Vec<&str> {
    match &element.look.role {
        Role::Described(spoken) if !spoken.is_empty() => Vec::new(),
        _ if element.children.is_empty() => element.texts(),
        _ => element.children.iter().flat_map(panel_texts).collect(),
    }
}

fn pits_in(text: &str) -> impl Iterator<Item = Pit> {
    text.split(|it: char| !it.is_alphanumeric()).filter_map(|word| word.parse().ok())
}
