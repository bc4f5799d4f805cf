//! This module works out what a player who is away is to be told, and keeps their subscriptions.

use serde::{Deserialize, Serialize};

use super::{ActionError, ServerGame, TokenHash};
use crate::live::{PlayerName, Proposal, SubscribeRequest};
use crate::rules::Side;

/// A seat keeps its latest subscriptions, up to this many.
const MAX_SUBSCRIBERS: usize = 3;

/// News is a change that the other player has made, and that is worth a notification.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    Joined,
    YourTurn,
    TakebackOffered,
    Ended,
    RematchOffered,
    RematchBegun,
}

/// A subscriber is a browser that is notified of one seat's news.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Subscriber {
    #[serde(flatten)]
    pub request: SubscribeRequest,
    /// The URL at which it reached this server. A push service is given that as the sender's contact.
    pub server: String,
}

/// Unseen news is all that is needed to notify one player.
pub struct UnseenNews {
    pub kind: News,
    pub receiver: TokenHash,
    pub subscribers: Vec<Subscriber>,
    pub friend: PlayerName,
}

impl ServerGame {
    /// Adds a subscriber to the seat of `token`, in place of any with the same endpoint.
    pub fn subscribe(&mut self, token: &TokenHash, new: &Subscriber) -> Result<(), ActionError> {
        if !self.player(token).ok_or(ActionError::NoSeat)?.subscribers.contains(new) {
            self.unsubscribe(token, new);
            let subscribers = &mut self.player_mut(token).ok_or(ActionError::NoSeat)?.subscribers;
            subscribers.insert(0, new.clone());
            subscribers.truncate(MAX_SUBSCRIBERS);
        }
        Ok(())
    }

    pub fn unsubscribe(&mut self, token: &TokenHash, old: &Subscriber) {
        if let Some(player) = self.player_mut(token) {
            let endpoint = &old.request.subscription.endpoint;
            player.subscribers.retain(|it| it.request.subscription.endpoint != *endpoint);
        }
    }

    pub fn has_unseen_news(&self) -> bool {
        self.side_with_unseen_news().is_some()
    }

    /// Only one player can have any, because whoever makes news has seen the game.
    fn side_with_unseen_news(&self) -> Option<Side> {
        let has_news =
            |side: Side| self.players[side].as_ref().is_some_and(|it| it.unseen.is_some());
        Side::BOTH.into_iter().find(|&side| has_news(side))
    }

    pub fn take_unseen_news(&mut self) -> Option<UnseenNews> {
        let side = self.side_with_unseen_news()?;
        let friend = self.players[!side].as_ref()?.name.clone();
        let player = self.players[side].as_mut()?;
        let (receiver, subscribers) = (player.token_hash.clone(), player.subscribers.clone());
        Some(UnseenNews { kind: player.unseen.take()?, receiver, subscribers, friend })
    }

    /// Notes what the other player is to learn of the change that `actor` has made since `before`.
    pub(super) fn note_news(&mut self, before: &ServerGame, actor: &TokenHash) {
        let Some(side) = self.side_of(actor).map(|side| !side) else { return };
        let news = self.news_for(side, before);
        let has_offer_changed = self.offer != before.offer;
        if let Some(player) = self.players[side].as_mut().filter(|it| !it.subscribers.is_empty()) {
            let is_of_offer =
                |news: &mut News| matches!(news, News::TakebackOffered | News::RematchOffered);
            player.unseen.take_if(|news| has_offer_changed && is_of_offer(news));
            // The end is not replaced by an offer of a rematch, which may yet be withdrawn.
            if player.unseen != Some(News::Ended) {
                player.unseen = news.or(player.unseen);
            }
        }
    }

    fn news_for(&self, side: Side, before: &ServerGame) -> Option<News> {
        let has_offer_changed = self.offer != before.offer;
        let new_offer = self.offer.filter(|offer| has_offer_changed && !offer.declined);
        let has_changed = has_offer_changed || self.record.moves() != before.record.moves();
        match new_offer.map(|offer| offer.proposal) {
            Some(Proposal::Takeback { .. }) => Some(News::TakebackOffered),
            Some(Proposal::Rematch) => Some(News::RematchOffered),
            None if self.number > before.number => Some(News::RematchBegun),
            None if before.free_side().is_some() => Some(News::Joined),
            None if self.record.is_over() => (!before.record.is_over()).then_some(News::Ended),
            None => {
                (has_changed && self.record.position().turn() == side).then_some(News::YourTurn)
            }
        }
    }
}
