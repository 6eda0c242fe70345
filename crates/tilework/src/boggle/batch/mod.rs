//! Scores boards breadth first: all paths of one length are extended together, on several boards at once.
//!
//! Extending a path tests all eight neighbours and appends the survivors, with no branch that
//! depends on a letter. Each [`Kernel`] does that one step in its own way.
//!
//! ```text
//! C A     length 1:  c  a  t  s
//! T S     length 2:  ca  at  as  ta  ts  sa  sc  st ...     "cs" begins no word, and is dropped
//!         length 3:  cat*  cas  act*  sat*  sca ...          * a hit, which the tally counts once
//! ```

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(any(target_arch = "aarch64", target_arch = "x86_64"))]
mod casts;
mod kernel;
#[cfg(target_arch = "aarch64")]
mod neon;
mod paths;
mod scorer;
#[cfg(any(target_arch = "aarch64", target_arch = "x86_64"))]
mod shuffles;
mod tally;
#[cfg(target_arch = "x86_64")]
mod vector;

pub(super) use kernel::Kernel;
pub(super) use scorer::BatchScorer;
