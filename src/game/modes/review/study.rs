//! One move of a review, shown on the board: what the reply does, a try at a better one, and that one.

use bevy::prelude::*;

use super::Review;
use super::story::{StoryMenu, judgement};
use super::verdicts::{ask_about, readers};
use crate::ai::advisor::{Answer, Harm, Question, Reason, Verdict};
use crate::ai::preview::Preview;
use crate::game::hud::{Narrator, Panel, add_panel, stake};
use crate::game::table::*;
use crate::game::theme::say;
use crate::rules::{Pit, PitSet, Position};

/// Of the move that is played from this ply.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct OpenStudy(pub usize);

#[derive(Event, Clone, Debug, PartialEq)]
struct Done;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum Stage {
    /// The move is sown, and then its reply once that is known.
    Played(Option<Harm>),
    Searching,
    /// With the verdict on the try, once that is known.
    Tried(Pit, Option<Verdict>),
    Better,
}

#[derive(Debug)]
struct Study {
    ply: usize,
    position: Position,
    played: Pit,
    verdict: Verdict,
    stage: Stage,
    /// The computer's mistake is only shown. The words for a better move are said to its mover.
    can_be_bettered: bool,
}

impl Study {
    fn is_mistake(&self) -> bool {
        self.verdict.lost > 0
    }

    fn enter(&mut self, stage: Stage, scene: &mut Scene) {
        self.stage = stage;
        scene.seek(self.ply);
        scene.demonstrate(self.shown());
    }

    /// The move that the stage plays by itself.
    fn shown(&self) -> Option<Pit> {
        match self.stage {
            Stage::Played(_) => Some(self.played),
            Stage::Better => Some(self.verdict.best),
            Stage::Searching | Stage::Tried(..) => None,
        }
    }
}

impl Mode for Study {
    fn room(&self, _: &Scene) -> Option<Room> {
        Some(Room { wide: 128.0, tall: 172.0 })
    }

    fn cast(&self) -> Cast {
        Cast::Players
    }

    fn playable(&self, _: &Scene) -> PitSet {
        if self.stage == Stage::Searching { self.position.moves() } else { PitSet::default() }
    }

    fn touch(&mut self, scene: &mut Scene, place: Place) {
        if matches!(self.stage, Stage::Tried(_, Some(Verdict { lost: 1.., .. }))) {
            return self.enter(Stage::Searching, scene);
        }
        let Some(pit) = scene.vet(place, self.playable(scene)) else { return };
        // Asking again might give another estimate, and contradict the review.
        let known = match self.verdict {
            verdict if pit == verdict.best => Some(Verdict { lost: 0, ..verdict }),
            verdict => (pit == self.played).then_some(verdict),
        };
        self.stage = Stage::Tried(pit, known);
        scene.play(pit);
    }

    fn suggestion(&self, scene: &Scene) -> Option<Suggestion> {
        let is_better = self.stage == Stage::Better;
        let motive = if is_better { Motive::BetterThan(self.played) } else { Motive::Example };
        Some(Suggestion(self.shown().filter(|_| scene.game.ply() == self.ply)?, motive))
    }

    fn question(&self, _: &Scene) -> Option<Question> {
        let Study { position, played, .. } = *self;
        match self.stage {
            Stage::Played(None) if self.is_mistake() => Some(Question::Sequel { position, played }),
            Stage::Tried(pit, None) => Some(ask_about(position, pit, self.verdict.value.exact)),
            _ => None,
        }
    }

    fn accept(&mut self, scene: &mut Scene, answer: Answer) {
        match (&mut self.stage, answer) {
            (Stage::Played(harm), Answer::Sequel(sequel)) => {
                *harm = Some(sequel.harm);
                scene.imagine(sequel.moves);
            }
            (Stage::Tried(_, verdict), Answer::Review(found)) => *verdict = Some(found),
            _ => {}
        }
    }
}

pub fn plugin(app: &mut App) {
    add_panel(app, panel);
    app.add_observer(open).add_observer(enter).add_observer(finish);
}

fn open(open: On<OpenStudy>, mut navigator: Navigator) {
    let (ply, Some((review, behind))) = (open.0, navigator.table.view_mut::<Review>()) else {
        return;
    };
    let Some(verdict) = review.verdict(ply) else { return };
    behind.game.seek(ply);
    let (mut scene, record) = (Scene::from(behind.game.clone()), &behind.game.record);
    let (position, played) = (*record.position_at(ply), record.moves()[ply]);
    let can_be_bettered = verdict.lost > 0 && readers(&behind.game)[position.turn()];
    let mut study =
        Study { ply, position, played, verdict, stage: Stage::Searching, can_be_bettered };
    study.enter(Stage::Played(None), &mut scene);
    navigator.open(View::new(study, scene));
}

fn enter(stage: On<Stage>, mut table: ResMut<Table>) {
    table.view_mut::<Study>().into_iter().for_each(|(study, scene)| study.enter(*stage, scene));
}

fn finish(_: On<Done>, mut commands: Commands) {
    commands.trigger(Back);
    commands.trigger(StoryMenu);
}

/// Why the move was a mistake: for what the reply takes, or else for a chance that it let go.
fn explanation(voice: &Narrator, study: &Study, harm: Harm) -> String {
    let [played, best] =
        [study.played, study.verdict.best].map(|it| Reason::of(&study.position, it));
    match (harm, played, best) {
        (Harm::Takes(_), ..) | (_, Reason::Captures { .. } | Reason::CapturesColumn { .. }, _) => {
            None
        }
        (_, _, Reason::Captures { .. } | Reason::CapturesColumn { .. }) => Some("missed-capture"),
        (Harm::MakesWeg, ..) | (_, Reason::MakesWeg { .. }, _) => None,
        (_, _, Reason::MakesWeg { .. }) => Some("missed-weg"),
        _ => None,
    }
    .map_or_else(|| voice.harm(!study.position.turn(), harm), |key| say!(voice.words, key))
}

fn message(voice: &Narrator, study: &Study) -> String {
    let (words, position, best) = (&voice.words, &study.position, study.verdict.best);
    let verdict = judgement(voice, position.turn(), study.verdict);
    let merit = |pit| {
        let allows_capture = |pit| {
            position
                .play(pit)
                .is_ok_and(|next| Preview::all_of(&next, !position.turn()).any(|it| it.captures()))
        };
        let is_safer = allows_capture(study.played) && !allows_capture(pit);
        let slow = || say!(words, if is_safer { "study-safe" } else { "study-slow" });
        voice.merit(position, pit).unwrap_or_else(slow)
    };
    let sentences = match study.stage {
        Stage::Played(_) if !study.is_mistake() => [verdict, merit(study.played)],
        Stage::Played(harm) => {
            [verdict, harm.map(|it| explanation(voice, study, it)).unwrap_or_default()]
        }
        Stage::Searching => [say!(words, "study-search"), voice.idea(Reason::of(position, best))],
        Stage::Tried(_, None) => return say!(words, "thinking"),
        Stage::Tried(pit, Some(Verdict { lost: 0, .. })) => {
            [say!(words, "study-found"), merit(pit)]
        }
        Stage::Tried(_, Some(verdict)) if verdict.lost < study.verdict.lost => {
            return say!(words, "study-closer");
        }
        Stage::Tried(_, Some(verdict)) => {
            let (cost, seeds) = stake(verdict.cost());
            return say!(words, "study-missed", cost, seeds);
        }
        Stage::Better => {
            let cost = stake(study.verdict.cost()).0;
            [say!(words, "study-better", pit = best, cost), merit(best)]
        }
    };
    sentences.join(" ")
}

fn panel(voice: Narrator) -> Option<Panel> {
    let (study, _) = voice.table.view::<Study>()?;
    let (words, mover) = (&voice.words, study.position.turn());
    let (has_missed, is_over) = match study.stage {
        Stage::Tried(_, Some(verdict)) => (verdict.lost > 0, verdict.lost == 0),
        stage => (false, stage == Stage::Better || !study.can_be_bettered),
    };
    let is_searching = study.stage == Stage::Searching;
    let search =
        words.button(if has_missed { "try-another" } else { "let-me-try" }, Stage::Searching);
    let search =
        if is_over || is_searching { search.enabled(!is_searching) } else { search.primary() };
    let mut row = vec![words.button("replay", Stage::Played(None))];
    if study.can_be_bettered {
        row.extend([search, words.button("show-better", Stage::Better)]);
    }
    let (who, name) = (voice.person(mover), voice.short_name(mover));
    let heading = match study.stage {
        Stage::Tried(pit, _) => say!(words, "study-trying", pit),
        _ => say!(words, "review-move", number = study.ply + 1, who, name, pit = study.played),
    };
    Some(Panel {
        heading: Some(heading),
        message: message(&voice, study),
        is_trouble: matches!(study.stage, Stage::Tried(_, Some(it)) if it.lost >= study.verdict.lost),
        gives_way: is_searching,
        rows: vec![row],
        extra: is_over.then(|| words.button("done", Done).primary()),
        ..default()
    })
}
