//! Extends paths with AVX2, several times as fast as the portable twin in `queue`.
#![allow(unsafe_code)]

use std::arch::asm;
use std::arch::x86_64::*;

use super::queue::{Around, Hits, Paths};
use super::table::Node;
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

pub(super) fn extend(
    _: Avx2,
    nodes: &[Node],
    around: &[Around; 256],
    paths: (&[u32], &[u32]),
    next: &mut Paths,
    hits: &mut Hits,
) {
    // SAFETY: an `Avx2` exists only on a processor with these features.
    unsafe { extend_with_avx2(nodes, around, paths, next, hits) }
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn extend_with_avx2(
    nodes: &[Node],
    around: &[Around; 256],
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
