//! How a term is written as a number.
//!
//! Its low bits hold its points. Above them each place has a digit, which numbers a letter among
//! those of that place, or is 0 if the place is unused. With the cells `{c,r} {a} {b,t}`, "cat" is
//! the digits 1, 1, 2 and "at" is 0, 1, 2. Sorting the terms as numbers therefore groups them by
//! their first place, then their second, and so on.

use super::{MAX_CELLS, Ranks};

pub(super) const POINT_BITS: u32 = 7;

#[inline(always)]
pub(super) fn points_of(term: u64) -> u8 {
    term as u8 % (1 << POINT_BITS)
}

/// Cells go by their places in the order in which they will be fixed.
pub(super) struct Layout {
    /// By place.
    pub(super) letters: Vec<Ranks>,
    /// The bits that a term takes.
    pub(super) width: u32,
    /// By place, where its digit starts. The first is highest.
    shifts: [u32; MAX_CELLS],
    /// By bit, the place that it belongs to and all the bits of its digit. The points belong to one more place, which has none.
    digits: [(u8, u64); 64],
}

impl Layout {
    /// `None` if the digits do not fit.
    pub(super) fn new(letters: Vec<Ranks>) -> Option<Self> {
        let mut shifts = [0; _];
        let mut digits = [(letters.len() as u8, 0); _];
        let mut width = POINT_BITS;
        for (place, letters) in letters.iter().enumerate().rev() {
            let shift = width;
            width += letters.len().ilog2() + 1;
            let mask = 1_u64.checked_shl(width)? - (1 << shift);
            shifts[place] = shift;
            digits[shift as usize..width as usize].fill((place as u8, mask));
        }
        Some(Self { letters, width, shifts, digits })
    }

    #[inline(always)]
    pub(super) fn shift(&self, place: usize) -> u32 {
        self.shifts[place % MAX_CELLS]
    }

    /// The bits of a place's digit.
    pub(super) fn mask(&self, place: usize) -> u64 {
        self.digits[self.shift(place) as usize].1
    }

    /// The first place in which any of these bits lies, and the bits of its digit.
    #[inline(always)]
    pub(super) fn first_place(&self, bits: u64) -> (usize, u64) {
        let (place, mask) = self.digits[(bits | 1).ilog2() as usize];
        (place.into(), mask)
    }
}
