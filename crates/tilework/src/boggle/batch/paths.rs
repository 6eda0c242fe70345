//! What the kernels read and write.
//!
//! The cells of a batch are numbered in runs of 32, and a cell's place is its number within its run.
//! A run holds one board, or two small ones that are not each other's neighbours.

use crate::boggle::Size;
use crate::boggle::trie::TrieNode;
use crate::run::lanes::{LANES, lanes_where};

/// The cells of a batch, whose numbers fit a byte.
pub(super) const CELLS: usize = 256;
pub(super) const MAX_CELLS: usize = 32;
/// The cells of a board that can share its run.
pub(super) const HALF: usize = MAX_CELLS / 2;
/// The most boards in one search.
pub(super) const BATCH: usize = CELLS / HALF;
/// Paths are extended this many at a time, after making room for all that could come of them.
/// On Zen 3, half as many took 2% longer.
pub(super) const STRIDE: usize = 1024;
/// The paths in the widest vector.
const GROUP: usize = 16;

/// The cells from one board of this size to the next.
pub(super) fn pitch(size: Size) -> usize {
    if size.cells() <= HALF { HALF } else { MAX_CELLS }
}

/// The boards of a batch.
pub(super) struct Boards {
    /// By cell in the batch. A blocked cell has 0, and is never free.
    pub(super) letters: [u8; CELLS],
    /// By place, the neighbours as bits.
    pub(super) neighbours: [u32; MAX_CELLS],
    /// What to add to a cell's number to step in each direction, perhaps over an edge.
    pub(super) offsets: [u8; 8],
}

impl Default for Boards {
    fn default() -> Self {
        Self { letters: [0; _], neighbours: [0; _], offsets: [0; _] }
    }
}

impl Boards {
    pub(super) fn fit(&mut self, size: Size) {
        for first in (0..MAX_CELLS).step_by(pitch(size)) {
            for cell in 0..size.cells() {
                let neighbours = size.neighbours(cell).map(|other| 1 << (first + other));
                self.neighbours[first + cell] = neighbours.sum();
            }
        }
        let row = size.columns() as i8;
        // With two columns, one diagonal is the same step as going sideways.
        let diagonal = if row == 2 { 0 } else { row - 1 };
        self.offsets =
            [1, diagonal, row, row + 1, -1, -diagonal, -row, -row - 1].map(i8::cast_unsigned);
    }
}

/// Paths of one length, board after board. Only the first `len` are current.
#[derive(Default)]
pub(super) struct Paths {
    /// A path's node, shifted left by eight, over its last cell in the batch.
    pub(super) ends: Vec<u32>,
    /// The cells that it has not used.
    pub(super) free: Vec<u32>,
    pub(super) len: usize,
}

impl Paths {
    pub(super) fn make_room(&mut self, more: usize) {
        if self.ends.len() < self.len + more {
            self.ends.resize(2 * (self.len + more), 0);
            self.free.resize(2 * (self.len + more), 0);
        }
    }

    /// Starts afresh, with a path on each of the batch's first `cells` cells. Those that are blocked lead nowhere.
    pub(super) fn begin(&mut self, boards: &Boards, cells: usize) {
        self.len = 0;
        self.make_room(CELLS);
        let letters = &boards.letters[..cells];
        for (cell, (end, &letter)) in self.ends.iter_mut().zip(letters).enumerate() {
            *end = u32::from(letter) << 8 | cell as u32;
        }
        let runs = &boards.letters.as_chunks::<MAX_CELLS>().0[..cells.div_ceil(MAX_CELLS)];
        for (letters, free) in runs.iter().zip(self.free.as_chunks_mut::<MAX_CELLS>().0) {
            let open_from =
                |first: usize| lanes_where(|place| letters[first + place] != 0) << first;
            let open = open_from(0) | open_from(LANES);
            for (place, free) in free.iter_mut().enumerate() {
                *free = open & !(1 << place);
            }
        }
        self.len = cells;
    }

    /// Writes the path that goes on from `node` to `cell`, and keeps it if the step is possible.
    #[inline(always)]
    pub(super) fn extend(
        &mut self,
        node: TrieNode,
        free: u32,
        cell: u8,
        letter: u8,
        within_reach: u32,
    ) {
        let place = usize::from(cell) % MAX_CELLS;
        self.ends[self.len] = node.link + u32::from_le_bytes([cell, letter, 0, 0]);
        self.free[self.len] = free & !(1 << place);
        self.len += (node.letters >> letter & within_reach >> place & 1) as usize;
    }

    /// All the paths, of `length` cells, filled up to a multiple of [`GROUP`] with ones that lead nowhere.
    pub(super) fn strides(&mut self, length: usize) -> impl Iterator<Item = Stride<'_>> {
        self.make_room(GROUP);
        self.ends[self.len..][..GROUP].fill(0);
        self.free[self.len..][..GROUP].fill(0);
        let padded = self.len.next_multiple_of(GROUP);
        let chunks = self.ends[..padded].chunks(STRIDE).zip(self.free[..padded].chunks(STRIDE));
        chunks.map(move |(ends, free)| Stride { ends, free, length })
    }
}

/// Some of the [`Paths`]: a multiple of [`GROUP`], and at most [`STRIDE`].
#[derive(Clone, Copy)]
pub(super) struct Stride<'a> {
    pub(super) ends: &'a [u32],
    pub(super) free: &'a [u32],
    /// The cells in each, which only the AVX2 kernel asks.
    #[cfg_attr(not(target_arch = "x86_64"), expect(dead_code))]
    pub(super) length: usize,
}

/// The ends of those paths that spell words. Only the first `len` are current.
#[derive(Default)]
pub(super) struct Hits {
    pub(super) ends: Vec<u32>,
    pub(super) len: usize,
}

impl Hits {
    pub(super) fn make_room(&mut self, more: usize) {
        self.ends.resize(self.ends.len().max(self.len + more), 0);
    }
}
