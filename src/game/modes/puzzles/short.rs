//! Short puzzles, whose goal is at most three moves away.

use bevy::prelude::*;

use super::kinds::{ShortKind, flaw_text};
use super::run::PuzzleRuns;
use super::{OpenedPuzzle, PuzzleState, Retry, panel};
use crate::ai::puzzles::short::{Goal, PuzzleStatus, ShortPuzzle};
use crate::game::frame::{Phase, Phases};
use crate::game::hud::{Narrator, Panel, add_panel};
use crate::game::settings::PreviewDepth;
use crate::game::sowing::Sowing;
use crate::game::theme::say;
use crate::game::ui::Shortcut;
use crate::game::view::{
    Annotations, BoardTouched, Explanation, FrontView, HelpUsed, Presentation,
};
use crate::rules::{Pit, Position};
use crate::session::{Game, MoveInput, Session};

/// Points out the next move of the solution.
#[derive(Event, Clone, Debug, PartialEq)]
struct ShowNextMove;

/// The state of a short puzzle.
#[derive(Component)]
pub struct ShortAttempt {
    puzzle: ShortPuzzle,
    /// How the puzzle stands once the planned moves have been played.
    status: PuzzleStatus,
    /// The ply at which the player last chose a move.
    chosen_at: usize,
    /// The move that the player has asked to be shown.
    hinted: Option<Pit>,
}

/// The components of a short puzzle's view. `game` may have moves already.
pub fn view(puzzle: ShortPuzzle, game: Game, mut presentation: Presentation) -> impl Bundle {
    let mut attempt =
        ShortAttempt { puzzle, status: puzzle.status(&[]), chosen_at: 0, hinted: None };
    let mut session = Session::new(game, MoveInput::OwnTurn);
    attempt.judge(&mut session);
    presentation.previews = PreviewDepth::Off..=ShortKind::of(puzzle.goal).max_preview;
    (attempt, session, presentation)
}

impl ShortAttempt {
    /// Judges the moves so far, and plans the replies or the demonstration that follow.
    fn judge(&mut self, session: &mut Session) {
        let mut moves = session.game.record.moves().to_vec();
        self.status = self.puzzle.status(&moves);
        while let PuzzleStatus::OpponentToMove(reply) = self.status {
            session.demonstrate([reply]);
            moves.push(reply);
            self.status = self.puzzle.status(&moves);
        }
        if let PuzzleStatus::Missed { refutation, .. } = &self.status {
            session.demonstrate_what_if(refutation.iter().copied());
        }
        session.input = MoveInput::own_turn_if(self.state() == PuzzleState::Solving);
    }

    /// How many seeds are still to be captured, once some but not all have been.
    fn seeds_to_capture(&self, shown: &Position) -> Option<u8> {
        let Goal::Take(seeds) = self.puzzle.goal else { return None };
        let taken = shown.setup().barns.south - self.puzzle.position.setup().barns.south;
        (1..seeds).contains(&taken).then(|| seeds - taken)
    }

    fn state(&self) -> PuzzleState {
        match self.status {
            PuzzleStatus::PlayerToMove(_) | PuzzleStatus::OpponentToMove(_) => PuzzleState::Solving,
            PuzzleStatus::Solved => PuzzleState::Solved,
            PuzzleStatus::Missed { .. } => PuzzleState::Missed,
        }
    }
}

pub fn plugin(app: &mut App) {
    add_panel(app, panel);
    app.add_observer(try_move).add_observer(retry).add_observer(show_next_move);
    app.add_to_phase(Phase::Reconcile, (update_state, annotate));
}

fn try_move(
    touched: On<BoardTouched>,
    view: FrontView<(&mut ShortAttempt, &mut Session)>,
    mut commands: Commands,
) {
    let (mut attempt, mut session) = view.into_inner();
    let Some(pit) = touched.playable_pit(&mut session) else { return };
    attempt.chosen_at = session.game.ply();
    attempt.hinted = None;
    session.play(pit);
    attempt.judge(&mut session);
    // A move that misses is refuted and may be taken back, which is help.
    if attempt.state() == PuzzleState::Missed {
        commands.trigger(HelpUsed(session.game.id));
    }
}

fn update_state(view: FrontView<(&ShortAttempt, &Session, &mut OpenedPuzzle)>) {
    let (attempt, session, mut puzzle) = view.into_inner();
    puzzle.state = attempt.state();
    puzzle.moves_to_save =
        if puzzle.state == PuzzleState::Missed { attempt.chosen_at } else { session.game.ply() };
}

fn annotate(view: FrontView<(&ShortAttempt, &Session, &mut Annotations)>) {
    let (attempt, session, mut annotations) = view.into_inner();
    let ShortPuzzle { position, goal } = attempt.puzzle;
    let kind = ShortKind::of(goal);
    let mut explanation = Explanation { example: attempt.hinted, ..default() };
    // The coach's threat marks would follow the preview, and so give the answer away.
    if kind.marks_threatened_wegs && session.game.ply() == 0 {
        explanation.pits = position.threatened_pits(position.turn());
    }
    let celebrates = kind.celebrates && attempt.state() == PuzzleState::Solved;
    annotations.set_if_neq(Annotations { explanation, celebrates, ..default() });
}

fn retry(_: On<Retry>, view: FrontView<(&mut ShortAttempt, &mut Session)>) {
    let (mut attempt, mut session) = view.into_inner();
    session.seek(attempt.chosen_at);
    session.input = MoveInput::OwnTurn;
    attempt.status = attempt.puzzle.status(&session.game.record.moves()[..attempt.chosen_at]);
}

fn show_next_move(
    _: On<ShowNextMove>,
    view: FrontView<(&mut ShortAttempt, &Session)>,
    mut commands: Commands,
) {
    let (mut attempt, session) = view.into_inner();
    if let PuzzleStatus::PlayerToMove(key) = attempt.status {
        attempt.hinted = Some(key);
        commands.trigger(HelpUsed(session.game.id));
    }
}

fn panel(
    view: FrontView<(&OpenedPuzzle, &ShortAttempt, &Session)>,
    narrator: Narrator,
    sowing: Res<Sowing>,
    runs: Res<PuzzleRuns>,
) -> Panel {
    let (puzzle, attempt, session) = *view;
    // The verdict on the player's move waits until that move has been sown, and a success until all is.
    let is_busy = sowing.is_active() || session.phase().is_result_due();
    let is_ending =
        attempt.state() == PuzzleState::Solved && (is_busy || session.phase().planned().is_some());
    let is_verdict_pending = is_ending || (is_busy && session.game.ply() == attempt.chosen_at + 1);
    let words = &narrator.words;
    let state = if is_verdict_pending { PuzzleState::Solving } else { attempt.state() };
    let kind = ShortKind::of(attempt.puzzle.goal);
    let message = match (state, &attempt.status) {
        (PuzzleState::Missed, &PuzzleStatus::Missed { flaw, .. }) => flaw_text(words, flaw),
        (PuzzleState::Solved, ..) => kind.success(words).unwrap_or_else(|| narrator.prompt()),
        _ => match attempt.seeds_to_capture(session.game.record.position_at(narrator.sown_ply())) {
            Some(seeds) => say!(words, "goal-take-more", seeds),
            None => kind.task(words),
        },
    };
    let unseen = attempt.hinted.map(|pit| say!(words, "hint-pit", pit));
    let hint = words.button("hint", ShowNextMove).shortcut(Shortcut::Hint);
    let hint = hint.enabled(!session.playable().is_empty());
    let shared = panel::shared(&narrator, &runs, puzzle.which, state, hint);
    let can_be_overridden = state == PuzzleState::Solving && !is_verdict_pending;
    let is_prominent = state == PuzzleState::Solving;
    Panel { message, unseen, can_be_overridden, is_prominent, ..shared }
}
