//! A radix sort for millions of numbers, which goes out to memory only once.
//!
//! The first pass deals them into piles by their highest bits. Each pile then fits the cache, and is
//! sorted there from the lowest bits up.

use std::ops::Range;

use crate::run::cpu::{Avx2, with_cpu};

/// The most bits that one pass takes. Its counts then stay in the fastest cache.
const RADIX_BITS: u32 = 10;
/// So few numbers do not repay the counts. A guess.
const FEW: usize = 200;

type Counts = [u32; 1 << RADIX_BITS];

/// Sorts by some of the bits. Those above them must be clear.
pub(super) fn sort(numbers: &mut Vec<u64>, spare: &mut Vec<u64>, bits: Range<u32>) {
    let high = bits.end.saturating_sub(RADIX_BITS).max(bits.start);
    spare.resize(numbers.len(), 0);
    let ends = deal(numbers, spare, high..bits.end);
    std::mem::swap(numbers, spare);
    let mut start = 0;
    for end in ends.map(|end| end as usize) {
        if end > start {
            sort_pile(&mut numbers[start..end], &mut spare[..end - start], bits.start..high);
            start = end;
        }
    }
}

fn sort_pile<'a>(mut pile: &'a mut [u64], mut spare: &'a mut [u64], bits: Range<u32>) {
    if pile.len() < FEW {
        return pile.sort_unstable();
    }
    let passes = (bits.len() as u32).div_ceil(RADIX_BITS);
    let bit_at = |pass: u32| bits.start + bits.len() as u32 * pass / passes;
    for pass in 0..passes {
        deal(pile, spare, bit_at(pass)..bit_at(pass + 1));
        std::mem::swap(&mut pile, &mut spare);
    }
    if passes % 2 == 1 {
        spare.copy_from_slice(pile);
    }
}

/// Deals numbers into piles by some bits, and returns where each pile ends.
fn deal(numbers: &[u64], piles: &mut [u64], bits: Range<u32>) -> Counts {
    let mask = ((1 << bits.len()) - 1) % (1 << RADIX_BITS);
    let pile = |number: u64| (number >> bits.start) as usize & mask;
    with_cpu!(Avx2::detect(), {
        let mut places: Counts = [0; _];
        for &number in numbers {
            places[pile(number)] += 1;
        }
        let mut total = 0;
        for place in &mut places[..=mask] {
            total += std::mem::replace(place, total);
        }
        for &number in numbers {
            let place = places[pile(number)];
            places[pile(number)] = place + 1;
            piles[place as usize] = number;
        }
        places
    })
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
            let mut numbers: Vec<_> =
                (0..count).map(|at| number(at) >> bits.start << bits.start).collect();
            let mut wanted = numbers.clone();
            wanted.sort_unstable();
            sort(&mut numbers, &mut Vec::new(), bits);
            assert_eq!(numbers, wanted);
        }
    }
}
