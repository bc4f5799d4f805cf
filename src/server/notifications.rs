//! The [`NewsScheduler`] tells players who are away of their games' news.
//!
//! A player counts as online for half a minute after locking their phone, so that cannot decide. Instead
//! the game notes the news, and the player's next poll clears it. What is left after a moment is sent.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;

use super::metrics::Metrics;
use super::push::{PushOutcome, PushSender};
use super::store::{GameRow, GameStore, Source, StoreError};
use crate::live::GameCode;
use crate::referee::{ServerGame, Subscriber, TokenHash, UnseenNews};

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

    /// Schedules the news that a node had not yet sent when it stopped.
    pub async fn resume(self: Arc<Self>) {
        let resuming = async {
            for code in self.store.codes_with_unseen_news().await? {
                if let Some(row) = self.store.find(code, Source::Database).await? {
                    self.schedule(&row);
                }
            }
            Ok(())
        };
        log_failure(resuming.await);
    }

    async fn send_if_unseen(self: Arc<Self>, code: GameCode, version: u32) {
        sleep(TIME_TO_SEE).await;
        let news = log_failure(self.take_news(code, version).await).flatten();
        let Some(news) = news.map(Arc::new) else { return };
        for subscriber in news.subscribers.clone() {
            tokio::spawn(self.clone().send(code, news.clone(), subscriber));
        }
    }

    /// Of several nodes, only one can take the news. A later version has scheduled its own.
    async fn take_news(
        &self,
        code: GameCode,
        version: u32,
    ) -> Result<Option<UnseenNews>, StoreError> {
        let is_due = |game: &ServerGame| game.version() == version && game.has_unseen_news();
        let row = self.store.find(code, Source::Cache).await?;
        let Some(row) = row.filter(|row| is_due(&row.game)) else { return Ok(None) };
        let mut news = None;
        let take = |game: &mut ServerGame| {
            news = if is_due(game) { game.take_unseen_news() } else { None };
            Ok::<_, StoreError>(())
        };
        Ok(self.store.update(row, take).await?.and(news))
    }

    async fn send(self: Arc<Self>, code: GameCode, news: Arc<UnseenNews>, subscriber: Subscriber) {
        let outcome = self.sender.send(code, &news, &subscriber).await;
        self.metrics.count_push(outcome);
        if outcome == PushOutcome::Gone {
            log_failure(self.unsubscribe(code, &news.receiver, &subscriber).await);
        }
    }

    async fn unsubscribe(
        &self,
        code: GameCode,
        player: &TokenHash,
        subscriber: &Subscriber,
    ) -> Result<(), StoreError> {
        let Some(row) = self.store.find(code, Source::Cache).await? else { return Ok(()) };
        let unsubscribe = |game: &mut ServerGame| {
            game.unsubscribe(player, subscriber);
            Ok(())
        };
        self.store.update(row, unsubscribe).await.map(drop)
    }
}

fn log_failure<T>(outcome: Result<T, StoreError>) -> Option<T> {
    outcome.inspect_err(|cause| tracing::error!("cannot notify a player: {cause}")).ok()
}
