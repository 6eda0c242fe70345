//! Finds room in a double-array trie for the children of one node after another.

use crate::run::cpu::bits;

/// The places in the trie that are taken, as bits, in blocks of 64.
pub(super) struct Places {
    taken: Vec<u64>,
    /// The block in which to start looking for one place.
    first_free: usize,
    /// The same, for several.
    first_roomy: usize,
}

impl Places {
    /// The first places are kept for the root and its children, so no base is ever negative.
    pub(super) fn with_root() -> Self {
        Self { taken: vec![u32::MAX.into()], first_free: 0, first_roomy: 0 }
    }

    /// Takes the first free place.
    #[inline(always)]
    fn take_one(&mut self) -> usize {
        let block = &mut self.first_free;
        while self.taken[*block] == u64::MAX {
            *block += 1;
            if self.taken.len() == *block {
                self.taken.push(0);
            }
        }
        let offset = self.taken[*block].trailing_ones();
        self.taken[*block] |= 1 << offset;
        64 * *block + offset as usize
    }

    /// Finds a base at which every letter of the mask has a free place, and takes those.
    #[inline(always)]
    pub(super) fn take(&mut self, mask: u32) -> usize {
        if mask == 0 {
            return 0;
        }
        let lowest = mask.trailing_zeros() as usize;
        if mask.is_power_of_two() {
            return self.take_one() - lowest;
        }
        let start = &mut self.first_roomy;
        let shape = u128::from(mask >> lowest);
        for block in *start.. {
            if self.taken.len() < block + 2 {
                self.taken.resize(block + 64, 0);
            }
            let taken = u128::from(self.taken[block + 1]) << 64 | u128::from(self.taken[block]);
            let clashes =
                bits(shape as u64).fold(0, |clashes, offset| clashes | (taken >> offset) as u64);
            let fits = !clashes;
            if fits != 0 {
                let placed = shape << fits.trailing_zeros();
                self.taken[block] |= placed as u64;
                self.taken[block + 1] |= (placed >> 64) as u64;
                // Gaps that several children have not fitted for two blocks are left to single ones.
                *start = block.saturating_sub(2).max(*start);
                return 64 * block + fits.trailing_zeros() as usize - lowest;
            }
        }
        unreachable!("the trie grows until there is room")
    }
}
