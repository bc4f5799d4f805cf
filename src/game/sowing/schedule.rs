//! Triggers an animation's timed changes when they are due, and then syncs the board with the game.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;

use super::timeline::{self, TimedChange};
use super::{count, deal, finish};
use crate::game::board::{Hand, Owner, ShownBoard, ShownBoardMut};
use crate::game::frame::{Animating, Pace, WakeTimer};
use crate::game::view::{Annotations, FrontView, Presentation, View, ViewStack, Views};
use crate::rules::BySide;
use crate::session::{Animation, Session};

/// A close count cannot be skipped this soon, as the tap was probably meant for the last move.
const COUNT_GUARD: Duration = Duration::from_millis(1200);

/// The event for a timed change that is due. Its observers finish before the next is triggered.
#[derive(Event, Deref)]
pub struct ChangeDue(pub TimedChange);

/// The message that a move's sowing is over, whether it was watched or skipped.
#[derive(Message)]
pub struct MoveFinished {
    pub watched: bool,
}

/// What the board is animating.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Sowing {
    Move,
    Race,
    /// The rest of a game that is won is being sown.
    Finish,
    /// The game is over, and its seeds are being poured into the barns.
    Count,
    /// The seeds are being laid out for the next round.
    Deal,
    /// A move has just ended, and the status line says how.
    JustLanded,
    #[default]
    AtRest,
}

impl Sowing {
    pub fn is_active(self) -> bool {
        self.is_moving() || matches!(self, Sowing::Count | Sowing::Deal)
    }

    /// Whether seeds are being sown.
    pub fn is_moving(self) -> bool {
        matches!(self, Sowing::Move | Sowing::Race | Sowing::Finish)
    }
}

/// The timed changes of the running animation that are still to come.
#[derive(Resource, Default)]
pub struct ChangeQueue {
    changes: VecDeque<TimedChange>,
    /// The seconds until the next change.
    wait: f32,
    started_at: Duration,
    /// When the board last came to rest.
    pub rested_at: Duration,
    /// No pause before an automatic move begins before this.
    pub held_until: Duration,
}

/// What the board does for an animation, and the timed changes that show it.
fn timeline_of(
    animation: Animation,
    view: View,
    current: Sowing,
    shown: &ShownBoard,
    pace: f32,
) -> (Sowing, Vec<TimedChange>) {
    let session = view.session;
    let territory = session.shown().setup().territory;
    match (animation, session.game.last_move()) {
        (Animation::Move, Some(last)) => {
            let rewinds = !shown.is(last.before.setup());
            (Sowing::Move, timeline::of_last_move(view, &last, rewinds, pace))
        }
        (Animation::Finish { from }, _) => {
            let game = &session.game;
            let rewinds = !shown.is(game.record.position_at(from).setup());
            let moves = Vec::from_iter((from..game.ply()).map(|ply| game.move_at(ply)));
            (Sowing::Finish, finish::timeline(&moves, rewinds, pace))
        }
        (Animation::Race, _) => (Sowing::Race, timeline::of_race(territory, pace)),
        (Animation::Count, _) if view.keeps_secret() => {
            let goals = BySide::from_fn(|side| session.game.goal(side));
            (Sowing::Count, count::by_turns(session.shown(), goals, pace))
        }
        (Animation::Count, _) => (Sowing::Count, count::quick(session.shown(), pace.min(1.0))),
        (Animation::Deal, Some(end)) => (Sowing::Deal, deal::timeline(&end.after, territory, pace)),
        (Animation::Skip, _) => (current, Vec::new()),
        _ => (Sowing::AtRest, Vec::new()),
    }
}

/// Starts the animation that the session asks for, and triggers the changes that are due.
pub fn advance_animation(
    view: FrontView<(&mut Session, &Presentation, &Annotations)>,
    stack: Res<ViewStack>,
    mut animating: ResMut<Animating>,
    mut queue: ResMut<ChangeQueue>,
    mut sowing: ResMut<Sowing>,
    mut timer: ResMut<WakeTimer>,
    shown: ShownBoard,
    pace: Res<Pace>,
    time: Res<Time>,
    mut commands: Commands,
    mut finished: MessageWriter<MoveFinished>,
    mut hands: Query<(&mut Hand, &Owner)>,
) {
    let (mut session, presentation, annotations) = view.into_inner();
    let mut watched = true;
    // Taking the request changes nothing that is shown or saved.
    let request = session.bypass_change_detection().animation.take();
    let view = View { session: &session, presentation, annotations, draft: None };
    let is_stray_tap = *sowing == Sowing::Count
        && view.keeps_secret()
        && timer.now() < queue.started_at + COUNT_GUARD;
    if let Some(animation) = request.filter(|&it| !(it == Animation::Skip && is_stray_tap)) {
        let (state, changes) = timeline_of(animation, view, *sowing, &shown, pace.0);
        watched = pace.0 > 0.0 && !changes.is_empty();
        let changes = if watched { changes } else { Vec::new() };
        for (mut hand, owner) in &mut hands {
            hand.follow(timeline::hand_path(&changes, owner.0));
        }
        *queue = ChangeQueue {
            changes: changes.into(),
            started_at: timer.now(),
            rested_at: timer.now(),
            ..default()
        };
        *sowing = state;
    } else {
        queue.wait -= time.delta_secs();
        for (mut hand, _) in &mut hands {
            hand.advance(time.delta_secs());
        }
    }

    while sowing.is_active() && queue.wait <= 0.0 {
        if let Some(change) = queue.changes.pop_front() {
            queue.wait += change.seconds;
            commands.trigger(ChangeDue(change));
        } else if *sowing == Sowing::Deal && watched && session.game.position().follows_race() {
            session.animation = Some(Animation::Race);
            break;
        } else if *sowing == Sowing::Move {
            *sowing = Sowing::JustLanded;
            finished.write(MoveFinished { watched });
        } else if *sowing == Sowing::Finish {
            *sowing = Sowing::AtRest;
            finished.write(MoveFinished { watched });
        } else {
            *sowing = Sowing::AtRest;
        }
        queue.rested_at = timer.now();
    }
    if *sowing == Sowing::JustLanded && timer.has_passed(queue.rested_at, 2.2) {
        *sowing = Sowing::AtRest;
    }
    // The game on the title screen is only decoration, so a press does not skip its animation.
    animating.0 = sowing.is_active() && !stack.shows_home();
    if sowing.is_active() {
        timer.request_frames();
    }
}

/// Flies the seeds to where the game has them, after a skipped sowing or any other change.
pub fn sync_board(
    views: Views,
    sowing: Res<Sowing>,
    pace: Res<Pace>,
    mut board: ShownBoardMut,
    mut hands: Query<&mut Hand>,
) {
    if sowing.is_active() {
        return;
    }
    // The first frame replaces the web page's still picture, so nothing moves in it.
    let seconds = if views.stack.is_added() { 0.0 } else { 0.34 * pace.0.min(1.0) };
    board.arrange(&views.front().setup_at_rest(), seconds);
    for mut hand in &mut hands {
        hand.withdraw();
    }
}
