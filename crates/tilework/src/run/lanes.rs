//! Sixteen small numbers side by side, in loops that compile to vector instructions.
//!
//! Only [`signs`] is written for each processor, since compilers seldom find its one instruction.

pub(crate) const LANES: usize = 16;
pub(crate) type Vector = [i16; LANES];

/// As `array::from_fn`, but sure to be inlined.
#[inline(always)]
pub(crate) fn lanes<const N: usize>(lane: impl Fn(usize) -> i16) -> [i16; N] {
    let mut vector = [0; N];
    for (at, slot) in vector.iter_mut().enumerate() {
        *slot = lane(at);
    }
    vector
}

/// The lanes for which something holds, as bits.
#[inline(always)]
pub(crate) fn lanes_where(holds: impl Fn(usize) -> bool) -> u32 {
    signs(lanes(|at| -i16::from(holds(at))))
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
#[allow(unsafe_code)]
fn signs(vector: Vector) -> u32 {
    use std::arch::x86_64::*;
    // SAFETY: every x86-64 has SSE2, and any bits are valid for both types.
    unsafe {
        let [low, high] = std::mem::transmute::<Vector, [__m128i; 2]>(vector);
        _mm_movemask_epi8(_mm_packs_epi16(low, high)) as u32
    }
}

#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
#[inline(always)]
#[allow(unsafe_code)]
fn signs(vector: Vector) -> u32 {
    use std::arch::aarch64::*;
    // SAFETY: this is compiled only with NEON, and each load reads one half of an array.
    unsafe {
        let powers: Vector = lanes(|at| 1 << at);
        let half = |at: usize| {
            let is_negative = vshrq_n_s16::<15>(vld1q_s16(vector[at..].as_ptr()));
            vandq_s16(is_negative, vld1q_s16(powers[at..].as_ptr()))
        };
        (vaddvq_s16(vorrq_s16(half(0), half(LANES / 2))) as u16).into()
    }
}

#[cfg(not(any(
    target_arch = "x86_64",
    all(target_arch = "aarch64", target_feature = "neon")
)))]
use plain_signs as signs;

/// The lanes that are below zero, as bits.
#[inline(always)]
#[allow(dead_code)]
fn plain_signs(vector: Vector) -> u32 {
    let mut signs = 0;
    for (at, lane) in vector.into_iter().enumerate() {
        signs |= u32::from(lane < 0) << at;
    }
    signs
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::run::seeded_cases(200))]

        #[test]
        fn this_processor_finds_the_same_signs_as_a_loop(vector: Vector) {
            prop_assert_eq!(signs(vector), plain_signs(vector));
        }
    }
}
