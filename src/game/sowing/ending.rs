//! The end of a game or a round: the call of a certain win, the count, the winner's
//! celebration, and then the result.

use std::time::Duration;

use bevy::prelude::*;

use super::schedule::{ChangeQueue, Sowing};
use crate::game::board::{Callout, CalloutSize, Celebration};
use crate::game::frame::{Pace, WakeTimer};
use crate::game::theme::{PlaySound, Words, say};
use crate::game::view::{Annotations, FrontView, Presentation, Views};
use crate::rules::Side;
use crate::session::Session;
use crate::sound::Sound;

/// The side whose certain win has been called, until the result takes its place.
#[derive(Resource, Default, PartialEq)]
pub struct CalledWinner(pub Option<Side>);

/// How long the game stands still for the callout of a win.
const CALLOUT_SECONDS: f32 = 1.2;

/// The winner of the game or the round that has just ended.
fn winner(session: &Session) -> Option<Side> {
    let contest = session.game.contest();
    match session.round_end() {
        Some(end) => end.score().leader(),
        None => contest.result().or(contest.game_result())?.winner,
    }
}

/// A side's success is celebrated unless it is over the one person at this screen, or only a what-if.
pub fn is_welcome(session: &Session, side: Side) -> bool {
    session.game.own_side().is_none_or(|own| own == side) && !session.shows_what_if(true)
}

fn win_callout(words: &Words, session: &Session, winner: Side, ends_contest: bool) -> Callout {
    let is_own_win = session.game.own_side().is_some() && ends_contest;
    let key = if is_own_win { "callout-you-win" } else { "callout-won" };
    Callout {
        size: CalloutSize::Grand,
        ..Callout::new(winner, say!(words, key, goal = session.game.goal(winner)))
    }
}

/// Calls out a win as soon as the move that has made it certain is sown.
pub fn call_winner(
    views: Views,
    sowing: Res<Sowing>,
    words: Res<Words>,
    pace: Res<Pace>,
    mut called: ResMut<CalledWinner>,
    mut queue: ResMut<ChangeQueue>,
    mut callouts: MessageWriter<Callout>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let session = views.session();
    let is_waiting = sowing.is_active() && called.0.is_none();
    let winner =
        views.front().prospect().winner().filter(|_| !is_waiting && !session.phase().is_over());
    // A game that is reopened or come back to has no fanfare.
    if called.set_if_neq(CalledWinner(winner))
        && *sowing == Sowing::JustLanded
        && let Some(side) =
            winner.and(session.new_winner()).filter(|&side| is_welcome(session, side))
    {
        callouts.write(win_callout(&words, session, side, session.is_contest_won()));
        sounds.write(PlaySound(Sound::Win));
        queue.held_until =
            queue.rested_at + Duration::from_secs_f32(CALLOUT_SECONDS * pace.0.min(1.0));
    }
}

pub fn celebrate(
    views: Views,
    sowing: Res<Sowing>,
    called: Res<CalledWinner>,
    mut celebration: ResMut<Celebration>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let session = views.session();
    let is_resigned = session.game.is_resigned();
    let is_decided = (session.phase().is_counted() || is_resigned) && !sowing.is_active();
    let is_contest_over = session.game.is_over() && session.game.contest().result().is_some();
    let winner = match is_decided && is_contest_over {
        true => winner(session),
        false => called.0.filter(|_| session.is_contest_won()),
    };
    let winner = winner.filter(|&side| is_welcome(session, side));
    let has_reached_goal = views.front().annotations.celebrates && !sowing.is_active();
    let side = winner.or(has_reached_goal.then(|| session.game.near_side()));
    if celebration.set_if_neq(Celebration(side)) && has_reached_goal {
        sounds.write(PlaySound(Sound::Win));
    }
}

/// The one person at this screen, if they have won the contest and reached any further goal in it.
fn own_winner(session: &Session) -> Option<Side> {
    let game = &session.game;
    let own = game.own_side().filter(|&own| game.contest().winner() == Some(own))?;
    let is_short =
        game.position().is_over() && game.position().score().of(own).total() < game.goal(own);
    (!is_short || game.record.is_match()).then_some(own)
}

fn closing_sound(session: &Session, was_called: bool) -> Sound {
    match winner(session) {
        None => Sound::Draw,
        Some(side) if !is_welcome(session, side) => Sound::Loss,
        // A win that was called has had its fanfare.
        Some(_) if was_called => Sound::Bonus,
        Some(_) => Sound::Win,
    }
}

/// In seconds at normal speed. Only the end of the whole contest is celebrated, and only once.
fn pause_before_result(session: &Session, was_called: bool) -> f32 {
    match session.game.record.resigned() {
        Some(_) => 0.0,
        None if session.game.contest().result().is_none() || was_called => 0.3,
        None => 1.2,
    }
}

/// Starts the final count, plays the closing sound, and after a pause has the result announced.
pub fn announce_result(
    view: FrontView<(&mut Session, &Presentation, &Annotations)>,
    sowing: Res<Sowing>,
    pace: Res<Pace>,
    mut timer: ResMut<WakeTimer>,
    mut sounds: MessageWriter<PlaySound>,
    words: Res<Words>,
    mut callouts: MessageWriter<Callout>,
    mut pause_start: Local<Option<Duration>>,
) {
    let (mut session, presentation, annotations) = view.into_inner();
    if !session.phase().is_result_due() || annotations.explanation.pauses_game || sowing.is_active()
    {
        *pause_start = None;
        return;
    }
    if session.needs_count() {
        session.start_count();
        return timer.request_frames();
    }
    let was_called = presentation.stages_ending && session.prospect().winner().is_some();
    if pause_start.is_none() {
        sounds.write(PlaySound(closing_sound(&session, was_called)));
        let winner = own_winner(&session).filter(|_| presentation.stages_ending && !was_called);
        callouts.write_batch(winner.map(|own| win_callout(&words, &session, own, true)));
    }
    let pause = pause_before_result(&session, was_called) * pace.0.min(1.0);
    let pause_start = *pause_start.get_or_insert(timer.now());
    if timer.has_passed(pause_start, pause) {
        session.announce_result();
        if !presentation.waits_between_rounds {
            session.deal();
        }
    }
}
