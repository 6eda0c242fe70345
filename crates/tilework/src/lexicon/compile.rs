//! Builds minimised graphs from words. The build script includes this file, so it uses only `image`.
//!
//! A graph is an array of little-endian `u32` cells. A node is a mask of its letters (one cell, or
//! two for an alphabet of over 31 letters), and then one edge for each bit of the mask. An edge is
//! its child's cell number, shifted left once, over a bit that says whether a word ends there.
//! The node at cell 0 has no edges, and the last cell names the root. In the word graph, children
//! come before their parents.

use xxhash_rust::xxh3::{Xxh3, xxh3_64};

use super::image::Summary;

/// A Scrabble board has at most this many squares on a side, so no longer prefix can be played.
const LONGEST_PLAYABLE: usize = 31;

/// The number of cells in a node's mask.
pub(crate) const fn mask_cells(letters: usize) -> usize {
    if letters < 32 { 1 } else { 2 }
}

/// Words as letter numbers from 1, in any order and with repeats.
#[derive(Clone, Debug, Default)]
pub(crate) struct Words {
    letters: Vec<u8>,
    spans: Vec<(usize, usize)>,
}

impl Words {
    pub(crate) fn push(&mut self, word: impl IntoIterator<Item = u8>) {
        let start = self.letters.len();
        self.letters.extend(word);
        self.spans.push((start, self.letters.len()));
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.spans.is_empty()
    }
}

pub(crate) struct WordGraph {
    pub(crate) summary: Summary,
    pub(crate) nodes: Vec<u8>,
    /// A cell for each of the graph's. At a node it counts the words below; at an edge, those that
    /// the earlier edges of that node lead to.
    pub(crate) ranks: Vec<u8>,
}

/// The smallest graph that spells exactly these words, none of them empty.
pub(crate) fn word_graph(words: Words, letters: usize) -> WordGraph {
    let spans = words.spans.iter();
    let mut sorted: Vec<&[u8]> = spans.map(|&(from, to)| &words.letters[from..to]).collect();
    sorted.sort_unstable();
    sorted.dedup();

    let mut fingerprint = Xxh3::new();
    for word in &sorted {
        fingerprint.update(word);
        fingerprint.update(&[0]);
    }
    let mut graph = Nodes::new(letters);
    let root = graph.add_suffixes(&sorted, 0);
    WordGraph {
        summary: Summary { fingerprint: fingerprint.digest(), words: sorted.len() },
        ranks: graph.ranks(),
        nodes: graph.finish(root),
    }
}

/// The GADDAG of the words in `word_graph`.
///
/// A path reads any prefix of a word backwards, then takes the edge of bit 0, the turn, and reads
/// the rest forwards. What may follow a prefix is what follows it in the word graph, so the turn
/// is simply a copy of that prefix's edge there, and only the reversed prefixes need building.
pub(crate) fn gaddag(word_graph: &[u8], letters: usize) -> Vec<u8> {
    let mut graph = Nodes::new(letters);
    graph.bytes = word_graph.to_vec();
    let forward_root = graph.cell(word_graph.len() / 4 - 1);

    let mut links = vec![Link::default()];
    let mut prefixes = Vec::new();
    graph.list_prefixes(forward_root, 0, 1, &mut links, &mut prefixes);
    let root = graph.add_reversed(&mut prefixes, &links);
    graph.with_siblings_together(word_graph.len() / 4, root)
}

/// The last letter of a prefix, and the number of the prefix before it. The empty one is letter 0.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Link {
    letter: u8,
    before: u32,
}

/// A prefix that is being read backwards.
struct Prefix {
    unread: Link,
    turn: u32,
}

/// A growing graph in which equal nodes are stored once.
struct Nodes {
    bytes: Vec<u8>,
    mask_cells: usize,
    /// An open-addressed set of the nodes added, as (hash, cell number); 0 marks a free slot.
    known: Vec<(u32, u32)>,
    count: usize,
    /// The edges of the nodes that are still being built, innermost last.
    pending: Vec<u32>,
}

impl Nodes {
    fn new(letters: usize) -> Self {
        Self {
            bytes: vec![0; 4 * mask_cells(letters)],
            mask_cells: mask_cells(letters),
            known: vec![(0, 0); 1024],
            count: 0,
            pending: Vec::new(),
        }
    }

    fn cell(&self, index: usize) -> u32 {
        u32::from_le_bytes(self.bytes.as_chunks().0[index])
    }

    fn mask(&self, node: usize) -> u64 {
        let cells = (0..self.mask_cells).map(|i| u64::from(self.cell(node + i)) << (32 * i));
        cells.sum()
    }

    /// Adds the node for what follows the first `depth` letters, which `words` all share.
    fn add_suffixes(&mut self, words: &[&[u8]], depth: usize) -> u32 {
        let mut mask = 0;
        for group in words.chunk_by(|a, b| a[depth] == b[depth]) {
            let ends_word = group[0].len() == depth + 1;
            let child = self.add_suffixes(&group[usize::from(ends_word)..], depth + 1);
            mask |= 1 << group[0][depth];
            self.pending.push(child << 1 | u32::from(ends_word));
        }
        self.add(mask)
    }

    fn list_prefixes(
        &self,
        node: u32,
        before: u32,
        length: usize,
        links: &mut Vec<Link>,
        prefixes: &mut Vec<Prefix>,
    ) {
        let mut mask = self.mask(node as usize);
        let mut at = node as usize + self.mask_cells;
        while mask != 0 && length <= LONGEST_PLAYABLE {
            let letter = mask.trailing_zeros() as u8;
            let (unread, turn) = (Link { letter, before }, self.cell(at));
            links.push(unread);
            prefixes.push(Prefix { unread, turn });
            self.list_prefixes(turn >> 1, prefixes.len() as u32, length + 1, links, prefixes);
            mask &= mask - 1;
            at += 1;
        }
    }

    /// Adds the node for prefixes that have read alike so far.
    fn add_reversed(&mut self, prefixes: &mut [Prefix], links: &[Link]) -> u32 {
        prefixes.sort_unstable_by_key(|prefix| prefix.unread);
        let mut mask = 0;
        for group in prefixes.chunk_by_mut(|a, b| a.unread.letter == b.unread.letter) {
            let letter = group[0].unread.letter;
            let edge = if letter == 0 {
                group[0].turn
            } else {
                for prefix in group.iter_mut() {
                    prefix.unread = links[prefix.unread.before as usize];
                }
                self.add_reversed(group, links) << 1
            };
            mask |= 1 << letter;
            self.pending.push(edge);
        }
        self.add(mask)
    }

    /// Adds the node with this mask and the last pending edges, unless an equal one exists.
    fn add(&mut self, mask: u64) -> u32 {
        if mask == 0 {
            return 0;
        }
        let start = self.bytes.len();
        let edges = self.pending.len() - mask.count_ones() as usize;
        (self.bytes).extend_from_slice(&mask.to_le_bytes()[..4 * self.mask_cells]);
        (self.bytes).extend(self.pending.drain(edges..).flat_map(u32::to_le_bytes));

        let node = &self.bytes[start..];
        let hash = xxh3_64(node) as u32;
        let mut slot = hash as usize & (self.known.len() - 1);
        while let (other_hash, other @ 1..) = self.known[slot] {
            if other_hash == hash && self.bytes[4 * other as usize..].starts_with(node) {
                self.bytes.truncate(start);
                return other;
            }
            slot = (slot + 1) & (self.known.len() - 1);
        }
        let cell = i32::try_from(start / 4).expect("a graph stays under 8 GB") as u32;
        self.known[slot] = (hash, cell);
        self.count += 1;
        if 4 * self.count > 3 * self.known.len() {
            self.grow();
        }
        cell
    }

    fn grow(&mut self) {
        let mut larger = vec![(0, 0); 2 * self.known.len()];
        for &(hash, cell) in self.known.iter().filter(|entry| entry.1 != 0) {
            let mut slot = hash as usize & (larger.len() - 1);
            while larger[slot].1 != 0 {
                slot = (slot + 1) & (larger.len() - 1);
            }
            larger[slot] = (hash, cell);
        }
        self.known = larger;
    }

    fn ranks(&self) -> Vec<u8> {
        let mut ranks = vec![0_u32; self.bytes.len() / 4];
        let mut node = 0;
        while node < ranks.len() {
            let first = node + self.mask_cells;
            let end = first + self.mask(node).count_ones() as usize;
            for at in first..end {
                let edge = self.cell(at);
                ranks[at] = ranks[node];
                ranks[node] += (edge & 1) + ranks[edge as usize >> 1];
            }
            node = end;
        }
        ranks.into_iter().flat_map(u32::to_le_bytes).collect()
    }

    /// Finishes the graph with the nodes from cell `first` on laid out afresh, each node's children
    /// side by side. A search that tries several letters then finds them in the same cache line.
    fn with_siblings_together(&self, first: usize, root: u32) -> Vec<u8> {
        let mut bytes = self.bytes[..4 * first].to_vec();
        let (mut moved, mut unfinished) = (vec![0; self.bytes.len() / 4], Vec::new());
        let edges =
            |node: usize| self.mask_cells..self.mask_cells + self.mask(node).count_ones() as usize;
        let mut place = |node: usize, bytes: &mut Vec<u8>, unfinished: &mut Vec<(usize, usize)>| {
            if node >= first && moved[node] == 0 {
                moved[node] = (bytes.len() / 4) as u32;
                unfinished.push((node, bytes.len() / 4));
                bytes.extend_from_slice(&self.bytes[4 * node..4 * (node + edges(node).end)]);
            }
            if node < first { node as u32 } else { moved[node] }
        };
        let root = place(root as usize, &mut bytes, &mut unfinished);
        while let Some((old, new)) = unfinished.pop() {
            for at in edges(old) {
                let edge = self.cell(old + at);
                let edge = place(edge as usize >> 1, &mut bytes, &mut unfinished) << 1 | edge & 1;
                bytes.as_chunks_mut().0[new + at] = edge.to_le_bytes();
            }
        }
        bytes.extend(root.to_le_bytes());
        bytes
    }

    fn finish(mut self, root: u32) -> Vec<u8> {
        self.bytes.extend(root.to_le_bytes());
        self.bytes
    }
}
