//! The medals of a stop, and how they are awarded.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::progress::{JourneyProgress, StopProgress};
use super::texts::medal_name;
use super::{StopMenu, course};
use crate::ai::opponent::Opponent;
use crate::game::frame::{Phase, Phases};
use crate::game::medallions::Medallions;
use crate::game::modes::lessons::{FinishCourse, LessonProgress};
use crate::game::modes::puzzles::OpenedPuzzle;
use crate::game::save::SaveStore;
use crate::game::theme::{Medallion, Words, say};
use crate::game::ui::element::{Element, row};
use crate::game::ui::widgets::{note, pressable};
use crate::game::view::{CloseView, FrontView, Views, views_changed};
use crate::journey::{ChallengeAttempt, Stop, StopTask};
use crate::session::Game;

/// One of the three medals at a stop: for the win, for a win without help, and for the stop's feat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Medal {
    Won,
    Unhelped,
    Feat,
}

impl Medal {
    const ALL: [Medal; 3] = [Medal::Won, Medal::Unhelped, Medal::Feat];

    pub fn offered(stop: &Stop) -> &'static [Medal] {
        match stop.task {
            StopTask::Lesson(_) => &Medal::ALL[..1],
            StopTask::Puzzle(_) => &Medal::ALL[..2],
            StopTask::Challenge(_) => &Medal::ALL,
        }
    }

    /// The medal's picture, which is dimmed until it is won.
    pub fn picture(self, medallions: &Medallions, size: f32, is_won: bool) -> Element {
        let medallion = match self {
            Medal::Won => Medallion::Bronze,
            Medal::Unhelped => Medallion::Silver,
            Medal::Feat => Medallion::Gold,
        };
        medallions.show(medallion, size).dimmed(if is_won { 1.0 } else { 0.1 })
    }
}

/// How a challenge has ended. It has no medals if it was not won.
pub struct ChallengeOutcome {
    pub stop: &'static Stop,
    medals: Vec<Medal>,
}

impl ChallengeOutcome {
    /// `None` away from the journey, and until the last game is over.
    pub fn of(game: &Game) -> Option<ChallengeOutcome> {
        if !game.is_over() || game.contest().result().is_none() {
            return None;
        }
        let stop = game.stop()?;
        let challenge = stop.challenge()?;
        let (side, _) = game.person_and_opponent()?;
        let attempt = ChallengeAttempt { record: &game.record, side, series: game.series };
        let is_earned = |medal: &Medal| match medal {
            Medal::Won => true,
            Medal::Unhelped => !is_gentler(game) && !game.is_helped(),
            Medal::Feat => !is_gentler(game) && challenge.earns_feat(&attempt),
        };
        let is_won = challenge.is_won(&attempt);
        let medals = Medal::ALL.into_iter().filter(|medal| is_won && is_earned(medal)).collect();
        Some(ChallengeOutcome { stop, medals })
    }

    pub fn is_won(&self) -> bool {
        !self.medals.is_empty()
    }
}

/// Whether the player has asked for a gentler game, which earns only the first medal.
pub fn is_gentler(game: &Game) -> bool {
    let usual = game.stop().and_then(Stop::challenge).map(|challenge| challenge.opponent);
    // A game from an earlier release may have another gentler local than today's.
    match (game.person_and_opponent(), usual) {
        (Some((_, Opponent::Character(met))), Some(Opponent::Character(usual))) => {
            met.skill < usual.skill
        }
        _ => false,
    }
}

/// The medals of one result, as a button that opens the stop's card.
pub fn medal_row(words: &Words, medallions: &Medallions, outcome: &ChallengeOutcome) -> Element {
    let ChallengeOutcome { stop, medals } = outcome;
    let names = Vec::from_iter(medals.iter().map(|&it| medal_name(words, stop, it)));
    let spoken = say!(words, "medals-earned", medals = names.join("; "));
    let pictures = Medal::ALL
        .map(|medal| medal.picture(medallions, 36.0, medals.contains(&medal)).popping_in());
    let count = note(say!(words, "medals-of", medals = medals.len(), all = Medal::ALL.len()));
    let face = row(pictures.into_iter().chain([count])).gap(6.0).padding(12.0, 0.0);
    row([pressable(face, spoken, StopMenu(stop)).quiet()])
}

pub fn plugin(app: &mut App) {
    app.add_observer(finish_course);
    app.add_to_phase(Phase::Save, award.run_if(views_changed));
}

fn award(
    views: Views,
    puzzle: Option<FrontView<&OpenedPuzzle>>,
    mut progress: ResMut<JourneyProgress>,
    mut store: ResMut<SaveStore>,
) {
    if let Some(session) = views.running()
        && let Some(outcome) = ChallengeOutcome::of(&session.game)
    {
        let update = if outcome.is_won() {
            StopProgress::passed_with(outcome.medals)
        } else {
            StopProgress { losses: [session.game.root_id()].into(), ..default() }
        };
        progress.update_stop(outcome.stop, update, &mut store);
    }
    if let Some(stop) = views.game().stop()
        && puzzle.is_some_and(|puzzle| puzzle.is_solved())
    {
        let unhelped = (!views.game().is_helped()).then_some(Medal::Unhelped);
        let medals = [Medal::Won].into_iter().chain(unhelped);
        progress.update_stop(stop, StopProgress::passed_with(medals), &mut store);
    }
}

/// A player who skips through the lessons passes the stop, but gets no medal.
fn finish_course(
    _: On<FinishCourse>,
    views: Views,
    lessons: Res<LessonProgress>,
    mut progress: ResMut<JourneyProgress>,
    mut store: ResMut<SaveStore>,
    mut commands: Commands,
) {
    let Some(stop) = views.game().stop() else { return };
    let medal = course(stop).is_some_and(|it| lessons.has_completed(it)).then_some(Medal::Won);
    progress.update_stop(stop, StopProgress::passed_with(medal), &mut store);
    commands.trigger(CloseView);
}
