//! Extends paths with AVX2, several times as fast as the portable twin in `queue`.
#![allow(unsafe_code)]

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

/// How many paths ahead a node is fetched.
const AHEAD: usize = 12;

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
    let load = |lanes: &[u32; 8]| {
        // SAFETY: the reference covers all 32 bytes, and this load needs no alignment.
        unsafe { _mm256_loadu_si256(lanes.as_ptr().cast()) }
    };
    let room = 8 * ends.len();
    let (next_ends, next_free) =
        (&mut next.ends[next.len..][..room], &mut next.free[next.len..][..room]);
    let (words, mut kept, mut found) = (&mut hits.ends[hits.len..][..ends.len()], 0, 0);
    for (at, (&end, &free)) in ends.iter().zip(free).enumerate() {
        if let Some(&later) = ends.get(at + AHEAD) {
            _mm_prefetch::<_MM_HINT_T0>(nodes.as_ptr().wrapping_add(later as usize >> 8).cast());
        }
        let (node, around) = (&nodes[end as usize >> 8], &around[end as usize & 0xff]);
        let (free, cells) = (_mm256_set1_epi32(free as i32), load(&around.cell_bits));
        let follows =
            _mm256_and_si256(_mm256_set1_epi32(node.letters as i32), load(&around.letter_bits));
        let alive = _mm256_min_epu32(follows, _mm256_and_si256(free, cells));
        let dead = _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(
            alive,
            _mm256_setzero_si256(),
        ))) as u8;

        let order = load(&SURVIVORS[usize::from(dead)]);
        let base = _mm256_and_si256(_mm256_set1_epi32(node.link as i32), _mm256_set1_epi32(!0xff));
        let longer = [_mm256_add_epi32(base, load(&around.steps)), _mm256_xor_si256(free, cells)];
        // SAFETY: each earlier path added at most 8 to `kept` and 1 to `found`, and the slices have
        // that much room for every path, this one included.
        unsafe {
            _mm256_storeu_si256(
                next_ends.as_mut_ptr().add(kept).cast(),
                _mm256_permutevar8x32_epi32(longer[0], order),
            );
            _mm256_storeu_si256(
                next_free.as_mut_ptr().add(kept).cast(),
                _mm256_permutevar8x32_epi32(longer[1], order),
            );
            *words.get_unchecked_mut(found) = end;
        }
        kept += dead.count_zeros() as usize;
        found += node.letters as usize & 1;
    }
    next.len += kept;
    hits.len += found;
}
