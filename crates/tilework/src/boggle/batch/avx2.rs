//! Extends paths with AVX2, in two passes.
//!
//! The first takes eight paths at once, with a byte for each neighbour, and finds the directions in
//! which they can go. About half can go nowhere. The second writes out the steps of the others.
//! A path's last cell stays among its free ones until it is extended, so that all the steps from one
//! path have the same free cells.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::casts::casts;
use super::paths::{BATCH, Boards, Hits, MAX_CELLS, Paths, STRIDE, Stride};
use super::shuffles::{ByMask, NOTHING, STEPS};
use super::vector::{eight, fetch, nodes_of, of_eight, signs};
use crate::boggle::trie::TrieNode;
use crate::run::cpu::Avx2;

/// For each byte, where its lane starts in its half of the vector.
const LANE_STARTS: __m256i =
    eight([0, 0x0404_0404, 0x0808_0808, 0x0c0c_0c0c, 0, 0x0404_0404, 0x0808_0808, 0x0c0c_0c0c]);
const POWERS: __m256i = rows([[1, 2, 4, 8, 16, 32, 64, 128]; 4]);

/// By mask, the permutation that puts its lanes first.
static SQUEEZE: ByMask = ByMask::new([0; 4], [1, 0, 0, 0]);

/// A cell's neighbours, by direction.
#[derive(Clone, Copy)]
#[repr(C, align(16))]
struct Around {
    letters: [u8; 8],
    cells: [u8; 8],
}

/// The paths that can go on.
struct Live {
    links: [u32; STRIDE],
    free: [u32; STRIDE],
    /// The directions as bits, shifted left by eight, over the last cell.
    ways: [u32; STRIDE],
    len: usize,
}

pub(in crate::boggle) struct Avx2Kernel {
    _cpu: Avx2,
    /// By place, the neighbours' places, and [`NOTHING`] beyond an edge.
    places: Box<[[u8; 8]; MAX_CELLS]>,
    around: Box<[Around; BATCH * MAX_CELLS]>,
    live: Box<Live>,
}

impl Avx2Kernel {
    pub(super) fn detect() -> Option<Self> {
        Some(Self {
            _cpu: Avx2::detect()?,
            places: Box::new([[NOTHING; _]; _]),
            around: Box::new([Around { letters: [NOTHING; _], cells: [0; _] }; _]),
            live: Box::new(Live { links: [0; _], free: [0; _], ways: [0; _], len: 0 }),
        })
    }

    /// Makes ready for boards of a new size.
    pub(super) fn fit(&mut self, boards: &Boards) {
        for (cell, around) in (0..=u8::MAX).zip(self.around.iter_mut()) {
            let place = usize::from(cell) % MAX_CELLS;
            around.cells = boards.offsets.map(|offset| cell.wrapping_add(offset));
            self.places[place] = around.cells.map(|other| match other % MAX_CELLS as u8 {
                other if boards.neighbours[place] >> other & 1 == 1 => other,
                _ => NOTHING,
            });
        }
    }

    /// Spells out the neighbours on the first `count` boards, of so many cells.
    pub(super) fn set_out(&mut self, boards: &Boards, count: usize, cells: usize) {
        let boards = boards.letters.as_chunks().0.iter().zip(self.around.as_chunks_mut().0);
        for (letters, around) in boards.take(count) {
            // SAFETY: an `Avx2` exists only on a processor with these features.
            unsafe { set_out(letters, &self.places[..cells.next_multiple_of(4)], around) }
        }
    }

    pub(super) fn extend(
        &mut self,
        nodes: &[TrieNode],
        boards: &Boards,
        paths: Stride,
        next: &mut Paths,
        hits: &mut Hits,
    ) {
        // SAFETY: an `Avx2` exists only on a processor with these features.
        unsafe {
            sift(nodes, &self.around, boards.offsets, paths, &mut self.live, hits);
            branch(&self.live, &self.around, next);
        }
    }
}

#[target_feature(enable = "avx2")]
fn set_out(letters: &[u8; MAX_CELLS], places: &[[u8; 8]], around: &mut [Around; MAX_CELLS]) {
    let letters = bytes(*letters);
    let low = _mm256_permute2x128_si256::<0x00>(letters, letters);
    let high = _mm256_permute2x128_si256::<0x11>(letters, letters);
    for (places, around) in places.as_chunks().0.iter().zip(around.as_chunks_mut::<4>().0) {
        let places = rows(*places);
        let low = _mm256_shuffle_epi8(low, places);
        let high = _mm256_shuffle_epi8(high, places);
        let found = _mm256_blendv_epi8(low, high, _mm256_slli_epi16::<3>(places));
        let marked = _mm256_blendv_epi8(found, places, places);
        for (cell, letters) in around.iter_mut().zip(of_rows(marked)) {
            cell.letters = letters;
        }
    }
}

/// Notes the paths that spell words, and those that can go on.
#[target_feature(enable = "avx2,popcnt")]
fn sift(
    nodes: &[TrieNode],
    around: &[Around; BATCH * MAX_CELLS],
    offsets: [u8; 8],
    Stride { ends, free }: Stride,
    live: &mut Live,
    hits: &mut Hits,
) {
    let offsets = halves(|_| i64::from_le_bytes(offsets));
    let hit_ends = &mut hits.ends[..];
    let mut found = hits.len;
    let mut kept = 0;
    for (ends, free) in ends.as_chunks::<8>().0.iter().zip(free.as_chunks::<8>().0) {
        // Checked first, since a branch further down would push the loads into scalar registers.
        assert!(kept <= STRIDE - 8);
        let hit_ends = &mut hit_ends[found..][..8];
        let [follows, links] = halves(nodes_of(nodes, ends));
        let last = |lane: usize| &around[usize::from(fetch(&in_bytes(ends)[lane][0]))];
        let letters = halves(|lane| i64::from_le_bytes(last(lane).letters));
        let ends = eight(*ends);
        let one = _mm256_set1_epi32(1);
        let places = _mm256_and_si256(ends, _mm256_set1_epi32(MAX_CELLS as i32 - 1));
        let free = _mm256_andnot_si256(_mm256_sllv_epi32(one, places), eight(*free));

        // Four directions at a time, each of which then gives its own bit of the lane.
        let places = _mm256_shuffle_epi8(places, LANE_STARTS);
        let four = |half: usize| {
            let is_free = test(free, _mm256_add_epi8(places, offsets[half]));
            let both = _mm256_min_epu8(is_free, test(follows, letters[half]));
            _mm256_andnot_si256(
                _mm256_cmpeq_epi8(both, eight([0; 8])),
                eight([0x0804_0201 << (4 * half); 8]),
            )
        };
        let pairs = _mm256_maddubs_epi16(_mm256_or_si256(four(0), four(1)), _mm256_set1_epi8(1));
        let directions = _mm256_madd_epi16(pairs, _mm256_set1_epi16(1 << 8));
        let ways = _mm256_or_si256(directions, _mm256_and_si256(ends, _mm256_set1_epi32(0xff)));

        let goes_on = signs(_mm256_sub_epi32(eight([0; 8]), directions));
        squeeze(links, goes_on, &mut live.links[kept..]);
        squeeze(free, goes_on, &mut live.free[kept..]);
        kept += squeeze(ways, goes_on, &mut live.ways[kept..]);
        found += squeeze(ends, signs(_mm256_slli_epi32::<31>(follows)), hit_ends);
    }
    live.len = kept;
    hits.len = found;
}

/// Adds a path for each way in which the live ones can go.
#[target_feature(enable = "avx2,popcnt")]
fn branch(live: &Live, around: &[Around; BATCH * MAX_CELLS], next: &mut Paths) {
    let room = next.len..next.len + 8 * live.len;
    let next_ends = &mut next.ends[room.clone()];
    let next_free = &mut next.free[room];
    let mut kept = 0;
    for ((&ways, &link), &free) in live.ways[..live.len].iter().zip(&live.links).zip(&live.free) {
        let [cell, directions, ..] = ways.to_le_bytes().map(usize::from);
        let around = _mm256_broadcastsi128_si256(whole(around[cell]));
        let steps = _mm256_shuffle_epi8(around, eight(STEPS.0[directions]));
        let ends = _mm256_add_epi32(eight([link; 8]), steps);
        // SAFETY: each earlier path added at most 8 to `kept`, and there is that much room for each.
        unsafe {
            _mm256_storeu_si256(next_ends.as_mut_ptr().add(kept).cast(), ends);
            _mm256_storeu_si256(next_free.as_mut_ptr().add(kept).cast(), eight([free; 8]));
        }
        kept += directions.count_ones() as usize;
    }
    next.len += kept;
}

/// For each byte, something other than zero if it numbers a set bit in its own lane of `sets`.
#[inline]
#[target_feature(enable = "avx2")]
fn test(sets: __m256i, numbers: __m256i) -> __m256i {
    let byte = _mm256_and_si256(_mm256_srli_epi16::<3>(numbers), _mm256_set1_epi8(3));
    let byte = _mm256_shuffle_epi8(sets, _mm256_or_si256(byte, LANE_STARTS));
    _mm256_and_si256(byte, _mm256_shuffle_epi8(POWERS, numbers))
}

/// The low halves of eight numbers, and the high halves.
#[inline]
#[target_feature(enable = "avx2")]
fn halves(at: impl Fn(usize) -> i64) -> [__m256i; 2] {
    let first = _mm256_castsi256_ps(_mm256_setr_epi64x(at(0), at(1), at(4), at(5)));
    let second = _mm256_castsi256_ps(_mm256_setr_epi64x(at(2), at(3), at(6), at(7)));
    let low = _mm256_castps_si256(_mm256_shuffle_ps::<0x88>(first, second));
    [low, _mm256_castps_si256(_mm256_shuffle_ps::<0xdd>(first, second))]
}

/// Writes the lanes of the mask first, and counts them.
#[inline]
#[target_feature(enable = "avx2,popcnt")]
fn squeeze(lanes: __m256i, mask: u8, out: &mut [u32]) -> usize {
    let squeezed = _mm256_permutevar8x32_epi32(lanes, eight(SQUEEZE.0[usize::from(mask)]));
    out[..8].copy_from_slice(&of_eight(squeezed));
    mask.count_ones() as usize
}

casts! {
    bytes: [u8; 32] => __m256i,
    rows: [[u8; 8]; 4] => __m256i,
    in_bytes: &[u32; 8] => &[[u8; 4]; 8],
    whole: Around => __m128i,
    of_rows: __m256i => [[u8; 8]; 4],
}
