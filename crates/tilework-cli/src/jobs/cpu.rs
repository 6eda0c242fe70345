//! What the games of a match cost. Unlike their results it differs from run to run, so it is kept beside them.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct CpuTime {
    /// The games that were measured. A run that is killed outright leaves no measure of its own.
    pub(crate) games: u64,
    /// For each player.
    pub(crate) seconds: [f64; 2],
}

impl CpuTime {
    pub(super) fn plus(self, other: Self) -> Self {
        Self {
            games: self.games.saturating_add(other.games),
            seconds: [0, 1].map(|player| self.seconds[player] + other.seconds[player]),
        }
    }
}
