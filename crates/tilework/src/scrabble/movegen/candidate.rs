//! A move as searches rank it.

use std::cmp::Ordering;

use crate::scrabble::model::{Equity, Move};

/// A move with its score, and the value that it is ranked by. The better sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Candidate {
    pub(crate) turn: Move,
    pub(crate) score: i32,
    pub(crate) value: Equity,
}

impl Ord for Candidate {
    /// The order is total, so that every search breaks ties alike: more tiles first, and then by place.
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        let tiles = |found: &Self| found.turn.tiles().len();
        (other.value.cmp(&self.value))
            .then_with(|| tiles(other).cmp(&tiles(self)))
            .then_with(|| self.turn.cmp(&other.turn))
    }
}

impl PartialOrd for Candidate {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
