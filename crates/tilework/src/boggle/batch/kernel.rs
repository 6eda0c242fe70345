//! The one step that matters, extending paths, in the best instructions that the processor has.

#[cfg(target_arch = "aarch64")]
use super::neon::NeonKernel;
use super::paths::{Boards, Hits, MAX_CELLS, Paths, Stride};
#[cfg(target_arch = "x86_64")]
use super::{avx2::Avx2Kernel, avx512::Avx512Kernel};
use crate::boggle::trie::TrieNode;

/// The instructions with which paths are extended.
pub(in crate::boggle) enum Kernel {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2Kernel),
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512Kernel),
    #[cfg(target_arch = "aarch64")]
    Neon(NeonKernel),
}

impl Kernel {
    /// Those that this processor can run, the fastest last.
    pub(in crate::boggle) fn available() -> impl Iterator<Item = Self> {
        let kernels = [
            Some(Self::Portable),
            #[cfg(target_arch = "x86_64")]
            Avx2Kernel::detect().map(Self::Avx2),
            #[cfg(target_arch = "x86_64")]
            Avx512Kernel::detect().map(Self::Avx512),
            #[cfg(target_arch = "aarch64")]
            NeonKernel::detect().map(Self::Neon),
        ];
        kernels.into_iter().flatten()
    }

    /// Adds to `next` each path that is one cell longer than one of these, and to `hits` those of these that spell words.
    #[inline]
    pub(super) fn extend(
        &mut self,
        nodes: &[TrieNode],
        boards: &Boards,
        paths: Stride,
        next: &mut Paths,
        hits: &mut Hits,
    ) {
        match self {
            Self::Portable => extend_portably(nodes, boards, paths, next, hits),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(kernel) => kernel.extend(nodes, boards, paths, next, hits),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(kernel) => kernel.extend(nodes, boards, paths, next, hits),
            #[cfg(target_arch = "aarch64")]
            Self::Neon(kernel) => kernel.extend(nodes, boards, paths, next, hits),
        }
    }
}

/// The portable kernel, a neighbour at a time.
fn extend_portably(
    nodes: &[TrieNode],
    boards: &Boards,
    Stride { ends, free, .. }: Stride,
    next: &mut Paths,
    hits: &mut Hits,
) {
    for (&end, &free) in ends.iter().zip(free) {
        let node = nodes[end as usize >> 8];
        let cell = end as u8;
        hits.ends[hits.len] = end;
        hits.len += node.letters as usize & 1;
        let within_reach = free & boards.neighbours[usize::from(cell) % MAX_CELLS];
        for to in boards.offsets.map(|offset| cell.wrapping_add(offset)) {
            next.extend(node, free, to, boards.letters[usize::from(to)], within_reach);
        }
    }
}
