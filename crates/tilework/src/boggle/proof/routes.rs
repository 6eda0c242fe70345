//! The paths through a class of boards that could spell a word.
//!
//! They depend only on the places that each of its letters may stand in. With vowels in some cells and
//! consonants in the rest, "cat" and "dog" have the same paths. So each such pattern is worked out once.

use std::ops::Range;

use super::layout::Layout;
use super::spelling::Spelling;
use super::{DIGITS, MAX_CELLS};
use crate::run::cpu::bits;

/// So many paths are laid at once.
const BUNDLED: usize = 8;

/// The last step of a path.
#[derive(Clone, Copy)]
struct Step {
    /// The step before it.
    from: u32,
    place: u16,
    /// The places that the path has not used.
    free: u16,
}

/// The paths for some kinds of letters in a row.
struct Pattern {
    steps: Range<u32>,
    /// Its first bundle, once a whole word has had this pattern.
    bundles: Option<u32>,
}

/// Several paths side by side, so that the compiler can lay a word on them with vectors.
#[derive(Clone, Default)]
struct Bundle {
    /// By letter of the word, where its digit goes.
    shifts: [[u8; BUNDLED]; MAX_CELLS],
    /// What turns all the ranks into digits, by a wrapping sum.
    offsets: [u64; BUNDLED],
}

#[derive(Default)]
pub(super) struct Routes {
    /// By place, the places of the neighbours.
    neighbours: [u32; MAX_CELLS],
    /// By kind of letter, the places in which it may stand; and by rank, the kind.
    kinds: Vec<u32>,
    kind_of: [u8; DIGITS],
    /// The first is that of no letters.
    patterns: Vec<Pattern>,
    /// By pattern and then kind of letter, the longer pattern, or 0 if it is not yet known.
    longer: Vec<u32>,
    steps: Vec<Step>,
    bundles: Vec<Bundle>,
}

impl Routes {
    /// Starts on another class.
    pub(super) fn reset(&mut self, layout: &Layout, neighbours: [u32; MAX_CELLS]) {
        let places: [u32; DIGITS] = std::array::from_fn(|rank| {
            let holds = |&place: &usize| layout.letters[place].contains(&(rank as u8));
            (0..layout.letters.len()).filter(holds).map(|place| 1 << place).sum()
        });
        self.kinds = places.to_vec();
        self.kinds.sort_unstable();
        self.kinds.dedup();
        self.kind_of = places.map(|places| self.kinds.partition_point(|&kind| kind < places) as u8);
        self.neighbours = neighbours;
        self.patterns = vec![Pattern { steps: 0..1, bundles: None }];
        self.longer = vec![0; self.kinds.len()];
        self.steps.clear();
        self.steps.push(Step { from: 0, place: 0, free: u16::MAX });
        self.bundles.clear();
    }

    /// The number of a word's pattern.
    #[inline(always)]
    pub(super) fn pattern_of(&mut self, word: &Spelling) -> usize {
        let mut pattern = 0;
        for &rank in &word.ranks[..word.len.into()] {
            pattern = self.extend(pattern, rank);
        }
        pattern
    }

    /// Adds a term for each way to lay a word that has this pattern.
    #[inline(always)]
    pub(super) fn lay(
        &mut self,
        word: &Spelling,
        pattern: usize,
        layout: &Layout,
        terms: &mut Vec<u64>,
    ) {
        let Pattern { ref steps, bundles } = self.patterns[pattern];
        let paths = steps.len();
        let first = bundles.unwrap_or_else(|| self.bundle(pattern, word.len.into(), layout));
        let end = terms.len() + paths;
        for bundle in &self.bundles[first as usize..][..paths.div_ceil(BUNDLED)] {
            let mut laid = bundle.offsets.map(|offset| offset | u64::from(word.points));
            // An end that cannot be foreseen keeps the compiler's vectors across the paths, not the letters.
            for (rank, shifts) in word.ranks.into_iter().zip(&bundle.shifts) {
                if rank == 0 {
                    break;
                }
                for (term, &shift) in laid.iter_mut().zip(shifts) {
                    *term = term.wrapping_add(u64::from(rank).wrapping_shl(shift.into()));
                }
            }
            terms.extend_from_slice(&laid);
        }
        terms.truncate(end);
    }

    /// The pattern with one more letter.
    #[inline(always)]
    fn extend(&mut self, pattern: usize, rank: u8) -> usize {
        let kind = usize::from(self.kind_of[usize::from(rank) % DIGITS]);
        let at = pattern * self.kinds.len() + kind;
        if self.longer[at] == 0 {
            self.longer[at] = self.add(pattern, self.kinds[kind]);
        }
        self.longer[at] as usize
    }

    #[cold]
    fn add(&mut self, shorter: usize, places: u32) -> u32 {
        let first = self.steps.len() as u32;
        for from in self.patterns[shorter].steps.clone() {
            let Step { place, free, .. } = self.steps[from as usize];
            let near = if shorter == 0 { u32::MAX } else { self.neighbours[usize::from(place)] };
            for place in bits(near & u32::from(free) & places) {
                self.steps.push(Step { from, place: place as u16, free: free & !(1 << place) });
            }
        }
        self.patterns.push(Pattern { steps: first..self.steps.len() as u32, bundles: None });
        self.longer.resize(self.patterns.len() * self.kinds.len(), 0);
        self.patterns.len() as u32 - 1
    }

    /// Bundles the paths of a pattern of so many letters, and returns the first bundle.
    #[cold]
    fn bundle(&mut self, pattern: usize, len: usize, layout: &Layout) -> u32 {
        let first = self.bundles.len() as u32;
        let Range { start, end } = self.patterns[pattern].steps;
        for last_steps in self.steps[start as usize..end as usize].chunks(BUNDLED) {
            let Bundle { mut shifts, mut offsets } = Bundle::default();
            for (path, mut step) in last_steps.iter().enumerate() {
                for shifts in shifts[..len].iter_mut().rev() {
                    let place = usize::from(step.place);
                    let offset = 1 - i64::from(layout.letters[place].start);
                    shifts[path] = layout.shift(place) as u8;
                    offsets[path] = offsets[path].wrapping_add_signed(offset << shifts[path]);
                    step = &self.steps[step.from as usize];
                }
            }
            self.bundles.push(Bundle { shifts, offsets });
        }
        *self.patterns[pattern].bundles.insert(first)
    }
}
