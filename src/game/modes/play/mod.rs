//! The running game, of any kind: its moves, the computer's replies, the coach and the result.
//!
//! The panel here is for a local or a journey game. `remote` has those for live games and games by
//! link.

mod coach;
pub mod form;
mod ladder;
mod resigning;
pub mod result;
mod scoring;
mod start;
#[cfg(test)]
mod tests;
mod traditions;

use bevy::prelude::*;

pub use form::NewGameMenu;
pub use resigning::resign_tile;
pub use scoring::ScoringMenu;
pub use start::GameOpened;

use crate::ai::advisor::{Answer, Question};
use crate::game::board::Layout;
use crate::game::frame::{Phase, Phases};
use crate::game::hud::{CalledWin, Narrator, Panel, add_panel};
use crate::game::library::{Results, is_ladder_game};
use crate::game::medallions::Medallions;
use crate::game::modes::first_game::TipBubble;
use crate::game::modes::journey::{JourneyProgress, idea_bubble, open_feat, stop_caption};
use crate::game::theme::{Shape, Words};
use crate::game::ui::element::Element;
use crate::game::ui::{Shortcut, add_menu};
use crate::game::view::{
    AiClient, BoardTouched, FinishGame, FrontView, HelpUsed, Naming, Presentation, RunningView,
    add_ai_client, views_changed,
};
use crate::rules::Side;
use crate::session::{Controller, Session, TurnPhase};
use coach::Coach;

/// Opens the menu of the running game.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct GameMenu;

/// What the player can do in the running game, other than move or resign.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum PlayCommand {
    Undo,
    Redo,
    ToggleFaceToFace,
}

/// The mode of the running game.
#[derive(Component)]
#[require(Coach)]
pub struct Playing;

impl AiClient for Playing {
    fn question(&self, session: &Session) -> Option<Question> {
        let game = &session.game;
        let opponent = session.controller()?.opponent()?;
        // The computer waits while the player steps through undone moves.
        let is_due = game.is_at_latest() && session.phase() == TurnPhase::Choosing;
        is_due.then(|| Question::Move {
            position: *game.position(),
            opponent,
            seed: game.seed.wrapping_add(game.ply() as u64),
        })
    }

    fn accept(&mut self, session: &mut Session, answer: Answer) {
        if let Answer::Move(pit) = answer {
            session.plan(Some(pit));
        }
    }
}

pub fn plugin(app: &mut App) {
    add_panel(app, panel);
    add_ai_client::<Playing>(app);
    add_menu(app, scoring::card);
    app.add_plugins((coach::plugin, form::plugin, traditions::plugin, resigning::plugin))
        .add_plugins(start::plugin)
        .add_observer(choose_move)
        .add_observer(run_command)
        .add_to_phase(Phase::Settle, update_presentation.run_if(views_changed));
}

fn presentation(session: &Session, results: &Results) -> Presentation {
    let game = &session.game;
    let is_rated = is_ladder_game(game) && !game.is_helped() && !results.has(game.root_id());
    let is_person = |side| game.controllers[side] == Controller::Person;
    Presentation {
        panel_height: session.phase().is_over().then(|| result::panel_height(game)),
        is_read_only: session.phase().is_over(),
        naming: Naming::Players,
        stages_ending: true,
        plays_only_move: true,
        // A newcomer has no rating to care about yet.
        confirms_hint: is_rated && results.has_rated_game(),
        waits_between_rounds: Side::BOTH.into_iter().any(is_person),
        corner_action: GameMenu.into(),
        ..default()
    }
}

/// The presentation changes at the end of a game, as the result needs room beside the board.
fn update_presentation(view: RunningView<(&Session, &mut Presentation)>, results: Res<Results>) {
    let (session, mut current) = view.into_inner();
    current.set_if_neq(presentation(session, &results));
}

fn choose_move(touched: On<BoardTouched>, view: FrontView<(&mut Coach, &mut Session)>) {
    let (mut coach, mut session) = view.into_inner();
    if let Some(pit) = touched.playable_pit(&mut session) {
        coach.choose(&mut session, pit);
    }
}

fn run_command(
    command: On<PlayCommand>,
    view: FrontView<(&mut Coach, &mut Session)>,
    mut commands: Commands,
) {
    let (mut coach, mut session) = view.into_inner();
    coach.praise = None;
    let mut is_help = false;
    match *command {
        PlayCommand::Undo if session.phase().checked().is_some() => session.hold_for_coach(None),
        // Undo is no help in a remote game, as it undoes only moves that the friend has not seen.
        PlayCommand::Undo => is_help = session.undo() && !session.game.is_remote(),
        PlayCommand::Redo => {
            if let Some(target) = session.game.redo_target() {
                session.seek(target);
            }
        }
        PlayCommand::ToggleFaceToFace => {
            let wanted = !session.game.is_face_to_face();
            session.game.set_face_to_face(wanted);
        }
    }
    if is_help {
        commands.trigger(HelpUsed(session.game.id));
    }
}

fn panel(
    coach: FrontView<&Coach>,
    narrator: Narrator,
    layout: Res<Layout>,
    results: Res<Results>,
    tip_bubble: TipBubble,
    progress: Res<JourneyProgress>,
    medallions: Res<Medallions>,
) -> Option<Panel> {
    let session = narrator.views.session();
    if session.game.is_remote() {
        return None;
    }
    let words = &narrator.words;
    let game = &session.game;
    let undo = undo_button(&narrator, &layout);
    if session.phase().is_over() {
        return Some(match session.round_end() {
            Some(end) => result::round_end_panel(&narrator, &end, undo),
            None if game.stop().is_some() => {
                result::journey_panel(&narrator, &progress, &medallions, undo)
            }
            None => ladder::result_panel(&narrator, &results, &medallions, undo),
        });
    }
    let mut panel = turn_panel(&narrator, vec![undo, narrator.hint_button(&layout)]);
    if let Some(call) = panel.call.as_mut().filter(|call| Some(call.winner) == game.own_side()) {
        call.stake = call.stake.take().or_else(|| open_feat(words, game));
    }
    let extra = match game.redo_target() {
        Some(_) => Some(words.button("redo", PlayCommand::Redo).shortcut(Shortcut::Redo)),
        None => panel.call.as_ref().and_then(|call| finish_button(words, session, call)),
    };
    Some(Panel {
        caption: stop_caption(&narrator),
        remark: coach.praise.and_then(|praise| praise.text(&narrator)),
        bubble: tip_bubble.bubble(words).or_else(|| idea_bubble(words, session)),
        extra,
        ..panel
    })
}

/// The button that has the rest of a won game sown. It stands out once nothing is at stake.
fn finish_button(words: &Words, session: &Session, call: &CalledWin) -> Option<Element> {
    let game = &session.game;
    // One friend may not play for the other while the seeds still count.
    let may_ask = game.own_side().is_some() || (game.is_shared_screen() && call.stake.is_none());
    let button = words.button("finish", FinishGame);
    (may_ask && session.can_finish())
        .then(|| if call.stake.is_none() { button.primary() } else { button })
}

/// The panel while a game goes on: the report of the turn, a row of buttons, and any called win.
pub fn turn_panel(narrator: &Narrator, tools: Vec<Element>) -> Panel {
    let message = narrator.turn_report();
    Panel {
        message,
        call: narrator.call(),
        can_be_overridden: true,
        rows: vec![tools],
        ..default()
    }
}

pub fn undo_button(narrator: &Narrator, layout: &Layout) -> Element {
    let session = narrator.views.session();
    let button = if session.phase().is_over() {
        narrator.words.button("undo", PlayCommand::Undo)
    } else {
        narrator.tool_button(layout, Shape::Return, "undo", PlayCommand::Undo)
    };
    button.shortcut(Shortcut::Undo).enabled(session.game.undo_target().is_some())
}
