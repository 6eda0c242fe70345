//! Extends paths with AVX2, in short passes, so that the processor can overlap many steps of each.
//!
//! [`locate`] says where each path's node lies. [`sift`] takes four paths at once, with a byte for
//! each neighbour, and finds the directions in which they can go. About half can go nowhere, so
//! [`sort_out`] puts the others together, and [`branch`] writes out their steps.
//!
//! A path's last cell stays among its free ones until it is extended, so that all the steps from one
//! path have the same free cells.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::casts::casts;
use super::paths::{Boards, CELLS, Hits, MAX_CELLS, Paths, STRIDE, Stride};
use super::shuffles::{NOTHING, SET_BITS, STEPS};
use super::vector::{eight, fetch, of_eight, signs};
use crate::boggle::trie::TrieNode;
use crate::run::cpu::{Avx2, prefetch};

/// A node is asked for this many paths before it is needed. On Zen 3, 32 and 128 did as well, and 16 worse.
const AHEAD: usize = 64;
/// The nodes of shorter paths are few, and in cache already. On Zen 3, 3 and 5 did worse.
const FAR_LENGTH: usize = 4;
const GROUPS: usize = STRIDE / 8;
/// The last place on a board, which is also the mask of the place in a cell's number.
const LAST_PLACE: u8 = MAX_CELLS as u8 - 1;

/// A cell's neighbours, by direction.
#[derive(Clone, Copy)]
#[repr(C, align(16))]
struct Around {
    letters: [u8; 8],
    cells: [u8; 8],
}

/// What the first passes find out about the paths of a stride, eight to a group.
#[repr(C, align(64))]
struct Notes {
    links: [[u32; 8]; GROUPS],
    /// Where the node lies in the trie.
    addresses: [u32; STRIDE + AHEAD],
    /// The directions in which it cannot go, as bits.
    barred: [[[u8; 4]; 2]; GROUPS],
    /// Those that spell words, as bits.
    words: [u8; GROUPS],
}

/// The paths that can go on.
#[repr(C, align(64))]
struct Live {
    links: [u32; STRIDE],
    free: [u32; STRIDE],
    ways: [Ways; STRIDE],
    len: usize,
}

/// Where a path's steps are to be looked up, as offsets in bytes, which spares a shift for each.
#[derive(Clone, Copy, Default)]
#[repr(C)]
struct Ways {
    /// To its last cell's [`Around`].
    around: u16,
    /// To the row of [`STEPS`] for its directions.
    steps: u16,
}

/// These make the fields of [`Ways`] from a cell and from directions.
const AROUND_SHIFT: i32 = size_of::<Around>().ilog2() as i32;
const STEPS_SHIFT: i32 = (u16::BITS + size_of::<[u32; 8]>().ilog2()) as i32;

pub(in crate::boggle) struct Avx2Kernel {
    _cpu: Avx2,
    /// By place, the neighbours' places, and [`NOTHING`] beyond an edge.
    places: Box<[[u8; 8]; MAX_CELLS]>,
    around: Box<[Around; CELLS]>,
    /// The letters of `around` again, since a load can scale its index by eight but not by sixteen.
    letters: Box<[[u8; 8]; CELLS]>,
    notes: Box<Notes>,
    live: Box<Live>,
}

impl Avx2Kernel {
    pub(super) fn detect() -> Option<Self> {
        Some(Self {
            _cpu: Avx2::detect()?,
            places: Box::new([[NOTHING; _]; _]),
            around: Box::new([Around { letters: [NOTHING; _], cells: [0; _] }; _]),
            letters: Box::new([[NOTHING; _]; _]),
            notes: Box::new(Notes {
                links: [[0; _]; _],
                addresses: [0; _],
                barred: [[[0; _]; _]; _],
                words: [0; _],
            }),
            live: Box::new(Live {
                links: [0; _],
                free: [0; _],
                ways: [Ways::default(); _],
                len: 0,
            }),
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

    /// Spells out the neighbours of the batch's first `cells` cells, a multiple of four.
    pub(super) fn set_out(&mut self, boards: &Boards, cells: usize) {
        let spelled = &mut self.letters[..cells];
        for (letters, out) in boards.letters.as_chunks().0.iter().zip(spelled.chunks_mut(MAX_CELLS))
        {
            // SAFETY: an `Avx2` exists only on a processor with these features.
            unsafe { spell_neighbours(letters, &self.places, out) }
        }
        for (around, &letters) in self.around.iter_mut().zip(&*spelled) {
            around.letters = letters;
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
        let notes = &mut *self.notes;
        // SAFETY: an `Avx2` exists only on a processor with these features, and each pass follows the last.
        unsafe {
            locate(nodes, paths.ends, notes);
            sift(nodes, &self.letters, boards.offsets, paths, notes);
            sort_out(paths, notes, &mut self.live, hits);
            branch(&self.live, &self.around, next);
        }
    }
}

#[target_feature(enable = "avx2")]
fn spell_neighbours(letters: &[u8; MAX_CELLS], places: &[[u8; 8]; MAX_CELLS], out: &mut [[u8; 8]]) {
    let letters = bytes(*letters);
    let low = _mm256_permute2x128_si256::<0x00>(letters, letters);
    let high = _mm256_permute2x128_si256::<0x11>(letters, letters);
    for (places, out) in places.as_chunks().0.iter().zip(out.as_chunks_mut().0) {
        let places = rows(*places);
        let low = _mm256_shuffle_epi8(low, places);
        let high = _mm256_shuffle_epi8(high, places);
        let found = _mm256_blendv_epi8(low, high, _mm256_slli_epi16::<3>(places));
        *out = of_rows(_mm256_blendv_epi8(found, places, places));
    }
}

/// Notes the address of each path's node, and checks it against the trie.
#[target_feature(enable = "avx2")]
fn locate(nodes: &[TrieNode], ends: &[u32], notes: &mut Notes) {
    let mut highest = eight([0; 8]);
    for (&ends, noted) in ends.as_chunks().0.iter().zip(notes.addresses.as_chunks_mut().0) {
        let addresses = _mm256_srli_epi32::<8>(eight(ends));
        highest = _mm256_max_epu32(highest, addresses);
        *noted = of_eight(addresses);
    }
    let is_inside = _mm256_cmpgt_epi32(eight([nodes.len() as u32; 8]), highest);
    assert!(signs(is_inside) == 0xff, "a path leaves the trie");
}

/// Notes each path's link, the directions in which it cannot go, and whether it spells a word.
///
/// # Safety
/// [`locate`] must have noted these paths with these nodes.
#[target_feature(enable = "avx2")]
unsafe fn sift(
    nodes: &[TrieNode],
    letters: &[[u8; 8]; CELLS],
    offsets: [u8; 8],
    Stride { ends, free, length }: Stride,
    notes: &mut Notes,
) {
    let neighbours = _mm256_add_epi8(rows([offsets; 4]), bytes([LAST_PLACE; 32]));
    let ends = ends.as_chunks::<8>().0;
    let free = &free.as_chunks::<8>().0[..ends.len()];
    assert!(ends.len() <= GROUPS);
    let ask_for = |addresses: &[u32]| {
        if length >= FAR_LENGTH {
            for &address in addresses {
                prefetch(nodes.as_ptr().wrapping_add(address as usize));
            }
        }
    };
    ask_for(&notes.addresses[..AHEAD.min(8 * ends.len())]);
    for group in 0..ends.len() {
        let addresses = &notes.addresses[8 * group..][..AHEAD + 8];
        ask_for(&addresses[AHEAD..]);
        let mut halves = [bytes([0; 32]); 2];
        for half in 0..2 {
            // SAFETY: `locate` has checked these addresses.
            let node = |lane| unsafe { *nodes.get_unchecked(addresses[4 * half + lane] as usize) };
            halves[half] = gather(|lane| node_bytes(node(lane)));
            let ends = &ends[group].as_chunks().0[half];
            let free = free[group].as_chunks().0[half];
            notes.barred[group][half] = barred(halves[half], ends, free, letters, neighbours);
        }
        let [follows, links] = unzip(halves);
        notes.words[group] = signs(_mm256_slli_epi32::<31>(follows));
        notes.links[group] = of_eight(links);
    }
}

/// For each of four paths, the directions in which the cell is not free or its letter cannot follow.
///
/// `neighbours` are the places around [`LAST_PLACE`]. Each path's free cells are shifted to match.
#[inline]
#[target_feature(enable = "avx2")]
fn barred(
    nodes: __m256i,
    ends: &[u32; 4],
    free: [u32; 4],
    letters: &[[u8; 8]; CELLS],
    neighbours: __m256i,
) -> [u8; 4] {
    let letters = gather(|lane| letters[usize::from(fetch(&in_bytes(ends)[lane][0]))]);
    let shifts = _mm256_cvtepu32_epi64(_mm_andnot_si128(four(*ends), four([LAST_PLACE.into(); 4])));
    let free = _mm256_sllv_epi64(_mm256_cvtepu32_epi64(four(free)), shifts);
    let possible = _mm256_min_epu8(test(free, neighbours), test(nodes, letters));
    _mm256_movemask_epi8(_mm256_cmpeq_epi8(possible, bytes([0; 32]))).to_le_bytes()
}

/// Puts the paths that spell words in `hits`, and those that can go on in `live`.
#[target_feature(enable = "avx2,popcnt")]
fn sort_out(Stride { ends, free, .. }: Stride, notes: &Notes, live: &mut Live, hits: &mut Hits) {
    let hit_ends = &mut hits.ends[hits.len..][..ends.len()];
    let ends = ends.as_chunks::<8>().0;
    let free = &free.as_chunks::<8>().0[..ends.len()];
    assert!(ends.len() <= GROUPS);
    let mut found = 0;
    let mut kept = 0;
    for group in 0..ends.len() {
        let ends = eight(ends[group]);
        let places = _mm256_and_si256(ends, eight([LAST_PLACE.into(); 8]));
        let last_cells = _mm256_sllv_epi32(eight([1; 8]), places);
        let free = _mm256_andnot_si256(last_cells, eight(free[group]));

        let byte = eight([0xff; 8]);
        let barred = widen(joined(notes.barred[group]));
        let goes_on = signs(_mm256_cmpgt_epi32(byte, barred));
        let around = _mm256_slli_epi32::<AROUND_SHIFT>(_mm256_and_si256(ends, byte));
        let steps = _mm256_slli_epi32::<STEPS_SHIFT>(_mm256_xor_si256(barred, byte));
        let ways = _mm256_or_si256(around, steps);

        let words = notes.words[group];
        // SAFETY: each earlier group added at most 8 to either count, and there is that much room for each.
        unsafe {
            let store = |to: *mut u32, lanes| _mm256_storeu_si256(to.cast(), lanes);
            store(hit_ends.as_mut_ptr().add(found), squeeze(ends, words));
            store(live.links.as_mut_ptr().add(kept), squeeze(eight(notes.links[group]), goes_on));
            store(live.free.as_mut_ptr().add(kept), squeeze(free, goes_on));
            store(live.ways.as_mut_ptr().add(kept).cast(), squeeze(ways, goes_on));
        }
        found += words.count_ones() as usize;
        kept += goes_on.count_ones() as usize;
    }
    hits.len += found;
    live.len = kept;
}

/// Adds a path for each way in which the live ones can go.
///
/// # Safety
/// Only [`sort_out`] may have written `live`.
#[target_feature(enable = "avx2,popcnt")]
unsafe fn branch(live: &Live, around: &[Around; CELLS], next: &mut Paths) {
    let room = next.len..next.len + 8 * live.len;
    let next_ends = &mut next.ends[room.clone()];
    let next_free = &mut next.free[room];
    assert!(live.len <= STRIDE);
    let mut kept = 0;
    let mut extend = |path: usize| {
        let ways = live.ways[path];
        // SAFETY: `sort_out` has scaled a byte to each table, and each has 256 rows.
        let (around, shuffle) = unsafe {
            let around = *around.as_ptr().byte_add(ways.around.into());
            (around, *STEPS.0.as_ptr().byte_add(ways.steps.into()))
        };
        let steps = _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(whole(around)), eight(shuffle));
        let ends = _mm256_add_epi32(eight([live.links[path]; 8]), steps);
        let free = eight([live.free[path]; 8]);
        // SAFETY: each earlier path added at most 8 to `kept`, and there is that much room for each.
        unsafe {
            _mm256_storeu_si256(next_ends.as_mut_ptr().add(kept).cast(), ends);
            _mm256_storeu_si256(next_free.as_mut_ptr().add(kept).cast(), free);
        }
        kept += usize::from(ways.steps).count_ones() as usize;
    };
    // The compiler would not unroll this by itself.
    for four in 0..live.len / 4 {
        for path in 0..4 {
            extend(4 * four + path);
        }
    }
    for path in live.len / 4 * 4..live.len {
        extend(path);
    }
    next.len += kept;
}

/// The letters of eight nodes, and their links.
#[inline]
#[target_feature(enable = "avx2")]
fn unzip([first, second]: [__m256i; 2]) -> [__m256i; 2] {
    let low = _mm256_castsi256_ps(_mm256_permute2x128_si256::<0x20>(first, second));
    let high = _mm256_castsi256_ps(_mm256_permute2x128_si256::<0x31>(first, second));
    let letters = _mm256_castps_si256(_mm256_shuffle_ps::<0x88>(low, high));
    [letters, _mm256_castps_si256(_mm256_shuffle_ps::<0xdd>(low, high))]
}

/// Puts the lanes of the mask first.
#[inline]
#[target_feature(enable = "avx2")]
fn squeeze(lanes: __m256i, mask: u8) -> __m256i {
    _mm256_permutevar8x32_epi32(lanes, widen(SET_BITS[usize::from(mask)]))
}

/// For each byte, something other than zero if it numbers a set bit in its own 64-bit lane of `sets`.
#[inline]
#[target_feature(enable = "avx2")]
fn test(sets: __m256i, numbers: __m256i) -> __m256i {
    const LANE_STARTS: __m256i = rows([[0; 8], [8; 8], [0; 8], [8; 8]]);
    const POWERS: __m256i = rows([[1, 2, 4, 8, 16, 32, 64, 128]; 4]);
    let byte = _mm256_and_si256(_mm256_srli_epi16::<3>(numbers), bytes([7; 32]));
    let byte = _mm256_shuffle_epi8(sets, _mm256_or_si256(byte, LANE_STARTS));
    _mm256_and_si256(byte, _mm256_shuffle_epi8(POWERS, numbers))
}

/// Four loads, which beat a gather instruction. As floats, two of them merge as they load.
#[inline]
#[target_feature(enable = "avx2")]
fn gather(row: impl Fn(usize) -> [u8; 8]) -> __m256i {
    let lane = |lane| f64::from_le_bytes(row(lane));
    _mm256_castpd_si256(_mm256_setr_pd(lane(0), lane(1), lane(2), lane(3)))
}

#[inline]
#[target_feature(enable = "avx2")]
fn widen(bytes: [u8; 8]) -> __m256i {
    _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(i64::from_le_bytes(bytes)))
}

casts! {
    bytes: [u8; 32] => __m256i,
    four: [u32; 4] => __m128i,
    rows: [[u8; 8]; 4] => __m256i,
    in_bytes: &[u32; 4] => &[[u8; 4]; 4],
    node_bytes: TrieNode => [u8; 8],
    whole: Around => __m128i,
    joined: [[u8; 4]; 2] => [u8; 8],
    of_rows: __m256i => [[u8; 8]; 4],
}
