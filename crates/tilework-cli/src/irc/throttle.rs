//! The rate at which lines may be sent: a burst, and then one every so often.

use std::time::Duration;

pub(super) struct Throttle {
    burst: u32,
    line_time: Duration,
    /// When everything sent so far will have been paid for.
    clear_at: Duration,
}

impl Throttle {
    pub(super) fn new(burst: u32, line_time: Duration) -> Self {
        Self { burst, line_time, clear_at: Duration::ZERO }
    }

    /// Whether a line may go now, and still leave room for `reserve` more. The reserve is never the whole burst.
    pub(super) fn allows(&self, reserve: u32, now: Duration) -> bool {
        self.clear_at.saturating_sub(now)
            <= self.line_time * (self.burst - 1).saturating_sub(reserve)
    }

    pub(super) fn spend(&mut self, now: Duration) {
        self.clear_at = self.clear_at.max(now) + self.line_time;
    }
}
