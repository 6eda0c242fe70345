//! Extends paths with AVX-512, in short passes, none of which branches on a letter.
//!
//! [`sift`] takes eight paths at once, with a byte for each of their 64 neighbours, and finds the
//! directions in which they can go. [`sort_out`] puts those that can go on together, [`list_steps`]
//! gives each of their steps a byte, and [`branch`] turns sixteen such bytes at a time into paths.
#![allow(unsafe_code)]

use std::arch::is_x86_feature_detected as has;
use std::arch::x86_64::*;
use std::array::from_fn;

use super::casts::casts;
use super::paths::{Boards, Hits, Paths, STRIDE, Stride};
use super::vector::{eight, fetch, signs};
use crate::boggle::trie::TrieNode;

/// A step's byte has its direction above so many bits of its path's number among the [`Live`] ones.
const PATH_BITS: u32 = 5;
const PATH_MASK: u8 = (1 << PATH_BITS) - 1;

/// What [`sift`] finds out about the paths of a stride.
#[repr(C, align(64))]
struct Notes {
    nodes: [[i64; 8]; STRIDE / 8],
    /// The directions in which it can go, as bits.
    ways: [u8; STRIDE],
}

/// The paths that can go on. A vector can be read from any of them.
#[repr(C, align(64))]
struct Live {
    /// Its node's link, over its last cell.
    links: [u32; STRIDE + 16],
    free: [u32; STRIDE + 16],
    ways: [u8; STRIDE + 16],
    len: usize,
}

pub(in crate::boggle) struct Avx512Kernel {
    notes: Box<Notes>,
    live: Box<Live>,
    steps: Box<[u8; 8 * STRIDE]>,
}

impl Avx512Kernel {
    pub(super) fn detect() -> Option<Self> {
        let has_bytes = has!("avx512bw") && has!("avx512vbmi") && has!("avx512vbmi2");
        (has_bytes && has!("avx512vl") && has!("avx512bitalg") && has!("popcnt")).then(|| Self {
            notes: Box::new(Notes { nodes: [[0; _]; _], ways: [0; _] }),
            live: Box::new(Live { links: [0; _], free: [0; _], ways: [0; _], len: 0 }),
            steps: Box::new([0; _]),
        })
    }

    pub(super) fn extend(
        &mut self,
        nodes: &[TrieNode],
        boards: &Boards,
        paths: Stride,
        next: &mut Paths,
        hits: &mut Hits,
    ) {
        // SAFETY: only `detect` makes this type, and it has found all the features that these need.
        unsafe {
            sift(nodes, boards, paths, &mut self.notes);
            sort_out(paths, &self.notes, &mut self.live, hits);
            let count = list_steps(&self.live, &mut *self.steps);
            branch(&self.steps[..count.next_multiple_of(16)], &self.live, boards, next);
            next.len += count;
        }
    }
}

/// Notes each path's node, and the directions in which a cell is free and its letter can follow.
///
/// One instruction looks up a bit for each byte in that byte's own 64-bit lane.
#[target_feature(enable = "avx512bw,avx512vbmi,avx512bitalg")]
fn sift(nodes: &[TrieNode], boards: &Boards, Stride { ends, free, .. }: Stride, notes: &mut Notes) {
    let letters = all_bytes(boards.letters);
    let neighbours = all_words(boards.neighbours);
    let offsets = _mm512_set1_epi64(i64::from_le_bytes(boards.offsets));
    let paths = ends.as_chunks::<8>().0.iter().zip(free.as_chunks::<8>().0);
    let notes = notes.nodes.iter_mut().zip(notes.ways.as_chunks_mut().0);
    for ((ends, &free), (noted, ways)) in paths.zip(notes) {
        let at = nodes_of(nodes, ends);
        let nodes = _mm512_setr_epi64(at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7));
        *noted = of_pairs(nodes);

        // A path's cell fills its lane, and its free cells both halves, so the board's number does not matter.
        let cells = _mm512_permutexvar_epi8(
            bytes(from_fn(|at| at as u8 / 8 * 4)),
            _mm512_castsi256_si512(eight(*ends)),
        );
        let free = _mm512_permutexvar_epi32(
            words(from_fn(|at| at as u32 / 2)),
            _mm512_castsi256_si512(eight(free)),
        );
        let within_reach =
            _mm512_and_si512(free, _mm512_permutex2var_epi32(neighbours[0], cells, neighbours[1]));
        let others = _mm512_add_epi8(cells, offsets);
        let is_free = _mm512_bitshuffle_epi64_mask(within_reach, others);
        let possible = _mm512_mask_bitshuffle_epi64_mask(is_free, nodes, look_up(letters, others));
        *ways = possible.to_le_bytes();
    }
}

/// Puts the paths that spell words in `hits`, and those that can go on in `live`.
#[target_feature(enable = "avx512bw,avx512vl,avx512vbmi2,popcnt")]
fn sort_out(Stride { ends, free, .. }: Stride, notes: &Notes, live: &mut Live, hits: &mut Hits) {
    let hit_ends = &mut hits.ends[hits.len..];
    let paths = ends.as_chunks().0.iter().zip(free.as_chunks().0);
    let notes = notes.nodes.as_chunks().0.iter().zip(notes.ways.as_chunks().0);
    let mut found = 0;
    let mut kept = 0;
    for ((&ends, &free), (&[first, second], &ways)) in paths.zip(notes) {
        let (ends, first, second) = (words(ends), pairs(first), pairs(second));
        let follows = _mm512_permutex2var_epi32(first, words(from_fn(|at| 2 * at as u32)), second);
        let is_word = _mm512_test_epi32_mask(follows, words([1; 16]));
        hit_ends[found..][..16].copy_from_slice(&squeeze(ends, is_word));
        found += is_word.count_ones() as usize;

        let links =
            _mm512_permutex2var_epi32(first, words(from_fn(|at| 2 * at as u32 + 1)), second);
        let links = _mm512_or_si512(links, _mm512_and_si512(ends, words([0xff; 16])));
        let ways = sixteen(ways);
        let goes_on = _mm_test_epi8_mask(ways, ways);
        live.links[kept..][..16].copy_from_slice(&squeeze(links, goes_on));
        live.free[kept..][..16].copy_from_slice(&squeeze(words(free), goes_on));
        live.ways[kept..][..16]
            .copy_from_slice(&of_sixteen(_mm_maskz_compress_epi8(goes_on, ways)));
        kept += goes_on.count_ones() as usize;
    }
    hits.len += found;
    live.len = kept;
    live.ways[kept..][..8].fill(0);
}

/// Writes a byte for each step that the live paths can take, and returns their number.
#[target_feature(enable = "avx512bw,avx512vbmi2,popcnt")]
fn list_steps(live: &Live, steps: &mut [u8]) -> usize {
    let directions = bytes(from_fn(|at| (at as u8 % 8) << PATH_BITS));
    let mut paths = bytes(from_fn(|at| at as u8 / 8));
    let mut count = 0;
    for &ways in &live.ways.as_chunks().0[..live.len.div_ceil(8)] {
        let possible = u64::from_le_bytes(ways);
        let all = _mm512_or_si512(directions, _mm512_and_si512(paths, bytes([PATH_MASK; 64])));
        steps[count..][..64].copy_from_slice(&of_bytes(_mm512_maskz_compress_epi8(possible, all)));
        count += possible.count_ones() as usize;
        paths = _mm512_add_epi8(paths, bytes([8; 64]));
    }
    count
}

/// Writes a path for each step, after the current ones of `next`.
///
/// Every live path has a step, so sixteen steps come from at most sixteen paths in a row.
#[target_feature(enable = "avx512bw,avx512vbmi")]
fn branch(steps: &[u8], live: &Live, boards: &Boards, next: &mut Paths) {
    let letters = all_bytes(boards.letters);
    let offsets = words(from_fn(|at| boards.offsets[at % 8].into()));
    let ends = next.ends[next.len..][..steps.len()].as_chunks_mut().0;
    let free = next.free[next.len..][..steps.len()].as_chunks_mut().0;
    let mut first = 0;
    for (steps, (end, free)) in steps.as_chunks::<16>().0.iter().zip(ends.iter_mut().zip(free)) {
        first += usize::from(fetch(&steps[0]).wrapping_sub(first as u8) & PATH_MASK);
        let steps = _mm512_cvtepu8_epi32(sixteen(*steps));
        let paths = _mm512_sub_epi32(steps, words([first as u32; 16]));
        let of_paths =
            |all: &[u32]| _mm512_permutexvar_epi32(paths, words(all[first..].as_chunks().0[0]));

        let offsets = _mm512_permutexvar_epi32(_mm512_srli_epi32::<PATH_BITS>(steps), offsets);
        let moved = _mm512_add_epi8(of_paths(&live.links), offsets);
        let letters = _mm512_and_si512(look_up(letters, moved), words([0xff; 16]));
        *end = of_words(_mm512_add_epi32(moved, _mm512_slli_epi32::<8>(letters)));
        let used = _mm512_rolv_epi32(words([1; 16]), moved);
        *free = of_words(_mm512_xor_si512(of_paths(&live.free), used));
    }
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

/// For each byte, the one that it numbers in a table of 256.
#[inline]
#[target_feature(enable = "avx512bw,avx512vbmi")]
fn look_up(table: [__m512i; 4], numbers: __m512i) -> __m512i {
    _mm512_mask_blend_epi8(
        _mm512_movepi8_mask(numbers),
        _mm512_permutex2var_epi8(table[0], numbers, table[1]),
        _mm512_permutex2var_epi8(table[2], numbers, table[3]),
    )
}

/// Puts the lanes of the mask first.
#[inline]
#[target_feature(enable = "avx512f")]
fn squeeze(lanes: __m512i, mask: u16) -> [u32; 16] {
    of_words(_mm512_maskz_compress_epi32(mask, lanes))
}

casts! {
    sixteen: [u8; 16] => __m128i,
    bytes: [u8; 64] => __m512i,
    words: [u32; 16] => __m512i,
    pairs: [i64; 8] => __m512i,
    all_bytes: [u8; 256] => [__m512i; 4],
    all_words: [u32; 32] => [__m512i; 2],
    of_sixteen: __m128i => [u8; 16],
    of_bytes: __m512i => [u8; 64],
    of_words: __m512i => [u32; 16],
    of_pairs: __m512i => [i64; 8],
}
