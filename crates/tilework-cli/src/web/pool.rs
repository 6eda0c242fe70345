//! A bounded number of searches at once, each of which stops when nobody is waiting for it.

use std::sync::Arc;
use std::time::Duration;

use tilework::{Cancel, Control};
use tokio::sync::Semaphore;

use super::Refusal;

const MAX_WAITING: usize = 64;

pub(super) struct Pool {
    running: Arc<Semaphore>,
    admitted: Semaphore,
}

struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl Pool {
    pub(super) fn new(threads: usize) -> Self {
        Self {
            running: Arc::new(Semaphore::new(threads)),
            admitted: Semaphore::new(threads + MAX_WAITING),
        }
    }

    /// Runs a search on one thread, for at most `limit`. Dropping the future cancels it.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        limit: Duration,
        work: impl FnOnce(&Control) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let _admitted = self.admitted.try_acquire().map_err(|_| {
            Refusal::new("busy", "too many searches are waiting; try again shortly")
        })?;
        self.run_in_turn(limit, work).await
    }

    /// As [`run`](Self::run), however many are waiting.
    pub(super) async fn run_in_turn<T: Send + 'static>(
        &self,
        limit: Duration,
        work: impl FnOnce(&Control) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let (place, cancel) =
            (self.running.clone().acquire_owned().await, CancelOnDrop(Cancel::new()));
        let control =
            Control::new().with_threads(1).with_time_limit(limit).with_cancel(cancel.0.clone());
        blocking(move || {
            let _place = place;
            work(&control)
        })
        .await
    }
}

/// Runs brief work that may wait on a lock or the disk.
pub(super) async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
) -> Result<T, Refusal> {
    tokio::task::spawn_blocking(work)
        .await
        .map_err(|_| Refusal::new("internal", "the server failed; please report this"))?
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_search_that_is_abandoned_gives_up_its_place() {
        let pool = Pool::new(1);
        let endless = pool.run(Duration::MAX, |control| {
            while control.interrupted().is_none() {
                std::thread::yield_now();
            }
            Ok(())
        });
        assert!(tokio::time::timeout(Duration::from_millis(10), endless).await.is_err());
        assert_eq!(pool.run(Duration::MAX, |_| Ok(7)).await.unwrap(), 7);
    }
}
