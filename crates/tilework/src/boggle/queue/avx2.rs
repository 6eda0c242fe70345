//! Extends paths with AVX2, a lane for each neighbour.
#![allow(unsafe_code)]

use std::arch::asm;
use std::arch::x86_64::*;

use super::{BATCH, Boards, Hits, MAX_CELLS, Node, Paths};
use crate::run::cpu::Avx2;

/// For each mask of dead lanes, the others in order.
static SURVIVORS: [[u32; 8]; 256] = {
    let (mut table, mut dead) = ([[0; 8]; 256], 0);
    while dead < 256 {
        let (mut lane, mut kept) = (0, 0);
        while lane < 8 {
            table[dead][kept] = lane;
            kept += !dead >> lane & 1;
            lane += 1;
        }
        dead += 1;
    }
    table
};

/// A cell's neighbours, a lane each. A missing one has no cell bit.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Around {
    letter_bits: [u32; 8],
    cell_bits: [u32; 8],
    /// The letter, shifted left by eight, over the cell's number in the batch.
    steps: [u32; 8],
}

pub(in crate::boggle) struct Kernel {
    cpu: Avx2,
    around: Box<[Around; BATCH * MAX_CELLS]>,
}

impl Kernel {
    pub(super) fn detect() -> Option<Self> {
        Some(Self { cpu: Avx2::detect()?, around: Box::new([Around::default(); _]) })
    }

    /// Spells out the neighbours on the first `count` boards, of so many cells.
    pub(super) fn set_out(&mut self, boards: &Boards, count: usize, cells: usize) {
        self.cpu.run(
            #[inline(always)]
            || {
                for first in (0..count).map(|board| board * MAX_CELLS) {
                    for (cell, neighbours) in (first..first + cells).zip(boards.neighbours) {
                        let others = boards.offsets.map(|offset| offset.wrapping_add(cell as u8));
                        let letters =
                            others.map(|other| u32::from(boards.letters[usize::from(other)]));
                        self.around[cell] = Around {
                            letter_bits: letters.map(|letter| 1 << letter),
                            cell_bits: others
                                .map(|other| 1_u32.wrapping_shl(other.into()) & neighbours),
                            steps: std::array::from_fn(|lane| {
                                letters[lane] << 8 | u32::from(others[lane])
                            }),
                        };
                    }
                }
            },
        );
    }

    pub(super) fn extend(
        &self,
        nodes: &[Node],
        paths: (&[u32], &[u32]),
        next: &mut Paths,
        hits: &mut Hits,
    ) {
        // SAFETY: an `Avx2` exists only on a processor with these features.
        unsafe { extend(nodes, &self.around, paths, next, hits) }
    }
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn extend(
    nodes: &[Node],
    around: &[Around; BATCH * MAX_CELLS],
    (ends, free): (&[u32], &[u32]),
    next: &mut Paths,
    hits: &mut Hits,
) {
    let room = 8 * ends.len();
    let (next_ends, next_free) =
        (&mut next.ends[next.len..][..room], &mut next.free[next.len..][..room]);
    let (words, mut kept, mut found) = (&mut hits.ends[hits.len..][..ends.len()], 0, 0);
    for (&end, free) in ends.iter().zip(free) {
        let (node, around) = (&nodes[end as usize >> 8], &around[end as usize & 0xff]);
        let (free, cells) = (broadcast(free), load(&around.cell_bits));
        let follows = _mm256_and_si256(broadcast(&node.letters), load(&around.letter_bits));
        let alive = _mm256_min_epu32(follows, _mm256_and_si256(free, cells));
        let dead = _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(
            alive,
            _mm256_setzero_si256(),
        ))) as usize
            % 256;

        let order = load(&SURVIVORS[dead]);
        let longer = permute(_mm256_add_epi32(broadcast(&node.link), load(&around.steps)), order);
        let still_free = permute(_mm256_xor_si256(free, cells), order);
        // SAFETY: each earlier path added at most 8 to `kept` and 1 to `found`, and the slices have
        // that much room for every path, this one included.
        unsafe {
            _mm256_storeu_si256(next_ends.as_mut_ptr().add(kept).cast(), longer);
            _mm256_storeu_si256(next_free.as_mut_ptr().add(kept).cast(), still_free);
            *words.get_unchecked_mut(found) = end;
        }
        kept += 8 - dead.count_ones() as usize;
        found += node.letters as usize & 1;
    }
    next.len += kept;
    hits.len += found;
}

#[inline]
#[target_feature(enable = "avx2")]
fn load(lanes: &[u32; 8]) -> __m256i {
    // SAFETY: the reference covers all 32 bytes, and this load needs no alignment.
    unsafe { _mm256_loadu_si256(lanes.as_ptr().cast()) }
}

// The next two are in assembly because the compiler turns their intrinsics into ten shuffles a
// path where two will do, and the shuffle unit is what limits this loop.

#[inline]
#[target_feature(enable = "avx2")]
fn broadcast(number: &u32) -> __m256i {
    let lanes;
    // SAFETY: it reads the four bytes of the reference, and writes only its output.
    unsafe {
        asm!("vpbroadcastd {}, dword ptr [{}]", lateout(ymm_reg) lanes, in(reg) number, options(pure, readonly, nostack, preserves_flags))
    };
    lanes
}

#[inline]
#[target_feature(enable = "avx2")]
fn permute(lanes: __m256i, order: __m256i) -> __m256i {
    let permuted;
    // SAFETY: it touches only these registers.
    unsafe {
        asm!("vpermd {}, {}, {}", lateout(ymm_reg) permuted, in(ymm_reg) order, in(ymm_reg) lanes, options(pure, nomem, nostack, preserves_flags))
    };
    permuted
}
