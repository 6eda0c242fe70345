//! What the AVX2 and AVX-512 kernels share.
//!
//! Neither passes a closure with vector code to `map` or the like. Those functions lack the
//! processor's features, so the closure is not reliably inlined.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::casts::casts;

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

/// Reads from memory, where the compiler would take longer to extract the number from a vector.
#[inline(always)]
pub(super) fn fetch<T: Copy>(number: &T) -> T {
    // SAFETY: a reference is valid to read.
    unsafe { std::ptr::read_volatile(number) }
}
