//! The lessons, each on one idea: first the rules, then strategy and the other traditions.

mod bookmark;
mod course;
mod menu;
mod panel;
mod progress;
mod steps;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub use course::Course;
pub use menu::LessonsMenu;
pub use progress::LessonProgress;

use crate::game::frame::{Phase, Phases};
use crate::game::hud::add_panel;
use crate::game::settings::{Length, NewGameForm, PreviewDepth};
use crate::game::ui::add_menu;
use crate::game::view::diagram::pits;
use crate::game::view::{
    Annotations, BoardTouched, FrontView, Navigation, PanelHeight, PlayNextRival, Presentation,
    StartGameFromForm, Suggestion, SuggestionKind,
};
use crate::journey::Stop;
use crate::rules::{MoveSummary, Pit, Side};
use crate::session::{Game, MoveInput, Session};
use steps::{LESSONS, LessonStep, LessonTask};

/// Opens the lesson with this index in [`LESSONS`].
#[derive(Event, Clone, Debug, PartialEq)]
struct OpenLesson(usize);

/// Opens a course from a menu. Closing the course returns to that menu.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct OpenCourse(pub Course);

/// Opens a course as a stop of the journey. It ends in [`FinishCourse`].
#[derive(Event, Clone, Debug, PartialEq)]
pub struct OpenCourseAt(pub Course, pub &'static Stop);

/// Leaves the last lesson of a course that was taken on the journey.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct FinishCourse;

/// Starts a game by the rules that a course has taught.
#[derive(Event, Clone, Debug, PartialEq)]
struct PlayAsTaught(Course);

/// The mode that shows one lesson.
#[derive(Component)]
struct Lesson {
    index: usize,
    /// The last move tried, if it was wrong.
    wrong: Option<Pit>,
}

fn view(index: usize, stop: Option<&Stop>) -> (Lesson, (Session, Presentation)) {
    let step = &LESSONS[index];
    // If an uneven board were made a match, it would be shown as the first round.
    let is_match = step.course == Course::Conquest && step.position().setup().territory.is_even();
    let game = Game::exercise_as(step.position(), is_match).at(stop);
    let mut session = Session::new(game, MoveInput::OwnTurn);
    session.show_race();
    let presentation = Presentation {
        panel_height: Some(PanelHeight { wide: 128.0, tall: 172.0 }),
        waits_between_rounds: false,
        // The lessons' texts refer to the preview, so it is on whatever the settings say.
        previews: PreviewDepth::WholeMove..=PreviewDepth::WholeMove,
        ..default()
    };
    (Lesson { index, wrong: None }, (session, presentation))
}

impl Lesson {
    fn step(&self) -> &'static LessonStep {
        &LESSONS[self.index]
    }

    fn is_done(&self, session: &Session) -> bool {
        match self.step().task {
            LessonTask::Any(_) => session.game.ply() > 0,
            LessonTask::Line { moves, .. } => {
                self.wrong.is_none() && session.game.ply() == pits(moves).count()
            }
        }
    }

    /// Judges a legal move. A wrong one is played only in a lesson on strategy, which then refutes it.
    fn try_move(&mut self, session: &mut Session, pit: Pit) {
        match self.step().task {
            LessonTask::Any(goal) => {
                let is_right = MoveSummary::of(session.game.position(), pit)
                    .is_some_and(|summary| goal(&summary));
                self.wrong = (!is_right).then_some(pit);
                if is_right {
                    session.play(pit);
                    session.input = MoveInput::Closed;
                }
            }
            LessonTask::Line { moves, refutation } => {
                let mut rest = pits(moves).skip(session.game.ply()).peekable();
                let is_right = rest.next() == Some(pit);
                self.wrong = (!is_right).then_some(pit);
                session.play(pit);
                if is_right {
                    let replies =
                        std::iter::from_fn(|| rest.next_if(|pit| pit.half() == Side::North));
                    session.demonstrate(replies);
                } else {
                    session.demonstrate_what_if(pits(refutation));
                }
                session.input = MoveInput::own_turn_if(is_right && rest.peek().is_some());
            }
        }
    }

    /// Whether a wrong move has been played on the board.
    fn is_refuted(&self) -> bool {
        self.step().is_strategy() && self.wrong.is_some()
    }
}

pub fn plugin(app: &mut App) {
    add_panel(app, panel::panel);
    add_menu(app, menu::card);
    app.add_plugins((bookmark::plugin, progress::plugin))
        .add_observer(open_lesson)
        .add_observer(open_course)
        .add_observer(open_course_at_stop)
        .add_observer(choose_move)
        .add_observer(play_as_taught)
        .add_to_phase(Phase::Reconcile, annotate);
}

fn open_course(open: On<OpenCourse>, mut commands: Commands) {
    commands.open_view_from_menu(view(open.0.steps().start, None));
}

fn open_course_at_stop(open: On<OpenCourseAt>, mut commands: Commands) {
    commands.open_view(view(open.0.steps().start, Some(open.1)));
}

/// A course that is taken at a stop of the journey stays at that stop.
fn open_lesson(
    open: On<OpenLesson>,
    current: Option<FrontView<(&Lesson, &Session)>>,
    mut commands: Commands,
) {
    let stop = current.and_then(|current| current.1.game.stop());
    commands.open_view(view(open.0, stop));
}

fn choose_move(touched: On<BoardTouched>, view: FrontView<(&mut Lesson, &mut Session)>) {
    let (mut lesson, mut session) = view.into_inner();
    let Some(pit) = touched.playable_pit(&mut session) else { return };
    lesson.try_move(&mut session, pit);
}

fn annotate(view: FrontView<(&Lesson, &Session, &mut Annotations)>) {
    let (lesson, session, mut annotations) = view.into_inner();
    let missed = if lesson.is_refuted() { None } else { lesson.wrong };
    annotations.set_if_neq(Annotations {
        suggestion: missed.map(|pit| Suggestion(pit, SuggestionKind::Miss)),
        // Threats after the first move are no part of the lesson.
        marks_threats: lesson.step().is_strategy() && session.game.ply() == 0,
        ..default()
    });
}

fn play_as_taught(taught: On<PlayAsTaught>, mut form: ResMut<NewGameForm>, mut commands: Commands) {
    match taught.0 {
        Course::Rules | Course::Strategy | Course::Options => {
            return commands.trigger(PlayNextRival);
        }
        Course::Tradition(rules) => form.rules = rules,
        Course::Conquest => {
            if !form.rules.has_wegs() {
                form.rules = default();
            }
            form.set_length(Length::Conquest);
        }
    }
    commands.trigger(StartGameFromForm);
}
