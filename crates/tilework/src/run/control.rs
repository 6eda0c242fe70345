//! How many threads a search may use, and when it must stop.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use crate::host::Instant;

/// The threads and the time that a search may use. The default is every core, for as long as it takes.
///
/// Being stopped is not an error: a search reports its best answer so far, and a [`Stop`].
///
/// ```
/// use std::time::Duration;
/// use tilework::{Cancel, Control, Stop};
///
/// let cancel = Cancel::new();
/// let control = Control::new()
///     .with_threads(2)
///     .with_time_limit(Duration::from_secs(60))
///     .with_cancel(cancel.clone());
/// cancel.cancel();
/// assert_eq!(control.interrupted(), Some(Stop::Cancelled));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Control {
    threads: Option<NonZeroUsize>,
    deadline: Option<Instant>,
    cancel: Cancel,
}

impl Control {
    /// Every core, and no time limit.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses this many threads; 0 means one for each core.
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Self {
        self.threads = NonZeroUsize::new(threads);
        self
    }

    /// Stops this long from now, or at an earlier limit if one is already set.
    #[must_use]
    pub fn with_time_limit(mut self, limit: Duration) -> Self {
        let deadline = Instant::now().checked_add(limit);
        self.deadline = self.deadline.into_iter().chain(deadline).min();
        self
    }

    /// Stops when `cancel`, or any clone of it, is raised.
    #[must_use]
    pub fn with_cancel(mut self, cancel: Cancel) -> Self {
        self.cancel = cancel;
        self
    }

    /// The number of threads that a search will use.
    pub fn threads(&self) -> usize {
        (self.threads).or_else(|| thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get)
    }

    /// The time until the limit, if there is one.
    pub fn time_left(&self) -> Option<Duration> {
        (self.deadline).map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    pub(crate) fn cancel(&self) -> &Cancel {
        &self.cancel
    }

    /// Why a search should stop now, if it should. This reads the clock when a limit is set.
    pub fn interrupted(&self) -> Option<Stop> {
        if self.cancel.is_cancelled() {
            Some(Stop::Cancelled)
        } else {
            (self.time_left() == Some(Duration::ZERO)).then_some(Stop::Deadline)
        }
    }
}

/// A flag that stops searches from another thread. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A flag that has not been raised.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks every search that watches this flag to stop.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether the flag has been raised.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Why a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stop {
    /// It did all that was asked.
    Finished,
    /// It used up the work or the memory that it was allowed.
    Budget,
    /// Its time ran out.
    Deadline,
    /// It was cancelled.
    Cancelled,
}
