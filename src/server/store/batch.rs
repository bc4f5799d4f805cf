//! A [`Batcher`] commits all the writes that arrive during one commit together in the next. Each
//! commit waits for the disk, which allows only a few hundred a second.

use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

use super::{StoreError, StoreResult};

const MAX_BATCH: usize = 512;
/// Under load, batches start at least this far apart. Many small ones would keep the processor busy.
const BUSY_INTERVAL: Duration = Duration::from_millis(5);

/// A write, and where to send the number of rows that it changed.
type Queued<Write> = (Write, oneshot::Sender<StoreResult<u64>>);

/// The batcher queues writes for a task of its own, which ends when the batcher is dropped.
pub struct Batcher<Write>(mpsc::Sender<Queued<Write>>);

impl<Write: Send + 'static> Batcher<Write> {
    /// `commit` returns the number of rows that each write of a batch changed.
    pub fn spawn<Commit>(commit: impl Fn(Vec<Write>) -> Commit + Send + 'static) -> Self
    where
        Commit: Future<Output = StoreResult<Vec<u64>>> + Send,
    {
        let (queue, mut waiting) = mpsc::channel::<Queued<Write>>(MAX_BATCH);
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while waiting.recv_many(&mut batch, MAX_BATCH).await > 0 {
                let (start, is_busy) = (Instant::now(), batch.len() > 1);
                let (writes, result_senders): (Vec<_>, Vec<_>) = batch.drain(..).unzip();
                let outcome = commit(writes).await;
                for (index, result_sender) in result_senders.into_iter().enumerate() {
                    let own = outcome.as_ref().map(|changed| changed[index]);
                    result_sender.send(own.map_err(StoreError::clone)).ok();
                }
                if is_busy {
                    sleep_until(start + BUSY_INTERVAL).await;
                }
            }
        });
        Batcher(queue)
    }

    /// Returns the number of rows that the write changed, once it is on the disk.
    pub async fn write(&self, write: Write) -> StoreResult<u64> {
        let (result_sender, outcome) = oneshot::channel();
        self.0.send((write, result_sender)).await.map_err(|_| StoreError::Stopped)?;
        outcome.await.map_err(|_| StoreError::Stopped)?
    }
}
