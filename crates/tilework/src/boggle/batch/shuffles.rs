//! Tables that put the wanted lanes of a vector first.

/// In a shuffle this gives zero, and as a letter it follows no node.
pub(super) const NOTHING: u8 = 0x80;

/// By mask of directions, the shuffle that makes steps, each a letter over a cell, of eight
/// neighbours' letters and then their cells.
pub(super) static STEPS: ByMask = ByMask::new([8, 0, NOTHING, NOTHING], [1, 1, 0, 0]);

/// A row for each mask, with a lane for each of its bits.
#[repr(align(32))]
pub(super) struct ByMask(pub(super) [[u32; 8]; 256]);

impl ByMask {
    /// Each lane is `first`, plus `step` times the place of its bit.
    pub(super) const fn new(first: [u8; 4], step: [u8; 4]) -> Self {
        let mut rows = [[u32::from_le_bytes(first); 8]; 256];
        let mut mask = 0_usize;
        while mask < 256 {
            let mut rest = mask;
            let mut lane = 0;
            while rest != 0 {
                rows[mask][lane] += u32::from_le_bytes(step) * rest.trailing_zeros();
                rest &= rest - 1;
                lane += 1;
            }
            mask += 1;
        }
        Self(rows)
    }
}
