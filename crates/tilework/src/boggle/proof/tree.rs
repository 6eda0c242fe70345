//! The terms of a class as a trie, by place and letter, in which each branch knows the most that it could add.
//!
//! Of a branch's children at one place only the best counts, and those at different places add up.
//! Most small branches are never opened, so each stays folded until it is.

use std::hint::select_unpredictable;

use super::chain::Chains;
use super::layout::{Digit, Layout, POINT_BITS, points_of};
use super::{DIGITS, MAX_CELLS};
use crate::run::cpu::{Avx2, prefetch};

/// A branch of up to so many terms starts folded. From 32 to 256, the time hardly differs.
const FOLDED_TERMS: usize = 64;

/// What a branch could add, if its letter is chosen.
#[derive(Clone, Copy)]
pub(super) struct Gain {
    /// Its place times [`DIGITS`], plus its digit.
    pub(super) label: u16,
    /// It saturates.
    pub(super) bound: u16,
}

#[derive(Clone, Copy)]
pub(super) struct Branch {
    /// Its first child. They are adjacent.
    first: u32,
    /// [`Branch::FOLDED`] if it has not been grown, and `first` is its first term.
    children: u16,
    pub(super) points: u16,
    pub(super) forks: Forks,
}

impl Branch {
    const FOLDED: u16 = u16::MAX;

    fn folded(first: usize) -> Self {
        Self { first: first as u32, children: Self::FOLDED, points: 0, forks: Forks(0) }
    }
}

/// A branch's children at one place: their digits as bits, and the first of them.
#[derive(Clone, Copy, Default)]
struct Fork {
    digits: u32,
    first: u32,
}

/// Where a branch's forks start. It has one for each later place, the last first.
#[derive(Clone, Copy)]
pub(super) struct Forks(u32);

/// A tree's memory, which serves one class after another.
#[derive(Default)]
pub(super) struct Store {
    branches: Vec<Branch>,
    /// By branch. Opening a parent reads only these.
    gains: Vec<Gain>,
    forks: Vec<Fork>,
    /// Finished branches whose parents are not.
    orphans: Vec<(Branch, Gain)>,
}

pub(super) struct Tree<'a> {
    avx2: Option<Avx2>,
    pub(super) layout: &'a Layout,
    chains: Chains,
    terms: &'a [u64],
    store: &'a mut Store,
}

impl<'a> Tree<'a> {
    /// The terms must be sorted.
    pub(super) fn new(layout: &'a Layout, terms: &'a [u64], store: &'a mut Store) -> Self {
        store.branches.clear();
        store.gains.clear();
        store.forks.clear();
        Self { avx2: Avx2::detect(), layout, chains: Chains::new(layout), terms, store }
    }

    pub(super) fn grow_root(&mut self) -> Branch {
        self.grow::<true>(&mut 0, 0, self.layout.width).0
    }

    /// Those of a grown branch's children.
    #[inline(always)]
    pub(super) fn gains(&self, branch: Branch) -> &[Gain] {
        &self.store.gains[branch.first as usize..][..branch.children.into()]
    }

    /// Finds the children that some branches have for a digit at a place.
    #[inline(always)]
    pub(super) fn children(&self, of: &[Forks], place: usize, digit: usize, found: &mut Vec<u32>) {
        let forks = &self.store.forks[self.layout.letters.len() - 1 - place..];
        found.resize(of.len(), 0);
        let slots = found.as_mut_slice();
        let mut count = 0;
        for &Forks(at) in of {
            let Fork { digits, first } = forks[at as usize];
            slots[count] = first + (digits & ((1 << digit) - 1)).count_ones();
            count += (digits >> digit & 1) as usize;
        }
        found.truncate(count);
        for &at in &*found {
            self.prefetch_below(self.store.branches[at as usize]);
        }
    }

    #[inline(always)]
    fn prefetch_below(&self, Branch { first, children, .. }: Branch) {
        let term = self.terms.as_ptr().wrapping_add(first as usize).cast::<u8>();
        let gain = self.store.gains.as_ptr().wrapping_add(first as usize).cast();
        prefetch(select_unpredictable(children == Branch::FOLDED, term, gain));
    }

    /// A child that lies at this place, grown.
    #[inline(always)]
    pub(super) fn unfolded(&mut self, at: u32, place: usize) -> Branch {
        let Branch { first, children, .. } = self.store.branches[at as usize];
        if children == Branch::FOLDED {
            let (grown, _) =
                self.grow::<false>(&mut (first as usize), place + 1, self.layout.shift(place));
            self.store.branches[at as usize] = grown;
        }
        self.store.branches[at as usize]
    }

    /// Makes the branch for the term at `at` and all that agree with it in so many places, which
    /// end at that bit. It moves past them, and also returns their bound. Unless it may be
    /// `LARGE`, it was folded, and so its children are small too.
    fn grow<const LARGE: bool>(
        &mut self,
        at: &mut usize,
        agreed: usize,
        bit: u32,
    ) -> (Branch, u16) {
        // Each copy of the loops then knows which instructions it has.
        match self.avx2 {
            Some(cpu) => cpu.run(
                #[inline(always)]
                || self.grow_on::<LARGE>(Some(cpu), at, agreed, bit),
            ),
            None => self.grow_on::<LARGE>(None, at, agreed, bit),
        }
    }

    #[inline(always)]
    fn grow_on<const LARGE: bool>(
        &mut self,
        avx2: Option<Avx2>,
        next: &mut usize,
        agreed: usize,
        bit: u32,
    ) -> (Branch, u16) {
        let Self { layout, terms, .. } = *self;
        let first_orphan = self.store.orphans.len();
        let mut at = *next;
        let prefix = terms.get(at).map_or(0, |term| term >> bit << bit);
        let mut points = 0_u16;
        while let Some(&term) = terms.get(at)
            && (term ^ prefix) >> POINT_BITS == 0
        {
            points = points.saturating_add(points_of(term).into());
            at += 1;
        }
        while let Some(&term) = terms.get(at)
            && (term ^ prefix) >> bit == 0
        {
            let Digit { place, shift, .. } = layout.first_digit(term ^ prefix);
            let place = usize::from(place);
            let label = (DIGITS * place) as u16 + ((term ^ prefix) >> shift) as u16;
            let is_large =
                LARGE && terms.get(at + FOLDED_TERMS).is_some_and(|far| (far ^ term) >> shift == 0);
            let (child, bound) = if !is_large
                && let Some((bound, count)) = self.chains.bound(avx2, &terms[at..], shift)
            {
                at += count;
                (Branch::folded(at - count), bound.into())
            } else {
                *next = at;
                let grown = self.grow::<LARGE>(next, place + 1, shift);
                at = *next;
                grown
            };
            if LARGE {
                prefetch(terms.as_ptr().wrapping_add(at + 4 * FOLDED_TERMS));
            }
            self.store.orphans.push((child, Gain { label, bound }));
        }
        *next = at;
        self.adopt(first_orphan, agreed, points)
    }

    /// Makes the parent of the orphans from `first_orphan` on, and works out its bound.
    #[inline(always)]
    fn adopt(&mut self, first_orphan: usize, agreed: usize, points: u16) -> (Branch, u16) {
        let Store { branches, gains, forks, orphans } = self.store;
        let children = &orphans[first_orphan..];
        let parent = Branch {
            first: branches.len() as u32,
            children: children.len() as u16,
            points,
            forks: Forks(forks.len() as u32),
        };
        branches.extend(children.iter().map(|&(branch, _)| branch));
        gains.extend(children.iter().map(|&(_, gain)| gain));

        // A bound is as wide here as the load that reads it back, or that load would wait.
        let mut by_place = [(0_u32, 0_u32); MAX_CELLS];
        for &(_, Gain { label, bound }) in children {
            let (digits, best) = &mut by_place[usize::from(label) / DIGITS % MAX_CELLS];
            *digits |= 1 << (usize::from(label) % DIGITS);
            *best = u32::from(bound).max(*best);
        }
        let mut first = parent.first;
        let mut bound = points;
        for &(digits, best) in by_place[agreed..self.layout.letters.len()].iter().rev() {
            forks.push(Fork { digits, first });
            first += digits.count_ones();
            bound = bound.saturating_add(best as u16);
        }
        orphans.truncate(first_orphan);
        (parent, bound)
    }
}
