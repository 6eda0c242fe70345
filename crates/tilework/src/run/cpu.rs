//! Compiles hot code twice, for any processor and for one with AVX2, and picks at run time.
//!
//! Baseline x86-64 has no population count, which every step through a graph needs. Code inside
//! [`with_cpu`] gains the newer instructions only as far as it is inlined, so hot functions are
//! marked `#[inline(always)]`.

/// Proof that this processor has AVX2 and the bit instructions of its generation.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx2(());

#[cfg(target_arch = "x86_64")]
impl Avx2 {
    #[inline]
    pub(crate) fn detect() -> Option<Self> {
        use std::arch::is_x86_feature_detected as has;
        (has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt"))
            .then_some(Self(()))
    }

    #[inline(always)]
    #[allow(unsafe_code)]
    pub(crate) fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: only `detect` makes this type, and it has found all of these features.
        unsafe { enabled(work) }
    }
}

#[cfg(not(target_arch = "x86_64"))]
impl Avx2 {
    pub(crate) fn detect() -> Option<Self> {
        None
    }

    pub(crate) fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
}

/// Evaluates an expression with the newer instructions, if `$found` holds an [`Avx2`].
macro_rules! with_cpu {
    ($found:expr, $body:expr) => {
        match $found {
            Some(cpu) => cpu.run(
                #[inline(always)]
                || $body,
            ),
            None => $body,
        }
    };
}
pub(crate) use with_cpu;

/// One of the lanes in them all. The picks must be alike: a lane's number, or 255 for zeros.
#[inline(always)]
#[allow(unsafe_code, unused_variables)]
pub(crate) fn splat_lane(avx2: Option<Avx2>, lanes: [u8; 16], picks: [u8; 16]) -> [u8; 16] {
    #[cfg(target_arch = "x86_64")]
    if avx2.is_some() {
        use std::arch::x86_64::{__m128i, _mm_shuffle_epi8};
        // SAFETY: AVX2 includes this instruction, and a vector is any 16 bytes.
        return unsafe {
            let [lanes, picks] = std::mem::transmute::<[[u8; 16]; 2], [__m128i; 2]>([lanes, picks]);
            std::mem::transmute::<__m128i, [u8; 16]>(_mm_shuffle_epi8(lanes, picks))
        };
    }
    #[cfg(target_arch = "aarch64")]
    if cfg!(target_feature = "neon") {
        use std::arch::aarch64::{vld1q_u8, vqtbl1q_u8, vst1q_u8};
        let mut splat = [0; 16];
        // SAFETY: the target has these instructions, and each array is as long as a vector.
        unsafe {
            let picked = vqtbl1q_u8(vld1q_u8(lanes.as_ptr()), vld1q_u8(picks.as_ptr()));
            vst1q_u8(splat.as_mut_ptr(), picked);
        }
        return splat;
    }
    [lanes.get(usize::from(picks[0])).copied().unwrap_or(0); 16]
}

/// Asks for memory to be brought into cache, without waiting for it.
#[inline(always)]
#[allow(unsafe_code, unused_variables)]
pub(crate) fn prefetch<T>(address: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has this instruction, and it is harmless at any address.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast());
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: likewise for every AArch64.
    unsafe {
        std::arch::asm!(
            "prfm pldl1keep, [{}]",
            in(reg) address,
            options(nostack, readonly, preserves_flags),
        );
    }
}

/// The positions of the set bits, lowest first.
#[inline(always)]
pub(crate) fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut mask = mask.into();
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}

/// Spreads the bits of a number over all 64, for hash keys.
#[inline(always)]
pub(crate) const fn mix(number: u64) -> u64 {
    let product = (number ^ 0x2d35_8dcc_aa6c_78a5) as u128 * 0x9e37_79b9_7f4a_7c15;
    let folded = (product >> 64) as u64 ^ product as u64;
    (folded ^ folded >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9).rotate_left(32)
}
