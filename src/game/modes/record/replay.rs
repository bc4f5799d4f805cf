//! A relay or a chain from the record, sown again.

use bevy::prelude::*;

use crate::game::hud::{Narrator, Panel, add_panel};
use crate::game::table::{Back, Game, Mode, Navigator, Room, Scene, View};
use crate::game::ui::Shortcut;
use crate::record::Record;

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Watch {
    pub heading: String,
    pub moves: Record,
}

impl Mode for Watch {
    fn room(&self, _: &Scene) -> Option<Room> {
        Some(Room { wide: 106.0, tall: 140.0 })
    }

    fn is_read_only(&self, _: &Scene) -> bool {
        true
    }
}

pub fn plugin(app: &mut App) {
    add_panel(app, panel);
    app.add_observer(open);
}

fn open(watch: On<Watch>, mut navigator: Navigator) {
    let start = *watch.moves.start();
    let mut scene = Scene::from(Game::exercise(start, start.turn()));
    scene.demonstrate(watch.moves.moves().iter().copied());
    navigator.detour(View::new(watch.clone(), scene));
}

fn panel(voice: Narrator) -> Option<Panel> {
    let (watch, scene) = voice.table.view::<Watch>()?;
    let words = &voice.words;
    let again = words.button("again", watch.clone()).shortcut(Shortcut::Replay);
    Some(Panel {
        heading: Some(watch.heading.clone()),
        message: voice.last_turn().filter(|_| !scene.is_scripted()).unwrap_or_default(),
        gives_way: true,
        rows: vec![vec![again, words.button("done", Back).primary()]],
        ..default()
    })
}
