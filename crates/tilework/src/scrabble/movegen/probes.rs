//! A rack's subracks by size, laid side by side so that a slot can try all of one size at once.
//!
//! Seven tiles have at most 35 subracks of one size, so one block holds them. A few vector
//! instructions then tell which are worth enough for a slot, and have tiles for its cross-checks.

use super::index::WordIndex;
use super::subracks::{Subrack, Subracks};
use crate::run::lanes::{LANES, Vector, lanes_where};
use crate::scrabble::model::{Equity, Rules};

const VECTORS: usize = 3;
const WIDTH: usize = VECTORS * LANES;
/// Bounds are added up in 16 bits, and this leaves room for a word's score.
const MAX_VALUE: i16 = 8000;
/// The value in a lane that holds no subrack.
const ABSENT: i16 = i16::MIN;

/// What a slot asks of a subrack.
#[derive(Clone, Copy)]
pub(super) struct Needs {
    pub(super) plays_through: bool,
    /// The subrack's face value, times this, and its own value must together reach `least`.
    pub(super) extra_factor: i16,
    pub(super) least: i32,
    /// It must have a tile of each of these sets of [kinds](Subrack::kinds).
    pub(super) kinds: [i16; 2],
}

/// Subracks of one size, a lane for each.
#[derive(Clone)]
#[repr(align(32))]
pub(super) struct Block {
    face_values: [Vector; VECTORS],
    /// Face value and worth together, in points, rounded up: for those that could be a word alone, and for all.
    values: [[Vector; VECTORS]; 2],
    kinds: [Vector; VECTORS],
    /// The number of vectors that are in use.
    vectors: usize,
    pub(super) keys: [u32; WIDTH],
    /// The lanes that have more than no blank, and more than one.
    pub(super) more_blanks_than: [u64; 2],
}

impl Block {
    const EMPTY: Self = Self {
        face_values: [[0; _]; _],
        values: [[[ABSENT; _]; _]; _],
        kinds: [[0; _]; _],
        vectors: 0,
        keys: [0; _],
        more_blanks_than: [0; _],
    };

    /// The lanes that meet a slot's needs, as bits.
    #[inline(always)]
    pub(super) fn meeting(&self, needs: &Needs) -> u64 {
        let least = needs.least.clamp((-MAX_VALUE).into(), i16::MAX.into()) as i16;
        let [first, last] = needs.kinds;
        let mut meeting = 0;
        for vector in 0..self.vectors.min(VECTORS) {
            let values = &self.values[usize::from(needs.plays_through)][vector];
            let face_values = &self.face_values[vector];
            let kinds = &self.kinds[vector];
            let found = lanes_where(|i| {
                // A word that is worth more than this has no bound, and then there is no extra factor.
                let extra = face_values[i].wrapping_mul(needs.extra_factor) & 0xff;
                (values[i] + extra >= least) & (kinds[i] & first != 0) & (kinds[i] & last != 0)
            });
            meeting |= u64::from(found) << (LANES * vector);
        }
        meeting
    }
}

/// The most that some subracks come to.
#[derive(Clone, Copy, Default)]
pub(super) struct Best {
    /// The highest face value, which is below zero if there is no subrack.
    pub(super) face_value: i16,
    /// The most that face value and worth come to together.
    pub(super) value: i16,
}

/// The subracks of one size.
#[derive(Default)]
pub(super) struct Group {
    /// Only those that hold the first `len` lanes are current.
    blocks: Vec<Block>,
    len: usize,
    /// Of those that could be a word alone, and of all.
    pub(super) best: [Best; 2],
}

impl Group {
    #[inline(always)]
    pub(super) fn blocks(&self) -> &[Block] {
        &self.blocks[..self.len.div_ceil(WIDTH)]
    }

    /// Makes room for so many subracks, and forgets those that it held.
    #[inline(always)]
    fn clear(&mut self, room: usize) {
        self.len = 0;
        self.blocks.resize(room.div_ceil(WIDTH), Block::EMPTY);
        for block in &mut self.blocks {
            block.values = Block::EMPTY.values;
            block.more_blanks_than = [0; _];
        }
    }

    #[inline(always)]
    fn push(&mut self, subrack: &Subrack, value: i16, may_be_word: bool) {
        let block = &mut self.blocks[self.len / WIDTH];
        let lane = self.len % WIDTH;
        block.face_values.as_flattened_mut()[lane] = subrack.points;
        block.values[0].as_flattened_mut()[lane] = if may_be_word { value } else { ABSENT };
        block.values[1].as_flattened_mut()[lane] = value;
        block.kinds.as_flattened_mut()[lane] = subrack.kinds;
        block.keys[lane] = subrack.key;
        block.more_blanks_than[0] |= u64::from(subrack.blanks > 0) << lane;
        block.more_blanks_than[1] |= u64::from(subrack.blanks > 1) << lane;
        block.vectors = lane / LANES + 1;
        self.len += 1;
    }

    #[inline(always)]
    fn find_best(&mut self) {
        for (plane, best) in self.best.iter_mut().enumerate() {
            let mut face_value = -1;
            let mut value = -MAX_VALUE;
            for block in &self.blocks {
                let values = block.values[plane].as_flattened();
                for (&own, &face) in values.iter().zip(block.face_values.as_flattened()) {
                    face_value = face_value.max(face | -i16::from(own == ABSENT));
                    value = value.max(own);
                }
            }
            *best = Best { face_value, value };
        }
    }
}

/// By size, a rack's subracks.
#[derive(Default)]
pub(super) struct Probes([Group; Rules::MAX_RACK + 1]);

impl Probes {
    /// Without an index, any subrack might be a word.
    #[inline(always)]
    pub(super) fn fill(&mut self, subracks: &Subracks, index: Option<&WordIndex>) {
        let rack_len = subracks.rack.len();
        for (size, group) in self.0.iter_mut().enumerate().take(rack_len + 1) {
            group.clear(CHOICES[rack_len][size].into());
        }
        for (subrack, &worth) in subracks.all().iter().zip(&subracks.worths).skip(1) {
            let size = usize::from(subrack.len);
            let points = i32::from(subrack.points) + subracks.bonus(size);
            let value = (worth + Equity::points(points)).points_rounded_up();
            let value = value.clamp((-MAX_VALUE).into(), MAX_VALUE.into()) as i16;
            let may_be_word = index.is_none_or(|index| may_be_word(subrack, index));
            self.0[size].push(subrack, value, may_be_word);
        }
        for group in &mut self.0[1..=rack_len] {
            group.find_best();
        }
    }

    #[inline(always)]
    pub(super) fn of_size(&self, size: usize) -> &Group {
        &self.0[size]
    }
}

#[inline(always)]
fn may_be_word(subrack: &Subrack, index: &WordIndex) -> bool {
    let shelf = index.shelf(subrack.len.into());
    let blanks = usize::from(subrack.blanks);
    (blanks > shelf.blanks) | index.may_hold(shelf.address(subrack.key, blanks))
}

/// Pascal's triangle: by the size of a rack and of a subrack, the most that there can be.
const CHOICES: [[u8; Rules::MAX_RACK + 1]; Rules::MAX_RACK + 1] = {
    let mut rows = [[1; _]; _];
    let mut n = 2;
    while n <= Rules::MAX_RACK {
        let mut k = 1;
        while k < n {
            rows[n][k] = rows[n - 1][k - 1] + rows[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    rows
};
