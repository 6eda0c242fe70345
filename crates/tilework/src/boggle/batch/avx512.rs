//! Extends eight paths at once with AVX-512, a byte for each of their 64 neighbours.
//!
//! One instruction looks up a bit for each byte in that byte's own 64-bit lane. Done once with the
//! cells and once with the letters, it leaves the steps that are possible.
#![allow(unsafe_code)]

use std::arch::is_x86_feature_detected as has;
use std::arch::x86_64::*;
use std::array::from_fn;

use super::casts::casts;
use super::paths::{Boards, Hits, Paths, Stride};
use super::vector::{eight, fetch, of_eight, signs};
use crate::boggle::trie::TrieNode;

/// Proof that the processor has the instructions.
pub(in crate::boggle) struct Avx512Kernel(());

impl Avx512Kernel {
    pub(super) fn detect() -> Option<Self> {
        let has_bytes = has!("avx512bw") && has!("avx512vbmi") && has!("avx512vbmi2");
        (has_bytes && has!("avx512vl") && has!("avx512bitalg") && has!("popcnt"))
            .then_some(Self(()))
    }

    pub(super) fn extend(
        &self,
        nodes: &[TrieNode],
        boards: &Boards,
        paths: Stride,
        next: &mut Paths,
        hits: &mut Hits,
    ) {
        // SAFETY: only `detect` makes this type, and it has found all of these features.
        unsafe { extend(nodes, boards, paths, next, hits) }
    }
}

#[target_feature(enable = "avx512bw,avx512vl,avx512vbmi,avx512vbmi2,avx512bitalg,popcnt")]
fn extend(
    nodes: &[TrieNode],
    boards: &Boards,
    Stride { ends, free, .. }: Stride,
    next: &mut Paths,
    hits: &mut Hits,
) {
    let letter_table = all_bytes(boards.letters);
    let neighbours = all_words(boards.neighbours);
    let offsets = _mm512_set1_epi64(i64::from_le_bytes(boards.offsets));
    let next_ends = &mut next.ends[..];
    let next_free = &mut next.free[..];
    let hit_ends = &mut hits.ends[..];
    let mut kept = next.len;
    let mut found = hits.len;

    for (ends, free) in ends.as_chunks::<8>().0.iter().zip(free.as_chunks::<8>().0) {
        // Load the nodes, and note the paths that spell words.
        let at = nodes_of(nodes, ends);
        let ends = eight(*ends);
        let nodes = _mm512_setr_epi64(at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7));
        let is_word = _mm512_test_epi64_mask(nodes, _mm512_set1_epi64(1));
        hit_ends[found..][..8]
            .copy_from_slice(&of_eight(_mm256_maskz_compress_epi32(is_word, ends)));
        found += is_word.count_ones() as usize;

        // A path's cell fills its lane, and its free cells both halves, so the board's number does not matter.
        let cells = _mm512_permutexvar_epi8(
            bytes(from_fn(|at| at as u8 / 8 * 4)),
            _mm512_castsi256_si512(ends),
        );
        let free = _mm512_permutexvar_epi32(
            words(from_fn(|at| at as u32 / 2)),
            _mm512_castsi256_si512(eight(*free)),
        );
        let within_reach =
            _mm512_and_si512(free, _mm512_permutex2var_epi32(neighbours[0], cells, neighbours[1]));
        let others = _mm512_add_epi8(cells, offsets);
        let letters = _mm512_mask_blend_epi8(
            _mm512_movepi8_mask(others),
            _mm512_permutex2var_epi8(letter_table[0], others, letter_table[1]),
            _mm512_permutex2var_epi8(letter_table[2], others, letter_table[3]),
        );
        let is_free = _mm512_bitshuffle_epi64_mask(within_reach, others);
        let possible = _mm512_mask_bitshuffle_epi64_mask(is_free, nodes, letters);

        // Squeeze the possible steps together, each with the place of its path's link and free cells.
        let parents = bytes(from_fn(|at| at as u8 / 8 * 2 + 1));
        let squeeze = |all| _mm512_maskz_compress_epi8(possible, all);
        let parents = squeeze(parents);
        let others = squeeze(others);
        let letters = squeeze(letters);
        let end = kept + possible.count_ones() as usize;
        let mut sources = bytes(from_fn(|at| at as u8 / 4));
        // Widen them to paths, sixteen at a time. Once is nearly always enough.
        loop {
            let parents = _mm512_permutexvar_epi8(sources, parents);
            let others = _mm512_maskz_permutexvar_epi8(0x1111_1111_1111_1111, sources, others);
            let steps =
                _mm512_mask_permutexvar_epi8(others, 0x2222_2222_2222_2222, sources, letters);
            let longer = _mm512_add_epi32(_mm512_permutexvar_epi32(parents, nodes), steps);
            let used = _mm512_rolv_epi32(_mm512_set1_epi32(1), others);
            let still_free = _mm512_xor_si512(_mm512_permutexvar_epi32(parents, free), used);
            next_ends[kept..][..16].copy_from_slice(&of_words(longer));
            next_free[kept..][..16].copy_from_slice(&of_words(still_free));
            if kept + 16 >= end {
                break;
            }
            kept += 16;
            sources = _mm512_add_epi8(sources, _mm512_set1_epi8(16));
        }
        kept = end;
    }
    next.len = kept;
    hits.len = found;
}

/// By lane, the nodes of eight paths, each with its letters in the low half. Eight loads beat a gather.
#[inline]
#[target_feature(enable = "avx2")]
fn nodes_of(nodes: &[TrieNode], ends: &[u32; 8]) -> impl Fn(usize) -> i64 {
    let places = _mm256_srli_epi32::<8>(eight(*ends));
    let is_inside = _mm256_cmpgt_epi32(_mm256_set1_epi32(nodes.len() as i32), places);
    assert!(signs(is_inside) == 0xff, "a path leaves the trie");
    move |lane| {
        // SAFETY: this end has just been checked against the trie.
        let node = unsafe { nodes.get_unchecked(fetch(&ends[lane]) as usize >> 8) };
        i64::from(node.link) << 32 | i64::from(node.letters)
    }
}

casts! {
    bytes: [u8; 64] => __m512i,
    words: [u32; 16] => __m512i,
    all_bytes: [u8; 256] => [__m512i; 4],
    all_words: [u32; 32] => [__m512i; 2],
    of_words: __m512i => [u32; 16],
}
