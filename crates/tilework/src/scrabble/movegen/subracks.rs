//! Every subrack of a rack, and what playing it is worth beyond its score. Worked out once a turn.
//!
//! Subracks are numbered in mixed radix, with a digit for each kind of tile. For the rack `?EER`
//! the strides are `?` 1, `E` 2 and `R` 6, so `EE` is 4, `?ER` is 9 and the whole rack is 11. Taking
//! a tile adds its stride, and the leave of any subrack is the whole rack's number less its own.

use std::hint::select_unpredictable;

use super::candidate::Candidate;
use super::index::KEYS;
use super::sink::Sink;
use super::tables::SearchTables;
use super::valuation::{Kept, Valuation};
use crate::Letter;
use crate::letters::LetterSet;
use crate::scrabble::leaves::LeaveKey;
use crate::scrabble::model::{Equity, KINDS, Move, Rack, Tile};

/// Some of a rack's tiles.
#[derive(Clone, Copy, Default)]
pub(super) struct Subrack {
    leave: LeaveKey,
    /// Those of the tiles that are not blank.
    letters: LetterSet,
    /// The letters that its tiles could be.
    supply: LetterSet,
    pub(super) key: u32,
    pub(super) points: i16,
    /// Bit `n` says that it has a tile of the rack's `n`th kind.
    pub(super) kinds: i16,
    pub(super) len: u8,
    pub(super) blanks: u8,
}

/// What a walk asks of the subrack that is left, at hand for a loop.
#[derive(Clone, Copy)]
pub(super) struct Supplies<'a> {
    subracks: &'a [Subrack],
    strides: &'a [u16; KINDS],
    rack_len: u32,
}

impl Supplies<'_> {
    /// The letters that a subrack can lay.
    #[inline(always)]
    pub(super) fn letters(self, left: u16) -> LetterSet {
        self.subracks[usize::from(left)].supply
    }

    /// Those of them that need no blank.
    #[inline(always)]
    pub(super) fn own_letters(self, left: u16) -> LetterSet {
        self.subracks[usize::from(left)].letters
    }

    /// What laying a letter takes from a subrack's number: its own tile, if it has one, or else a blank.
    #[inline(always)]
    pub(super) fn stride(self, own_letters: LetterSet, letter: Letter) -> u16 {
        self.strides[select_unpredictable(own_letters.contains(letter), letter.index(), 0) % KINDS]
    }

    /// The number of tiles that have gone when this subrack is left.
    #[inline(always)]
    pub(super) fn tiles_used(self, left: u16) -> u32 {
        self.rack_len - u32::from(self.subracks[usize::from(left)].len)
    }
}

pub(crate) struct Subracks {
    pub(super) rack: Rack,
    /// By kind of tile.
    pub(super) counts: [i8; KINDS],
    pub(super) strides: [u16; KINDS],
    subracks: Vec<Subrack>,
    /// By subrack, what keeping those tiles is worth.
    leaves: Vec<Equity>,
    /// By subrack, what playing those tiles is worth beyond the score. The bingo bonus is not included.
    pub(super) worths: Vec<Equity>,
    bingo_bonus: i32,
}

impl Subracks {
    pub(crate) fn new() -> Self {
        Self {
            rack: Rack::EMPTY,
            counts: [0; KINDS],
            strides: [0; KINDS],
            subracks: Vec::new(),
            leaves: Vec::new(),
            worths: Vec::new(),
            bingo_bonus: 0,
        }
    }

    #[inline(always)]
    pub(crate) fn fill(&mut self, tables: &SearchTables, rack: Rack, valuation: &Valuation) {
        let is_full = rack.len() == tables.rules.rack_size();
        self.bingo_bonus = if is_full { valuation.bingo_bonus } else { 0 };
        self.rack = rack;
        self.enumerate(tables);
        self.evaluate(tables, valuation);
    }

    /// Each copy of each tile extends all the subracks that have one copy fewer.
    #[inline(always)]
    fn enumerate(&mut self, tables: &SearchTables) {
        let rack = self.rack;
        let leaves = tables.leaves.reader();
        self.counts = [0; KINDS];
        self.strides = [0; KINDS];
        self.subracks.clear();
        let total = rack.groups().map(|(_, count)| count + 1).product();
        self.subracks.resize(total, Subrack::default());

        let mut stride = 1;
        for (kind, (tile, count)) in rack.groups().enumerate() {
            self.counts[tile.kind()] = count as i8;
            self.strides[tile.kind()] = stride as u16;
            let key = KEYS[tile.kind()];
            let points = tables.rules.value(tile) as i16;
            let letters = tile.letter().map_or(LetterSet::EMPTY, LetterSet::only);
            let supply = if tile.is_blank() { LetterSet::ALL } else { letters };
            for copy in 0..count {
                let both = &mut self.subracks[copy * stride..][..2 * stride];
                let (smaller, larger) = both.split_at_mut(stride);
                for (smaller, larger) in smaller.iter().zip(larger) {
                    *larger = Subrack {
                        leave: leaves.extend(smaller.leave, smaller.len.into(), tile, copy),
                        letters: smaller.letters | letters,
                        supply: smaller.supply | supply,
                        key: smaller.key.wrapping_add(key),
                        points: smaller.points + points,
                        kinds: smaller.kinds | 1 << kind,
                        len: smaller.len + 1,
                        blanks: smaller.blanks + u8::from(tile.is_blank()),
                    };
                }
            }
            stride *= count + 1;
        }
    }

    #[inline(always)]
    fn evaluate(&mut self, tables: &SearchTables, valuation: &Valuation) {
        self.leaves.clear();
        if valuation.values_leaves() {
            let leaves = tables.leaves.reader();
            let value = |subrack: &Subrack| leaves.value(subrack.leave, subrack.len.into());
            self.leaves.extend(self.subracks.iter().map(value));
        } else {
            self.leaves.resize(self.subracks.len(), Equity::ZERO);
        }

        let rack_len = self.rack.len();
        let worth = |(left, &leave): (&Subrack, &Equity)| {
            let kept = Kept { len: left.len.into(), points: left.points.into(), leave };
            valuation.beyond_score(rack_len - kept.len, kept)
        };
        self.worths.clear();
        self.worths.extend(self.subracks.iter().zip(&self.leaves).rev().map(worth));
    }

    #[inline(always)]
    pub(super) fn all(&self) -> &[Subrack] {
        &self.subracks
    }

    /// The number of the whole rack.
    #[inline(always)]
    pub(super) fn whole(&self) -> u16 {
        self.subracks.len() as u16 - 1
    }

    #[inline(always)]
    pub(super) fn supplies(&self) -> Supplies<'_> {
        Supplies {
            subracks: &self.subracks,
            strides: &self.strides,
            rack_len: self.rack.len() as u32,
        }
    }

    /// The bonus for playing this many tiles.
    #[inline(always)]
    pub(super) fn bonus(&self, tiles: usize) -> i32 {
        if tiles == self.rack.len() { self.bingo_bonus } else { 0 }
    }

    #[inline(always)]
    pub(super) fn offer_exchanges(&self, valuation: &Valuation, sink: &mut impl Sink) {
        for (number, &value) in self.leaves.iter().rev().enumerate() {
            if value >= sink.floor()
                && (1..=valuation.exchange_limit).contains(&self.subracks[number].len.into())
            {
                sink.take(Candidate { turn: Move::Exchange(self.tiles(number)), score: 0, value });
            }
        }
    }

    fn tiles(&self, number: usize) -> Rack {
        let copies = |(tile, count): (Tile, usize)| {
            let digit = number / usize::from(self.strides[tile.kind()]) % (count + 1);
            std::iter::repeat_n(tile, digit)
        };
        Rack::of(self.rack.groups().flat_map(copies))
    }
}
