//! Repeatable randomness. Seeded deals and rolls are a promise, so tests pin every step here.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// The source of every random choice. One seed gives one result, on any number of threads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Seed(u64);

impl Seed {
    /// The seed with this number.
    pub const fn new(value: u64) -> Self {
        Self(value)
    }

    /// The seed's number.
    pub const fn value(self) -> u64 {
        self.0
    }

    /// An unrelated seed for one numbered item of one purpose, such as the seventh game of a match.
    #[must_use]
    pub fn derive(self, purpose: &str, item: u64) -> Self {
        let purpose = xxh3_64_with_seed(purpose.as_bytes(), self.0);
        Self(xxh3_64_with_seed(&item.to_le_bytes(), purpose))
    }

    /// The random numbers for one numbered item of one purpose.
    pub(crate) fn stream(self, purpose: &str, item: u64) -> Rng {
        Rng(Xoshiro256PlusPlus::seed_from_u64(self.derive(purpose, item).0))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rng(Xoshiro256PlusPlus);

impl Rng {
    #[inline]
    pub(crate) fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`. The bias, under `bound` in 2^64, is far too small to observe.
    #[inline]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next_u64()) * bound as u128) >> 64) as usize
    }

    /// A number in `0.0..1.0`.
    #[inline]
    pub(crate) fn fraction(&mut self) -> f64 {
        (self.next_u64() >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// The Fisher-Yates shuffle.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shuffled(seed: u64, purpose: &str, item: u64) -> [u8; 10] {
        let mut items = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
        Seed::new(seed).stream(purpose, item).shuffle(&mut items);
        items
    }

    #[test]
    fn the_shuffle_never_changes() {
        assert_eq!(shuffled(1, "bag", 0), [9, 7, 6, 3, 4, 0, 8, 1, 2, 5]);
    }

    #[test]
    fn seed_purpose_and_item_all_matter() {
        for other in [(2, "bag", 0), (1, "dice", 0), (1, "bag", 1)] {
            assert_ne!(shuffled(1, "bag", 0), shuffled(other.0, other.1, other.2));
        }
    }
}
