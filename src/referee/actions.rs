//! This module applies each player action to a game, or rejects it.
//!
//! A repeated action succeeds again and changes nothing, because its sender may have missed the
//! first response.

use std::mem;

use super::{ActionError, SeatedPlayer, ServerGame, Timestamp, TokenHash};
use crate::live::{
    FreshStart, GameConfig, LastPhrase, MoveRequest, Offer, OfferRequest, PlayerAction, Proposal,
    SayRequest, TakebackRequest,
};
use crate::rules::{IllegalMove, Side};

const FRESH_BOARDS: &str = include_str!("../../assets/boards.txt");

/// The fresh board for a rematch, in which the players have swapped sides. The time draws the lot.
fn next_board(last: FreshStart, now: Timestamp) -> Option<FreshStart> {
    let lot = now.0.unsigned_abs();
    FreshStart::of(last.kind.swapped().pick(FRESH_BOARDS, Some(&last.board), lot)?)
}

impl ServerGame {
    /// Returns the game after an action by the holder of `token`. Any change raises the version.
    pub fn apply(
        &self,
        action: &PlayerAction,
        token: &TokenHash,
        now: Timestamp,
    ) -> Result<ServerGame, ActionError> {
        let mut game = self.clone();
        let side = self.side_of(token).ok_or(ActionError::NoSeat);
        match *action {
            PlayerAction::Join(_) if side.is_ok() => {}
            PlayerAction::Join(ref join) => game.join(SeatedPlayer::new(token, &join.name, now))?,
            PlayerAction::Move(request) => game.play(side?, request)?,
            PlayerAction::Resign(request) => game.resign(side?, request.game)?,
            PlayerAction::Takeback(request) => game.take_back(side?, request, now)?,
            PlayerAction::Rematch(request) => game.rematch(side?, request.game, now)?,
            PlayerAction::Decline(request) => game.decline(side?, request, now)?,
            PlayerAction::Withdraw(request) => game.withdraw(side?, request)?,
            PlayerAction::Claim(request) => game.claim(side?, request.game, now)?,
            PlayerAction::Say(request) => game.say(side?, request),
        }
        if game != *self {
            if action.version().is_some_and(|version| version != self.version) {
                return Err(ActionError::StaleVersion(self.version));
            }
            game.version = game.version.wrapping_add(1);
            let has_begun = game.number != self.number || game.free_side() != self.free_side();
            if has_begun || game.record.moves() != self.record.moves() {
                game.moved_at = Some(now);
            }
            game.note_visit(token, now);
            game.note_news(self, token);
        }
        Ok(game)
    }

    fn join(&mut self, player: SeatedPlayer) -> Result<(), ActionError> {
        let side = self.free_side().ok_or(ActionError::GameFull)?;
        self.check_running()?;
        self.players[side] = Some(player);
        Ok(())
    }

    fn play(&mut self, side: Side, request: MoveRequest) -> Result<(), ActionError> {
        let MoveRequest { game, ply, pit, takebacks } = request;
        self.check_number(game)?;
        let moves = self.record.moves();
        let turn = self.record.position_at(ply).turn();
        if moves.get(ply) == Some(&pit) && turn == side {
            return Ok(());
        }
        self.check_takebacks(takebacks)?;
        if ply != moves.len() {
            return Err(ActionError::StalePly(moves.len()));
        }
        if self.record.is_over() {
            return Err(IllegalMove::GameOver.into());
        }
        if turn != side {
            return Err(ActionError::NotYourTurn(turn));
        }
        self.record.push(pit)?;
        self.offer = None;
        Ok(())
    }

    fn resign(&mut self, side: Side, game: u32) -> Result<(), ActionError> {
        self.check_number(game)?;
        if self.record.resigned() != Some(side) {
            self.check_running()?;
            self.record.resign(side);
            self.offer = None;
        }
        Ok(())
    }

    fn take_back(
        &mut self,
        side: Side,
        request: TakebackRequest,
        now: Timestamp,
    ) -> Result<(), ActionError> {
        let TakebackRequest { game, ply, takebacks, .. } = request;
        self.check_number(game)?;
        self.check_running()?;
        let played = self.record.moves().len();
        if ply == played && self.takebacks > takebacks.unwrap_or(0) {
            return Ok(());
        }
        self.check_takebacks(takebacks)?;
        if ply >= played {
            return Err(ActionError::NothingToTakeBack(ply));
        }
        if self.offer_or_accept(side, Proposal::Takeback { ply }, now) {
            self.record.truncate(ply);
            self.takebacks += 1;
        }
        Ok(())
    }

    fn rematch(&mut self, side: Side, game: u32, now: Timestamp) -> Result<(), ActionError> {
        if (1..self.number).contains(&game) {
            return Ok(());
        }
        self.check_number(game)?;
        if !self.record.is_over() {
            return Err(ActionError::GameNotOver);
        }
        if self.offer_or_accept(side, Proposal::Rematch, now) {
            if let Some(winner) = self.record.winner().and_then(|it| self.players[it].as_mut()) {
                winner.wins += 1;
            }
            mem::swap(&mut self.players.south, &mut self.players.north);
            let last = GameConfig::of(&self.record);
            let start = last.start.and_then(|last| next_board(last, now));
            self.record = GameConfig { start, ..last }.new_record()?;
            self.number += 1;
            self.takebacks = 0;
            self.is_claimed = false;
        }
        Ok(())
    }

    /// Accepts the other player's offer if it is the same, and returns true. Otherwise it makes the
    /// offer. Until it lapses, a declined offer stays declined, however often it is repeated.
    fn offer_or_accept(&mut self, side: Side, proposal: Proposal, now: Timestamp) -> bool {
        let same = self.offer_at(now).filter(|offer| offer.proposal == proposal);
        let is_agreed = same.is_some_and(|offer| offer.by != side && !offer.declined);
        self.offer = match same {
            _ if is_agreed => None,
            Some(own) if own.by == side => Some(own),
            _ => Some(Offer { by: side, proposal, declined: false }),
        };
        is_agreed
    }

    fn decline(
        &mut self,
        side: Side,
        request: OfferRequest,
        now: Timestamp,
    ) -> Result<(), ActionError> {
        self.check_number(request.game)?;
        let offer =
            self.offer.as_mut().filter(|it| it.by != side && it.proposal == request.proposal);
        if !mem::replace(&mut offer.ok_or(ActionError::NoSuchOffer)?.declined, true) {
            self.declined_at = Some(now);
        }
        Ok(())
    }

    /// An offer that has been answered meanwhile stays as it is.
    fn withdraw(&mut self, side: Side, request: OfferRequest) -> Result<(), ActionError> {
        self.check_number(request.game)?;
        let own = Offer { by: side, proposal: request.proposal, declined: false };
        self.offer.take_if(|offer| *offer == own);
        Ok(())
    }

    fn claim(&mut self, side: Side, game: u32, now: Timestamp) -> Result<(), ActionError> {
        self.check_number(game)?;
        if self.record.resigned() == Some(!side) {
            return Ok(());
        }
        self.check_running()?;
        if !self.is_abandoned_by(!side, now) {
            return Err(ActionError::NotAbandoned);
        }
        self.is_claimed = true;
        self.resign(!side, game)
    }

    fn say(&mut self, side: Side, SayRequest { phrase, after }: SayRequest) {
        let Some(player) = &mut self.players[side] else { return };
        let count = player.said.map_or(0, |said| said.count);
        if after >= count {
            player.said = Some(LastPhrase { phrase, count: count.wrapping_add(1) });
        }
    }

    fn check_number(&self, game: u32) -> Result<(), ActionError> {
        if game == self.number { Ok(()) } else { Err(ActionError::StaleGame(self.number)) }
    }

    fn check_takebacks(&self, known: Option<u32>) -> Result<(), ActionError> {
        let is_current = known.is_none_or(|known| known == self.takebacks);
        if is_current { Ok(()) } else { Err(ActionError::StaleTakebacks(self.takebacks)) }
    }

    fn check_running(&self) -> Result<(), ActionError> {
        if self.record.is_over() { Err(ActionError::GameOver) } else { Ok(()) }
    }
}
