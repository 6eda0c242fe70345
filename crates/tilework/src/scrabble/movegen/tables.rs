//! What every search for moves reads, and none changes.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use super::cross_checks::CrossChecker;
use super::habits::Habits;
use super::index::WordIndex;
use super::lines::Lines;
use crate::Lexicon;
use crate::scrabble::leaves::Leaves;
use crate::scrabble::model::Rules;

/// Without the index, one search for the best moves loses about the time that indexing so many words takes.
const WORDS_PER_SEARCH: usize = 400;

/// Cloning is cheap, and clones with other leave values still share the rest.
#[derive(Clone)]
pub(crate) struct SearchTables {
    pub(crate) rules: Rules,
    pub(crate) leaves: Leaves,
    shared: Arc<WordTables>,
}

struct WordTables {
    checker: CrossChecker,
    empty_board: Lines,
    index: OnceLock<WordIndex>,
    /// The searches that the index could have served.
    choosy_searches: AtomicUsize,
    habits: OnceLock<Habits>,
}

impl SearchTables {
    pub(crate) fn new(rules: &Rules, lexicon: &Lexicon) -> Self {
        let shared = WordTables {
            checker: CrossChecker::new(rules, lexicon),
            empty_board: Lines::new(rules),
            index: OnceLock::new(),
            choosy_searches: AtomicUsize::new(0),
            habits: OnceLock::new(),
        };
        Self { rules: rules.clone(), leaves: Leaves::built_in(rules), shared: Arc::new(shared) }
    }

    pub(crate) fn build_index(&self) {
        self.shared.index.get_or_init(|| WordIndex::new(self.lexicon(), self.rules.side()));
    }

    /// Counts a search that the index could serve, and builds it once they would have paid for it.
    pub(crate) fn expect_choosy_search(&self) {
        let before = self.shared.choosy_searches.fetch_add(1, Ordering::Relaxed);
        if before == self.lexicon().len() / WORDS_PER_SEARCH {
            self.build_index();
        }
    }

    pub(crate) fn habits(&self) -> &Habits {
        self.shared.habits.get_or_init(|| Habits::new(self.lexicon()))
    }

    #[inline]
    pub(crate) fn lexicon(&self) -> &Lexicon {
        self.checker().lexicon()
    }

    #[inline]
    pub(crate) fn checker(&self) -> &CrossChecker {
        &self.shared.checker
    }

    pub(super) fn empty_board(&self) -> &Lines {
        &self.shared.empty_board
    }

    #[inline]
    pub(super) fn index(&self) -> Option<&WordIndex> {
        self.shared.index.get()
    }
}
