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

/// Where a place's digit lies in a term.
#[derive(Clone, Copy)]
pub(super) struct Digit {
    pub(super) place: u8,
    pub(super) shift: u32,
    pub(super) mask: u64,
}

/// Cells go by their places in the order in which they will be fixed.
pub(super) struct Layout {
    /// By place.
    pub(super) letters: Vec<Ranks>,
    /// The bits that a term takes.
    pub(super) width: u32,
    /// By place, where its digit starts. The first is highest.
    shifts: [u32; MAX_CELLS],
    /// By bit, the digit that it belongs to. The points belong to one more place, whose mask is empty.
    digits: [Digit; 64],
}

impl Layout {
    /// `None` if the digits do not fit.
    pub(super) fn new(letters: Vec<Ranks>) -> Option<Self> {
        let mut shifts = [0; _];
        let mut digits = [Digit { place: letters.len() as u8, shift: 0, mask: 0 }; _];
        let mut width = POINT_BITS;
        for (place, letters) in letters.iter().enumerate().rev() {
            let shift = width;
            width += letters.len().ilog2() + 1;
            let mask = 1_u64.checked_shl(width)? - (1 << shift);
            shifts[place] = shift;
            digits[shift as usize..width as usize].fill(Digit { place: place as u8, shift, mask });
        }
        Some(Self { letters, width, shifts, digits })
    }

    #[inline(always)]
    pub(super) fn shift(&self, place: usize) -> u32 {
        self.shifts[place % MAX_CELLS]
    }

    /// The bits of a place's digit.
    pub(super) fn mask(&self, place: usize) -> u64 {
        self.digits[self.shift(place) as usize].mask
    }

    /// The first digit in which any of these bits lies.
    #[inline(always)]
    pub(super) fn first_digit(&self, bits: u64) -> Digit {
        self.digits[(bits | 1).ilog2() as usize]
    }
}
