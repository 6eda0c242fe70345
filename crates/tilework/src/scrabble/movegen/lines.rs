//! The board as rows and columns alike, with cross-checks that are mended after each play.

use std::ops::Range;

use crate::letters::LetterSet;
use crate::lexicon::{Graph, Node};
use crate::run::cpu::{Avx2, bits, with_cpu};
use crate::scrabble::model::KINDS;
use crate::scrabble::{Board, Direction, Engine, Play, Rules, Square, Tile};
use crate::{Letter, Lexicon};

/// The length of every array along a line. The last place is never on the board.
pub(crate) const SPAN: usize = Rules::MAX_SIDE + 1;

/// Some squares of a line, as bits.
#[inline(always)]
pub(super) fn span(squares: Range<usize>) -> u32 {
    ((1_u64 << squares.end) - (1 << squares.start)) as u32
}

/// A row or a column. Bit `n` of each mask is its square `n`.
#[derive(Clone, PartialEq)]
pub(crate) struct Line {
    pub(crate) tiles: [Tile; SPAN],
    pub(crate) filled: u32,
    /// The empty squares.
    pub(crate) open: u32,
    /// The squares that have a tile beside them in the other direction.
    pub(crate) crossed: u32,
    /// The square on which a first play must lie, until there has been one.
    pub(super) centre: u32,
    /// The value of the tiles in the crossing word.
    pub(crate) cross_scores: [i16; SPAN],
    /// What multiplies the crossing word, and 0 if there is none.
    pub(super) cross_factors: [u8; SPAN],
    /// The value of all the tiles before a square.
    values_before: [i16; SPAN],
    /// The letters that make a word of the crossing tiles.
    crossings: [LetterSet; SPAN],
    /// All the letters that make part of some word with their neighbours along this line, and perhaps others.
    links: [LetterSet; SPAN],
    pub(super) letter_factors: [u8; SPAN],
    pub(super) word_factors: [u8; SPAN],
    pub(super) direction: Direction,
    offset: usize,
}

impl Line {
    /// The letters that can go on an empty square.
    #[inline(always)]
    pub(crate) fn allowed(&self, at: usize) -> LetterSet {
        self.crossings[at % SPAN] & self.links[at % SPAN]
    }

    /// The empty squares of which every play along this line covers at least one.
    #[inline(always)]
    pub(crate) fn anchors(&self) -> u32 {
        (self.crossed | self.centre | self.filled << 1 | self.filled >> 1) & self.open
    }

    #[inline(always)]
    pub(super) fn square(&self, at: usize) -> Square {
        match self.direction {
            Direction::Across => Square::new(self.offset, at),
            Direction::Down => Square::new(at, self.offset),
        }
    }

    /// The value of the tiles on some squares.
    #[inline(always)]
    pub(super) fn value_of(&self, squares: &Range<usize>) -> i32 {
        (self.values_before[squares.end % SPAN] - self.values_before[squares.start % SPAN]).into()
    }

    /// Where the run of tiles just before a square starts.
    #[inline(always)]
    pub(crate) fn run_start(&self, at: usize) -> usize {
        SPAN - (!self.filled & ((1 << at) - 1)).leading_zeros() as usize
    }

    /// The first place after a square that holds no tile.
    #[inline(always)]
    pub(crate) fn run_end(&self, at: usize) -> usize {
        at + 1 + (self.filled >> at >> 1).trailing_ones() as usize
    }

    #[inline(always)]
    pub(super) fn letters(
        &self,
        from: usize,
        to: usize,
    ) -> impl DoubleEndedIterator<Item = Letter> {
        self.tiles[from..to].iter().map(|tile| Letter::new(tile.face() as u8))
    }
}

/// Every row, and then every column.
#[derive(Clone)]
pub(crate) struct Lines {
    lines: Vec<Line>,
    side: usize,
    /// The lines that have changed since [`take_changes`](Self::take_changes).
    changed: u64,
}

impl Lines {
    pub(crate) fn new(rules: &Rules) -> Self {
        let side = rules.side();
        let line = |number: usize| {
            let direction = if number < side { Direction::Across } else { Direction::Down };
            // On a symmetric board, a first play down is only a mirror image.
            let opens = number % side == side / 2 && (number < side || !rules.is_symmetric());
            let mut line = Line {
                tiles: [Tile::BLANK; SPAN],
                filled: 0,
                open: (1 << side) - 1,
                crossed: 0,
                centre: u32::from(opens) << (side / 2),
                cross_scores: [0; SPAN],
                cross_factors: [0; SPAN],
                values_before: [0; SPAN],
                crossings: [LetterSet::ALL; SPAN],
                links: [LetterSet::ALL; SPAN],
                letter_factors: [1; SPAN],
                word_factors: [1; SPAN],
                direction,
                offset: number % side,
            };
            for at in 0..side {
                let premium = rules.premium(line.square(at));
                (line.letter_factors[at], line.word_factors[at]) =
                    (premium.letter() as u8, premium.word() as u8);
            }
            line
        };
        Self { lines: (0..2 * side).map(line).collect(), side, changed: (1 << (2 * side)) - 1 }
    }

    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.lines.len()
    }

    #[inline(always)]
    pub(crate) fn line(&self, number: usize) -> &Line {
        &self.lines[number]
    }

    /// The line that crosses square `at` of this one, and the place of that square along it.
    #[inline(always)]
    pub(crate) fn across(&self, number: usize, at: usize) -> (usize, usize) {
        if number < self.side { (self.side + at, number) } else { (at, number - self.side) }
    }

    /// The line of a play, and the squares that its tiles would take.
    #[inline(always)]
    pub(crate) fn locate(&self, play: &Play) -> (usize, u32) {
        let (number, first) = match play.direction() {
            Direction::Across => (play.start().row(), play.start().column()),
            Direction::Down => (self.side + play.start().column(), play.start().row()),
        };
        let ahead = self.lines[number].open >> first << first;
        (number, ahead ^ play.tiles().iter().fold(ahead, |rest, _| rest & rest.wrapping_sub(1)))
    }

    pub(crate) fn take_changes(&mut self) -> u64 {
        std::mem::take(&mut self.changed)
    }

    pub(crate) fn restore(&mut self, saved: &Self) {
        for (number, (line, saved)) in self.lines.iter_mut().zip(&saved.lines).enumerate() {
            if line != saved {
                line.clone_from(saved);
                self.changed |= 1 << number;
            }
        }
    }

    /// Copies only the lines in a mask.
    pub(crate) fn copy_lines(&mut self, other: &Self, mask: u64) {
        bits(mask).for_each(|number| self.lines[number].clone_from(&other.lines[number]));
    }

    #[inline(always)]
    pub(super) fn follow(&mut self, board: &Board, engine: &Engine) {
        let differing = (0..self.side).filter(|&row| self.lines[row].tiles != *board.row(row));
        let mut rows = differing.fold(0_u32, |rows, row| rows | 1 << row);
        let lost_a_tile = |row: usize| {
            bits(self.lines[row].filled).any(|at| self.lines[row].tiles[at] != board.row(row)[at])
        };
        if bits(rows).any(lost_a_tile) {
            (*self, rows) = (engine.empty_board(), (1 << self.side) - 1);
        }
        let mut new = [0; 2 * SPAN];
        for row in bits(rows) {
            for at in bits(self.lines[row].open).filter(|&at| board.row(row)[at] != Tile::BLANK) {
                self.put(row, at, board.row(row)[at], engine.rules(), &mut new);
            }
        }
        self.mend(&new, engine);
    }

    /// As [`place`](Self::place), for callers that have not picked a processor.
    pub(crate) fn lay(&mut self, play: &Play, engine: &Engine) {
        with_cpu!(Avx2::detect(), self.place(play, engine));
    }

    #[inline(always)]
    pub(super) fn place(&mut self, play: &Play, engine: &Engine) {
        let (number, squares) = self.locate(play);
        let mut new = [0; 2 * SPAN];
        for (at, &tile) in bits(squares).zip(play.tiles()) {
            self.put(number, at, tile, engine.rules(), &mut new);
        }
        self.mend(&new, engine);
    }

    #[inline(always)]
    fn put(
        &mut self,
        number: usize,
        at: usize,
        tile: Tile,
        rules: &Rules,
        new: &mut [u32; 2 * SPAN],
    ) {
        let value = rules.value(tile) as i16;
        for (number, at) in [(number, at), self.across(number, at)] {
            let line = &mut self.lines[number];
            line.tiles[at] = tile;
            line.filled |= 1 << at;
            line.open &= !(1 << at);
            for (square, sum) in (0..).zip(&mut line.values_before) {
                *sum += value * i16::from(square > at as i16);
            }
            new[number] |= 1 << at;
        }
    }

    /// Checks again each empty square at the end of a run that has grown.
    #[inline(always)]
    fn mend(&mut self, new: &[u32; 2 * SPAN], engine: &Engine) {
        let gaddag = engine.lexicon().gaddag();
        for number in (0..self.len()).filter(|&number| new[number] != 0) {
            let line = &self.lines[number];
            let ends = bits(new[number])
                .fold(0, |ends, at| ends | 1 << line.run_end(at) | 1 << line.run_start(at) >> 1);
            for at in bits(ends & line.open) {
                self.check(number, at, gaddag, engine);
            }
            self.changed |= 1 << number;
        }
        for number in [self.side / 2, self.side + self.side / 2] {
            if self.lines[number].centre != 0 && new.iter().any(|&squares| squares != 0) {
                self.lines[number].centre = 0;
                self.changed |= 1 << number;
            }
        }
    }

    #[inline(always)]
    fn check(&mut self, number: usize, at: usize, gaddag: Graph, engine: &Engine) {
        let line = &self.lines[number];
        let (start, end) = (line.run_start(at), line.run_end(at));
        let (words, links) = match (at - start, end - at - 1) {
            (1, 0) => (engine.hooks().after[line.tiles[start].face()], LetterSet::ALL),
            (0, 1) => (engine.hooks().before[line.tiles[at + 1].face()], LetterSet::ALL),
            _ => fits(line, start, at, end, gaddag),
        };
        let score = line.value_of(&(start..end));
        self.lines[number].links[at] = links;

        let (number, at) = self.across(number, at);
        let line = &mut self.lines[number];
        (line.crossings[at], line.cross_scores[at]) = (words, score as i16);
        line.cross_factors[at] = line.word_factors[at];
        line.crossed |= 1 << at;
        self.changed |= 1 << number;
    }
}

/// The letters at `at` that make the tiles from `start` to `end` a word, and those that make them part of one.
#[inline(always)]
fn fits(line: &Line, start: usize, at: usize, end: usize, gaddag: Graph) -> (LetterSet, LetterSet) {
    let (mut words, mut links) = (LetterSet::EMPTY, LetterSet::EMPTY);
    if end == at + 1 {
        let Some(node) = back(gaddag, gaddag.root(), line, start, at) else {
            return (words, links);
        };
        for (letter, edge) in gaddag.edges(gaddag.turn(node).unwrap_or_default().node()) {
            links.insert(letter);
            words |= LetterSet::from_bits(u64::from(edge.ends_word()) << letter.index());
        }
        // If the run can be the middle of a word, other letters may follow it too. Finding which is not worth its time.
        return (words, if gaddag.letters(node).is_empty() { links } else { LetterSet::ALL });
    }
    for (letter, edge) in
        gaddag.edges(back(gaddag, gaddag.root(), line, at + 1, end).unwrap_or_default())
    {
        if let Some(node) = back(gaddag, edge.node(), line, start, at) {
            links.insert(letter);
            words |= LetterSet::from_bits(
                u64::from(gaddag.turn(node).is_some_and(|turn| turn.ends_word())) << letter.index(),
            );
        }
    }
    (words, links)
}

#[inline(always)]
fn back(gaddag: Graph, node: Node, line: &Line, from: usize, to: usize) -> Option<Node> {
    Some(gaddag.follow(node, line.letters(from, to).rev())?.node())
}

/// The two-letter words, which settle most cross-checks at once.
pub(crate) struct Hooks {
    before: [LetterSet; KINDS],
    after: [LetterSet; KINDS],
}

impl Hooks {
    pub(crate) fn new(lexicon: &Lexicon) -> Self {
        let mut hooks =
            Self { before: [LetterSet::EMPTY; KINDS], after: [LetterSet::EMPTY; KINDS] };
        let graph = lexicon.graph();
        for (first, edge) in graph.edges(graph.root()) {
            for (second, _) in graph.edges(edge.node()).filter(|(_, edge)| edge.ends_word()) {
                hooks.before[second.index()].insert(first);
                hooks.after[first.index()].insert(second);
            }
        }
        hooks
    }
}
