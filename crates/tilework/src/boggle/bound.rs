//! Branch and bound over a class of boards: those with some letter of a given set in each cell.
//!
//! A board scores at most the sum of the [`Terms`] that agree with it. The terms go into a trie,
//! by cell and letter, in which each node knows the most that its subtree could add. Fixing the
//! cells one by one then opens just the subtrees that agree, and tightens the bound at each step.
//!
//! Say that the cells are `{c,r} {a} {b,t}`, and the terms are "cab", "cat" and "rat" at a point each.
//! The branch for C in the first cell has a bound of 1, since B and T exclude each other, and so has
//! the branch for R. No board of the class has 2 points, and none had to be scored to show it.
//!
//! The idea of ordering terms by cell is Dan Vanderkam's.

use std::cmp::Reverse;
use std::hint::select_unpredictable;
use std::ops::ControlFlow;

use super::Size;
use super::routes::MAX_CELLS;
use super::terms::{POINT_BITS, Spelling, Terms, Twins};
use crate::run::cpu::{Avx2, bits, prefetch, with_cpu};
use crate::{Control, Stop};

/// A digit numbers a letter among those of its cell, from 1.
const DIGITS: usize = 32;

/// The letters that each cell may hold, as bits.
pub(super) type BoardClass = Vec<u32>;
/// Receives the letters, by cell, of each board that might reach the score.
type Survivor<'a> = &'a mut dyn FnMut(&[u8]) -> ControlFlow<Stop>;

/// A node of the trie. Its children are adjacent.
#[derive(Clone, Copy, Default)]
struct Branch {
    /// The cell's place in the order, times [`DIGITS`], plus the digit.
    label: u16,
    /// [`Branch::FOLDED`] if it has not been grown, and `first` is its first term.
    children: u16,
    first: u32,
    points: u32,
    bound: u32,
}

impl Branch {
    /// Most of a whole trie would be for one or two terms each, and those branches are seldom opened.
    const FOLDED: u16 = u16::MAX;

    fn folded(label: u16, first: usize, bound: u32) -> Self {
        Self { label, children: Self::FOLDED, first: first as u32, points: 0, bound }
    }
}

/// For a cell not yet fixed and each of its digits: the sum of the open branches' bounds, and their number.
#[derive(Clone, Copy, Default)]
struct OpenBranches {
    bounds: [u32; DIGITS],
    counts: [u32; DIGITS],
}

pub(super) struct BranchAndBound<'a> {
    size: Size,
    avx2: Option<Avx2>,
    least: u32,
    control: &'a Control,
    /// For the class in hand, the cells, the best connected first.
    order: Vec<usize>,
    terms: Terms<'a>,
    /// For the class in hand: the letters by place, and by bit of a term the place that it belongs to.
    letters: Vec<u32>,
    places: [u8; 64],
    /// By place, the bits of its digit. The points belong to one more place, which has none.
    digit_masks: [u64; MAX_CELLS + 1],
    trie: Vec<Branch>,
    /// Finished branches whose parents are not.
    orphans: Vec<Branch>,
    /// By label, the open branches. Only the first so many of each are current.
    open: Vec<Vec<u32>>,
    board: [u8; MAX_CELLS],
}

impl<'a> BranchAndBound<'a> {
    /// A search for boards that might be worth `least` points.
    pub(super) fn new(words: &'a [Spelling], size: Size, least: u32, control: &'a Control) -> Self {
        Self {
            size,
            avx2: Avx2::detect(),
            least,
            control,
            order: (0..size.cells()).collect(),
            terms: Terms::new(words),
            letters: Vec::new(),
            places: [0; _],
            digit_masks: [0; _],
            trie: Vec::new(),
            orphans: Vec::new(),
            open: vec![Vec::new(); DIGITS * MAX_CELLS],
            board: [0; _],
        }
    }

    pub(super) fn search(&mut self, class: &BoardClass, survivor: Survivor) -> ControlFlow<Stop> {
        // Among cells that are as well connected, those with fewer letters branch less.
        let size = self.size;
        let rank = |&cell: &usize| {
            (Reverse(size.neighbours(cell).count()), class[cell].count_ones(), cell)
        };
        self.order.sort_by_key(rank);
        self.letters = self.order.iter().map(|&cell| class[cell]).collect();
        let neighbours = self.neighbours();
        let twins = self.twins(class);
        if with_cpu!(self.avx2, self.terms.list(&self.letters, neighbours, &twins)).is_none() {
            return self.search_halves(class, survivor);
        }
        let cells = self.order.len();
        self.places.fill(MAX_CELLS as u8);
        let mut end = u64::BITS - 1;
        for (place, &shift) in self.terms.shifts[..cells].iter().enumerate() {
            self.places[shift as usize..end as usize].fill(place as u8);
            self.digit_masks[place] = (1 << end) - (1 << shift);
            end = shift;
        }
        self.trie.clear();
        let root = self.grow(&mut 0, 0, u64::BITS - 1);
        let mut rows = vec![OpenBranches::default(); cells * (cells + 1)];
        self.open_children(root, &mut rows);
        self.fix(0, 0, &mut rows, survivor)
    }

    fn place_of(&self, cell: usize) -> usize {
        self.order.iter().position(|&found| found == cell).expect("every cell has a place")
    }

    /// By place, the places of the neighbours.
    fn neighbours(&self) -> [u32; MAX_CELLS] {
        let mut neighbours = [0; _];
        for (mask, &cell) in neighbours.iter_mut().zip(&self.order) {
            *mask = self.size.neighbours(cell).map(|other| 1 << self.place_of(other)).sum();
        }
        neighbours
    }

    /// The first place that the class's symmetries move, with each place that they move it to.
    fn twins(&self, class: &BoardClass) -> Vec<Twins> {
        let mut symmetries = self.size.symmetries();
        symmetries.retain(|sources| sources.iter().map(|&cell| &class[cell]).eq(class));
        let is_moved = |&&cell: &&usize| symmetries.iter().any(|sources| sources[cell] != cell);
        let Some(&first) = self.order.iter().find(is_moved) else { return Vec::new() };
        let is_image = |&&cell: &&usize| {
            cell != first && symmetries.iter().any(|sources| sources[first] == cell)
        };
        let twins = |&image: &usize| Twins([self.place_of(first), self.place_of(image)]);
        self.order.iter().filter(is_image).map(twins).collect()
    }

    /// Splits a class that has too many terms. Most use the best connected cell, and so fall in only one of its halves.
    fn search_halves(&mut self, class: &BoardClass, survivor: Survivor) -> ControlFlow<Stop> {
        let divisible = self.order.iter().find(|&&cell| class[cell].count_ones() > 1);
        let cell = divisible.copied().unwrap_or(0);
        let half = bits(class[cell]).step_by(2).fold(0, |half, letter| half | 1 << letter);
        [half, class[cell] ^ half].into_iter().try_for_each(|half| {
            let mut class = class.clone();
            class[cell] = half;
            self.search(&class, survivor)
        })
    }

    /// The label of a term's first digit below a bit, and that digit's shift. `None` if it has no more.
    #[inline(always)]
    fn step_below(&self, term: u64, bit: u32) -> Option<(u16, u32)> {
        let rest = term & ((1 << bit) - (1 << POINT_BITS));
        let place = usize::from(self.places[rest.checked_ilog2()? as usize]);
        let shift = self.terms.shifts[place];
        Some(((DIGITS * place) as u16 + (rest >> shift) as u16, shift))
    }

    /// Makes the branch for the term at `at` and all that agree with it from `bit` up, and moves past them.
    fn grow(&mut self, at: &mut usize, label: u16, bit: u32) -> Branch {
        with_cpu!(self.avx2, self.grow_on(at, label, bit))
    }

    #[inline(always)]
    fn grow_on(&mut self, at: &mut usize, label: u16, bit: u32) -> Branch {
        let first_orphan = self.orphans.len();
        let prefix = self.terms.sorted.get(*at).map(|term| term >> bit);
        let mut points = 0;
        // Of the children at one place only the best counts, and those at different places add up.
        let mut earlier_places = 0;
        let mut best_at_place = 0;
        let mut place_shift = 0;
        while let Some(&term) = self.terms.sorted.get(*at)
            && Some(term >> bit) == prefix
        {
            let Some((label, shift)) = self.step_below(term, bit) else {
                points += points_of(term);
                *at += 1;
                continue;
            };
            let agreeing = |ahead: usize| {
                self.terms.sorted.get(*at + ahead).filter(|&next| (next ^ term) >> shift == 0)
            };
            let child = if agreeing(2).is_some() {
                self.grow(at, label, shift)
            } else {
                let other = agreeing(1).copied();
                let child = Branch::folded(label, *at, self.bound_of_two(term, other.unwrap_or(0)));
                *at += 1 + usize::from(other.is_some());
                child
            };
            if shift != place_shift {
                place_shift = shift;
                earlier_places += best_at_place;
                best_at_place = 0;
            }
            best_at_place = best_at_place.max(child.bound);
            self.orphans.push(child);
        }
        let first = self.trie.len() as u32;
        let children = (self.orphans.len() - first_orphan) as u16;
        self.trie.extend(self.orphans.drain(first_orphan..));
        Branch { label, children, first, points, bound: points + earlier_places + best_at_place }
    }

    /// Two terms exclude each other if both have a letter in the first place at which they differ.
    /// The second may be 0.
    #[inline(always)]
    fn bound_of_two(&self, first: u64, second: u64) -> u32 {
        let place = self.places[((first ^ second) | 1).ilog2() as usize];
        let digit = self.digit_masks[usize::from(place) % (MAX_CELLS + 1)];
        let exclude_each_other = (first & digit != 0) & (second & digit != 0);
        let [first, second] = [points_of(first), points_of(second)];
        select_unpredictable(exclude_each_other, first.max(second), first + second)
    }

    fn unfold(&mut self, folded: Branch) -> Branch {
        let bit = self.terms.shifts[usize::from(folded.label) / DIGITS];
        self.grow(&mut (folded.first as usize), folded.label, bit)
    }

    #[inline]
    fn prefetch_below(&self, branch: Branch) {
        if branch.children == Branch::FOLDED {
            prefetch(self.terms.sorted.as_ptr().wrapping_add(branch.first as usize));
        } else {
            prefetch(self.trie.as_ptr().wrapping_add(branch.first as usize));
        }
    }

    #[inline]
    fn open_children(&mut self, branch: Branch, rows: &mut [OpenBranches]) {
        let children = &self.trie[branch.first as usize..][..branch.children.into()];
        for (child, at) in children.iter().zip(branch.first..) {
            let label = usize::from(child.label);
            let row = &mut rows[label / DIGITS];
            let digit = label % DIGITS;
            self.open[label].truncate(row.counts[digit] as usize);
            self.open[label].push(at);
            row.bounds[digit] += child.bound;
            row.counts[digit] += 1;
        }
    }

    /// Tries each letter at `place`. `rows` starts with a row for every place, and has room for deeper copies.
    fn fix(
        &mut self,
        place: usize,
        points: u32,
        rows: &mut [OpenBranches],
        survivor: Survivor,
    ) -> ControlFlow<Stop> {
        let cells = self.order.len();
        if let Some(stop) = self.control.interrupted() {
            return ControlFlow::Break(stop);
        }
        if place == cells {
            return survivor(&self.board[..cells]);
        }
        let (rows, deeper) = rows.split_at_mut(cells);
        let later: u32 =
            rows[place + 1..].iter().map(|row| row.bounds.into_iter().fold(0, u32::max)).sum();
        for (letter, digit) in bits(self.letters[place]).zip(1..) {
            if points + rows[place].bounds[digit] + later < self.least {
                continue;
            }
            deeper[place + 1..cells].copy_from_slice(&rows[place + 1..]);
            let mut points = points;
            let count = rows[place].counts[digit] as usize;
            for &at in &self.open[DIGITS * place + digit][..count] {
                self.prefetch_below(self.trie[at as usize]);
            }
            for number in 0..count {
                let at = self.open[DIGITS * place + digit][number] as usize;
                if self.trie[at].children == Branch::FOLDED {
                    self.trie[at] = self.unfold(self.trie[at]);
                }
                points += self.trie[at].points;
                self.open_children(self.trie[at], deeper);
            }
            self.board[self.order[place]] = letter as u8;
            self.fix(place + 1, points, deeper, survivor)?;
        }
        ControlFlow::Continue(())
    }
}

fn points_of(term: u64) -> u32 {
    term as u32 % (1 << POINT_BITS)
}
