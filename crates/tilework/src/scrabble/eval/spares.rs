//! Searchers that have been used and put by, so that a search need not allocate its own.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use crate::scrabble::movegen::Searcher;

/// There are never more than have been in use at once.
#[derive(Default)]
pub(super) struct Spares {
    searchers: Mutex<Vec<Searcher>>,
    choosy_searches: AtomicUsize,
}

impl Spares {
    pub(super) fn take(&self) -> Option<Searcher> {
        self.searchers.lock().unwrap_or_else(PoisonError::into_inner).pop()
    }

    pub(super) fn put_by(&self, searcher: Searcher) {
        self.searchers.lock().unwrap_or_else(PoisonError::into_inner).push(searcher);
    }

    /// Counts a search that the anagram index could serve, and returns how many came before it.
    pub(super) fn count_choosy_search(&self) -> usize {
        self.choosy_searches.fetch_add(1, Ordering::Relaxed)
    }
}
