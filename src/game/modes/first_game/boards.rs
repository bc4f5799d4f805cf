//! The four small boards that a newcomer plays before their first game. Each is won in one move.

use bevy::prelude::*;

use super::TipsSeen;
use super::tips::Idea;
use crate::ai::opponent::Opponent;
use crate::game::board::PreviewedMove;
use crate::game::frame::{Phase, Phases};
use crate::game::hud::{Bubble, Narrator, Panel, add_panel, page_heading};
use crate::game::save::SaveStore;
use crate::game::settings::PreviewDepth;
use crate::game::sowing::Sowing;
use crate::game::theme::{palette, say};
use crate::game::ui::FocusState;
use crate::game::view::diagram::{pit, pits, sketch};
use crate::game::view::{
    Annotations, BoardTouched, FrontView, Naming, Navigation, PlayNextRival, Presentation,
};
use crate::record::Record;
use crate::rules::{Rules, Side};
use crate::session::{Controller, Game, MoveInput, Session};

/// Opens the first board that the player has yet to do, or else their first game.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct BeginLearning;

/// One board, with a few moves to choose from.
struct FirstBoard {
    /// Once the board is done, the tip on this is not needed.
    idea: Idea,
    /// The key of its task, which has the attribute `done`.
    key: &'static str,
    seeds: &'static str,
    right_move: &'static str,
    reply: &'static str,
}

const BOARDS: [FirstBoard; 4] = [
    FirstBoard {
        idea: Idea::Weg,
        key: "first-weg",
        seeds: "b1:2 d1:3 lead:-1",
        right_move: "b1",
        reply: "",
    },
    FirstBoard {
        idea: Idea::Toll,
        key: "first-toll",
        seeds: "a1:3 b1:4s c1:4s f1:1 c2:5 lead:-5",
        right_move: "a1",
        reply: "c2",
    },
    FirstBoard {
        idea: Idea::Relay,
        key: "first-relay",
        seeds: "d1:2 f1:1 e2:3 lead:0",
        right_move: "d1",
        reply: "",
    },
    FirstBoard {
        idea: Idea::Capture,
        key: "first-capture",
        seeds: "b1:1 e2:2 f3:5n lead:6",
        right_move: "e2",
        reply: "",
    },
];

/// The mode that shows one of the boards.
#[derive(Component)]
struct Learning {
    /// Its place in [`BOARDS`].
    index: usize,
    has_missed: bool,
}

pub fn plugin(app: &mut App) {
    add_panel(app, panel);
    app.add_observer(begin).add_observer(try_move).add_to_phase(Phase::Reconcile, annotate);
}

fn begin(_: On<BeginLearning>, tips_seen: Res<TipsSeen>, mut commands: Commands) {
    let Some(index) = BOARDS.iter().position(|board| !tips_seen.ideas.contains(&board.idea)) else {
        return commands.trigger(PlayNextRival);
    };
    let record = Record::new(sketch(Rules::default(), BOARDS[index].seeds));
    let game = Game::new(record, Controller::against(Opponent::GUIDE, Side::South));
    let presentation = Presentation {
        naming: Naming::Players,
        counts_down: true,
        // This board shows how a score adds up.
        names_barns: BOARDS[index].idea == Idea::Toll,
        previews: PreviewDepth::WholeMove..=PreviewDepth::WholeMove,
        ..default()
    };
    let session = Session::new(game, MoveInput::OwnTurn);
    commands.open_view((Learning { index, has_missed: false }, (session, presentation)));
}

fn try_move(
    touched: On<BoardTouched>,
    view: FrontView<(&mut Learning, &mut Session)>,
    mut tips_seen: ResMut<TipsSeen>,
    mut store: ResMut<SaveStore>,
) {
    let (mut learning, mut session) = view.into_inner();
    let Some(chosen) = touched.playable_pit(&mut session) else { return };
    learning.has_missed = chosen != pit(learning.board().right_move);
    if !learning.has_missed {
        session.play(chosen);
        session.demonstrate(pits(learning.board().reply));
        session.input = MoveInput::Closed;
        tips_seen.add([learning.board().idea], &mut store);
    }
}

impl Learning {
    fn board(&self) -> &'static FirstBoard {
        &BOARDS[self.index]
    }

    fn is_done(&self, session: &Session) -> bool {
        session.game.ply() > pits(self.board().reply).count()
    }
}

fn annotate(view: FrontView<(&Learning, &Session, &mut Annotations)>) {
    let (learning, session, mut annotations) = view.into_inner();
    // The flowers are kept for the last board.
    let celebrates = learning.is_done(session) && learning.board().idea == Idea::Capture;
    annotations.set_if_neq(Annotations { celebrates, ..default() });
}

fn panel(
    view: FrontView<(&Learning, &Session)>,
    narrator: Narrator,
    sowing: Res<Sowing>,
    preview: Res<PreviewedMove>,
    focus_state: Res<FocusState>,
) -> Panel {
    let (learning, session) = *view;
    let words = &narrator.words;
    let FirstBoard { key, right_move, .. } = *learning.board();
    let is_done = learning.is_done(session) && !sowing.is_active();
    let tapped = preview.0.as_ref().filter(|_| focus_state.chosen.is_some()).map(|it| it.pit);
    let text = match tapped {
        _ if is_done => words.attribute(key, "done"),
        Some(tapped) if tapped == pit(right_move) => say!(words, "first-tap-again"),
        _ if tapped.is_some() || learning.has_missed => say!(words, "first-missed"),
        _ => page_heading(words, learning.index, BOARDS.len(), key),
    };
    let button = match is_done {
        true => words.button("next", BeginLearning).primary().single_press(),
        false => words.button("skip", PlayNextRival).quiet().tint(palette::SAND),
    };
    let bubble = Bubble { text, edge: palette::AMBER, buttons: vec![button] };
    Panel { bubble: Some(bubble), ..default() }
}
