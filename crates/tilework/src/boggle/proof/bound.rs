//! Bounds one class of boards after another: those with some letter of a given set in each cell.

use std::ops::ControlFlow;

use super::Ranks;
use super::layout::Layout;
use super::order::Order;
use super::search::{Goal, search};
use super::spelling::Spelling;
use super::terms::Terms;
use super::tree::{Store, Tree};
use crate::Stop;
use crate::boggle::Size;
use crate::run::cpu::{Avx2, with_cpu};

pub(super) struct Bounder<'a> {
    size: Size,
    terms: Terms<'a>,
    store: Store,
}

impl<'a> Bounder<'a> {
    pub(super) fn new(words: &'a [Spelling], size: Size) -> Self {
        Self { size, terms: Terms::new(words), store: Store::default() }
    }

    /// Searches the class that has these letters in each cell, in parts if it is too large.
    pub(super) fn search(&mut self, class: Vec<Ranks>, goal: &mut Goal) -> ControlFlow<Stop> {
        let mut parts = vec![class];
        while let Some(class) = parts.pop() {
            let order = Order::new(self.size, &class);
            let letters = order.cells.iter().map(|&cell| class[cell].clone()).collect();
            let (neighbours, twins) = (order.neighbours(), order.twins(&class));
            if let Some(layout) = &Layout::new(letters)
                && let Some(terms) =
                    with_cpu!(Avx2::detect(), self.terms.list(layout, neighbours, &twins))
            {
                search(Tree::new(layout, terms, &mut self.store), &order, goal)?;
            } else if let Some(stop) = goal.control.interrupted() {
                return ControlFlow::Break(stop);
            } else {
                parts.extend(halves(&class, &order));
            }
        }
        ControlFlow::Continue(())
    }
}

/// Most terms use the best connected cell, and so fall in only one of its halves.
fn halves(class: &[Ranks], order: &Order) -> [Vec<Ranks>; 2] {
    let divisible = order.cells.iter().find(|&&cell| class[cell].len() > 1);
    let cell = *divisible.expect("a single board is never too large");
    let Ranks { start, end } = class[cell];
    [start..start.midpoint(end), start.midpoint(end)..end].map(|half| {
        let mut class = class.to_vec();
        class[cell] = half;
        class
    })
}
