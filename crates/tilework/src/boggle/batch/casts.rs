//! Arrays as vectors, for every kernel.

/// Defines functions that see the bits of an array as a vector, or the reverse.
macro_rules! casts {
    ($($vis:vis $name:ident: $from:ty => $to:ty,)*) => {$(
        #[inline(always)]
        $vis const fn $name(value: $from) -> $to {
            // SAFETY: the two are of one size, and any bits are valid for both.
            unsafe { std::mem::transmute::<$from, $to>(value) }
        }
    )*};
}
pub(super) use casts;
