//! A game in play, with no Bevy: its moves and players, its kind, its contest, the help taken in it,
//! and the phase of its turn.
//!
//! [`Game`] is what is saved. [`Session`] adds what lasts only while that game is on a board.

mod certainty;
mod contest;
mod controller;
mod finish;
mod game;
mod help;
mod kind;
mod prospect;
mod questions;
mod remote;
mod script;
mod stored;
#[cfg(test)]
mod tests;
mod turn;
mod undo;

pub use certainty::has_choice;
pub use contest::{Contest, MAJORITY, Series, Standing};
pub use controller::Controller;
pub use game::{Game, GameId, Origin};
pub use kind::{GameKind, LinkState};
pub use prospect::Prospect;
pub use turn::{Animation, HintState, MoveInput, TurnPhase};

use crate::rules::{Conquest, IllegalMove, Pit, PitSet, Position};
use script::Script;

/// A game on a board, with the state of its current turn.
///
/// It changes the moment that a move is chosen. The picture follows through [`Session::animation`].
#[derive(Debug)]
pub struct Session {
    /// To put another game in its place, use [`Session::update_game`] or [`Session::replace_game`].
    pub game: Game,
    pub input: MoveInput,
    /// How the board is to show the last change. It is taken when that animation starts.
    pub animation: Option<Animation>,
    pub hint: HintState,
    /// The pit that the player has just tried, and why it cannot be played.
    pub refusal: Option<(Pit, IllegalMove)>,
    phase: TurnPhase,
    prospect: Prospect,
    /// Whether the last change of the game has changed the prospect.
    is_prospect_new: bool,
    /// Whether the side on turn has a choice that matters.
    has_choice: bool,
    /// The last position of the round that has just ended. It is shown until the next is dealt.
    round_end: Option<Position>,
    /// The moves that end the game, from the AI's answer until they are played.
    finishing_moves: Vec<Pit>,
    script: Script,
}

impl Session {
    pub fn new(game: Game, input: MoveInput) -> Session {
        let mut session = Session {
            game,
            input,
            animation: Some(Animation::Jump),
            hint: HintState::Unasked,
            refusal: None,
            phase: TurnPhase::Choosing,
            prospect: Prospect::Open,
            is_prospect_new: false,
            has_choice: true,
            round_end: None,
            finishing_moves: Vec::new(),
            script: Script::default(),
        };
        session.begin_turn(None);
        session
    }

    /// Drops all that belonged to the turn before. An ended game is then `Over`, until
    /// [`Session::make_result_due`] has it announced.
    fn begin_turn(&mut self, round_end: Option<Position>) {
        self.hint = HintState::Unasked;
        self.refusal = None;
        self.finishing_moves.clear();
        self.round_end = round_end;
        self.update_prospect();
        self.has_choice = has_choice(self.shown());
        self.phase = if self.has_ended() {
            TurnPhase::Over { is_counted: false }
        } else {
            TurnPhase::Choosing
        };
    }

    /// Whether the game, or the round that is shown, has ended.
    fn has_ended(&self) -> bool {
        self.game.is_over() || self.round_end.is_some()
    }

    pub fn phase(&self) -> TurnPhase {
        self.phase
    }

    /// The last position of a round, for as long as it is shown.
    pub fn round_end(&self) -> Option<Position> {
        self.round_end
    }

    /// The position on the board: the game's own, or the end of the last round.
    pub fn shown(&self) -> &Position {
        self.round_end.as_ref().unwrap_or(self.game.position())
    }

    /// A ply of the round that is shown. At a round's end the game's own ply belongs to the next.
    fn shown_ply(&self) -> usize {
        self.game.ply().saturating_sub(self.shown().is_over().into())
    }

    /// The round that is shown, counted from 0.
    pub fn round(&self) -> usize {
        self.game.round_at(self.shown_ply()).0
    }

    /// How the match stands, without a round whose result is yet to be announced.
    pub fn conquest(&self) -> Option<Conquest> {
        let is_unannounced = self.phase.is_result_due() && self.shown().is_over();
        self.game.record.conquest_at(self.game.ply().saturating_sub(is_unannounced.into()))
    }

    /// Who is to choose the next move. `None` at the end of a game or a round.
    pub fn controller(&self) -> Option<Controller> {
        if self.has_ended() {
            None
        } else if self.game.has_unseen_moves() {
            Some(Controller::Remote)
        } else {
            Some(self.game.controllers[self.game.position().turn()])
        }
    }

    /// The pits that the person at this screen may play now.
    pub fn playable(&self) -> PitSet {
        let is_open = match self.input {
            MoveInput::Closed => false,
            MoveInput::OwnTurn => {
                self.controller() == Some(Controller::Person) && self.game.allows_move()
            }
            MoveInput::AnyTurn => true,
        };
        let may_choose = is_open && self.phase == TurnPhase::Choosing;
        if may_choose { self.game.position().moves() } else { PitSet::default() }
    }

    /// The person's move, if they have no choice that matters.
    pub fn only_move(&self) -> Option<Pit> {
        // A move would refuse what a remote friend has asked for.
        let is_asked = self.game.client_state().is_some_and(|client| client.has_incoming_offer);
        self.playable().next().filter(|_| !self.has_choice && self.game.is_at_latest() && !is_asked)
    }

    /// Whether `pit` is playable. If it is not, [`Session::refusal`] says why.
    pub fn try_pit(&mut self, pit: Pit) -> bool {
        let playable = self.playable();
        let position = self.game.position();
        let cause = match position.check(pit) {
            _ if playable.contains(pit) => None,
            Err(cause) if !playable.is_empty() => Some(cause),
            _ if self.has_ended() => Some(IllegalMove::GameOver),
            _ => Some(IllegalMove::OpponentsPit(position.turn())),
        };
        self.refusal = cause.map(|cause| (pit, cause));
        cause.is_none()
    }

    /// Plays a move for whoever is on turn. An illegal move does nothing.
    pub fn play(&mut self, pit: Pit) {
        if self.game.play(pit).is_ok() {
            self.animation = Some(Animation::Move);
            self.begin_turn(self.game.last_round_end());
            self.make_result_due();
            self.plan_from_script();
        }
    }

    /// Sets the move that plays itself once the board is at rest, or with `None` cancels it.
    /// To delay it instead, a view sets `Explanation::pauses_game`.
    pub fn plan(&mut self, pit: Option<Pit>) {
        if matches!(self.phase, TurnPhase::Choosing | TurnPhase::Planned(_)) {
            self.phase = pit.map_or(TurnPhase::Choosing, TurnPhase::Planned);
        }
    }

    /// Holds the person's move back for the coach, or with `None` gives the choice back to them.
    pub fn hold_for_coach(&mut self, pit: Option<Pit>) {
        if matches!(self.phase, TurnPhase::Choosing | TurnPhase::Checking(_)) {
            self.phase = pit.map_or(TurnPhase::Choosing, TurnPhase::Checking);
        }
    }

    /// Goes to another ply of the record. If that is a step forward, its last move is sown.
    pub fn seek(&mut self, ply: usize) {
        let is_forward = ply > self.game.ply();
        self.animation = Some(if is_forward { Animation::Move } else { Animation::Jump });
        self.game.seek(ply);
        self.script = Script::default();
        self.begin_turn(self.game.last_round_end().filter(|_| is_forward));
    }

    /// Goes to another ply of the record, and sows nothing.
    pub fn jump(&mut self, ply: usize) {
        self.game.seek(ply);
        self.seek(self.game.ply());
    }

    /// Sows the next of the moves that a remote friend has made.
    pub fn show_next_move(&mut self) {
        self.seek(self.game.ply() + 1);
        self.make_result_due();
    }

    /// Takes a newer copy of the same game. The turn goes on unless the board has changed.
    pub fn update_game(&mut self, game: Game) {
        let was_over = self.game.is_over();
        let has_jumped = (game.ply(), game.position()) != (self.game.ply(), self.game.position());
        self.game = game;
        if has_jumped || (was_over && !self.has_ended()) {
            self.jump(self.game.ply());
        }
        if !was_over && self.game.is_over() {
            self.update_prospect();
            self.make_result_due();
        }
    }

    /// Puts another game on the board.
    pub fn replace_game(&mut self, game: Game) {
        *self = Session::new(game, self.input);
    }

    /// Has the result announced, if the game or the round has ended.
    pub fn make_result_due(&mut self) {
        if self.has_ended() {
            self.phase =
                if self.phase.is_counted() { TurnPhase::Counting } else { TurnPhase::Ending };
        }
    }

    /// Whether the game or the round has just been played out, and its seeds are yet to be counted.
    pub fn needs_count(&self) -> bool {
        self.phase == TurnPhase::Ending && self.shown().is_over()
    }

    /// Has the seeds that are left poured into the barns.
    pub fn start_count(&mut self) {
        self.phase = TurnPhase::Counting;
        self.animation = Some(Animation::Count);
    }

    /// Notes that the result has been announced.
    pub fn announce_result(&mut self) {
        if self.phase.is_result_due() {
            self.phase = TurnPhase::Over { is_counted: self.phase.is_counted() };
        }
    }

    /// Goes on from the end of a round to the next round.
    pub fn deal(&mut self) {
        if self.round_end.is_some() {
            self.animation = Some(Animation::Deal);
            self.begin_turn(None);
            self.plan_from_script();
        }
    }

    /// Resigns for the person at this screen, or between two people for whoever is on turn.
    pub fn resign(&mut self) {
        if !self.game.can_resign() {
            return;
        }
        // A live game ends only when its server says so.
        if let Some(client) = self.game.client_state_mut() {
            return client.resign();
        }
        let loser = self.game.resigning_side();
        let ply = if self.game.is_remote() { self.game.length() } else { self.game.ply() };
        self.game.record.truncate(ply);
        self.game.record.resign(loser);
        self.jump(ply);
        self.make_result_due();
    }

    /// The animation that shows again what led to this position, if anything did.
    pub fn replay_animation(&self) -> Option<Animation> {
        if self.game.ply() == 0 {
            self.game.position().follows_race().then_some(Animation::Race)
        } else if self.game.is_between_rounds() && self.round_end.is_none() {
            Some(Animation::Deal)
        } else {
            Some(Animation::Move)
        }
    }

    /// Cuts the running animation short. A count that has yet to start is left alone, as the tap was
    /// meant for the last move.
    pub fn skip(&mut self) {
        if self.animation != Some(Animation::Count) {
            self.animation = Some(Animation::Skip);
        }
    }

    /// Begins with the racing start, if the game is at one.
    pub fn show_race(&mut self) {
        if self.replay_animation() == Some(Animation::Race) {
            self.animation = Some(Animation::Race);
        }
    }

    /// Whether an animation that takes time has been asked for, and has yet to start.
    pub fn is_about_to_sow(&self) -> bool {
        self.animation.is_some_and(|it| !matches!(it, Animation::Skip | Animation::Jump))
    }
}
