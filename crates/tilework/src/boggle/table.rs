//! The word list as a trie in which a child lies at its parent's base plus its letter.
//!
//! Eight children can then be found with one vector addition. The likeliest nodes come first, so
//! that most boards stay in cache. Q stands for the Qu face, and words with any other Q are left out.

use super::grid::{Face, qu};
use crate::letters::LetterSet;
use crate::lexicon::Edge;
use crate::run::cpu::{Avx2, bits, with_cpu};
use crate::{Letter, Lexicon};

/// A place in the table leaves eight bits of a `u32` for a cell.
const MAX_NODES: usize = 1 << 24;
/// Boards of 32 cells spell nothing longer.
const MAX_DEPTH: u8 = 32;

#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub(super) struct Node {
    /// Bit `n` says that letter `n` can follow, and bit 0 that a word ends here.
    pub(super) letters: u32,
    /// The base, shifted left by eight.
    pub(super) link: u32,
}

pub(super) struct Table {
    /// The root comes first.
    pub(super) nodes: Vec<Node>,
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

impl Table {
    /// `None` if the alphabet has more than 31 letters, or the list is huge.
    /// Words of fewer than `shortest` letters are left unmarked.
    pub(super) fn new(lexicon: &Lexicon, shortest: usize) -> Option<Self> {
        with_cpu!(Avx2::detect(), Self::build(lexicon, shortest))
    }

    #[inline(always)]
    fn build(lexicon: &Lexicon, shortest: usize) -> Option<Self> {
        let (graph, qu) = (lexicon.graph(), qu(lexicon.alphabet()));
        if lexicon.alphabet().size() > 31 {
            return None;
        }
        let (costs, mut places) = (costs(lexicon), Places { taken: vec![1], first_free: [0; 2] });
        // A trie has two or three nodes a word. Pages that are never written cost nothing.
        let guess = MAX_NODES.min(3 * lexicon.len());
        let (mut nodes, mut lengths) = (Vec::with_capacity(guess), Vec::with_capacity(guess));
        // By the cost of their letters, so that the likeliest nodes are placed first.
        let mut waiting = vec![vec![Pending {
            place: 0,
            edge: graph.follow(graph.root(), [])?,
            depth: 0,
            letters: 0,
        }]];
        let mut cost = 0;
        while let Some(level) = waiting.get_mut(cost).map(std::mem::take) {
            for parent in level {
                let node = parent.edge.node();
                let mut next =
                    if parent.depth < MAX_DEPTH { graph.letters(node) } else { LetterSet::EMPTY };
                if let Some([q, u]) = qu
                    && next.contains(q)
                    && graph.follow(node, [q, u]).is_none()
                {
                    next = next & LetterSet::from_bits(!LetterSet::only(q).bits());
                }
                let base = places.take(next.bits() as u32);
                if nodes.len() < base + 32 {
                    nodes.resize(base + 1024, Node::default());
                    lengths.resize(base + 1024, 0);
                }
                let is_word = parent.edge.ends_word() && usize::from(parent.letters) >= shortest;
                nodes[parent.place as usize] = Node {
                    letters: next.bits() as u32 | u32::from(is_word),
                    link: (base as u32) << 8,
                };
                lengths[parent.place as usize] = parent.letters;
                for letter in next {
                    let (face, cost) = (Face::usual(letter, qu), cost + costs[letter.index()]);
                    if waiting.len() <= cost {
                        waiting.resize_with(cost + 1, Vec::new);
                    }
                    waiting[cost].push(Pending {
                        place: (base + letter.index()) as u32,
                        edge: graph.follow(node, face.letters())?,
                        depth: parent.depth + 1,
                        letters: parent.letters + face.letters().count() as u8,
                    });
                }
            }
            if nodes.len() > MAX_NODES {
                return None;
            }
            cost += 1;
        }
        Some(Self { nodes, lengths, qu })
    }

    /// The letter that stands for a face here: 0 if it is blocked, and `None` if the table has no such face.
    #[inline]
    pub(super) fn symbol(&self, face: Face) -> Option<u8> {
        match face.0[0] {
            None => Some(0),
            Some(first) => (face == Face::usual(first, self.qu) && first.index() < 32)
                .then_some(first.index() as u8),
        }
    }
}

/// By letter, its share of the letters in a sample of the words.
pub(super) fn frequencies(lexicon: &Lexicon) -> Vec<f64> {
    let (graph, mut counts) = (lexicon.graph(), vec![0.0; lexicon.alphabet().size() + 1]);
    let mut rng = crate::Seed::new(0).stream("letters", 0);
    for _ in 0..1500 {
        // Each word is as likely as any other: descend to the one with a random rank.
        let (mut node, mut rank) = (graph.root(), rng.below(lexicon.len()) as u32);
        while let Some((letter, edge)) = graph
            .edges(node)
            .take_while(|&(letter, _)| graph.words_before(node, letter) <= rank)
            .last()
        {
            counts[letter.index()] += 1.0;
            let Some(rest) =
                (rank - graph.words_before(node, letter)).checked_sub(edge.ends_word().into())
            else {
                break;
            };
            (node, rank) = (edge.node(), rest);
        }
    }
    let total: f64 = counts.iter().sum();
    counts.iter().map(|count| count / total).collect()
}

/// By letter, how unlikely it is among the few neighbours of a cell, in half bits.
fn costs(lexicon: &Lexicon) -> Vec<usize> {
    frequencies(lexicon)
        .iter()
        .map(|share| (-2.0 * (4.0 * share + 0.02).log2()).max(1.0) as usize)
        .collect()
}

/// The places in the table that are taken.
struct Places {
    taken: Vec<u64>,
    /// Where to start looking, for one child and for several.
    first_free: [usize; 2],
}

impl Places {
    /// Finds a base at which every letter of the mask has a free place, and takes those.
    #[inline(always)]
    fn take(&mut self, mask: u32) -> usize {
        if mask == 0 {
            return 0;
        }
        let (lowest, start) = (
            mask.trailing_zeros() as usize,
            &mut self.first_free[usize::from(!mask.is_power_of_two())],
        );
        let shape = u128::from(mask >> lowest);
        for word in *start.. {
            if self.taken.len() < word + 2 {
                self.taken.resize(word + 64, 0);
            }
            let taken = u128::from(self.taken[word + 1]) << 64 | u128::from(self.taken[word]);
            let clashes =
                bits(shape as u64).fold(0, |clashes, offset| clashes | (taken >> offset) as u64);
            // No base is negative.
            let fits = !clashes & if word == 0 { u64::MAX << lowest } else { u64::MAX };
            if fits != 0 {
                let placed = shape << fits.trailing_zeros();
                self.taken[word] |= placed as u64;
                self.taken[word + 1] |= (placed >> 64) as u64;
                *start = if shape == 1 { word } else { word.saturating_sub(2).max(*start) };
                return 64 * word + fits.trailing_zeros() as usize - lowest;
            }
        }
        unreachable!("the table grows until there is room")
    }
}
