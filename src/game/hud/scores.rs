//! Works out the score that each plate shows, which runs along with a sowing and may be kept secret.

use bevy::prelude::*;

use super::{Hud, score_sprites};
use crate::game::board::{Count, MotionProgress, Seat, SeedHolder, SeedPile, ShownBoard, Weg};
use crate::game::frame::{Pace, Phase, Phases};
use crate::game::sowing::{SLOW_PART, Sowing};
use crate::game::ui::Screen;
use crate::game::view::Place;
use crate::rules::{Setup, Side};

/// How much of the bar is filled one seed short of the goal. The rest is filled only by a win.
const NEARLY_WON: f32 = 0.88;
/// While the scores are hidden, both bars stand here.
const HIDDEN_SHARE: f32 = 0.84;

/// A score as it is shown.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(MotionProgress, Transform, Visibility)]
pub struct ScoreDisplay {
    pub seat: Seat,
    /// `None` while the score is kept back for the count.
    pub total: Option<u8>,
    /// What the previewed move adds.
    pub gain: i16,
    pub(super) has_won: bool,
    /// How much of the bar is filled, which is all of it only after a win.
    pub share: f32,
    /// The share that the bar is sliding from.
    old_share: f32,
}

pub fn plugin(app: &mut App) {
    let has_changed =
        resource_changed::<Screen>.or_eager(|seeds: Query<(), SeedsChanged>| !seeds.is_empty());
    let draw = (count_scores.run_if(has_changed), score_sprites::draw);
    app.add_systems(Startup, spawn_scores).add_to_phase(Phase::Draw, draw);
}

type SeedsChanged = Or<(Changed<SeedPile>, Changed<Count>, Added<Weg>)>;

fn spawn_scores(mut commands: Commands) {
    for seat in [Seat::Near, Seat::Far] {
        let display = ScoreDisplay {
            seat,
            total: Some(0),
            gain: 0,
            has_won: false,
            share: 0.0,
            old_share: 0.0,
        };
        commands.spawn((display, score_sprites::children()));
    }
}

impl Hud<'_, '_> {
    pub(super) fn side(&self, seat: Seat) -> Side {
        seat.pick(self.layout.geometry.near, !self.layout.geometry.near)
    }

    fn shows_end(&self) -> bool {
        self.views.front().is_at_end() && !self.sowing.is_moving()
    }

    /// A side's score on a board that shows `setup`, with `landed` seeds in its barn. `None` while it is secret.
    fn shown_total(&self, side: Side, setup: &Setup, landed: u8) -> Option<u8> {
        let view = self.views.front();
        let game = &view.session.game;
        if view.keeps_secret() {
            // A close count shows a score only as it nears the goal, or it would seem to have fallen.
            let is_near = landed + SLOW_PART >= game.goal(side)
                || landed == view.session.shown().score().of(side).total();
            return (!view.hides_score() && is_near).then_some(landed);
        }
        let total =
            view.on_plate(side, setup.score(view.rules(), self.shows_end()).of(side).total());
        // The seed that captures from a side's weg is never that side's, though it lands there first.
        let sown = if *self.sowing == Sowing::Move { game.last_move() } else { None };
        let robbery = sown.filter(|it| it.captures() && it.mover() != side);
        Some(robbery.map_or(total, |it| total.min(it.after.score().of(side).total() + 1)))
    }

    /// A win shows once the move that has made it certain is sown, and then stays.
    fn shows_win(&self, side: Side, total: u8, has_shown: bool) -> bool {
        let view = self.views.front();
        match view.session.prospect().winner() {
            _ if view.draft.is_some() || view.session.game.is_resigned() => false,
            _ if view.annotations.celebrates && total >= view.goal(side) => {
                !self.sowing.is_active()
            }
            _ if view.presentation.gain_goal.is_some() => total >= view.goal(side),
            // A first board is won by reaching the goal, whatever could follow.
            _ if view.presentation.counts_down => total >= view.goal(side),
            Some(winner) => winner == side && (has_shown || !self.sowing.is_active()),
            None => self.shows_end() && total >= view.session.game.goal(side),
        }
    }
}

fn count_scores(
    mut commands: Commands,
    hud: Hud,
    shown: ShownBoard,
    pace: Res<Pace>,
    counts: Query<(&SeedHolder, &Count)>,
    mut displays: Query<(Entity, &mut ScoreDisplay, &MotionProgress)>,
) {
    let setup = shown.setup();
    for (entity, mut display, progress) in &mut displays {
        let side = hud.side(display.seat);
        let barn = counts.iter().find(|(holder, _)| holder.0 == Place::Barn(side));
        let total = hud.shown_total(side, &setup, barn.map_or(0, |(_, count)| count.0));
        let has_won = total.is_some_and(|total| hud.shows_win(side, total, display.has_won));
        let view = hud.views.front();
        let goal = view.goal(side);
        let share = match total {
            None => HIDDEN_SHARE,
            Some(_) if has_won => 1.0,
            Some(total) => NEARLY_WON * (f32::from(total) / f32::from(goal.max(2) - 1)).min(1.0),
        };
        let after =
            hud.scored_preview().map(|it| view.on_plate(side, it.after.score().of(side).total()));
        let gain = after.zip(total).map_or(0, |(after, total)| i16::from(after) - i16::from(total));
        let next = ScoreDisplay { total, gain, has_won, share, ..*display };
        if (total, share) == (display.total, display.share) {
            display.set_if_neq(next);
        } else {
            *display = ScoreDisplay { old_share: display.shown_share(*progress), ..next };
            MotionProgress::start(&mut commands.entity(entity), 0.3 * pace.0.min(1.0));
        }
    }
}

impl ScoreDisplay {
    pub(super) fn shown_share(&self, progress: MotionProgress) -> f32 {
        FloatExt::lerp(self.old_share, self.share, progress.eased(EaseFunction::CubicOut))
    }

    pub(super) fn is_rising(&self) -> bool {
        self.share > self.old_share
    }
}
