//! A radix sort for millions of numbers, which goes out to memory only once.
//!
//! The first pass deals them into piles by their highest bits. Each pile then fits the cache, and is
//! sorted there from the lowest bits up.

use std::ops::Range;

use crate::run::cpu::{Avx2, prefetch, with_cpu};

/// The most bits that one pass takes. Its counts then stay in the fastest cache.
const RADIX_BITS: u32 = 12;
/// So few numbers do not repay the counts. A guess.
const FEW: usize = 200;
/// The numbers in a line of the cache.
const LINE: usize = 8;

type Counts = [u32; 1 << RADIX_BITS];

/// Sorts by some of the bits, and keeps the order of numbers that agree in them. Those above them must be clear.
/// The result lies in `room`, and `numbers` is spoiled.
pub(super) fn sort<'a>(numbers: &mut [u64], room: &'a mut Vec<u64>, bits: Range<u32>) -> &'a [u64] {
    let avx2 = Avx2::detect();
    let low = bits.start..passes(bits.clone()).last().map_or(bits.end, |highest| highest.start);
    let [mut ends, mut counts] = [[0; _]; 2];
    room.resize(room.len().max(numbers.len()), 0);
    let sorted = &mut room[..numbers.len()];
    let ends = with_cpu!(avx2, deal::<true>(numbers, sorted, low.end..bits.end, &mut ends));
    let mut start = 0;
    for end in ends.iter().map(|&end| end as usize) {
        let (pile, spare) = (&mut sorted[start..end], &mut numbers[..end - start]);
        with_cpu!(avx2, sort_pile(pile, spare, low.clone(), &mut counts));
        start = end;
    }
    sorted
}

/// Shares the bits evenly among the fewest passes, the lowest first.
fn passes(bits: Range<u32>) -> impl Iterator<Item = Range<u32>> {
    let count = (bits.len() as u32).div_ceil(RADIX_BITS);
    let bit_at = move |pass: u32| bits.start + bits.len() as u32 * pass / count;
    (0..count).map(move |pass| bit_at(pass)..bit_at(pass + 1))
}

#[inline(always)]
fn sort_pile(pile: &mut [u64], spare: &mut [u64], bits: Range<u32>, counts: &mut Counts) {
    if pile.len() < FEW {
        return pile.sort_by_key(|number| number >> bits.start);
    }
    let mut is_in_spare = false;
    for pass in passes(bits) {
        let (from, to) = if is_in_spare { (&*spare, &mut *pile) } else { (&*pile, &mut *spare) };
        deal::<false>(from, to, pass, counts);
        is_in_spare = !is_in_spare;
    }
    if is_in_spare {
        pile.copy_from_slice(spare);
    }
}

/// Deals numbers into piles by some bits, and returns where each pile ends. Piles that are `FAR` lie
/// outside the cache, so the room for their next numbers is asked for early.
#[inline(always)]
fn deal<'a, const FAR: bool>(
    numbers: &[u64],
    piles: &mut [u64],
    bits: Range<u32>,
    places: &'a mut Counts,
) -> &'a [u32] {
    let mask = ((1 << bits.len()) - 1) % places.len();
    let pile = |number: u64| (number >> bits.start) as usize & mask;
    places[..=mask | (LINE - 1)].fill(0);
    unrolled(numbers, |number| places[pile(number)] += 1);
    let mut total = 0;
    for line in &mut places.as_chunks_mut::<LINE>().0[..mask / LINE + 1] {
        for place in line {
            total += std::mem::replace(place, total);
        }
    }
    unrolled(numbers, |number| {
        let place = places[pile(number)];
        places[pile(number)] = place + 1;
        piles[place as usize] = number;
        if FAR {
            prefetch(piles.as_ptr().wrapping_add(place as usize + 2 * LINE));
        }
    });
    &places[..=mask]
}

/// The compiler does not unroll a loop that can panic.
#[inline(always)]
fn unrolled(numbers: &[u64], mut visit: impl FnMut(u64)) {
    let (lines, rest) = numbers.as_chunks::<LINE>();
    for line in lines {
        for &number in line {
            visit(number);
        }
    }
    rest.iter().copied().for_each(visit);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::cpu::mix;

    #[test]
    fn it_sorts_as_the_standard_library_does() {
        for (count, bits) in
            [(0, 3..9_u32), (50, 0..4), (5000, 7..16), (5000, 7..44), (9000, 7..63)]
        {
            // The highest bits take few values, so that some piles are large.
            let number = |at| mix(at) >> (64 - bits.end) & !(0x3f << bits.end.saturating_sub(8));
            let mut numbers: Vec<_> = (0..count).map(number).collect();
            let mut wanted = numbers.clone();
            wanted.sort_by_key(|number| number >> bits.start);
            assert_eq!(sort(&mut numbers, &mut Vec::new(), bits), wanted);
        }
    }
}
