//! Branch and bound over a class of boards: those with some letter of a given set in each cell.
//!
//! Every way to lay a word on the class is a term: its points, and a letter for each cell that it
//! uses. A board scores at most the sum of the terms that agree with it. The terms go into a trie,
//! by cell and letter, in which each node knows the most that its subtree could add. Fixing the
//! cells one by one then opens just the subtrees that agree, and tightens the bound at each step.
//! The idea of ordering terms by cell is Dan Vanderkam's.

use super::table::Table;
use super::{Rules, Size};
use crate::run::cpu::bits;

pub(super) const MAX_CELLS: usize = 16;
/// The low bits of a term hold its points; above them each cell has a digit, 0 if it is unused.
const POINT_BITS: u32 = 7;
/// A class with more terms is split first, which keeps a thread under about 300 MB.
const MAX_TERMS: usize = 6_000_000;

/// The letters that each cell may hold, as bits.
pub(super) type Class = Vec<u32>;

/// A node of the trie. Its children are adjacent.
#[derive(Clone, Copy, Default)]
struct Branch {
    /// The cell's place in the order, times 32, plus the digit.
    label: u16,
    children: u16,
    first: u32,
    points: u32,
    bound: u32,
}

/// For each cell not yet fixed and each of its digits: the sum of the open branches' bounds, and their number.
#[derive(Clone, Copy)]
struct Row {
    bounds: [u32; 32],
    counts: [u32; 32],
}

pub(super) struct Bounder<'a> {
    table: &'a Table,
    size: Size,
    /// The cells, the best connected first.
    order: Vec<usize>,
    /// By place in the order, the places of the neighbours.
    neighbours: Vec<u32>,
    points: Vec<u64>,
    /// For the class in hand, by place: the letters, and where the digit lies in a term.
    letters: Vec<u32>,
    shifts: Vec<u32>,
    /// By letter, the places that allow it, and for each place the letter's digit there, shifted.
    places: [u32; 32],
    digits: [[u64; MAX_CELLS]; 32],
    /// Ways to lay the prefixes being tried: the term so far, the places used, and the last of them.
    layouts: Vec<(u64, u16, u8)>,
    terms: Vec<u64>,
    trie: Vec<Branch>,
    /// By label, the open branches. Only the first so many of each are current.
    open: Vec<Vec<u32>>,
}

impl<'a> Bounder<'a> {
    pub(super) fn new(table: &'a Table, size: Size, rules: Rules) -> Self {
        let mut order: Vec<_> = (0..size.cells()).collect();
        order.sort_by_key(|&cell| std::cmp::Reverse(size.neighbours(cell).count()));
        let mask = |&cell: &usize| {
            size.neighbours(cell)
                .filter_map(|other| order.iter().position(|&found| found == other))
                .map(|place| 1 << place)
                .sum()
        };
        Self {
            table,
            size,
            neighbours: order.iter().map(mask).collect(),
            order,
            points: (0..=2 * MAX_CELLS).map(|letters| rules.points(letters, size).into()).collect(),
            letters: Vec::new(),
            shifts: Vec::new(),
            places: [0; _],
            digits: [[0; _]; _],
            layouts: Vec::new(),
            terms: Vec::new(),
            trie: Vec::new(),
            open: vec![Vec::new(); 32 * MAX_CELLS],
        }
    }

    /// Calls `survivor` with the letters, by cell, of each board in the class that might reach `least`
    /// points, for as long as it returns true. Returns whether it always did.
    pub(super) fn search(
        &mut self,
        class: &Class,
        least: u32,
        survivor: &mut dyn FnMut(&[u8]) -> bool,
    ) -> bool {
        if self.list_terms(class).is_none() {
            let widest = self
                .order
                .iter()
                .copied()
                .rev()
                .max_by_key(|&cell| class[cell].count_ones())
                .unwrap_or(0);
            let half = bits(class[widest]).step_by(2).fold(0, |half, letter| half | 1 << letter);
            return [half, class[widest] ^ half].into_iter().all(|half| {
                let mut class = class.clone();
                class[widest] = half;
                self.search(&class, least, survivor)
            });
        }
        let mut terms = std::mem::take(&mut self.terms);
        terms.sort_unstable();
        self.trie.clear();
        self.trie.push(Branch::default());
        self.trie[0] = self.grow(&terms, 0, 0);
        self.terms = terms;

        let mut rows = vec![
            Row { bounds: [0; 32], counts: [0; 32] };
            self.size.cells() * (self.size.cells() + 1)
        ];
        self.open_children(self.trie[0], &mut rows);
        self.fix(0, 0, &mut rows, least, &mut [0; MAX_CELLS], survivor)
    }

    /// `None` if there are too many, or their digits do not fit.
    fn list_terms(&mut self, class: &Class) -> Option<()> {
        self.letters = self.order.iter().map(|&cell| class[cell]).collect();
        let width = |letters: &u32| letters.count_ones().ilog2() + 1;
        self.shifts = (0..self.letters.len())
            .map(|place| POINT_BITS + self.letters[place + 1..].iter().map(width).sum::<u32>())
            .collect();
        (self.shifts[0] + width(&self.letters[0]) < u64::BITS).then_some(())?;
        self.places = [0; _];
        for (place, &letters) in self.letters.iter().enumerate() {
            for (letter, digit) in bits(letters).zip(1..) {
                self.places[letter] |= 1 << place;
                self.digits[letter][place] = digit << self.shifts[place];
            }
        }
        self.terms.clear();
        self.layouts.clear();
        self.layouts.push((0, 0, u8::MAX));
        self.lay(0, 0, 0, false)
    }

    /// Goes on from a prefix, whose layouts are those from `first` on. `seen` holds its letters.
    fn lay(&mut self, node: usize, first: usize, seen: u32, repeats: bool) -> Option<()> {
        let (node, length, end) =
            (self.table.nodes[node], self.table.lengths[node], self.layouts.len());
        let points = self.points[usize::from(length)] * u64::from(node.letters & 1);
        if repeats {
            // With a letter twice, two paths can use the same cells for the same letters, and count once.
            self.layouts[first..].sort_unstable();
        }
        if points > 0 {
            self.terms.extend(
                self.layouts[first..].chunk_by(|a, b| a.0 == b.0).map(|same| same[0].0 | points),
            );
            (self.terms.len() <= MAX_TERMS
                || self.letters.iter().all(|letters| letters.is_power_of_two()))
            .then_some(())?;
        }
        for letter in bits(node.letters & !1) {
            for at in first..end {
                let (term, used, last) = self.layouts[at];
                if repeats && at > first && self.layouts[at - 1] == self.layouts[at] {
                    continue;
                }
                let reachable = self.neighbours.get(usize::from(last)).unwrap_or(&u32::MAX)
                    & self.places[letter]
                    & !u32::from(used);
                self.layouts.extend(bits(reachable).map(|place| {
                    (term | self.digits[letter][place % MAX_CELLS], used | 1 << place, place as u8)
                }));
            }
            if self.layouts.len() > end {
                self.lay(
                    (node.link >> 8) as usize + letter,
                    end,
                    seen | 1 << letter,
                    repeats || seen >> letter & 1 != 0,
                )?;
                self.layouts.truncate(end);
            }
        }
        Some(())
    }

    /// Makes the branch for sorted terms that agree on every place before `place`.
    fn grow(&mut self, terms: &[u64], place: usize, label: u16) -> Branch {
        let below = place.checked_sub(1).map_or(u64::MAX, |before| (1 << self.shifts[before]) - 1);
        let ended = terms.iter().take_while(|&&term| (term & below) >> POINT_BITS == 0).count();
        let points = terms[..ended].iter().map(|term| *term as u32 % (1 << POINT_BITS)).sum();

        // First the children's labels and numbers of terms, so that they lie together; then their subtrees.
        let (first, mut rest, mut child_place) =
            (self.trie.len(), &terms[ended..], self.shifts.len());
        while let Some(&term) = rest.first() {
            child_place = (place..child_place.min(self.shifts.len() - 1) + 1)
                .rfind(|&at| at == place || (term & below) >> self.shifts[at - 1] == 0)
                .unwrap_or(place);
            let shift = self.shifts[child_place];
            let count = if rest.len() > 16 {
                rest.partition_point(|other| other >> shift == term >> shift)
            } else {
                rest.iter().filter(|&other| other >> shift == term >> shift).count()
            };
            self.trie.push(Branch {
                label: (32 * child_place) as u16 + ((term & below) >> shift) as u16,
                first: count as u32,
                ..Branch::default()
            });
            rest = &rest[count..];
        }
        let (children, mut rest) = (self.trie.len() - first, &terms[ended..]);
        let (mut bound, mut best, mut current) = (points, 0, usize::MAX);
        for at in first..first + children {
            let (label, own) = (
                self.trie[at].label,
                rest.split_off(..self.trie[at].first as usize).unwrap_or_default(),
            );
            self.trie[at] = self.grow(own, usize::from(label / 32) + 1, label);
            if std::mem::replace(&mut current, usize::from(label / 32)) != current {
                bound += std::mem::take(&mut best);
            }
            best = self.trie[at].bound.max(best);
        }
        Branch {
            label,
            children: children as u16,
            first: first as u32,
            points,
            bound: bound + best,
        }
    }

    #[inline]
    fn open_children(&mut self, branch: Branch, rows: &mut [Row]) {
        for (child, at) in
            self.trie[branch.first as usize..][..branch.children.into()].iter().zip(branch.first..)
        {
            let (row, digit, open) = (
                &mut rows[usize::from(child.label / 32)],
                usize::from(child.label % 32),
                &mut self.open[usize::from(child.label)],
            );
            open.truncate(row.counts[digit] as usize);
            open.push(at);
            row.bounds[digit] += child.bound;
            row.counts[digit] += 1;
        }
    }

    /// Tries each letter at `place`. `rows` starts with a row for every place, and has room for deeper copies.
    fn fix(
        &mut self,
        place: usize,
        points: u32,
        rows: &mut [Row],
        least: u32,
        board: &mut [u8; MAX_CELLS],
        survivor: &mut dyn FnMut(&[u8]) -> bool,
    ) -> bool {
        let cells = self.order.len();
        if place == cells {
            return survivor(&board[..cells]);
        }
        let (rows, deeper) = rows.split_at_mut(cells);
        let later: u32 =
            rows[place + 1..].iter().map(|row| row.bounds.into_iter().fold(0, u32::max)).sum();
        for (letter, digit) in bits(self.letters[place]).zip(1..) {
            if points + rows[place].bounds[digit] + later < least {
                continue;
            }
            deeper[place + 1..cells].copy_from_slice(&rows[place + 1..]);
            let mut points = points;
            for at in 0..rows[place].counts[digit] as usize {
                let branch = self.trie[self.open[32 * place + digit][at] as usize];
                points += branch.points;
                self.open_children(branch, deeper);
            }
            board[self.order[place]] = letter as u8;
            if !self.fix(place + 1, points, deeper, least, board, survivor) {
                return false;
            }
        }
        true
    }
}
