//! A thread's CPU time, lap by lap, without asking the system for it on every lap.
//!
//! Reading a CPU clock is a system call, measured at 0.9 microseconds, and an `equity` move takes 25.
//! Reading the wall clock takes 0.03, and over a brief lap the two agree: the thread cannot have
//! been set aside for long. So only a longer lap reads the CPU clock.

use std::time::Duration;

use crate::host::Instant;

/// Ten times a usual move, and well under the turn that a scheduler gives another thread.
pub(super) const BRIEF: Duration = Duration::from_micros(250);

pub(super) struct Stopwatch {
    cpu_clock: fn() -> Duration,
    /// A lap shorter than this is taken from the wall clock.
    brief: Duration,
    lap_began: Instant,
    /// What the CPU clock read, or would have, when the lap began.
    cpu_before: Duration,
}

impl Stopwatch {
    pub(super) fn start(cpu_clock: fn() -> Duration, brief: Duration) -> Self {
        Self { cpu_clock, brief, cpu_before: cpu_clock(), lap_began: Instant::now() }
    }

    /// The CPU time since the last lap.
    pub(super) fn lap(&mut self) -> Duration {
        self.lap_at(Instant::now())
    }

    fn lap_at(&mut self, now: Instant) -> Duration {
        let mut lap = now - self.lap_began;
        if lap >= self.brief {
            lap = (self.cpu_clock)().saturating_sub(self.cpu_before);
        }
        self.lap_began = now;
        self.cpu_before += lap;
        lap
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    thread_local!(static CPU: Cell<Duration> = const { Cell::new(Duration::ZERO) });

    #[test]
    fn a_long_lap_counts_neither_waiting_nor_the_brief_laps_before_it() {
        let micros = Duration::from_micros;
        let mut stopwatch = Stopwatch::start(|| CPU.get(), BRIEF);
        let began = stopwatch.lap_began;
        assert_eq!(stopwatch.lap_at(began + micros(30)), micros(30));
        CPU.set(micros(100));
        assert_eq!(stopwatch.lap_at(began + micros(5000)), micros(70));
    }
}
