//! Scores boards breadth first: all paths of one length are extended together, on several boards at once.
//!
//! A path is its node and last cell in one word, and its free cells in another. Extending it
//! tests all eight neighbours and appends the survivors, with no branch that depends on a letter.

use super::table::{Node, Table};
use super::{Grid, Rules, Score, Size};
use crate::run::cpu::Avx2;

/// Boards in one search. With 32 cells for each, a cell's number fits a byte.
pub(super) const BATCH: usize = 8;
const MAX_CELLS: usize = 32;
/// Only a board and a list made for each other have more paths of one length.
const MAX_PATHS: usize = 4 << 20;
/// Paths are extended this many at a time, after making room for all that could come of them.
const STRIDE: usize = 512;

/// A cell's neighbours, a lane each. A missing one has no bits.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Around {
    pub(super) letter_bits: [u32; 8],
    pub(super) cell_bits: [u32; 8],
    /// The letter, shifted left by eight, over the cell's number in the batch.
    pub(super) steps: [u32; 8],
}

#[derive(Default)]
pub(super) struct Paths {
    pub(super) ends: Vec<u32>,
    pub(super) free: Vec<u32>,
    pub(super) len: usize,
}

/// The ends of those paths that spell words.
#[derive(Default)]
pub(super) struct Hits {
    pub(super) ends: Vec<u32>,
    pub(super) len: usize,
}

pub(super) struct Queue<'a> {
    table: &'a Table,
    rules: Rules,
    avx2: Option<Avx2>,
    size: Option<Size>,
    /// For that size: each cell's neighbours, padded with [`MAX_CELLS`], and by length a word's
    /// points, with a count of one in the high half.
    neighbours: [[u8; 8]; MAX_CELLS],
    worths: [u64; 256],
    around: Box<[Around; BATCH * MAX_CELLS]>,
    paths: [Paths; 2],
    hits: Hits,
    /// By node, the boards of the batch on which its word has been counted, and the word's length.
    counted: Vec<[u8; 2]>,
}

impl<'a> Queue<'a> {
    pub(super) fn new(table: &'a Table, rules: Rules, avx2: Option<Avx2>) -> Self {
        let (around, counted) = (
            Box::new([Around::default(); _]),
            table.lengths.iter().map(|&length| [0, length]).collect(),
        );
        Self {
            table,
            rules,
            avx2,
            size: None,
            neighbours: [[0; 8]; _],
            worths: [0; _],
            around,
            paths: Default::default(),
            hits: Hits::default(),
            counted,
        }
    }

    /// Scores up to a batch of boards of one size. `None` if any is too large or has an unusual face.
    pub(super) fn score(&mut self, grids: &[Grid]) -> Option<[Score; BATCH]> {
        self.start(grids)?;
        while self.paths[0].len > 0 {
            let [paths, next] = &mut self.paths;
            next.len = 0;
            for first in (0..paths.len).step_by(STRIDE) {
                let range = first..paths.len.min(first + STRIDE);
                if next.len.max(self.hits.len) > MAX_PATHS {
                    return None;
                }
                next.make_room(8 * range.len());
                self.hits.ends.resize(self.hits.ends.len().max(self.hits.len + range.len()), 0);
                let paths = (&paths.ends[range.clone()], &paths.free[range]);
                match self.avx2 {
                    #[cfg(target_arch = "x86_64")]
                    Some(avx2) => super::vector::extend(
                        avx2,
                        &self.table.nodes,
                        &self.around,
                        paths,
                        next,
                        &mut self.hits,
                    ),
                    _ => extend(&self.table.nodes, &self.around, paths, next, &mut self.hits),
                }
            }
            self.paths.swap(0, 1);
        }
        Some(self.add_up())
    }

    fn start(&mut self, grids: &[Grid]) -> Option<()> {
        let size = Some(grids[0].size).filter(|size| size.cells() <= MAX_CELLS)?;
        if self.size.replace(size) != Some(size) {
            self.fit(size);
        }
        let (root, paths) = (self.table.nodes[0], &mut self.paths[0]);
        (paths.len, self.hits.len) = (0, 0);
        paths.make_room(BATCH * MAX_CELLS);
        for ((grid, around), first) in
            grids.iter().zip(self.around.chunks_mut(MAX_CELLS)).zip((0..).step_by(MAX_CELLS))
        {
            let (mut steps, mut letter_bits) = ([0; 2 * MAX_CELLS], [0; 2 * MAX_CELLS]);
            for (cell, &face) in grid.faces.iter().enumerate() {
                let letter = self.table.symbol(face)?;
                (steps[cell], letter_bits[cell]) =
                    (letter << 8 | (first + cell as u32), (1 << letter) & !1);
                (paths.ends[paths.len], paths.free[paths.len]) =
                    (root.link + steps[cell], !(1 << cell));
                paths.len += usize::from(root.letters & letter_bits[cell] != 0);
            }
            for (around, neighbours) in around.iter_mut().zip(&self.neighbours[..size.cells()]) {
                for (lane, &cell) in neighbours.iter().enumerate() {
                    let cell = usize::from(cell) % steps.len();
                    (around.steps[lane], around.letter_bits[lane]) =
                        (steps[cell], letter_bits[cell]);
                }
            }
        }
        Some(())
    }

    fn fit(&mut self, size: Size) {
        let worth = |points: u32| u64::from(points) | u64::from(points > 0) << 32;
        self.worths = std::array::from_fn(|letters| worth(self.rules.points(letters, size)));
        for cell in 0..size.cells() {
            let mut neighbours = size.neighbours(cell);
            self.neighbours[cell] = [(); 8].map(|()| neighbours.next().unwrap_or(MAX_CELLS) as u8);
            for board in self.around.chunks_mut(MAX_CELLS) {
                board[cell].cell_bits =
                    self.neighbours[cell].map(|cell| 1_u32.checked_shl(cell.into()).unwrap_or(0));
            }
        }
    }

    fn add_up(&mut self) -> [Score; BATCH] {
        let (hits, counted, mut distinct) =
            (&mut self.hits.ends[..self.hits.len], &mut self.counted[..], 0);
        let board_of = |end: u32| end as usize / MAX_CELLS % BATCH;
        for at in 0..hits.len() {
            let end = hits[at];
            let boards = &mut counted[end as usize >> 8][0];
            hits[distinct] = end;
            distinct += usize::from(!*boards >> board_of(end) & 1);
            *boards |= 1 << board_of(end);
        }
        // Several sets of totals, so that one addition need not wait for the last.
        let mut totals = [[0_u64; BATCH]; 4];
        for (at, &end) in hits[..distinct].iter().enumerate() {
            let [boards, length] = &mut counted[end as usize >> 8];
            totals[at % 4][board_of(end)] += self.worths[usize::from(*length)];
            *boards = 0;
        }
        std::array::from_fn(|board| {
            let total: u64 = totals.iter().map(|totals| totals[board]).sum();
            Score { points: total as u32, words: (total >> 32) as u32 }
        })
    }
}

impl Paths {
    fn make_room(&mut self, more: usize) {
        if self.ends.len() < self.len + more {
            self.ends.resize(2 * (self.len + more), 0);
            self.free.resize(2 * (self.len + more), 0);
        }
    }
}

/// The portable twin of the vector code: the same steps, a lane at a time.
fn extend(
    nodes: &[Node],
    around: &[Around; 256],
    (ends, free): (&[u32], &[u32]),
    next: &mut Paths,
    hits: &mut Hits,
) {
    for (&end, &free) in ends.iter().zip(free) {
        let (node, around) = (nodes[end as usize >> 8], &around[end as usize & 0xff]);
        hits.ends[hits.len] = end;
        hits.len += node.letters as usize & 1;
        for lane in 0..8 {
            (next.ends[next.len], next.free[next.len]) =
                (node.link + around.steps[lane], free ^ around.cell_bits[lane]);
            next.len += usize::from(
                (node.letters & around.letter_bits[lane]).min(free & around.cell_bits[lane]) != 0,
            );
        }
    }
}
