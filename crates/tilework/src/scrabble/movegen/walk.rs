//! Finds the words along a line by following the GADDAG outward from each anchor.
//!
//! A play belongs to the first anchor that it covers. A letter is tried once, whether a tile or a
//! blank supplies it; which tiles are blanks is settled only when a word is found.

use super::Sink;
use super::lines::{Line, SPAN};
use super::offer::Offerer;
use crate::Letter;
use crate::letters::LetterSet;
use crate::lexicon::{Edge, Graph, Node};
use crate::run::cpu::{Cpu, bits};
use crate::scrabble::Tile;

struct Walk<'a, S, C> {
    cpu: C,
    offerer: Offerer<'a, S>,
    gaddag: Graph<'a>,
    line: &'a Line,
    /// By square, the letters that can go there: none if it is taken or off the board.
    allowed: [LetterSet; SPAN],
    /// The squares that a word may take before its anchor.
    free: u32,
    /// The first place after the anchor that holds no tile.
    resume: usize,
    /// Where the word starts, once it has turned.
    start: usize,
    blanks: i8,
}

/// What is left of the rack.
#[derive(Clone, Copy)]
struct Stock {
    letters: LetterSet,
    /// The letters tried that only a blank can supply.
    short: i8,
}

#[inline(always)]
pub(super) fn line<S: Sink>(cpu: impl Cpu, offerer: &mut Offerer<S>, line: &Line, anchors: u32) {
    let (gaddag, hand) = (offerer.engine.lexicon().gaddag(), offerer.hand);
    let stock = Stock { letters: hand.letters, short: 0 };
    let mut allowed = [LetterSet::EMPTY; SPAN];
    bits(line.open).for_each(|at| allowed[at % SPAN] = line.allowed(at));
    let mut walk = Walk {
        cpu,
        offerer: offerer.reborrow(),
        gaddag,
        line,
        allowed,
        free: line.open & !line.anchors(),
        resume: 0,
        start: 0,
        blanks: hand.counts[0],
    };
    for anchor in bits(anchors) {
        let start = line.run_start(anchor);
        (walk.start, walk.resume) = (start, line.run_end(anchor));
        if (line.allowed(anchor) & walk.supply(stock)).is_empty() {
            continue;
        }
        // After tiles on the board, the word's start is known, and it has only to be read on.
        let (from, to) = if start < anchor { (start, anchor) } else { (anchor + 1, walk.resume) };
        match gaddag.follow(gaddag.root(), line.letters(from, to).rev()).map(Edge::node) {
            Some(node) if start < anchor => {
                let node = gaddag.turn(node).unwrap_or_default().node();
                walk.forward(anchor, node, walk.choices(anchor, node, stock), stock);
            }
            Some(node) => walk.backward(anchor, node, walk.choices(anchor, node, stock), stock),
            None => {}
        }
    }
}

impl<S: Sink, C: Cpu> Walk<'_, S, C> {
    #[inline(always)]
    fn supply(&self, stock: Stock) -> LetterSet {
        if stock.short < self.blanks { LetterSet::ALL } else { stock.letters }
    }

    #[inline(always)]
    fn choices(&self, at: usize, node: Node, stock: Stock) -> LetterSet {
        self.gaddag.letters(node) & self.allowed[at % SPAN] & self.supply(stock)
    }

    #[inline(always)]
    fn take(&mut self, at: usize, letter: Letter, stock: Stock) -> Stock {
        self.offerer.tried[at % SPAN] = Tile::of(letter);
        let left = &mut self.offerer.left[letter.index()];
        *left -= 1;
        let letters = stock.letters.bits() & !(u64::from(*left == 0) << letter.index());
        Stock { letters: LetterSet::from_bits(letters), short: stock.short + i8::from(*left < 0) }
    }

    /// Tries each of `choices` on the anchor, or on a free square before it.
    #[inline(always)]
    fn backward(&mut self, at: usize, node: Node, choices: LetterSet, stock: Stock) {
        self.cpu.run(
            #[inline(always)]
            move || {
                let room =
                    if self.free << 1 >> at & 1 != 0 { LetterSet::ALL } else { LetterSet::EMPTY };

                for letter in choices {
                    let (next, stock) =
                        (self.gaddag.known_edge(node, letter).node(), self.take(at, letter, stock));
                    let choices = self.gaddag.letters(next) & self.supply(stock) & room;
                    // The nodes further back are seldom in cache. They can arrive while the word is read on.
                    for letter in choices {
                        self.gaddag.prefetch(self.gaddag.known_edge(next, letter).node());
                    }
                    self.start = at;
                    self.arrive(self.resume, self.gaddag.turn_or_nowhere(next), stock);
                    if !choices.is_empty() {
                        self.backward(at - 1, next, choices, stock);
                    }
                    self.offerer.left[letter.index()] += 1;
                }
            },
        );
    }

    /// Goes on from an edge that has brought the word up to `end`.
    #[inline(always)]
    fn arrive(&mut self, end: usize, edge: Edge, stock: Stock) {
        if edge.ends_word() & (end > self.start + 1) {
            self.offerer.offer(self.line, self.start, end, stock.short);
        }
        let choices = self.choices(end, edge.node(), stock);
        if !choices.is_empty() {
            self.forward(end, edge.node(), choices, stock);
        }
    }

    /// Tries each of `choices` on an empty square after the anchor.
    #[inline(always)]
    fn forward(&mut self, at: usize, node: Node, choices: LetterSet, stock: Stock) {
        self.cpu.run(
            #[inline(always)]
            move || {
                let end = self.line.run_end(at);
                for letter in choices {
                    let first = self.gaddag.known_edge(node, letter);
                    if let Some(edge) = self.gaddag.extend(first, self.line.letters(at + 1, end)) {
                        let stock = self.take(at, letter, stock);
                        self.arrive(end, edge, stock);
                        self.offerer.left[letter.index()] += 1;
                    }
                }
            },
        );
    }
}
