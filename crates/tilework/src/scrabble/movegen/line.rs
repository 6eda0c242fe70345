//! One row or column, with all that a search needs to know of each square.

use std::ops::Range;

use crate::Letter;
use crate::letters::LetterSet;
use crate::scrabble::model::{Direction, Rules, Square, Tile};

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
    pub(crate) cross_factors: [u8; SPAN],
    /// What a point of a new tile counts for: in the main word before its premiums, and 32 bits up in the crossing word.
    pub(super) weights: [u64; SPAN],
    /// The value of all the tiles before a square.
    pub(super) values_before: [i16; SPAN],
    /// The sum of their [keys](super::index).
    pub(super) keys_before: [u32; SPAN],
    /// The letters that make a word of the crossing tiles, or the letter that is there.
    pub(super) crossings: [LetterSet; SPAN],
    /// All the letters that make part of some word with their neighbours along this line, and perhaps others.
    pub(super) links: [LetterSet; SPAN],
    pub(crate) letter_factors: [u8; SPAN],
    pub(crate) word_factors: [u8; SPAN],
    pub(super) direction: Direction,
    offset: usize,
}

impl Line {
    /// An empty row or column, `offset` squares from the edge.
    pub(super) fn new(rules: &Rules, direction: Direction, offset: usize) -> Self {
        let side = rules.side();
        // On a symmetric board, a first play down is only a mirror image.
        let opens = offset == side / 2 && (direction == Direction::Across || !rules.is_symmetric());
        let mut line = Self {
            tiles: [Tile::BLANK; SPAN],
            filled: 0,
            open: (1 << side) - 1,
            crossed: 0,
            centre: u32::from(opens) << (side / 2),
            cross_scores: [0; SPAN],
            cross_factors: [0; SPAN],
            weights: [1; SPAN],
            values_before: [0; SPAN],
            keys_before: [0; SPAN],
            crossings: [LetterSet::ALL; SPAN],
            links: [LetterSet::ALL; SPAN],
            letter_factors: [1; SPAN],
            word_factors: [1; SPAN],
            direction,
            offset,
        };
        for at in 0..side {
            let premium = rules.premium(line.square(at));
            line.letter_factors[at] = premium.letter() as u8;
            line.weights[at] = line.letter_factors[at].into();
            line.word_factors[at] = premium.word() as u8;
        }
        line
    }

    /// The letters that a word can have on a square.
    #[inline(always)]
    pub(crate) fn allowed(&self, at: usize) -> LetterSet {
        self.crossings[at % SPAN] & self.links[at % SPAN]
    }

    /// The empty squares of which every play along this line covers at least one.
    #[inline(always)]
    pub(crate) fn anchors(&self) -> u32 {
        (self.crossed | self.centre) & self.open | self.beside_tiles()
    }

    /// The empty squares that have a tile beside them along this line.
    #[inline(always)]
    pub(super) fn beside_tiles(&self) -> u32 {
        (self.filled << 1 | self.filled >> 1) & self.open
    }

    #[inline(always)]
    pub(crate) fn square(&self, at: usize) -> Square {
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

    /// The squares just beyond each end of the run that a square is part of.
    #[inline(always)]
    pub(crate) fn run_ends(&self, at: usize) -> u32 {
        1 << self.run_end(at) | 1 << self.run_start(at) >> 1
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
