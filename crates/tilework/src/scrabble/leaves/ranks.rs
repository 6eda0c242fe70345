//! Numbers every multiset of tiles up to some size, smaller sets first, with no gaps.
//!
//! This is the combinatorial number system: the rank of sorted tiles is a sum with a term for each.

use std::ops::Range;

use crate::scrabble::model::{KINDS, Rack, Rules, Tile};

const SIZES: usize = Rack::CAPACITY + 1;

#[derive(Clone)]
pub(crate) struct Ranks {
    /// By the number of tiles before, and the kind.
    steps: Box<[[u32; KINDS]; SIZES]>,
    kinds: usize,
    depth: usize,
}

/// The number of ways to choose `size` tiles from `kinds` kinds, with repeats.
fn multisets(kinds: usize, size: usize) -> u64 {
    (0..size as u64).fold(1, |ways, n| ways.saturating_mul(kinds as u64 + n) / (n + 1))
}

impl Ranks {
    /// The most sets that a table holds.
    const MAX_LEN: u64 = 20_000_000;

    /// Ranks for sets of up to `depth` tiles, or fewer if there would be too many.
    pub(crate) fn new(rules: &Rules, depth: usize) -> Self {
        let kinds = rules.alphabet().size() + 1;
        let depth = (0..=depth.min(Rules::MAX_RACK))
            .rfind(|&depth| multisets(kinds + 1, depth) <= Self::MAX_LEN)
            .unwrap_or(0);
        let mut steps = Box::new([[0; KINDS]; SIZES]);
        for (len, row) in steps.iter_mut().enumerate().take(depth) {
            for (kind, step) in row.iter_mut().enumerate().take(kinds) {
                *step = (multisets(kinds, len) + multisets(kind, len + 1)) as u32;
            }
        }
        Self { steps, kinds, depth }
    }

    #[inline(always)]
    pub(crate) fn depth(&self) -> usize {
        self.depth
    }

    pub(super) fn kinds(&self) -> usize {
        self.kinds
    }

    /// The number of sets of at most `size` tiles.
    fn len_up_to(&self, size: usize) -> usize {
        multisets(self.kinds + 1, size) as usize
    }

    /// The ranks of the sets of just this size.
    pub(crate) fn of_size(&self, size: usize) -> Range<usize> {
        size.checked_sub(1).map_or(0, |smaller| self.len_up_to(smaller))..self.len_up_to(size)
    }

    pub(crate) fn len(&self) -> usize {
        self.len_up_to(self.depth)
    }

    #[inline(always)]
    pub(super) fn step(&self, len: usize, tile: Tile) -> u32 {
        self.steps[len % SIZES][tile.kind()]
    }

    #[inline]
    pub(crate) fn rank(&self, tiles: &Rack) -> usize {
        tiles.iter().enumerate().map(|(len, &tile)| self.step(len, tile) as usize).sum()
    }

    /// The set of `size` tiles with this rank.
    pub(crate) fn tiles(&self, size: usize, rank: usize) -> Rack {
        let mut rest = rank - self.of_size(size).start;
        let mut tiles = Rack::EMPTY;
        for len in (0..size).rev() {
            let row = &self.steps[len][..self.kinds];
            let kind = row.partition_point(|&step| (step - row[0]) as usize <= rest) - 1;
            rest -= (row[kind] - row[0]) as usize;
            tiles.add(Tile::of_kind(kind));
        }
        tiles
    }
}
