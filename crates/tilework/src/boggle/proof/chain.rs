//! The bound of a small branch of the tree, from one pass over its terms and without building it.
//!
//! Two terms exclude each other if both have a letter in the first place at which they differ. The
//! bound is the most that a chain of terms is worth, none of which excludes the next. So each term
//! is added to the best chain before it that it can join. A vector with a lane for each place
//! keeps track of those, and nothing branches on a term's digits.

use std::array::from_fn;

use super::MAX_CELLS;
use super::layout::{Digit, Layout, points_of};
use crate::run::cpu::{Avx2, splat_lane};

type Lanes = [u8; MAX_CELLS];

/// What follows from the first place at which two terms differ.
#[derive(Clone, Copy)]
#[repr(align(128))]
struct Parting {
    /// All the bits of the lanes before the place, and of the others.
    before: Lanes,
    onward: Lanes,
    /// If the first term has no letter there, and if it has: the picks from each vector that make the chain to join.
    picks: [[Lanes; 2]; 2],
    digit: u64,
}

pub(super) struct Chains {
    /// By the number of leading bits in which two terms agree.
    partings: [Parting; 65],
}

impl Chains {
    pub(super) fn new(layout: &Layout) -> Self {
        let parting = |agreeing: usize| {
            let Digit { place, mask: digit, .. } =
                layout.first_digit(u64::MAX.unbounded_shr(agreeing as u32));
            let place = usize::from(place);
            let before = from_fn(|lane| if lane < place { u8::MAX } else { 0 });
            let none = [u8::MAX; _];
            let picks = [[[place.saturating_sub(1) as u8; _], none], [none, [place as u8; _]]];
            Parting { before, onward: before.map(|lane| !lane), picks, digit }
        };
        Self { partings: from_fn(parting) }
    }

    /// The bound of the first term and those after it that agree with it from `bit` up, and their
    /// number. `None` if the bound does not fit a lane.
    #[inline(always)]
    pub(super) fn bound(&self, avx2: Option<Avx2>, terms: &[u64], bit: u32) -> Option<(u8, usize)> {
        let mut last = terms[0];
        let end = last | ((1 << bit) - 1);
        // By place: the best chain that ends in a term that agrees with the last one up to and
        // including that place, and the best that a rival of the last one's letter there can join.
        let mut best: Lanes = [points_of(last); _];
        let mut for_rival: Lanes = [0; _];
        let mut count = 1;
        while let Some(&term) = terms.get(count)
            && term <= end
        {
            let Parting { before, onward, picks, digit } =
                &self.partings[(term ^ last).leading_zeros() as usize];
            let picks = &picks[usize::from(last & digit != 0)];
            let from_best = splat_lane(avx2, best, picks[0]);
            let from_rival = splat_lane(avx2, for_rival, picks[1]);
            for lane in 0..MAX_CELLS {
                let joined = from_best[lane] | from_rival[lane];
                best[lane] = joined.saturating_add(points_of(term)).max(best[lane] & before[lane]);
                for_rival[lane] = joined.min(for_rival[lane] | onward[lane]);
            }
            last = term;
            count += 1;
        }
        (best[0] < u8::MAX).then_some((best[0], count))
    }
}
