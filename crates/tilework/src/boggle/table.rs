//! The word list as a trie in which a child lies at its parent's base plus its letter.
//!
//! Eight children can then be found with one vector addition. The likeliest nodes come first, so
//! that most boards stay in cache. Q stands for the Qu face, and words with any other Q are left out.

use super::grid::{Face, qu};
use crate::letters::LetterSet;
use crate::lexicon::{Edge, Graph};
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
        let (graph, qu) = (lexicon.graph(), qu(lexicon.alphabet()));
        if lexicon.alphabet().size() > 31 {
            return None;
        }
        let costs = costs(lexicon);
        let (mut nodes, mut places) =
            (vec![Node::default()], Places { taken: vec![1], first_free: [0; 2] });
        // By the cost of their letters, so that the likeliest nodes are placed first.
        let mut waiting = vec![vec![Pending {
            place: 0,
            edge: graph.follow(graph.root(), [])?,
            depth: 0,
            letters: 0,
        }]];
        let (mut cost, mut lengths) = (0, Vec::new());
        while let Some(level) = waiting.get_mut(cost).map(std::mem::take) {
            for parent in level {
                let children =
                    || children(graph, parent.edge, qu).filter(|_| parent.depth < MAX_DEPTH);
                let mask =
                    children().map(|(letter, ..)| letter).collect::<LetterSet>().bits() as u32;
                let base = places.take(mask);
                nodes.resize(nodes.len().max(base + 32), Node::default());
                nodes[parent.place as usize] = Node {
                    letters: mask
                        | u32::from(
                            parent.edge.ends_word() && usize::from(parent.letters) >= shortest,
                        ),
                    link: (base as u32) << 8,
                };
                lengths.resize(nodes.len(), 0);
                lengths[parent.place as usize] = parent.letters;
                for (letter, edge, letters) in children() {
                    let cost = cost + costs[letter.index()];
                    waiting.resize_with(waiting.len().max(cost + 1), Vec::new);
                    waiting[cost].push(Pending {
                        place: (base + letter.index()) as u32,
                        edge,

                        depth: parent.depth + 1,
                        letters: parent.letters + letters,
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

/// Each face that can follow, its edge, and its number of letters.
fn children(
    graph: Graph,
    edge: Edge,
    qu: Option<[Letter; 2]>,
) -> impl Iterator<Item = (Letter, Edge, u8)> {
    graph.edges(edge.node()).filter_map(move |(letter, edge)| match qu {
        Some([q, u]) if letter == q => Some((letter, graph.edge(edge.node(), u)?, 2)),
        _ => Some((letter, edge, 1)),
    })
}

/// By letter, its share of the letters in a sample of the words.
pub(super) fn frequencies(lexicon: &Lexicon) -> Vec<f64> {
    let (graph, mut counts) = (lexicon.graph(), vec![0.0; lexicon.alphabet().size() + 1]);
    let mut rng = crate::Seed::new(0).stream("letters", 0);
    for _ in 0..4000 {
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
            self.taken.resize(self.taken.len().max(word + 2), 0);
            let taken = u128::from(self.taken[word + 1]) << 64 | u128::from(self.taken[word]);
            let clashes = crate::run::cpu::bits(shape as u64)
                .fold(0, |clashes, offset| clashes | (taken >> offset) as u64);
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
