//! What the AVX2 and AVX-512 kernels share.
//!
//! Neither passes a closure with vector code to `map` or the like. Those functions lack the
//! processor's features, so the closure is not reliably inlined.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::casts::casts;
use crate::boggle::trie::TrieNode;

casts! {
    pub(super) eight: [u32; 8] => __m256i,
    pub(super) of_eight: __m256i => [u32; 8],
}

/// The top bit of each lane.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn signs(lanes: __m256i) -> u8 {
    _mm256_movemask_ps(_mm256_castsi256_ps(lanes)) as u8
}

/// By lane, the nodes of eight paths, each with its letters in the low half. Eight loads beat a gather.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn nodes_of(nodes: &[TrieNode], ends: &[u32; 8]) -> impl Fn(usize) -> i64 {
    let places = _mm256_srli_epi32::<8>(eight(*ends));
    let is_inside = _mm256_cmpgt_epi32(_mm256_set1_epi32(nodes.len() as i32), places);
    assert!(signs(is_inside) == 0xff, "a path leaves the trie");
    move |lane| {
        // SAFETY: this end has just been checked against the trie.
        let node = unsafe { nodes.get_unchecked(fetch(&ends[lane]) as usize >> 8) };
        i64::from(node.link) << 32 | i64::from(node.letters)
    }
}

/// Reads from memory, where the compiler would take longer to extract the number from a vector.
#[inline(always)]
pub(super) fn fetch<T: Copy>(number: &T) -> T {
    // SAFETY: a reference is valid to read.
    unsafe { std::ptr::read_volatile(number) }
}
