//! Which lessons have been done.

use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::steps::{LESSONS, Step};
use super::{Course, Lesson};
use crate::game::frame::Phase;
use crate::game::save::{self, Document, Merge, PROGRESS, Vault};
use crate::game::table::Table;

#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Learned {
    /// Every lesson whose id is below this is done.
    pub lessons: usize,
    /// The ids of the others that are done.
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
        self.later.retain(|&id| id >= self.lessons);
    }
}

impl Learned {
    pub fn covers(&self, course: Course) -> bool {
        LESSONS[course.steps()].iter().all(|step| self.includes(step))
    }

    pub(super) fn includes(&self, step: &Step) -> bool {
        step.id < self.lessons || self.later.contains(&step.id)
    }
}

pub fn plugin(app: &mut App) {
    save::load::<Learned>(app, PROGRESS);
    app.add_systems(Update, save_progress.in_set(Phase::Save));
}

fn save_progress(table: Res<Table>, mut learned: ResMut<Learned>, mut vault: ResMut<Vault>) {
    let Some((lesson, scene)) = table.view::<Lesson>() else { return };
    if lesson.is_done(scene) && !learned.includes(lesson.step()) {
        learned.merge(Learned { lessons: 0, later: [lesson.step().id].into() });
        vault.save_merged(PROGRESS, &mut *learned);
    }
}
