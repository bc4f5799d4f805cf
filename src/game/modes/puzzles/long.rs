//! Long puzzles, which are played out against the best defence. Any move that keeps the win is
//! accepted.

use bevy::prelude::*;

use super::run::PuzzleRuns;
use super::{OpenedPuzzle, PuzzleState, Retry, panel};
use crate::ai::advisor::{Answer, OpponentGain, Question, Value};
use crate::game::board::Layout;
use crate::game::frame::{Phase, Phases};
use crate::game::hud::{Narrator, Panel, add_panel};
use crate::game::sowing::Sowing;
use crate::game::theme::say;
use crate::game::view::{AiClient, BoardTouched, FinishGame, FrontView, add_ai_client};
use crate::session::{Controller, Game, MoveInput, Session};

/// The state of a long puzzle.
#[derive(Component)]
pub struct LongAttempt {
    mistake: Option<Mistake>,
    /// The last ply at which the player was on turn and known to be winning.
    safe_ply: usize,
    /// The last ply that the AI has judged.
    judged_ply: usize,
    /// Whether the player wins from `safe_ply` on, whatever is played.
    is_sure: bool,
}

/// A move that has thrown the win away.
#[derive(Clone, Copy, Debug)]
struct Mistake {
    /// How the game now ends for the player.
    value: Value,
    /// What the reply does, once that is known.
    harm: Option<OpponentGain>,
}

/// The components of a long puzzle's view. If `game` has moves already, its position is judged
/// afresh.
pub fn view(game: Game) -> impl Bundle {
    let is_own = |&ply: &usize| game.record.position_at(ply).turn() == game.near_side();
    let safe_ply = (0..game.ply()).rfind(is_own).unwrap_or(0);
    let input = MoveInput::own_turn_if(game.ply() == 0);
    (
        LongAttempt { mistake: None, safe_ply, judged_ply: 0, is_sure: false },
        Session::new(game, input),
    )
}

impl LongAttempt {
    fn state(&self, game: &Game) -> PuzzleState {
        if !game.is_over() && self.mistake.is_none() {
            PuzzleState::Solving
        } else if game.is_over() && game.record.winner() == Some(game.near_side()) {
            PuzzleState::Solved
        } else {
            PuzzleState::Missed
        }
    }
}

impl AiClient for LongAttempt {
    fn question(&self, Session { game, .. }: &Session) -> Option<Question> {
        if let Some(Mistake { harm, .. }) = self.mistake {
            let position = *game.record.position_at(self.safe_ply);
            let played = game.record.moves()[self.safe_ply];
            return harm.is_none().then_some(Question::Continuation { position, played });
        }
        let is_unjudged = !game.is_over() && self.judged_ply != game.ply();
        is_unjudged.then_some(Question::Values { position: *game.position() })
    }

    /// Sees whether the win still stands, and plans any move that the player is not to choose.
    fn accept(&mut self, session: &mut Session, answer: Answer) {
        match (answer, &mut self.mistake) {
            (Answer::Continuation(continuation), Some(mistake)) => {
                mistake.harm = Some(continuation.gain);
                session.demonstrate_what_if(continuation.moves);
            }
            (Answer::Values(values), None) => {
                let Some(&(best, value)) = values.iter().max_by_key(|it| it.1.margin) else {
                    return;
                };
                let is_own = session.game.position().turn() == session.game.near_side();
                let margin = if is_own { value.margin } else { -value.margin };
                self.judged_ply = session.game.ply();
                if margin <= 0 {
                    self.mistake = Some(Mistake { value: Value { margin, ..value }, harm: None });
                } else if session.controller() == Some(Controller::Person) {
                    self.safe_ply = session.game.ply();
                    self.is_sure = session.is_sure_of_goal(session.game.near_side());
                    session.input = MoveInput::OwnTurn;
                } else {
                    session.demonstrate([best]);
                }
            }
            _ => {}
        }
    }
}

pub fn plugin(app: &mut App) {
    add_panel(app, panel);
    add_ai_client::<LongAttempt>(app);
    app.add_observer(try_move).add_observer(retry);
    app.add_to_phase(Phase::Reconcile, update_state);
}

/// The board takes no further move until the AI has judged this one.
fn try_move(touched: On<BoardTouched>, view: FrontView<(&LongAttempt, &mut Session)>) {
    let (_, mut session) = view.into_inner();
    if let Some(pit) = touched.playable_pit(&mut session) {
        session.play(pit);
        session.input = MoveInput::Closed;
    }
}

fn update_state(view: FrontView<(&LongAttempt, &Session, &mut OpenedPuzzle)>) {
    let (attempt, Session { game, .. }, mut puzzle) = view.into_inner();
    puzzle.state = attempt.state(game);
    // A move that missed is saved, and the demonstration after it is not.
    puzzle.moves_to_save =
        if attempt.mistake.is_some() { attempt.safe_ply + 1 } else { game.ply() };
}

fn retry(_: On<Retry>, view: FrontView<(&mut LongAttempt, &mut Session)>) {
    let (mut attempt, mut session) = view.into_inner();
    attempt.mistake = None;
    attempt.judged_ply = attempt.safe_ply;
    session.seek(attempt.safe_ply);
    session.input = MoveInput::OwnTurn;
}

fn panel(
    view: FrontView<(&OpenedPuzzle, &LongAttempt, &Session)>,
    narrator: Narrator,
    sowing: Res<Sowing>,
    layout: Res<Layout>,
    runs: Res<PuzzleRuns>,
) -> Panel {
    let (puzzle, attempt, session) = *view;
    let words = &narrator.words;
    let game = &session.game;
    let near = game.near_side();
    let is_verdict_pending =
        (sowing.is_active() || session.phase().is_result_due()) && attempt.mistake.is_none();
    let state = if is_verdict_pending { PuzzleState::Solving } else { attempt.state(game) };
    let is_on_track = game.ply() > 0 && !sowing.is_active() && !session.playable().is_empty();
    let message = match (state, attempt.mistake) {
        (PuzzleState::Solving, _) if game.ply() == 0 => say!(words, "puzzle-task"),
        (PuzzleState::Solving, _) if is_on_track => {
            format!("{} {}", say!(words, "puzzle-on-track"), narrator.prompt())
        }
        (PuzzleState::Missed, Some(Mistake { value, harm })) => {
            let why = match harm {
                Some(gain @ (OpponentGain::Captures(_) | OpponentGain::MakesWeg)) => {
                    narrator.harm(!near, gain)
                }
                _ => narrator.outlook(near, value),
            };
            format!("{} {why}", say!(words, "puzzle-missed"))
        }
        _ => narrator.prompt(),
    };
    let shared =
        panel::shared(&narrator, &runs, puzzle.which, state, narrator.hint_button(&layout));
    let finish = (is_on_track && attempt.is_sure).then(|| words.button("finish", FinishGame));
    let can_be_overridden = state == PuzzleState::Solving;
    let unseen = narrator.last_turn().filter(|_| can_be_overridden);
    Panel { message, unseen, can_be_overridden, extra: shared.extra.or(finish), ..shared }
}
