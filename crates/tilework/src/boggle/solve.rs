//! Finding and scoring the words on a board.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::batch::{BatchScorer, Kernel};
use super::trie::PackedTrie;
use super::{Found, Grid, Rules, Score, plain, walk};
use crate::{Lexicon, Word};

/// A way of finding words. All give the same answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// A search without branches, in AVX-512, AVX2 or NEON if the processor can. Its trie takes a moment to
    /// build, so single boards, and those that it cannot hold, walk the word graph instead.
    #[default]
    Fast,
    /// The same search, in code for any processor.
    Portable,
    /// Depth-first search, with a binary search of the sorted list.
    BinarySearch,
}

/// Solves boards with one list and one set of rules. Cloning is cheap, and threads can share one.
#[derive(Clone)]
pub struct Solver {
    pub(super) lexicon: Lexicon,
    pub(super) rules: Rules,
    engine: Engine,
    trie: Arc<OnceLock<Option<PackedTrie>>>,
    sorted: Arc<OnceLock<Vec<Word>>>,
}

impl Solver {
    /// A solver that is ready at once.
    pub fn new(lexicon: &Lexicon, rules: Rules) -> Self {
        Self {
            lexicon: lexicon.clone(),
            rules,
            engine: Engine::Fast,
            trie: Arc::default(),
            sorted: Arc::default(),
        }
    }

    /// The same solver with another engine.
    #[must_use]
    pub fn with_engine(mut self, engine: Engine) -> Self {
        self.engine = engine;
        self
    }

    /// The words.
    pub fn lexicon(&self) -> &Lexicon {
        &self.lexicon
    }

    /// Every word on a board, in alphabetical order.
    pub fn solve(&self, grid: &Grid) -> Vec<Found> {
        let found = if self.engine == Engine::BinarySearch {
            let sorted = self.sorted.get_or_init(|| self.lexicon.words().collect());
            plain::solve(grid, sorted, &self.rules)
        } else {
            walk::solve(grid, self.lexicon.graph(), &self.rules)
        };
        let columns = grid.size.columns();
        let describe = |(word, path): (Word, Vec<usize>)| Found {
            points: self.rules.points(word.len(), grid.size),
            path: path.into_iter().map(|cell| (cell / columns, cell % columns)).collect(),
            word,
        };
        found.into_iter().map(describe).collect()
    }

    pub(super) fn trie(&self) -> Option<&PackedTrie> {
        self.trie.get_or_init(|| PackedTrie::new(&self.lexicon, self.rules.shortest())).as_ref()
    }

    /// One thread's means of scoring many boards. The first builds a trie, in some tens of milliseconds.
    pub fn scorer(&self) -> Scorer<'_> {
        self.scorer_with(match self.engine {
            Engine::Fast => Kernel::available().last(),
            Engine::Portable => Some(Kernel::Portable),
            Engine::BinarySearch => None,
        })
    }

    pub(super) fn scorer_with(&self, kernel: Option<Kernel>) -> Scorer<'_> {
        let batches =
            kernel.and_then(|kernel| Some(BatchScorer::new(self.trie()?, self.rules, kernel)));
        Scorer { solver: self, batches }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solver({:?}, {:?}, {:?})", self.lexicon, self.rules, self.engine)
    }
}

/// Scores boards without listing their words.
pub struct Scorer<'a> {
    solver: &'a Solver,
    batches: Option<BatchScorer<'a>>,
}

impl Scorer<'_> {
    /// Scores one board.
    pub fn score(&mut self, grid: &Grid) -> Score {
        let quick =
            self.batches.as_mut().and_then(|batches| batches.score(std::slice::from_ref(grid)));
        quick.map_or_else(|| Score::of(&self.solver.solve(grid)), |scores| scores[0])
    }

    /// Scores several, which is quicker, since they are searched together.
    pub fn score_all(&mut self, grids: &[Grid]) -> Vec<Score> {
        let mut scores = Vec::with_capacity(grids.len());
        let runs = grids.chunk_by(|a, b| a.size == b.size);
        for batch in runs.flat_map(|alike| alike.chunks(BatchScorer::capacity(alike[0].size))) {
            match self.batches.as_mut().and_then(|batches| batches.score(batch)) {
                Some(quick) => scores.extend(&quick[..batch.len()]),
                None => scores.extend(batch.iter().map(|grid| self.score(grid))),
            }
        }
        scores
    }
}

impl fmt::Debug for Scorer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Scorer({:?})", self.solver)
    }
}
