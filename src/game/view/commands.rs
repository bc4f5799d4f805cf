//! What a player can do at any board.

use bevy::prelude::*;

use super::{FrontView, HelpUsed, Place, Presentation, Views};
use crate::game::frame::Animating;
use crate::game::settings::Settings;
use crate::game::ui::{
    CloseMenu, DismissNotice, Escape, Menus, Notice, Notices, Shortcut, Skip, Tone,
};
use crate::rules::Pit;
use crate::session::{HintState, Session, TurnPhase};

/// The player has pressed a pit or a barn. During an animation that only skips it.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct TouchPlace(pub Place);

/// The player has pressed a pit or a barn on a board at rest. Each mode observes this for its moves.
#[derive(Event)]
pub struct BoardTouched(pub Place);

impl BoardTouched {
    /// The pit, if it can be played. For any other pit the session notes why not.
    pub fn playable_pit(&self, session: &mut Session) -> Option<Pit> {
        let Place::Pit(pit) = self.0 else { return None };
        session.try_pit(pit).then_some(pit)
    }
}

/// Asks the AI for the best move.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct AskHint;

/// Sows the last move again.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct ReplayMove;

/// Has the rest of the game or the round sown, once it is won.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct FinishGame;

/// Deals the next round of a match.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct NextRound;

pub fn plugin(app: &mut App) {
    app.add_observer(touch).add_observer(finish).add_observer(skip).add_observer(escape);
    app.add_observer(ask_hint).add_observer(replay).add_observer(replay_by_key);
    app.add_observer(|_: On<NextRound>, mut session: FrontView<&mut Session>| session.deal());
}

/// A move chosen earlier in this frame counts, though its sowing has yet to start.
fn is_sowing(session: &Session, animating: &Animating) -> bool {
    animating.0 || session.is_about_to_sow()
}

fn touch(
    touch: On<TouchPlace>,
    mut session: FrontView<&mut Session>,
    animating: Res<Animating>,
    mut commands: Commands,
) {
    if is_sowing(&session, &animating) {
        session.skip();
    } else {
        commands.trigger(BoardTouched(touch.0));
        commands.run_system_cached_with(drop_notices_if_moved, session.game.ply());
    }
}

fn drop_notices_if_moved(In(ply_before): In<usize>, views: Views, mut notices: ResMut<Notices>) {
    if views.game().ply() != ply_before {
        notices.keep_only_warnings();
    }
}

fn skip(_: On<Skip>, mut session: FrontView<&mut Session>, animating: Res<Animating>) {
    if is_sowing(&session, &animating) {
        session.skip();
    } else {
        session.hint = HintState::Unasked;
        session.refusal = None;
    }
}

fn escape(
    _: On<Escape>,
    views: Views,
    animating: Res<Animating>,
    menus: Res<Menus>,
    notices: Res<Notices>,
    mut commands: Commands,
) {
    let presentation = views.front().presentation;
    if notices.is_showing() {
        commands.trigger(DismissNotice);
    } else if menus.is_open() {
        commands.trigger(CloseMenu);
    } else if is_sowing(views.session(), &animating) {
        commands.trigger(Skip);
    } else {
        let action = presentation.escape_action.as_ref().unwrap_or(&presentation.corner_action);
        action.trigger(&mut commands);
    }
}

fn ask_hint(
    _: On<AskHint>,
    view: FrontView<(&mut Session, &Presentation)>,
    settings: Res<Settings>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let (mut session, presentation) = view.into_inner();
    if session.playable().is_empty() {
        return;
    }
    if presentation.confirms_hint && session.hint == HintState::Unasked {
        session.hint = HintState::Offered;
        commands.trigger(Notice::keyed(Tone::Error, "hint-unrates").caused_by::<AskHint>());
    } else {
        notices.withdraw::<AskHint>();
        commands.trigger(HelpUsed(session.game.id));
        session.ask_hint(settings.coach);
    }
}

/// The computer's moves are help where their seeds still count towards a series or a match.
fn finish(_: On<FinishGame>, mut session: FrontView<&mut Session>, mut commands: Commands) {
    session.finish();
    if session.prospect().winner().is_some() && !session.is_contest_won() {
        commands.trigger(HelpUsed(session.game.id));
    }
}

fn replay(_: On<ReplayMove>, mut session: FrontView<&mut Session>, mut menus: ResMut<Menus>) {
    menus.close_all();
    if session.phase() != TurnPhase::Counting {
        session.animation = session.replay_animation().or(session.animation);
    }
}

fn replay_by_key(key: On<Shortcut>, views: Views, menus: Res<Menus>, mut commands: Commands) {
    if *key == Shortcut::Replay && views.shows_running() && !menus.is_open() {
        commands.trigger(ReplayMove);
    }
}
