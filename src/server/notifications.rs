//! The [`NewsScheduler`] tells players who are away of their games' news.
//!
//! A player counts as online for half a minute after locking their phone, so that cannot decide. Instead
//! the game notes the news, and the player's next poll clears it. What is left after a moment is sent.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;

use super::metrics::Metrics;
use super::push::{PushOutcome, PushSender};
use super::store::{GameRow, GameStore, StoreError};
use crate::live::GameCode;
use crate::referee::{ServerGame, Subscriber, UnseenNews};

/// A game that is on the screen polls again within this time, even on a slow network.
const TIME_TO_SEE: Duration = Duration::from_secs(3);

/// The news scheduler decides when a notification is sent, and drops the subscriptions that have gone.
pub struct NewsScheduler {
    pub store: Arc<GameStore>,
    pub sender: PushSender,
    pub metrics: Arc<Metrics>,
}

impl NewsScheduler {
    /// Returns at once, and sends the game's news later if it is still unseen then.
    pub fn schedule(self: &Arc<Self>, row: &GameRow) {
        if row.game.has_unseen_news() {
            tokio::spawn(self.clone().send_if_unseen(row.code, row.game.version()));
        }
    }

    async fn send_if_unseen(self: Arc<Self>, code: GameCode, version: u32) {
        sleep(TIME_TO_SEE).await;
        // A later version has scheduled its own. Of several nodes, only one can take the news.
        let take =
            |game: &mut ServerGame| (game.version() == version).then(|| game.take_unseen_news())?;
        let Some(news) = self.update(code, take).await.map(Arc::new) else { return };
        for subscriber in news.subscribers.clone() {
            tokio::spawn(self.clone().send(code, news.clone(), subscriber));
        }
    }

    async fn send(self: Arc<Self>, code: GameCode, news: Arc<UnseenNews>, subscriber: Subscriber) {
        let outcome = self.sender.send(code, &news, &subscriber).await;
        self.metrics.count_push(outcome);
        if outcome == PushOutcome::Gone {
            let unsubscribe = |game: &mut ServerGame| {
                game.unsubscribe(&news.receiver, &subscriber);
                Some(())
            };
            self.update(code, unsubscribe).await;
        }
    }

    /// Saves the game as `change` leaves it, unless that returns `None`. A failure is logged.
    async fn update<T>(
        &self,
        code: GameCode,
        change: impl Fn(&mut ServerGame) -> Option<T>,
    ) -> Option<T> {
        let updating = async {
            while let Some(row) = self.store.find(code).await? {
                let mut game = row.game.clone();
                let result = change(&mut game);
                if result.is_none() || self.store.replace(&row, game).await?.is_some() {
                    return Ok::<_, StoreError>(result);
                }
            }
            Ok(None)
        };
        updating
            .await
            .inspect_err(|cause| tracing::error!("cannot notify a player: {cause}"))
            .ok()?
    }
}
