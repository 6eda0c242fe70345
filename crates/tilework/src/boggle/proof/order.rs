//! The order in which the cells of a class are fixed. A cell's number in it is its place.

use std::cmp::Reverse;

use super::{MAX_CELLS, Ranks};
use crate::boggle::Size;

/// Two places that a symmetry of the class exchanges, the earlier first. A board with a higher digit
/// in the first than in the second has a mirror image in the class, so its terms need not be listed.
#[derive(Clone, Copy)]
pub(super) struct Twins(pub(super) [usize; 2]);

pub(super) struct Order {
    size: Size,
    /// By place.
    pub(super) cells: Vec<usize>,
}

impl Order {
    /// The best connected come first. Among those, the ones with fewer letters branch less.
    pub(super) fn new(size: Size, class: &[Ranks]) -> Self {
        let mut cells: Vec<_> = (0..size.cells()).collect();
        cells.sort_by_key(|&cell| (Reverse(size.neighbours(cell).count()), class[cell].len()));
        Self { size, cells }
    }

    fn place_of(&self, cell: usize) -> usize {
        self.cells.iter().position(|&found| found == cell).expect("every cell has a place")
    }

    /// By place, the places of the neighbours.
    pub(super) fn neighbours(&self) -> [u32; MAX_CELLS] {
        let mut neighbours = [0; _];
        for (mask, &cell) in neighbours.iter_mut().zip(&self.cells) {
            *mask = self.size.neighbours(cell).map(|other| 1 << self.place_of(other)).sum();
        }
        neighbours
    }

    /// The first place that the class's symmetries move, with each place that they move it to.
    pub(super) fn twins(&self, class: &[Ranks]) -> Vec<Twins> {
        let mut symmetries = self.size.symmetries();
        symmetries.retain(|sources| sources.iter().map(|&cell| &class[cell]).eq(class));
        let is_moved = |&&cell: &&usize| symmetries.iter().any(|sources| sources[cell] != cell);
        let Some(&first) = self.cells.iter().find(is_moved) else { return Vec::new() };
        let is_image = |&&cell: &&usize| {
            cell != first && symmetries.iter().any(|sources| sources[first] == cell)
        };
        let twins = |&image: &usize| Twins([self.place_of(first), self.place_of(image)]);
        self.cells.iter().filter(is_image).map(twins).collect()
    }
}
