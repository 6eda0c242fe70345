//! Extends a path with NEON, with a byte for each neighbour's letter and another for its cell.
//!
//! One table lookup tests all sixteen: the letters against those that can follow, and the cells
//! against those within reach. Another puts the steps that pass side by side.
#![allow(unsafe_code)]

use std::arch::aarch64::*;

use super::casts::casts;
use super::paths::{Boards, Hits, MAX_CELLS, Paths, Stride};
use super::shuffles::STEPS;
use crate::boggle::trie::TrieNode;

/// Proof that the processor has the instructions.
pub(in crate::boggle) struct NeonKernel(());

impl NeonKernel {
    pub(super) fn detect() -> Option<Self> {
        let has_neon = std::arch::is_aarch64_feature_detected!("neon");
        (has_neon && cfg!(target_endian = "little")).then_some(Self(()))
    }

    pub(super) fn extend(
        &self,
        nodes: &[TrieNode],
        boards: &Boards,
        paths: Stride,
        next: &mut Paths,
        hits: &mut Hits,
    ) {
        // SAFETY: only `detect` makes this type, and it has found the feature.
        unsafe { extend(nodes, boards, paths, next, hits) }
    }
}

#[target_feature(enable = "neon")]
fn extend(
    nodes: &[TrieNode],
    boards: &Boards,
    Stride { ends, free, .. }: Stride,
    next: &mut Paths,
    hits: &mut Hits,
) {
    let offsets = vcreate_u8(u64::from_le_bytes(boards.offsets));
    let letters_by_board = boards.letters.as_chunks::<MAX_CELLS>().0;
    let hit_ends = &mut hits.ends[..];
    let next_ends = &mut next.ends[..];
    let next_free = &mut next.free[..next_ends.len()];
    let mut kept = next.len;
    let mut found = hits.len;

    for (&end, &free) in ends.iter().zip(free) {
        let node = nodes[end as usize >> 8];
        hit_ends[found] = end;
        found += node.letters as usize & 1;

        let cell = end as u8;
        let others = vadd_u8(vdup_n_u8(cell), offsets);
        let places = vand_u8(others, vdup_n_u8(MAX_CELLS as u8 - 1));
        let letters = vqtbl2_u8(board(letters_by_board[usize::from(cell) / MAX_CELLS]), places);
        let within_reach = free & boards.neighbours[usize::from(cell) % MAX_CELLS];
        let directions = possible(node.letters, letters, within_reach, places);

        let around = vcombine_u8(letters, others);
        let shuffles = STEPS.0[usize::from(directions)].as_chunks::<4>().0;
        let mut write_four = |half: usize| {
            let shuffle = vreinterpretq_u8_u32(four(shuffles[half]));
            let steps = vreinterpretq_u32_u8(vqtbl1q_u8(around, shuffle));
            let places = vandq_u32(steps, vdupq_n_u32(MAX_CELLS as u32 - 1));
            let used = vshlq_u32(vdupq_n_u32(1), vreinterpretq_s32_u32(places));
            let room = kept + 4 * half..kept + 4 * half + 4;
            let longer = vaddq_u32(vdupq_n_u32(node.link), steps);
            next_ends[room.clone()].copy_from_slice(&of_four(longer));
            next_free[room].copy_from_slice(&of_four(vbicq_u32(vdupq_n_u32(free), used)));
        };
        let count = directions.count_ones() as usize;
        write_four(0);
        // Only short paths go so many ways, so this branch is easy to predict.
        if count > 4 {
            write_four(1);
        }
        kept += count;
    }
    next.len = kept;
    hits.len = found;
}

/// The directions, as bits, whose letter is among `follows` and whose place is `within_reach`.
#[inline]
#[target_feature(enable = "neon")]
fn possible(follows: u32, letters: uint8x8_t, within_reach: u32, places: uint8x8_t) -> u8 {
    let sets = vcreate_u8(u64::from(within_reach) << u32::BITS | u64::from(follows));
    let numbers = vcombine_u8(letters, vorr_u8(places, vdup_n_u8(u32::BITS as u8)));
    let bytes = vqtbl1q_u8(vcombine_u8(sets, sets), vshrq_n_u8::<3>(numbers));
    let bits = vshlq_u8(vdupq_n_u8(1), vreinterpretq_s8_u8(vandq_u8(numbers, vdupq_n_u8(7))));
    let is_in = vtstq_u8(bytes, bits);
    let is_in_both = vand_u8(vget_low_u8(is_in), vget_high_u8(is_in));
    vaddv_u8(vand_u8(is_in_both, vcreate_u8(0x8040_2010_0804_0201)))
}

casts! {
    board: [u8; MAX_CELLS] => uint8x16x2_t,
    four: [u32; 4] => uint32x4_t,
    of_four: uint32x4_t => [u32; 4],
}
