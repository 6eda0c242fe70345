//! Where found moves go.

use std::cmp::Ordering;

use crate::scrabble::Move;

/// A move with its score, and the value that it is ranked by. The better sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Candidate {
    pub(crate) turn: Move,
    pub(crate) score: i32,
    pub(crate) value: i32,
}

impl Ord for Candidate {
    /// The order is total, so that every search breaks ties alike: more tiles first, and then by place.
    fn cmp(&self, other: &Self) -> Ordering {
        let merit = |found: &Self| (found.value, found.turn.tiles().len());
        merit(other).cmp(&merit(self)).then_with(|| self.turn.cmp(&other.turn))
    }
}

impl PartialOrd for Candidate {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

pub(crate) trait Sink {
    /// Whether the floor rises, so that bounds are worth working out.
    const PRUNES: bool = true;
    /// Whether it does no harm to be offered one move twice.
    const TAKES_REPEATS: bool = false;
    const TAKES_EXCHANGES: bool = true;

    /// Moves of lower value than this are not wanted.
    #[inline(always)]
    fn floor(&self) -> i32 {
        i32::MIN
    }

    fn take(&mut self, found: Candidate);
}

/// Keeps the best move.
#[derive(Default)]
pub(crate) struct Best(pub(crate) Option<Candidate>);

impl Sink for Best {
    const TAKES_REPEATS: bool = true;

    #[inline(always)]
    fn floor(&self) -> i32 {
        self.0.as_ref().map_or(i32::MIN, |best| best.value)
    }

    #[inline(always)]
    fn take(&mut self, found: Candidate) {
        if self.0.as_ref().is_none_or(|best| found.value > best.value || found < *best) {
            self.0 = Some(found);
        }
    }
}

/// Keeps the best few moves.
pub(crate) struct Top {
    count: usize,
    kept: std::collections::BinaryHeap<Candidate>,
}

impl Top {
    pub(crate) fn new(count: usize) -> Self {
        Self { count, kept: Default::default() }
    }

    pub(crate) fn into_sorted(self) -> Vec<Candidate> {
        let mut kept = self.kept.into_vec();
        kept.sort_unstable();
        kept
    }
}

impl Sink for Top {
    #[inline(always)]
    fn floor(&self) -> i32 {
        self.kept
            .peek()
            .filter(|_| self.kept.len() == self.count)
            .map_or(i32::MIN, |worst| worst.value)
    }

    fn take(&mut self, found: Candidate) {
        self.kept.push(found);
        if self.kept.len() > self.count {
            self.kept.pop();
        }
    }
}
