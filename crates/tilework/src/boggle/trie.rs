//! The word list as a double-array trie: a child lies at its parent's base plus its letter.
//!
//! If the node for "ca" has base 40 and the letters B (2) and T (20), then "cab" is node 42 and "cat"
//! is node 60. Other nodes' children fill the gaps between them.
//!
//! Eight children can then be found with one vector addition. The likeliest nodes come first, so
//! that most boards stay in cache. Q stands for the Qu face, and words with any other Q are left out.

use super::frequency::letter_shares;
use super::grid::{Face, qu};
use super::places::Places;
use crate::letters::LetterSet;
use crate::lexicon::{Edge, Graph};
use crate::run::cpu::{Avx2, with_cpu};
use crate::run::pages::padded_vec;
use crate::{Letter, Lexicon};

/// A place in the trie leaves eight bits of a `u32` for a cell.
const MAX_NODES: usize = 1 << 24;
/// Boards of 32 cells spell nothing longer.
const MAX_DEPTH: u8 = 32;
/// A node's letters are bits of a `u32`, of which one marks a word.
const MAX_LETTERS: usize = 31;
/// Nodes whose letters cost this much are seldom reached, so their order does not matter. A guess.
const RARE: usize = 20;
/// The nodes that are placed at a time. With few, their children do not pile up. A guess.
const AT_ONCE: usize = 256;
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

    #[inline(always)]
    fn child(
        &self,
        letter: Letter,
        base: usize,
        graph: Graph,
        qu: Option<[Letter; 2]>,
    ) -> Option<Self> {
        let mut child = Self {
            place: (base + letter.index()) as u32,
            edge: graph.known_edge(self.edge.node(), letter),
            depth: self.depth + 1,
            letters: self.letters + 1,
        };
        if let Some([q, u]) = qu
            && letter == q
        {
            child.edge = graph.edge(child.edge.node(), u)?;
            child.letters += 1;
        }
        Some(child)
    }
}

/// The pending nodes, which come out the likeliest first.
#[derive(Default)]
struct Waiting {
    /// By the cost of their letters, and then by whether they have no child, one or more.
    piles: [[Vec<Pending>; 3]; RARE + 1],
    /// No cheaper node is left.
    cost: usize,
}

impl Waiting {
    #[inline(always)]
    fn add(&mut self, node: Pending, cost: usize, graph: Graph) {
        let children = graph.letters(node.edge.node()).len();
        self.piles[cost.min(RARE)][children.min(2)].push(node);
    }

    /// Replaces `nodes` with some from one pile, and returns their cost. Since they are alike, the
    /// processor foresees the branches that placing them takes.
    fn take_some(&mut self, nodes: &mut Vec<Pending>) -> Option<usize> {
        loop {
            let piles = self.piles.get_mut(self.cost)?;
            if let Some(pile) = piles.iter_mut().find(|pile| !pile.is_empty()) {
                nodes.clear();
                nodes.extend(pile.drain(pile.len().saturating_sub(AT_ONCE)..));
                return Some(self.cost);
            }
            *piles = Default::default();
            self.cost += 1;
        }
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
        let mut waiting = Waiting::default();
        waiting.add(root, 0, graph);
        let mut parents = Vec::new();
        while let Some(cost) = waiting.take_some(&mut parents) {
            for parent in &parents {
                let next = parent.next_letters(graph, qu);
                let base = if parent.depth == 0 { 0 } else { places.take(next.bits() as u32) };
                trie.set(parent, next, base, shortest)?;
                for letter in next {
                    let child = parent.child(letter, base, graph, qu)?;
                    waiting.add(child, cost + letter_costs[letter.index()], graph);
                }
            }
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
