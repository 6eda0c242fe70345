//! Where found moves go.

use std::collections::BinaryHeap;

use super::candidate::Candidate;
use crate::scrabble::model::{Equity, Move, Play};

/// Up to about this many moves, the anagram index finds the best sooner than a walk does. A guess.
const FEW_MOVES: usize = 100;

pub(crate) trait Sink {
    /// Whether the floor rises, so that bounds are worth working out.
    const PRUNES: bool = true;
    const TAKES_EXCHANGES: bool = true;
    /// If not, the value of a play is just its score.
    const VALUES_MOVES: bool = true;

    /// Whether it wants so few moves that the anagram index finds them sooner than a walk does.
    #[inline(always)]
    fn is_choosy(&self) -> bool {
        true
    }

    /// Moves of lower value than this are not wanted.
    #[inline(always)]
    fn floor(&self) -> Equity {
        Equity::MIN
    }

    fn take(&mut self, found: Candidate);
}

/// Keeps the best move.
#[derive(Default)]
pub(crate) struct Best(pub(crate) Option<Candidate>);

impl Sink for Best {
    #[inline(always)]
    fn floor(&self) -> Equity {
        self.0.as_ref().map_or(Equity::MIN, |best| best.value)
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
    /// This move and all that are better are passed over.
    after: Option<Candidate>,
    /// So are those that are more than this behind the best.
    margin: Equity,
    floor: Equity,
    kept: BinaryHeap<Candidate>,
}

impl Top {
    pub(crate) fn new(count: usize) -> Self {
        let kept = BinaryHeap::with_capacity(count.min(FEW_MOVES));
        Self { count, after: None, margin: Equity::HUGE, floor: Equity::MIN, kept }
    }

    pub(crate) fn within(self, margin: Equity) -> Self {
        Self { margin, ..self }
    }

    pub(crate) fn after(self, after: Option<Candidate>) -> Self {
        Self { after, ..self }
    }

    pub(crate) fn into_sorted(self) -> Vec<Candidate> {
        let mut kept = self.kept.into_vec();
        kept.retain(|found| found.value >= self.floor);
        kept.sort_unstable();
        kept
    }
}

impl Sink for Top {
    #[inline(always)]
    fn is_choosy(&self) -> bool {
        self.count <= FEW_MOVES && self.after.is_none()
    }

    #[inline(always)]
    fn floor(&self) -> Equity {
        self.floor
    }

    fn take(&mut self, found: Candidate) {
        if self.after.is_some_and(|after| found <= after) {
            return;
        }
        if self.kept.len() < self.count {
            self.kept.push(found);
        } else if let Some(mut worst) = self.kept.peek_mut()
            && found < *worst
        {
            *worst = found;
        }
        self.floor = self.floor.max(found.value - self.margin);
        if let Some(worst) = self.kept.peek().filter(|_| self.kept.len() == self.count) {
            self.floor = self.floor.max(worst.value);
        }
    }
}

/// Finds by how much the best move beats a known one, and gives up once that is more than a limit.
pub(crate) struct Regret {
    known: Equity,
    limit: Equity,
    regret: Equity,
}

impl Regret {
    pub(crate) fn new(known: Equity, limit: Equity) -> Self {
        Self { known, limit, regret: Equity::ZERO }
    }

    /// `None` if it is over the limit.
    pub(crate) fn get(&self) -> Option<Equity> {
        (self.regret <= self.limit).then_some(self.regret)
    }
}

impl Sink for Regret {
    #[inline(always)]
    fn floor(&self) -> Equity {
        self.get().map_or(Equity::HUGE, |regret| self.known + regret)
    }

    #[inline(always)]
    fn take(&mut self, found: Candidate) {
        self.regret = self.regret.max(found.value - self.known);
    }
}

/// Hands on every play with its score, and nothing else.
pub(crate) struct EachPlay<F>(pub(crate) F);

impl<F: FnMut(Play, i32)> Sink for EachPlay<F> {
    const PRUNES: bool = false;
    const TAKES_EXCHANGES: bool = false;
    const VALUES_MOVES: bool = false;

    #[inline(always)]
    fn take(&mut self, found: Candidate) {
        if let Move::Play(play) = found.turn {
            (self.0)(play, found.score);
        }
    }
}

/// The same with its value.
pub(crate) struct EachValuedPlay<F>(pub(crate) F);

impl<F: FnMut(Play, i32, Equity)> Sink for EachValuedPlay<F> {
    const PRUNES: bool = false;
    const TAKES_EXCHANGES: bool = false;

    #[inline(always)]
    fn take(&mut self, found: Candidate) {
        if let Move::Play(play) = found.turn {
            (self.0)(play, found.score, found.value);
        }
    }
}
