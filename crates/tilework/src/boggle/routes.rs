//! The paths through a class of boards that could spell a prefix.
//!
//! They depend only on the cells that each of its letters may stand in. With vowels in some cells and
//! consonants in the rest, "cat" and "dog" have the same paths. So each such pattern is worked out once.

use std::ops::Range;

use crate::run::cpu::bits;

pub(super) const MAX_CELLS: usize = 16;

/// The last step of a path. Cells go by their places in the order in which they will be fixed.
#[derive(Clone, Copy)]
pub(super) struct Step {
    /// Which of the paths of the pattern before this one it extends.
    pub(super) from: u32,
    pub(super) place: u16,
    /// The places that the path has not used.
    free: u16,
}

/// The number of a pattern. The default is that of no letters.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Pattern(u32);

#[derive(Default)]
pub(super) struct Routes {
    /// By place, the places of the neighbours.
    neighbours: [u32; MAX_CELLS],
    /// By kind of letter, the places in which it may stand.
    kinds: Vec<u32>,
    /// By pattern, its paths among the steps.
    paths: Vec<Range<usize>>,
    /// By pattern and then kind of letter, the longer pattern, or the default if it is not yet known.
    longer: Vec<Pattern>,
    steps: Vec<Step>,
}

impl Routes {
    /// Starts on a class in which each kind of letter may stand in these places.
    pub(super) fn reset(&mut self, neighbours: [u32; MAX_CELLS], kinds: Vec<u32>) {
        self.neighbours = neighbours;
        self.steps.clear();
        self.steps.push(Step { from: 0, place: 0, free: u16::MAX });
        self.paths.clear();
        self.paths.push(0..1);
        self.longer = vec![Pattern::default(); kinds.len()];
        self.kinds = kinds;
    }

    #[inline(always)]
    pub(super) fn paths(&self, pattern: Pattern) -> &[Step] {
        &self.steps[self.paths[pattern.0 as usize].clone()]
    }

    /// The pattern with a letter of one more kind.
    #[inline(always)]
    pub(super) fn extend(&mut self, pattern: Pattern, kind: usize) -> Pattern {
        let at = pattern.0 as usize * self.kinds.len() + kind;
        if self.longer[at] == Pattern::default() {
            self.longer[at] = self.add(pattern, self.kinds[kind]);
        }
        self.longer[at]
    }

    fn add(&mut self, shorter: Pattern, places: u32) -> Pattern {
        let first = self.steps.len();
        let is_start = shorter == Pattern::default();
        for (at, from) in self.paths[shorter.0 as usize].clone().zip(0..) {
            let Step { place, free, .. } = self.steps[at];
            let near = if is_start { u32::MAX } else { self.neighbours[usize::from(place)] };
            for place in bits(near & u32::from(free) & places) {
                self.steps.push(Step { from, place: place as u16, free: free & !(1 << place) });
            }
        }
        self.paths.push(first..self.steps.len());
        self.longer.resize(self.paths.len() * self.kinds.len(), Pattern::default());
        Pattern(self.paths.len() as u32 - 1)
    }
}
