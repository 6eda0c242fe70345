//! Scores boards breadth first: all paths of one length are extended together, on several boards at once.
//!
//! Extending a path tests all eight neighbours and appends the survivors, with no branch that
//! depends on a letter. Each [`Kernel`] does that one step in its own way.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod paths;
mod tally;
#[cfg(target_arch = "x86_64")]
mod vector;

use paths::{Boards, Hits, Paths};
use tally::Tally;

use super::table::{Node, Table};
use super::{Grid, Rules, Score, Size};

/// Boards in one search. With 32 cells for each, a cell's number in the batch fits a byte.
pub(super) const BATCH: usize = 8;
const MAX_CELLS: usize = 32;
/// On a wider board, the step to the row above and the step to the row below meet, modulo 32.
const MAX_COLUMNS: usize = 14;
/// Only a board and a list made for each other have more paths of one length.
const MAX_PATHS: usize = 4 << 20;
/// Paths are extended this many at a time, after making room for all that could come of them.
const STRIDE: usize = 512;

/// The instructions with which paths are extended.
pub(super) enum Kernel {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Kernel),
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Kernel),
}

impl Kernel {
    /// Those that this processor can run, the fastest last.
    pub(super) fn available() -> impl Iterator<Item = Self> {
        let kernels = [
            Some(Self::Portable),
            #[cfg(target_arch = "x86_64")]
            avx2::Kernel::detect().map(Self::Avx2),
            #[cfg(target_arch = "x86_64")]
            avx512::Kernel::detect().map(Self::Avx512),
        ];
        kernels.into_iter().flatten()
    }
}

pub(super) struct Queue<'a> {
    table: &'a Table,
    rules: Rules,
    kernel: Kernel,
    size: Option<Size>,
    boards: Boards,
    /// The paths of this length, and of the next.
    paths: [Paths; 2],
    hits: Hits,
    tally: Tally,
}

impl<'a> Queue<'a> {
    pub(super) fn new(table: &'a Table, rules: Rules, kernel: Kernel) -> Self {
        Self {
            table,
            rules,
            kernel,
            size: None,
            boards: Boards::default(),
            paths: Default::default(),
            hits: Hits::default(),
            tally: Tally::new(table),
        }
    }

    /// Scores up to a batch of boards of one size. `None` if any is too large or has an unusual face.
    pub(super) fn score(&mut self, grids: &[Grid]) -> Option<[Score; BATCH]> {
        self.start(grids)?;
        let (nodes, boards, hits) = (&self.table.nodes, &self.boards, &mut self.hits);
        while let [paths, next] = &mut self.paths
            && paths.len > 0
        {
            next.len = 0;
            for paths @ (ends, _) in paths.padded_chunks(STRIDE) {
                if next.len.max(hits.len) > MAX_PATHS {
                    return None;
                }
                next.make_room(8 * ends.len());
                hits.make_room(ends.len());
                match &mut self.kernel {
                    Kernel::Portable => extend(nodes, boards, paths, next, hits),
                    #[cfg(target_arch = "x86_64")]
                    Kernel::Avx2(kernel) => kernel.extend(nodes, boards, paths, next, hits),
                    #[cfg(target_arch = "x86_64")]
                    Kernel::Avx512(kernel) => kernel.extend(nodes, boards, paths, next, hits),
                }
            }
            self.paths.swap(0, 1);
        }
        Some(self.tally.add_up(&hits.ends[..hits.len]))
    }

    /// Sets out the boards, and a path of one letter on each of their cells.
    fn start(&mut self, grids: &[Grid]) -> Option<()> {
        let size = grids[0].size;
        if size.cells() > MAX_CELLS
            || size.columns() > MAX_COLUMNS
            || !grids.iter().all(|grid| self.tally.suits(grid))
        {
            return None;
        }
        if self.size.replace(size) != Some(size) {
            self.boards.fit(size);
            self.tally.fit(self.rules, size);
            #[cfg(target_arch = "x86_64")]
            if let Kernel::Avx2(kernel) = &mut self.kernel {
                kernel.fit(&self.boards);
            }
        }
        let (root, paths) = (self.table.nodes[0], &mut self.paths[0]);
        (paths.len, self.hits.len) = (0, 0);
        paths.make_room(BATCH * MAX_CELLS);
        for (grid, first) in grids.iter().zip((0..).step_by(MAX_CELLS)) {
            let letters = &mut self.boards.letters[first..][..size.cells()];
            let mut free = 0;
            for (cell, (letter, &face)) in letters.iter_mut().zip(&grid.faces).enumerate() {
                *letter = self.table.symbol(face)?;
                free |= u32::from(*letter != 0) << cell;
            }
            for cell in first..first + size.cells() {
                paths.extend(root, free, cell as u8, self.boards.letters[cell], free);
            }
        }
        #[cfg(target_arch = "x86_64")]
        if let Kernel::Avx2(kernel) = &mut self.kernel {
            kernel.set_out(&self.boards, grids.len(), size.cells());
        }
        Some(())
    }
}

/// The portable kernel, a neighbour at a time.
fn extend(
    nodes: &[Node],
    boards: &Boards,
    (ends, free): (&[u32], &[u32]),
    next: &mut Paths,
    hits: &mut Hits,
) {
    for (&end, &free) in ends.iter().zip(free) {
        let (node, cell) = (nodes[end as usize >> 8], end as u8);
        hits.ends[hits.len] = end;
        hits.len += node.letters as usize & 1;
        let within_reach = free & boards.neighbours[usize::from(cell) % MAX_CELLS];
        for to in boards.offsets.map(|offset| cell.wrapping_add(offset)) {
            next.extend(node, free, to, boards.letters[usize::from(to)], within_reach);
        }
    }
}
