//! Which letters can go on an empty square between tiles.

use crate::letters::LetterSet;
use crate::lexicon::{Graph, Node};
use crate::scrabble::model::{KINDS, Rules, Tile};
use crate::{Letter, Lexicon};

/// The letters that fit a square, given the tiles on either side of it along one line.
#[derive(Clone, Copy, Default)]
pub(super) struct Fit {
    /// Those that make the whole run a word.
    pub(super) words: LetterSet,
    /// All those that make it part of some word, and perhaps others.
    pub(super) links: LetterSet,
}

/// All that it takes to keep a board's cross-checks and cross-scores up to date.
pub(crate) struct CrossChecker {
    pub(super) rules: Rules,
    lexicon: Lexicon,
    /// By letter, its front and back hooks. The two-letter words settle most cross-checks at once.
    front_hooks: [LetterSet; KINDS],
    back_hooks: [LetterSet; KINDS],
}

impl CrossChecker {
    pub(super) fn new(rules: &Rules, lexicon: &Lexicon) -> Self {
        let mut front_hooks = [LetterSet::EMPTY; KINDS];
        let mut back_hooks = [LetterSet::EMPTY; KINDS];
        let graph = lexicon.graph();
        for (first, edge) in graph.edges(graph.root()) {
            for (second, _) in graph.edges(edge.node()).filter(|(_, edge)| edge.ends_word()) {
                front_hooks[second.index()].insert(first);
                back_hooks[first.index()].insert(second);
            }
        }
        Self { rules: rules.clone(), lexicon: lexicon.clone(), front_hooks, back_hooks }
    }

    #[inline(always)]
    pub(super) fn lexicon(&self) -> &Lexicon {
        &self.lexicon
    }

    /// `gaddag` is the lexicon's, fetched once by a caller that checks many squares.
    #[inline(always)]
    pub(super) fn between(&self, before: &[Tile], after: &[Tile], gaddag: Graph) -> Fit {
        match (before, after) {
            ([only], []) => Fit { words: self.back_hooks[only.face()], links: LetterSet::ALL },
            ([], [only]) => Fit { words: self.front_hooks[only.face()], links: LetterSet::ALL },
            (_, []) => following(before, gaddag),
            ([], _) => preceding(after, gaddag),
            _ => joining(before, after, gaddag),
        }
    }
}

#[inline(always)]
fn following(run: &[Tile], gaddag: Graph) -> Fit {
    let mut fit = Fit::default();
    let Some(node) = read_backward(gaddag, gaddag.root(), run) else { return fit };
    for (letter, edge) in gaddag.edges(gaddag.turn(node).unwrap_or_default().node()) {
        fit.links.insert(letter);
        fit.words |= only_if(edge.ends_word(), letter);
    }
    // If the run can be the middle of a word, other letters may follow it too. Finding which is not worth its time.
    if !gaddag.letters(node).is_empty() {
        fit.links = LetterSet::ALL;
    }
    fit
}

// In these two the nodes are seldom in cache, and with no branch in a loop their loads overlap.
#[inline(always)]
fn preceding(run: &[Tile], gaddag: Graph) -> Fit {
    let ending = read_backward(gaddag, gaddag.root(), run).unwrap_or_default();
    let mut words = LetterSet::EMPTY;
    for (letter, edge) in gaddag.edges(ending) {
        words |= only_if(gaddag.turn_or_nowhere(edge.node()).ends_word(), letter);
    }
    Fit { words, links: gaddag.letters(ending) }
}

#[inline(always)]
fn joining(before: &[Tile], after: &[Tile], gaddag: Graph) -> Fit {
    let ending = read_backward(gaddag, gaddag.root(), after).unwrap_or_default();
    let neighbour = Letter::new(before[before.len() - 1].face() as u8);
    let mut likely = LetterSet::EMPTY;
    for (letter, edge) in gaddag.edges(ending) {
        likely |= only_if(gaddag.letters(edge.node()).contains(neighbour), letter);
    }
    let mut fit = Fit::default();
    for (letter, edge) in gaddag.known_edges(ending, likely) {
        if let Some(node) = read_backward(gaddag, edge.node(), before) {
            fit.links.insert(letter);
            fit.words |= only_if(gaddag.turn_or_nowhere(node).ends_word(), letter);
        }
    }
    fit
}

#[inline(always)]
fn read_backward(gaddag: Graph, node: Node, tiles: &[Tile]) -> Option<Node> {
    let letters = tiles.iter().rev().map(|tile| Letter::new(tile.face() as u8));
    Some(gaddag.follow(node, letters)?.node())
}

/// The set of one letter, or the empty set, without a branch.
#[inline(always)]
fn only_if(is_wanted: bool, letter: Letter) -> LetterSet {
    LetterSet::from_bits(u64::from(is_wanted) << letter.index())
}
