//! Every way to lay a word on a class of boards. Each is a term: points, and a letter for each cell used.
//!
//! With the cells `{c,r} {a} {b,t}`, "cat" is the digits 1, 1, 2 over its 1 point, and "at" is 0, 1, 2.
//! Sorting the terms as numbers therefore groups them by their first cell, then their second, and so on.

use super::grid::{Face, qu};
use super::routes::{MAX_CELLS, Pattern, Routes, Step};
use super::{Size, Solver, radix};
use crate::Letter;
use crate::run::cpu::bits;

/// The low bits of a term hold its points; above them each place has a digit, 0 if it is unused.
pub(super) const POINT_BITS: u32 = 7;
/// A class with more terms is split first, which keeps a thread under about 300 MB.
const MAX_TERMS: usize = 6_000_000;
/// The terms that are remembered, to notice one that a word makes twice. A guess.
const RECENT_TERMS: usize = 1024;
/// Multiplying by this stirs all the bits of a term into its highest ones.
const SCATTER: u64 = 0x9e37_79b9_7f4a_7c15;

/// A word that scores and could fit the board.
pub(super) struct Spelling {
    /// A letter for each cell, with Q for Qu.
    faces: [u8; MAX_CELLS],
    len: u8,
    /// The faces that it has in common with the word before.
    shared: u8,
    points: u8,
    repeats_a_letter: bool,
}

impl Spelling {
    pub(super) fn all(solver: &Solver, size: Size) -> Vec<Self> {
        let qu = qu(solver.lexicon.alphabet());
        let mut all = Vec::<Self>::new();
        for word in solver.lexicon.words() {
            let points = solver.rules.points(word.len(), size) as u8;
            if let Some(letters) = first_letters(&word, qu)
                && letters.len() <= size.cells()
                && points > 0
            {
                let before = all.last().map_or([0; _], |before| before.faces);
                let shared = letters.iter().zip(before).take_while(|&(&a, b)| a == b).count() as u8;
                let faces = std::array::from_fn(|at| letters.get(at).copied().unwrap_or(0));
                let repeats_a_letter =
                    (1..letters.len()).any(|at| letters[..at].contains(&letters[at]));
                all.push(Self {
                    faces,
                    len: letters.len() as u8,
                    shared,
                    points,
                    repeats_a_letter,
                });
            }
        }
        all
    }
}

/// The first letter of each usual face that spells the word, if such faces can.
fn first_letters(mut word: &[Letter], qu: Option<[Letter; 2]>) -> Option<Vec<u8>> {
    let mut letters = Vec::new();
    while let [first, ..] = *word {
        word = Face::usual(first, qu)
            .letters()
            .try_fold(word, |rest, letter| rest.strip_prefix(&[letter]))?;
        letters.push(first.index() as u8);
    }
    Some(letters)
}

/// Where a letter may stand in a class.
#[derive(Clone, Copy, Default)]
struct Stands {
    /// Letters of one kind may stand in the same places.
    kind: usize,
    /// By place, the letter's digit there, shifted.
    digits: [u64; MAX_CELLS],
}

/// Two places that a symmetry of the class exchanges. A board with a higher digit in the first than
/// in the second has a mirror image in the class, so its terms need not be listed.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Twins(pub(super) [usize; 2]);

/// The terms of one class after another. Cells go by their places in the order in which they will be fixed.
pub(super) struct Terms<'a> {
    words: &'a [Spelling],
    routes: Routes,
    /// By place, where its digit lies in a term. The first is highest.
    pub(super) shifts: [u32; MAX_CELLS],
    pub(super) sorted: Vec<u64>,
    spare: Vec<u64>,
    /// By length, the digits of each way to lay that prefix of the word in hand.
    prefixes: [Vec<u64>; MAX_CELLS + 1],
}

impl<'a> Terms<'a> {
    pub(super) fn new(words: &'a [Spelling]) -> Self {
        Self {
            words,
            routes: Routes::default(),
            shifts: [0; _],
            sorted: Vec::new(),
            spare: Vec::new(),
            prefixes: std::array::from_fn(|len| vec![0; usize::from(len == 0)]),
        }
    }

    /// Lists the terms for these letters at each place, which has those neighbours. `None` if there
    /// are too many, or their digits do not fit.
    #[inline(always)]
    pub(super) fn list(
        &mut self,
        class: &[u32],
        neighbours: [u32; MAX_CELLS],
        twins: &[Twins],
    ) -> Option<()> {
        let width = self.place_digits(class)?;
        let (stands, kinds) = self.stands_by_letter(class);
        self.routes.reset(neighbours, kinds);
        let can_split = class.iter().any(|letters| !letters.is_power_of_two());
        if can_split && self.count(&stands) > MAX_TERMS {
            return None;
        }
        let mut patterns = [Pattern::default(); MAX_CELLS + 1];
        let mut recent = [(0, 0); RECENT_TERMS];
        self.sorted.clear();
        for (number, word) in self.words.iter().enumerate() {
            let len = usize::from(word.len);
            for at in word.shared.into()..len {
                let Stands { kind, digits } = &stands[usize::from(word.faces[at])];
                patterns[at + 1] = self.routes.extend(patterns[at], *kind);
                self.lay_letter(at, patterns[at + 1], digits);
            }
            let start = self.sorted.len();
            let points = u64::from(word.points);
            self.sorted.extend(self.prefixes[len].iter().map(|digits| digits | points));
            // With a letter twice, two paths can make one term, which counts once. A repeat that
            // goes unnoticed only loosens the bound.
            if word.repeats_a_letter {
                keep(&mut self.sorted, start, |term| {
                    let slot = (term.wrapping_mul(SCATTER) >> 48) as usize % RECENT_TERMS;
                    std::mem::replace(&mut recent[slot], (term, number)) != (term, number)
                });
            }
        }
        for &Twins(places) in twins {
            let mask = (2 << class[places[0]].count_ones().ilog2()) - 1;
            let [first, second] = places.map(|place| self.shifts[place]);
            keep(&mut self.sorted, 0, |term| {
                let second = term >> second & mask;
                (second == 0) | (term >> first & mask <= second)
            });
        }
        radix::sort(&mut self.sorted, &mut self.spare, POINT_BITS..width);
        Some(())
    }

    /// The number of terms, repeats included.
    #[inline(always)]
    fn count(&mut self, stands: &[Stands; 32]) -> usize {
        let mut patterns = [Pattern::default(); MAX_CELLS + 1];
        let mut count = 0;
        for word in self.words {
            for at in usize::from(word.shared)..word.len.into() {
                patterns[at + 1] =
                    self.routes.extend(patterns[at], stands[usize::from(word.faces[at])].kind);
            }
            count += self.routes.paths(patterns[usize::from(word.len)]).len();
        }
        count
    }

    /// Lengthens the prefix of `at` letters, along the paths of a pattern.
    #[inline(always)]
    fn lay_letter(&mut self, at: usize, pattern: Pattern, digits: &[u64; MAX_CELLS]) {
        let [shorter, longer, ..] = &mut self.prefixes[at..] else { return };
        let lay =
            |step: &Step| shorter[step.from as usize] | digits[usize::from(step.place) % MAX_CELLS];
        longer.clear();
        longer.extend(self.routes.paths(pattern).iter().map(lay));
    }

    /// Gives each place's digit its bits, and returns the width of a term. `None` if that is too wide.
    fn place_digits(&mut self, class: &[u32]) -> Option<u32> {
        let mut width = POINT_BITS;
        for (place, letters) in class.iter().enumerate().rev() {
            self.shifts[place] = width;
            width += letters.count_ones().ilog2() + 1;
        }
        (width < u64::BITS).then_some(width)
    }

    /// By letter, where it may stand; and by kind of letter, those places as bits.
    fn stands_by_letter(&self, class: &[u32]) -> ([Stands; 32], Vec<u32>) {
        let mut stands = [Stands::default(); 32];
        let mut places = [0_u32; 32];
        for (place, &letters) in class.iter().enumerate() {
            for (letter, digit) in bits(letters).zip(1..) {
                places[letter] |= 1 << place;
                stands[letter].digits[place] = digit << self.shifts[place];
            }
        }
        let mut kinds = places.to_vec();
        kinds.sort_unstable();
        kinds.dedup();
        for (stands, places) in stands.iter_mut().zip(places) {
            stands.kind = kinds.partition_point(|&other| other < places);
        }
        (stands, kinds)
    }
}

/// As `retain` for the terms from `start` on, but with no branch.
#[inline(always)]
fn keep(terms: &mut Vec<u64>, start: usize, mut is_wanted: impl FnMut(u64) -> bool) {
    let mut kept = start;
    for at in start..terms.len() {
        let term = terms[at];
        terms[kept] = term;
        kept += usize::from(is_wanted(term));
    }
    terms.truncate(kept);
}
