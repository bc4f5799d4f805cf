//! The lessons: one idea and one move a step.

mod panel;
mod steps;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::game::frame::Phase;
use crate::game::hud::add_panel;
use crate::game::save::{self, Document, Merge, PROGRESS, Vault};
use crate::game::table::sketch::sketch;
use crate::game::table::*;
use crate::rules::{Pit, PitSet, Rules, Side};
use steps::LESSONS;

#[derive(Event, Clone, Debug, PartialEq)]
pub struct OpenLesson(usize);

#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Learned {
    /// How many are done, from the first on.
    pub lessons: usize,
    /// Those that are done beyond one that was skipped, counted from 0.
    #[serde(rename = "later_lessons")]
    later: BTreeSet<usize>,
}

impl Document for Learned {}

impl Merge for Learned {
    fn merge(&mut self, other: Learned) {
        self.lessons = self.lessons.max(other.lessons);
        self.later.extend(other.later);
        while self.later.contains(&self.lessons) && self.lessons < LESSONS.len() {
            self.lessons += 1;
        }
        self.later.retain(|&index| index >= self.lessons);
    }
}

impl Learned {
    pub fn next_lesson(&self) -> OpenLesson {
        OpenLesson(self.lessons % LESSONS.len())
    }
}

#[derive(Debug)]
struct Lesson {
    index: usize,
    /// The last try, if it missed the point. It is previewed, not played.
    wrong: Option<Pit>,
}

fn view(index: usize) -> View {
    let board = sketch(Rules::default(), LESSONS[index].board);
    View::new(Lesson { index, wrong: None }, Game::exercise(board, Side::South))
}

/// Only the right move is ever played.
fn is_done(scene: &Scene) -> bool {
    scene.game.ply() > 0
}

impl Mode for Lesson {
    fn room(&self, _: &Scene) -> Option<Room> {
        Some(Room { wide: 128.0, tall: 172.0 })
    }

    fn keeps_score(&self) -> bool {
        false
    }

    fn playable(&self, scene: &Scene) -> PitSet {
        scene.moves_if(!is_done(scene))
    }

    fn touch(&mut self, scene: &mut Scene, place: Place) {
        let Some(pit) = scene.vet(place, self.playable(scene)) else { return };
        let report = Report::of(scene.game.position(), pit);
        self.wrong = report.filter(LESSONS[self.index].goal).is_none().then_some(pit);
        if self.wrong.is_none() {
            scene.play(pit);
        }
    }

    fn suggestion(&self, _: &Scene) -> Option<Suggestion> {
        Some(Suggestion(self.wrong?, Motive::Miss))
    }
}

pub fn plugin(app: &mut App) {
    save::load::<Learned>(app, PROGRESS);
    add_panel(app, panel::panel);
    app.add_observer(|open: On<OpenLesson>, mut navigator: Navigator| navigator.open(view(open.0)))
        .add_systems(Update, save_progress.in_set(Phase::Save));
}

fn save_progress(table: Res<Table>, mut learned: ResMut<Learned>, mut vault: ResMut<Vault>) {
    let Some((lesson, scene)) = table.view::<Lesson>() else { return };
    if is_done(scene) && learned.lessons <= lesson.index && !learned.later.contains(&lesson.index) {
        learned.merge(Learned { lessons: 0, later: [lesson.index].into() });
        vault.save_merged(PROGRESS, &mut *learned);
    }
}
