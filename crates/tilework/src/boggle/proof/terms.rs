//! Every way to lay a word on a class of boards. Each is a term: points, and a letter for each cell used.

use std::hint::select_unpredictable;

use super::layout::{Layout, POINT_BITS};
use super::order::Twins;
use super::routes::Routes;
use super::spelling::Spelling;
use super::{MAX_CELLS, radix};

/// A class with more terms is split first, which keeps a thread under about 400 MB.
const MAX_TERMS: usize = 6_000_000;
/// So few that a word's number among them fits in place of its points.
const WORDS_AT_ONCE: usize = 1 << POINT_BITS;
/// Two to this many terms are remembered, to notice one that a word makes twice. A guess.
const RECENT_BITS: u32 = 10;
/// Multiplying by this stirs all the bits of a term into its highest ones.
const SCATTER: u64 = 0x9e37_79b9_7f4a_7c15;

/// The terms of one class after another.
pub(super) struct Terms<'a> {
    words: &'a [Spelling],
    routes: Routes,
    listed: Vec<u64>,
    sorted: Vec<u64>,
}

impl<'a> Terms<'a> {
    pub(super) fn new(words: &'a [Spelling]) -> Self {
        Self { words, routes: Routes::default(), listed: Vec::new(), sorted: Vec::new() }
    }

    /// The terms of a class whose places have these neighbours, in the order of their digits.
    /// `None` if there are too many.
    #[inline(always)]
    pub(super) fn list(
        &mut self,
        layout: &Layout,
        neighbours: [u32; MAX_CELLS],
        twins: &[Twins],
    ) -> Option<&[u64]> {
        let can_split = layout.letters.iter().any(|letters| letters.len() > 1);
        self.routes.reset(layout, neighbours);
        self.listed.clear();
        for words in self.words.chunks(WORDS_AT_ONCE) {
            let start = self.listed.len();
            if can_split && start > MAX_TERMS {
                return None;
            }
            self.lay(words, layout);
            for &Twins([first, second]) in twins {
                let [first_digit, second_digit] = [first, second].map(|place| layout.mask(place));
                let gap = layout.shift(first) - layout.shift(second);
                keep(&mut self.listed, start, |term| {
                    let second = (term & second_digit) << gap;
                    term & first_digit <= select_unpredictable(second == 0, u64::MAX, second)
                });
            }
        }
        let last_but_one = layout.letters.len().saturating_sub(2);
        let bits = layout.shift(last_but_one)..layout.width;
        Some(radix::sort(&mut self.listed, &mut self.sorted, bits))
    }

    /// With a letter twice, two paths can make one term, which counts once. A repeat that goes unnoticed
    /// only loosens the bound. Anagrams must both count, so a term is remembered with its word's
    /// number in place of its points.
    #[inline(always)]
    fn lay(&mut self, words: &[Spelling], layout: &Layout) {
        // In a loop of their own, the lookups for one word overlap those for the next.
        let mut patterns = [0; WORDS_AT_ONCE];
        for (pattern, word) in patterns.iter_mut().zip(words) {
            *pattern = self.routes.pattern_of(word);
        }
        let mut recent = [0; 1 << RECENT_BITS];
        for ((word, &pattern), number) in words.iter().zip(&patterns).zip(0..) {
            let start = self.listed.len();
            self.routes.lay(word, pattern, layout, &mut self.listed);
            if word.repeats_a_letter {
                let mark = u64::from(word.points) ^ number;
                keep(&mut self.listed, start, |term| {
                    let slot = (term.wrapping_mul(SCATTER) >> (u64::BITS - RECENT_BITS)) as usize;
                    std::mem::replace(&mut recent[slot], term ^ mark) != term ^ mark
                });
            }
        }
    }
}

/// As `retain` for the terms from `start` on, but with no branch.
#[inline(always)]
fn keep(terms: &mut Vec<u64>, start: usize, mut is_wanted: impl FnMut(u64) -> bool) {
    let mut kept = start;
    let all = terms.as_mut_slice();
    let mut sift = |all: &mut [u64], term| {
        all[kept] = term;
        kept += usize::from(is_wanted(term));
    };
    let mut at = start;
    // Reading several first spares each load a wait for the store before it.
    while let Some(&several) = all[at..].first_chunk::<8>() {
        for term in several {
            sift(all, term);
        }
        at += several.len();
    }
    for at in at..all.len() {
        sift(all, all[at]);
    }
    terms.truncate(kept);
}
