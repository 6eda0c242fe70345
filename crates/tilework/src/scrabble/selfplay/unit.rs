//! What one unit of a match gives.

use std::time::Duration;

use crate::scrabble::game::Game;

/// Some games in a row of a [`Match`](super::Match), as [`run_until`](super::Match::run_until) hands them over.
#[derive(Clone, Debug, Default)]
pub struct MatchUnit {
    pub(super) results: Vec<u8>,
    pub(super) games: Vec<(u64, Game)>,
    pub(super) cpu_times: [Duration; 2],
}

impl MatchUnit {
    /// Its results, for a [`MatchReport`](super::MatchReport).
    pub fn results(&self) -> &[u8] {
        &self.results
    }

    /// Each game with its number from 0, if the match is [keeping them](super::Match::keeping_games).
    pub fn games(&self) -> &[(u64, Game)] {
        &self.games
    }

    /// The CPU time in which each player chose its moves, if the match [has a clock](super::Match::with_cpu_clock).
    pub fn cpu_times(&self) -> [Duration; 2] {
        self.cpu_times
    }
}
