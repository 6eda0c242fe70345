//! Searchers that have been used and put by, so that a search need not allocate its own.

use std::sync::{Mutex, PoisonError};

use crate::scrabble::movegen::Searcher;

/// There are never more than have been in use at once.
#[derive(Default)]
pub(super) struct Spares(Mutex<Vec<Searcher>>);

impl Spares {
    pub(super) fn take(&self) -> Option<Searcher> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).pop()
    }

    pub(super) fn put_by(&self, mut searcher: Searcher) {
        searcher.slim();
        self.0.lock().unwrap_or_else(PoisonError::into_inner).push(searcher);
    }
}
