//! Walking a compiled graph, whose layout `compile` describes.
//!
//! A step is a population count and a load. Every read is checked, and one out of range finds a
//! node with no edges, so no image can cause a panic here.

use super::compile::mask_cells;
use crate::letters::{Letter, LetterSet};

/// A state of a graph: what may follow the letters read so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Node(pub(crate) u32);

/// A step by one letter. The default leads nowhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Edge(pub(crate) u32);

impl Edge {
    #[inline(always)]
    pub(crate) fn node(self) -> Node {
        Node(self.0 >> 1)
    }

    #[inline(always)]
    pub(crate) fn ends_word(self) -> bool {
        self.0 & 1 != 0
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Graph<'a> {
    cells: &'a [[u8; 4]],
    ranks: &'a [[u8; 4]],
    mask_cells: usize,
    /// Masks are always loaded as 64 bits; for a narrow alphabet this drops the upper half.
    mask_bits: u64,
}

impl<'a> Graph<'a> {
    #[inline(always)]
    pub(super) fn new(cells: &'a [u8], ranks: &'a [u8], letters: usize) -> Self {
        Self {
            cells: cells.as_chunks().0,
            ranks: ranks.as_chunks().0,
            mask_cells: mask_cells(letters),
            mask_bits: u64::MAX >> (Letter::MAX - letters),
        }
    }

    #[inline(always)]
    pub(crate) fn root(&self) -> Node {
        Node(self.cells.last().copied().map_or(0, u32::from_le_bytes))
    }

    /// The letters that can follow.
    #[inline(always)]
    pub(crate) fn letters(&self, node: Node) -> LetterSet {
        LetterSet::from_bits(self.mask(node))
    }

    #[inline(always)]
    pub(crate) fn edge(&self, node: Node, letter: Letter) -> Option<Edge> {
        if self.letters(node).contains(letter) { Some(self.known_edge(node, letter)) } else { None }
    }

    /// The edge for one of [`letters`](Self::letters).
    #[inline(always)]
    pub(crate) fn known_edge(&self, node: Node, letter: Letter) -> Edge {
        Edge(cell(self.cells, self.edge_cell(node, self.mask(node), letter)))
    }

    /// Every edge, in alphabetical order.
    #[inline(always)]
    pub(crate) fn edges(self, node: Node) -> impl Iterator<Item = (Letter, Edge)> + use<'a> {
        let first = node.0 as usize + self.mask_cells + (self.mask(node) & 1) as usize;
        let letters = self.letters(node).zip(first..);
        letters.map(move |(letter, at)| (letter, Edge(cell(self.cells, at))))
    }

    /// The edges for some of [`letters`](Self::letters).
    #[inline(always)]
    pub(crate) fn known_edges(
        self,
        node: Node,
        letters: LetterSet,
    ) -> impl Iterator<Item = (Letter, Edge)> + use<'a> {
        let mask = self.mask(node);
        letters.map(
            #[inline(always)]
            move |letter| (letter, Edge(cell(self.cells, self.edge_cell(node, mask, letter)))),
        )
    }

    /// The edge that the last of `letters` takes. With no letters, it is one that leads to `node`.
    #[inline(always)]
    pub(crate) fn follow(
        &self,
        node: Node,
        letters: impl IntoIterator<Item = Letter>,
    ) -> Option<Edge> {
        self.extend(Edge(node.0 << 1), letters)
    }

    /// As [`follow`](Self::follow), from the end of an edge. A plain loop, since it must be inlined.
    #[inline(always)]
    pub(crate) fn extend(
        &self,
        mut edge: Edge,
        letters: impl IntoIterator<Item = Letter>,
    ) -> Option<Edge> {
        for letter in letters {
            edge = self.edge(edge.node(), letter)?;
        }
        Some(edge)
    }

    /// In a GADDAG, the edge that ends the backward reading, if a word can start where it has reached.
    #[inline(always)]
    pub(crate) fn turn(&self, node: Node) -> Option<Edge> {
        (self.mask(node) & 1 != 0)
            .then(|| Edge(cell(self.cells, node.0 as usize + self.mask_cells)))
    }

    /// As [`turn`](Self::turn), without a branch: if there is none, an edge that leads nowhere.
    #[inline(always)]
    pub(crate) fn turn_or_nowhere(&self, node: Node) -> Edge {
        Edge(cell(self.cells, node.0 as usize + self.mask_cells) * (self.mask(node) & 1) as u32)
    }

    /// Asks for a node to be brought into cache.
    #[inline(always)]
    pub(crate) fn prefetch(&self, node: Node) {
        crate::run::cpu::prefetch(self.cells.as_ptr().wrapping_add(node.0 as usize));
    }

    /// In the word graph, the number of words that the edges before this letter's lead to. Added
    /// along a word's path, with 1 for each shorter word passed, it gives the word's alphabetical rank.
    #[inline(always)]
    pub(crate) fn words_before(&self, node: Node, letter: Letter) -> u32 {
        cell(self.ranks, self.edge_cell(node, self.mask(node), letter))
    }

    #[inline(always)]
    fn mask(&self, node: Node) -> u64 {
        let at = node.0 as usize;
        let cells = self.cells.get(at..at + 2);
        let bytes = cells.and_then(|cells| cells.as_flattened().try_into().ok());
        bytes.map_or(0, u64::from_le_bytes) & self.mask_bits
    }

    #[inline(always)]
    fn edge_cell(&self, node: Node, mask: u64, letter: Letter) -> usize {
        let earlier = mask & (LetterSet::only(letter).bits() - 1);
        node.0 as usize + self.mask_cells + earlier.count_ones() as usize
    }
}

#[inline(always)]
fn cell(cells: &[[u8; 4]], at: usize) -> u32 {
    cells.get(at).copied().map_or(0, u32::from_le_bytes)
}
