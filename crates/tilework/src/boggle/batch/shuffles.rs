//! Tables that put the wanted lanes of a vector first.

/// In a shuffle this gives zero, and as a letter it follows no node.
pub(super) const NOTHING: u8 = 0x80;

/// By mask, the places of its bits, lowest first.
pub(super) static SET_BITS: [[u8; 8]; 256] = {
    let mut rows = [[0; 8]; 256];
    let mut mask = 0_usize;
    while mask < 256 {
        let mut rest = mask;
        let mut lane = 0;
        while rest != 0 {
            rows[mask][lane] = rest.trailing_zeros() as u8;
            rest &= rest - 1;
            lane += 1;
        }
        mask += 1;
    }
    rows
};

/// By mask of directions, the shuffle that makes steps, each a letter over a cell, of eight
/// neighbours' letters and then their cells.
pub(super) static STEPS: ByMask = {
    let mut rows = [[0; 8]; 256];
    let mut at = 0;
    while at < 8 * 256 {
        let direction = SET_BITS[at / 8][at % 8];
        rows[at / 8][at % 8] = u32::from_le_bytes([8 + direction, direction, NOTHING, NOTHING]);
        at += 1;
    }
    ByMask(rows)
};

/// A row for each mask, with a lane for each of its bits.
#[repr(align(32))]
pub(super) struct ByMask(pub(super) [[u32; 8]; 256]);
