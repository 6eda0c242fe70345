//! Sets out a batch of boards, and lengthens their paths until none is left.

use super::kernel::Kernel;
use super::paths::{BATCH, Boards, CELLS, Hits, MAX_CELLS, Paths, pitch};
use super::tally::Tally;
use crate::boggle::grid::Face;
use crate::boggle::trie::PackedTrie;
use crate::boggle::{Grid, Rules, Score, Size};

/// On a wider board, the step to the row above and the step to the row below meet, modulo 32.
const MAX_COLUMNS: usize = 14;
/// Only a board and a list made for each other have more paths of one length.
const MAX_PATHS: usize = 4 << 20;

pub(in crate::boggle) struct BatchScorer<'a> {
    trie: &'a PackedTrie,
    rules: Rules,
    kernel: Kernel,
    size: Option<Size>,
    boards: Boards,
    /// The paths of this length, and of the next.
    paths: [Paths; 2],
    hits: Hits,
    tally: Tally,
}

impl<'a> BatchScorer<'a> {
    pub(in crate::boggle) fn new(trie: &'a PackedTrie, rules: Rules, kernel: Kernel) -> Self {
        Self {
            trie,
            rules,
            kernel,
            size: None,
            boards: Boards::default(),
            paths: Default::default(),
            hits: Hits::default(),
            tally: Tally::new(trie),
        }
    }

    /// How many boards of this size make a batch.
    pub(in crate::boggle) fn capacity(size: Size) -> usize {
        CELLS / pitch(size)
    }

    /// Scores up to a batch of boards of one size. `None` if any is too large or has an unusual face.
    pub(in crate::boggle) fn score(&mut self, grids: &[Grid]) -> Option<[Score; BATCH]> {
        self.start(grids)?;
        let hits = &mut self.hits;
        let mut length = 0;
        while let [paths, next] = &mut self.paths
            && paths.len > 0
        {
            next.len = 0;
            length += 1;
            for stride in paths.strides(length) {
                if next.len.max(hits.len) > MAX_PATHS {
                    return None;
                }
                next.make_room(8 * stride.ends.len());
                hits.make_room(stride.ends.len());
                self.kernel.extend(self.trie.nodes(), &self.boards, stride, next, hits);
            }
            self.paths.swap(0, 1);
        }
        Some(self.tally.add_up(&hits.ends[..hits.len], pitch(grids[0].size)))
    }

    /// Sets out the boards, and a path of one letter on each of their cells.
    fn start(&mut self, grids: &[Grid]) -> Option<()> {
        let size = grids[0].size;
        if size.cells() > MAX_CELLS || size.columns() > MAX_COLUMNS {
            return None;
        }
        if self.size != Some(size) {
            self.fit(size);
        }
        // The gaps between boards are blocked cells, so that one loop of vector code takes them all.
        let mut faces = [Face::BLOCKED; CELLS];
        for (grid, faces) in grids.iter().zip(faces.chunks_mut(pitch(size))) {
            faces[..grid.faces.len()].copy_from_slice(&grid.faces);
        }
        let cells = grids.len() * pitch(size);
        self.trie.spell(&faces[..cells], &mut self.boards.letters)?;
        self.paths[0].begin(&self.boards, cells);
        self.hits.len = 0;
        #[cfg(target_arch = "x86_64")]
        if let Kernel::Avx2(kernel) = &mut self.kernel {
            kernel.set_out(&self.boards, cells);
        }
        Some(())
    }

    /// Makes ready for boards of a new size.
    fn fit(&mut self, size: Size) {
        self.size = Some(size);
        self.boards.fit(size);
        self.tally.fit(self.rules, size);
        #[cfg(target_arch = "x86_64")]
        if let Kernel::Avx2(kernel) = &mut self.kernel {
            kernel.fit(&self.boards);
        }
    }
}
