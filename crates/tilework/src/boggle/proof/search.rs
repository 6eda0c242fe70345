//! Branch and bound over a class of boards.
//!
//! A board scores at most the sum of the terms that agree with it. Fixing the cells one by one
//! opens just the branches of their [`Tree`] that agree, and tightens the bound at each step.
//!
//! Say that the cells are `{c,r} {a} {b,t}`, and the terms are "cab", "cat" and "rat" at a point each.
//! The branch for C in the first cell has a bound of 1, since B and T exclude each other, and so has
//! the branch for R. No board of the class has 2 points, and none had to be scored to show it.
//!
//! The idea of ordering terms by cell is Dan Vanderkam's.

use std::ops::ControlFlow;

use super::order::Order;
use super::tree::{Branch, Forks, Tree};
use super::{DIGITS, MAX_CELLS};
use crate::run::cpu::{Avx2, with_cpu};
use crate::{Control, Stop};

/// What a search looks for, and what it does with it.
pub(super) struct Goal<'a> {
    pub(super) least: u32,
    pub(super) control: &'a Control,
    /// Receives the ranks of the letters, by cell, of each board that might have so many points.
    pub(super) survivor: &'a mut dyn FnMut(&[u8]) -> ControlFlow<Stop>,
}

/// By place and digit, the most that the children of the open branches could add.
type Hopes = [[u32; DIGITS]; MAX_CELLS];

struct Search<'a, 'goal> {
    avx2: Option<Avx2>,
    goal: &'a mut Goal<'goal>,
    order: &'a Order,
    tree: Tree<'a>,
    /// The branches that agree with the places that are fixed.
    open: Vec<Forks>,
    /// Those that the last letter adds to them.
    reached: Vec<u32>,
    board: [u8; MAX_CELLS],
}

pub(super) fn search<'a>(
    tree: Tree<'a>,
    order: &'a Order,
    goal: &'a mut Goal,
) -> ControlFlow<Stop> {
    let (open, reached) = (Vec::new(), Vec::new());
    let mut search =
        Search { avx2: Avx2::detect(), goal, order, tree, open, reached, board: [0; _] };
    let mut hopes = [[[0; DIGITS]; MAX_CELLS]; MAX_CELLS + 1];
    let root = search.tree.grow_root();
    search.open(root, &mut hopes[0]);
    search.fix(0, 0, &mut hopes)
}

impl Search<'_, '_> {
    #[inline(always)]
    fn open(&mut self, branch: Branch, hopes: &mut Hopes) {
        let hopes = hopes.as_flattened_mut();
        for gain in self.tree.gains(branch) {
            hopes[usize::from(gain.label) % hopes.len()] += u32::from(gain.bound);
        }
        self.open.push(branch.forks);
    }

    /// Tries each letter at `place`. The first of the hopes is current, and the rest are room for deeper ones.
    fn fix(&mut self, place: usize, points: u32, hopes: &mut [Hopes]) -> ControlFlow<Stop> {
        with_cpu!(self.avx2, self.fix_on(place, points, hopes))
    }

    #[inline(always)]
    fn fix_on(&mut self, place: usize, points: u32, hopes: &mut [Hopes]) -> ControlFlow<Stop> {
        if let Some(stop) = self.goal.control.interrupted() {
            return ControlFlow::Break(stop);
        }
        let letters_by_place = &self.tree.layout.letters;
        let Some(letters) = letters_by_place.get(place) else {
            return (self.goal.survivor)(&self.board[..place]);
        };
        let (hopes, deeper) = hopes.split_first_mut().expect("there is room for every place");
        let later = place + 1..letters_by_place.len();
        let best_of = |digits: &[u32; DIGITS]| digits.iter().copied().fold(0, u32::max);
        let elsewhere = points + hopes[later.clone()].iter().map(best_of).sum::<u32>();
        // Bounds saturate there.
        let least = self.goal.least.min(u16::MAX.into());
        let already_open = self.open.len();
        for (rank, digit) in letters.clone().zip(1..) {
            if elsewhere + hopes[place][digit] < least {
                continue;
            }
            deeper[0][later.clone()].copy_from_slice(&hopes[later.clone()]);
            let mut points = points;
            self.tree.children(&self.open, place, digit, &mut self.reached);
            for number in 0..self.reached.len() {
                let branch = self.tree.unfolded(self.reached[number], place);
                points += u32::from(branch.points);
                self.open(branch, &mut deeper[0]);
            }
            self.board[self.order.cells[place]] = rank;
            self.fix(place + 1, points, deeper)?;
            self.open.truncate(already_open);
        }
        ControlFlow::Continue(())
    }
}
