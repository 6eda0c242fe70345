//! Finding and scoring the words on a board.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, OnceLock};

use super::queue::{BATCH, Kernel, Queue};
use super::table::Table;
use super::{Grid, Rules, plain};
use crate::lexicon::{Graph, Node};

use crate::{Letter, Lexicon, Word};

/// A way of finding words. All give the same answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// A search without branches, in AVX-512 or AVX2 if the processor can. Its table takes a moment to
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
    table: Arc<OnceLock<Option<Table>>>,
    sorted: Arc<OnceLock<Vec<Word>>>,
}

impl Solver {
    /// A solver that is ready at once.
    pub fn new(lexicon: &Lexicon, rules: Rules) -> Self {
        Self {
            lexicon: lexicon.clone(),
            rules,
            engine: Engine::Fast,
            table: Arc::default(),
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
            plain::solve(
                grid,
                self.sorted.get_or_init(|| self.lexicon.words().collect()),
                &self.rules,
            )
        } else {
            let graph = self.lexicon.graph();
            let mut walk = Walk {
                grid,
                graph,
                rules: &self.rules,
                letters: Vec::new(),
                path: Vec::new(),
                found: BTreeMap::new(),
            };
            (0..grid.faces.len()).for_each(|cell| walk.visit(cell, graph.root()));
            walk.found
        };
        let columns = grid.size.columns();
        let describe = |(word, path): (Word, Vec<usize>)| Found {
            points: self.rules.points(word.len(), grid.size),
            path: path.into_iter().map(|cell| (cell / columns, cell % columns)).collect(),
            word,
        };
        found.into_iter().map(describe).collect()
    }

    pub(super) fn table(&self) -> Option<&Table> {
        self.table.get_or_init(|| Table::new(&self.lexicon, self.rules.shortest())).as_ref()
    }

    /// One thread's means of scoring many boards. The first builds a table, in some tens of milliseconds.
    pub fn scorer(&self) -> Scorer<'_> {
        self.scorer_with(match self.engine {
            Engine::Fast => Kernel::available().last(),
            Engine::Portable => Some(Kernel::Portable),
            Engine::BinarySearch => None,
        })
    }

    pub(super) fn scorer_with(&self, kernel: Option<Kernel>) -> Scorer<'_> {
        let queue = kernel.and_then(|kernel| Some(Queue::new(self.table()?, self.rules, kernel)));
        Scorer { solver: self, queue }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solver({:?}, {:?}, {:?})", self.lexicon, self.rules, self.engine)
    }
}

struct Walk<'a> {
    grid: &'a Grid,
    graph: Graph<'a>,
    rules: &'a Rules,
    letters: Vec<Letter>,
    path: Vec<usize>,
    found: BTreeMap<Word, Vec<usize>>,
}

impl Walk<'_> {
    fn visit(&mut self, cell: usize, node: Node) {
        let (face, length) = (self.grid.faces[cell], self.letters.len());
        let Some(edge) = self
            .graph
            .follow(node, face.letters())
            .filter(|_| face.0[0].is_some() && !self.path.contains(&cell))
        else {
            return;
        };
        self.letters.extend(face.letters());
        self.path.push(cell);
        if edge.ends_word() && self.rules.points(self.letters.len(), self.grid.size) > 0 {
            self.found.entry(Word::from(&self.letters[..])).or_insert_with(|| self.path.clone());
        }
        if self.letters.len() < self.rules.max_len() {
            self.grid.size.neighbours(cell).for_each(|next| self.visit(next, edge.node()));
        }
        self.path.pop();
        self.letters.truncate(length);
    }
}

/// A word on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    word: Word,
    points: u32,
    path: Vec<(usize, usize)>,
}

impl Found {
    /// The word.
    pub fn word(&self) -> &Word {
        &self.word
    }

    /// What it earns.
    pub fn points(&self) -> u32 {
        self.points
    }

    /// The row and column of each cell along one way to spell it.
    pub fn path(&self) -> &[(usize, usize)] {
        &self.path
    }
}

/// What a board is worth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub(super) points: u32,
    pub(super) words: u32,
}

impl Score {
    /// The totals of these words.
    pub fn of(words: &[Found]) -> Self {
        Self { points: words.iter().map(Found::points).sum(), words: words.len() as u32 }
    }

    /// The points of all its words.
    pub fn points(self) -> u32 {
        self.points
    }

    /// The number of its words.
    pub fn words(self) -> u32 {
        self.words
    }
}

/// Scores boards without listing their words.
pub struct Scorer<'a> {
    solver: &'a Solver,
    queue: Option<Queue<'a>>,
}

impl Scorer<'_> {
    /// Scores one board.
    pub fn score(&mut self, grid: &Grid) -> Score {
        let quick = self.queue.as_mut().and_then(|queue| queue.score(std::slice::from_ref(grid)));
        quick.map_or_else(|| Score::of(&self.solver.solve(grid)), |scores| scores[0])
    }

    /// Scores several, which is quicker, since they are searched together.
    pub fn score_all(&mut self, grids: &[Grid]) -> Vec<Score> {
        let mut scores = Vec::with_capacity(grids.len());
        for batch in grids.chunk_by(|a, b| a.size == b.size).flat_map(|alike| alike.chunks(BATCH)) {
            match self.queue.as_mut().and_then(|queue| queue.score(batch)) {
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
