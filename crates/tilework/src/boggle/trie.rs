//! The word list as a double-array trie: a child lies at its parent's base plus its letter.
//!
//! If the node for "ca" has base 40 and the letters B (2) and T (20), then "cab" is node 42 and "cat"
//! is node 60. Other nodes' children fill the gaps between them.
//!
//! Eight children can then be found with one vector addition. The likeliest nodes come first, so
//! that most boards stay in cache. Q stands for the Qu face, and words with any other Q are left out.

use super::frequency::letter_shares;
use super::grid::{Face, qu};
use crate::letters::LetterSet;
use crate::lexicon::{Edge, Graph};
use crate::run::cpu::{Avx2, bits, with_cpu};
use crate::run::pages::padded_vec;
use crate::{Letter, Lexicon};

/// A place in the trie leaves eight bits of a `u32` for a cell.
const MAX_NODES: usize = 1 << 24;
/// Boards of 32 cells spell nothing longer.
const MAX_DEPTH: u8 = 32;
/// A node's letters are bits of a `u32`, of which one marks a word.
const MAX_LETTERS: usize = 31;
/// Nodes whose letters cost this much are seldom reached, so they are placed depth first, which is quicker. A guess.
const RARE: usize = 20;
/// The nodes that are added at a time. A guess.
const GROWTH: usize = 1024;

#[derive(Clone, Copy, Default)]
#[repr(C, align(8))]
pub(super) struct TrieNode {
    /// Bit `n` says that letter `n` can follow, and bit 0 that a word ends here.
    pub(super) letters: u32,
    /// The base, shifted left by eight.
    pub(super) link: u32,
}

pub(super) struct PackedTrie {
    /// The nodes, after so many that are only padding.
    padded: Vec<TrieNode>,
    padding: usize,
    /// By node, the number of letters read.
    pub(super) lengths: Vec<u8>,
    qu: Option<[Letter; 2]>,
}

/// A node that has a place, and whose children do not yet.
struct Pending {
    place: u32,
    edge: Edge,
    depth: u8,
    letters: u8,
}

impl Pending {
    /// The letters whose usual faces can follow.
    #[inline(always)]
    fn next_letters(&self, graph: Graph, qu: Option<[Letter; 2]>) -> LetterSet {
        if self.depth == MAX_DEPTH {
            return LetterSet::EMPTY;
        }
        let next = graph.letters(self.edge.node());
        if let Some([q, u]) = qu
            && next.contains(q)
            && graph.follow(self.edge.node(), [q, u]).is_none()
        {
            return next & LetterSet::from_bits(!LetterSet::only(q).bits());
        }
        next
    }
}

impl PackedTrie {
    /// `None` if the alphabet has more than 31 letters, or the list is huge.
    /// Words of fewer than `shortest` letters are left unmarked.
    pub(super) fn new(lexicon: &Lexicon, shortest: usize) -> Option<Self> {
        with_cpu!(Avx2::detect(), Self::build(lexicon, shortest))
    }

    #[inline(always)]
    fn build(lexicon: &Lexicon, shortest: usize) -> Option<Self> {
        if lexicon.alphabet().size() > MAX_LETTERS {
            return None;
        }
        let graph = lexicon.graph();
        let qu = qu(lexicon.alphabet());
        let letter_costs = letter_costs(lexicon);
        let mut places = Places::with_root();
        // A trie has two or three nodes a word. Pages that are never written cost nothing.
        let guess = MAX_NODES.min(3 * lexicon.len());
        let padded = padded_vec(guess, TrieNode::default());
        let mut trie =
            Self { padding: padded.len(), padded, lengths: Vec::with_capacity(guess), qu };
        let root =
            Pending { place: 0, edge: graph.follow(graph.root(), [])?, depth: 0, letters: 0 };
        // By the cost of their letters, so that the likeliest nodes are placed first.
        let mut waiting: [Vec<Pending>; RARE + 1] = std::array::from_fn(|_| Vec::new());
        waiting[0].push(root);
        for cost in 0..=RARE {
            while let Some(parent) = waiting[cost].pop() {
                let next = parent.next_letters(graph, qu);
                let base = if parent.depth == 0 { 0 } else { places.take(next.bits() as u32) };
                trie.set(&parent, next, base, shortest)?;
                for letter in next {
                    let mut child = Pending {
                        place: (base + letter.index()) as u32,
                        edge: graph.known_edge(parent.edge.node(), letter),
                        depth: parent.depth + 1,
                        letters: parent.letters + 1,
                    };
                    if let Some([q, u]) = qu
                        && letter == q
                    {
                        child.edge = graph.edge(child.edge.node(), u)?;
                        child.letters += 1;
                    }
                    waiting[RARE.min(cost + letter_costs[letter.index()])].push(child);
                }
            }
            waiting[cost] = Vec::new();
        }
        trie.padded[trie.padding] = TrieNode::default();
        Some(trie)
    }

    /// Each letter's own node is at its number, even if it begins no word. Node 0 leads nowhere.
    pub(super) fn nodes(&self) -> &[TrieNode] {
        &self.padded[self.padding..]
    }

    /// Writes a node, now that its children have places from `base` on. `None` if the trie is full.
    #[inline(always)]
    fn set(&mut self, node: &Pending, next: LetterSet, base: usize, shortest: usize) -> Option<()> {
        if self.lengths.len() <= base + MAX_LETTERS {
            if base + GROWTH > MAX_NODES {
                return None;
            }
            self.padded.resize(self.padding + base + GROWTH, TrieNode::default());
            self.lengths.resize(base + GROWTH, 0);
        }
        let is_word = node.edge.ends_word() && usize::from(node.letters) >= shortest;
        let letters = next.bits() as u32 | u32::from(is_word);
        self.padded[self.padding + node.place as usize] =
            TrieNode { letters, link: (base as u32) << 8 };
        self.lengths[node.place as usize] = node.letters;
        Some(())
    }

    /// Writes the letter that stands for each face, or 0 if it is blocked. `None` if the trie lacks a face.
    pub(super) fn spell(&self, faces: &[Face], letters: &mut [u8]) -> Option<()> {
        let mut highest = 0;
        for (letter, face) in letters.iter_mut().zip(faces) {
            *letter = face.number();
            highest = highest.max(*letter);
        }
        (usize::from(highest) <= MAX_LETTERS && Face::are_plain(faces, self.qu)).then_some(())
    }
}

/// By letter, how unlikely it is among the few neighbours of a cell, in half bits.
fn letter_costs(lexicon: &Lexicon) -> Vec<usize> {
    // Guesses: a path has about four free neighbours, and even the rarest letter is on some die.
    let chance = |share: f64| 4.0 * share + 0.02;
    let half_bits = |&share: &f64| (-2.0 * chance(share).log2()).max(1.0) as usize;
    letter_shares(lexicon).iter().map(half_bits).collect()
}

/// The places in the trie that are taken, as bits, in blocks of 64.
struct Places {
    taken: Vec<u64>,
    /// The block in which to start looking for one place.
    first_free: usize,
    /// The same, for several.
    first_roomy: usize,
}

impl Places {
    /// The first places are kept for the root and its children, so no base is ever negative.
    fn with_root() -> Self {
        Self { taken: vec![u32::MAX.into()], first_free: 0, first_roomy: 0 }
    }

    /// Takes the first free place.
    #[inline(always)]
    fn take_one(&mut self) -> usize {
        let block = &mut self.first_free;
        while self.taken[*block] == u64::MAX {
            *block += 1;
            if self.taken.len() == *block {
                self.taken.push(0);
            }
        }
        let offset = self.taken[*block].trailing_ones();
        self.taken[*block] |= 1 << offset;
        64 * *block + offset as usize
    }

    /// Finds a base at which every letter of the mask has a free place, and takes those.
    #[inline(always)]
    fn take(&mut self, mask: u32) -> usize {
        if mask == 0 {
            return 0;
        }
        let lowest = mask.trailing_zeros() as usize;
        if mask.is_power_of_two() {
            return self.take_one() - lowest;
        }
        let start = &mut self.first_roomy;
        let shape = u128::from(mask >> lowest);
        for block in *start.. {
            if self.taken.len() < block + 2 {
                self.taken.resize(block + 64, 0);
            }
            let taken = u128::from(self.taken[block + 1]) << 64 | u128::from(self.taken[block]);
            let clashes =
                bits(shape as u64).fold(0, |clashes, offset| clashes | (taken >> offset) as u64);
            let fits = !clashes;
            if fits != 0 {
                let placed = shape << fits.trailing_zeros();
                self.taken[block] |= placed as u64;
                self.taken[block + 1] |= (placed >> 64) as u64;
                // Gaps that several children have not fitted for two blocks are left to single ones.
                *start = block.saturating_sub(2).max(*start);
                return 64 * block + fits.trailing_zeros() as usize - lowest;
            }
        }
        unreachable!("the trie grows until there is room")
    }
}
