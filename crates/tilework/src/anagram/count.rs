//! Counts solutions without listing them, remembering one row of numbers for each leftover.
//!
//! Mark one copy of the rarest letter left, and count each solution once for every copy. The mark
//! falls in some word `w`, which holds `c(w)` of the leftover's `n` copies, so for sequences
//!
//! `n × sequences(s, k) = k × Σ c(w) × sequences(s − w, k − 1)`,
//!
//! and for sets, in which `w` may come `j` times,
//!
//! `n × sets(s, k) = Σ c(w) × Σ sets(s − j × w, k − j)`.
//!
//! For sets without repeats, the terms for even `j` are subtracted. Only words that hold the
//! rarest letter appear in these sums, and no order among them is needed.
//!
//! With the words "a" and "aa", the sets for "aaaa" are three, and so the second sum says. "a" can be
//! taken one to four times, which leaves 2 + 2 + 1 + 1 sets, and "aa" once or twice, which leaves 2 + 1:
//! `4 × 3 = 1 × 6 + 2 × 3`.
//!
//! The sums need to know `n`, but no other letter's copies. So unknown letters are settled for one
//! letter at a time, when its turn comes to be the rarest. Until then they make up any shortage.

use std::ops::Range;
use std::sync::Arc;

use super::Query;
use super::packing::Leftover;
use super::pool::{AnagramClass, Pool};
use super::search::Search;
use crate::run::hash::KeyMap;
use crate::{Error, ErrorKind, Lexicon, Result};

/// A count that needs no more rows than this is never refused on a forecast. A guess.
const TRIAL_ROWS: usize = 20_000;
/// Real lists reach over a fiftieth of a phrase's leftovers, at 150 bytes each.
const FORECAST_BYTES_PER_LEFTOVER: usize = 3;
// These allow for the room that a growing table and vector take.
const BYTES_PER_ROW: usize = 115;
const BYTES_PER_CELL: usize = 32;
/// With more, the cells could not be numbered in 32 bits.
const MAX_BYTES: u64 = 32 << 30;

struct Counter<'a> {
    search: &'a mut Search,
    pool: &'a Pool,
    /// Whether rows count sequences. If not, they count sets.
    sequences: bool,
    /// 1 if a row has a cell for each number of words, and 0 if it has one cell for all.
    step: usize,
    /// In sequences, each required word and how often it is required. These are placed apart from the others.
    apart: Vec<(u32, usize)>,
    /// By leftover, where its cells are. None of its unknown letters is its rarest letter, or a rarer one.
    rows: KeyMap<u128, Range<u32>>,
    /// The same by leftover and the place of the rarest letter that its unknown ones may be.
    open_rows: KeyMap<(u128, usize), Range<u32>>,
    cells: Vec<i128>,
    /// The bytes that a count which is not soon over can be expected to need.
    forecast: usize,
}

pub(super) fn count(search: &mut Search, lexicon: &Lexicon, query: &Query) -> Result<u128> {
    search.forget();
    let pool = &match query.unknown {
        0 => search.pool.clone(),
        _ => Arc::new(search.pool.with_strangers_alike(lexicon, query)?),
    };
    let total = Counter::new(search, pool).total(pool.root, &mut Vec::new())?;
    // Every arrangement of the pattern's lengths has as many solutions as any other.
    let mut lengths = if pool.ordered { pool.lengths.clone() } else { Vec::new() };
    lengths.sort_unstable();
    let groups: Vec<_> = lengths.chunk_by(|a, b| a == b).map(<[_]>::len).collect();
    Ok((total / arrangements(0, &groups)?) as u128)
}

impl<'a> Counter<'a> {
    fn new(search: &'a mut Search, pool: &'a Pool) -> Self {
        let sequences = pool.ordered && !pool.distinct;
        let mut apart = if sequences { pool.required.clone() } else { Vec::new() };
        apart.sort_unstable();
        let leftovers = (0..pool.packing.order.len())
            .map(|place| pool.packing.copies(pool.root, place) as usize + 1)
            .fold(1, usize::saturating_mul);
        let forecast = leftovers.saturating_mul(FORECAST_BYTES_PER_LEFTOVER);
        Self {
            search,
            pool,
            sequences,
            step: usize::from(pool.ordered || pool.most_words.is_some()),
            apart: apart.chunk_by(|a, b| a == b).map(|same| (same[0], same.len())).collect(),
            // No letters have one solution, of no words.
            rows: KeyMap::from_iter([(0, 0..1)]),
            open_rows: KeyMap::default(),
            cells: vec![1],
            forecast: if pool.most_words.is_some() { 0 } else { forecast },
        }
    }

    /// The solutions in which the first few of the words set apart come as often as `copies` says.
    fn total(&mut self, mut rest: Leftover, copies: &mut Vec<usize>) -> Result<i128> {
        let Some(&(word, least)) = self.apart.get(copies.len()) else {
            return self.total_around(rest, copies);
        };
        let mut total = 0;
        for count in least.. {
            copies.push(count);
            total = add_product(total, self.total(rest, copies)?, 1)?;
            copies.pop();
            let Some(less) = self.pool.without(rest, word) else { break };
            rest = less;
        }
        Ok(total)
    }

    /// The solutions of a leftover, with the words set apart slipped in among theirs in every way.
    fn total_around(&mut self, rest: Leftover, copies: &[usize]) -> Result<i128> {
        let pool = self.pool;
        let beyond_required = copies.iter().sum::<usize>().saturating_sub(pool.required.len());
        let row = self.open_row(rest, 0)?;
        let mut total = 0;
        for (words, &count) in self.cells[row].iter().enumerate() {
            if count == 0 || pool.most_words.is_some_and(|most| words + beyond_required > most) {
                continue;
            }
            let orders = if self.sequences {
                arrangements(words, copies)?
            } else if pool.ordered {
                arrangements(0, &vec![1; words + pool.required.len()])?
            } else {
                1
            };
            total = add_product(total, count, orders)?;
        }
        Ok(total)
    }

    /// The row of a leftover whose unknown letters may be the one at `place`, or any commoner one.
    fn open_row(&mut self, rest: Leftover, place: usize) -> Result<Range<usize>> {
        let packing = &self.pool.packing;
        if !packing.has_unknown(rest) {
            return self.row(rest);
        }
        let Some(&letter) = packing.order.get(place) else { return Ok(0..0) };
        if let Some(row) = self.open_rows.get(&(rest.counts, place)) {
            return Ok(row.start as usize..row.end as usize);
        }
        let one_more =
            |&rest: &Leftover| packing.has_unknown(rest).then(|| packing.settle(rest, letter));
        let mut sums = Vec::new();
        for settled in std::iter::successors(Some(rest), one_more) {
            let row = self.settled_row(settled, place)?;
            add_row(&mut sums, 0, &self.cells[row], 1)?;
        }
        let start = self.cells.len();
        self.cells.extend(sums);
        self.open_rows.insert((rest.counts, place), start as u32..self.cells.len() as u32);
        Ok(start..self.cells.len())
    }

    /// The row of a leftover whose unknown letters are all commoner than the one at `place`.
    #[inline]
    fn settled_row(&mut self, rest: Leftover, place: usize) -> Result<Range<usize>> {
        let packing = &self.pool.packing;
        if packing.has_unknown(rest) && packing.copies(rest, place) == 0 {
            self.open_row(rest, place + 1)
        } else {
            self.row(rest)
        }
    }

    /// Where in `cells` a leftover's row lies.
    fn row(&mut self, rest: Leftover) -> Result<Range<usize>> {
        if let Some(row) = self.rows.get(&rest.counts) {
            return Ok(row.start as usize..row.end as usize);
        }
        if !self.search.meter.visit() {
            return Err(stopped());
        }
        let sums = self.marked_sums(rest)?;
        self.check_memory()?;
        let marks = self.pool.packing.copies(rest, self.pool.packing.pivot(rest));
        let start = self.cells.len();
        for (words, sum) in sums.into_iter().enumerate() {
            let marked = add_product(0, sum, if self.sequences { words as i128 } else { 1 })?;
            self.cells.push(marked / i128::from(marks));
        }
        self.rows.insert(rest.counts, start as u32..self.cells.len() as u32);
        Ok(start..self.cells.len())
    }

    /// By number of words, the sum over `w` in the formulas above.
    fn marked_sums(&mut self, rest: Leftover) -> Result<Vec<i128>> {
        let pool = self.pool;
        let pivot = pool.packing.pivot(rest);
        let most_times = if self.sequences { 1 } else { usize::MAX };
        let mut sums = Vec::new();
        self.search.meter.stats.comparisons += pool.file(rest).len() as u64;
        for class in pool.file(rest) {
            let mut left = rest;
            let mut times = 0;
            while let Some(less) = pool.packing.take(left, class.key)
                && times < most_times
            {
                let marks = pool.packing.copies(class.key, pivot);
                if marks > pool.packing.copies(left, pivot) {
                    break;
                }
                left = less;
                times += 1;
                let sign = if pool.distinct && times % 2 == 0 { -1 } else { 1 };
                let weight = sign * self.free_words(class) as i128 * i128::from(marks);
                let row = self.settled_row(left, pivot)?;
                add_row(&mut sums, times * self.step, &self.cells[row], weight)?;
            }
        }
        sums.truncate(pool.most_words.map_or(usize::MAX, |most| most + 1));
        while sums.last() == Some(&0) {
            sums.pop();
        }
        Ok(sums)
    }

    /// The number of a class's words that are not set apart.
    fn free_words(&self, class: &AnagramClass) -> usize {
        let members = self.pool.members(class);
        let is_member = |(word, _): &&(u32, usize)| members.binary_search(word).is_ok();
        members.len() - self.apart.iter().filter(is_member).count()
    }

    fn check_memory(&self) -> Result<()> {
        let rows = self.rows.len() + 2 * self.open_rows.len();
        let used = BYTES_PER_ROW * rows + BYTES_PER_CELL * self.cells.len();
        let needed = if self.rows.len() > TRIAL_ROWS { used.max(self.forecast) } else { used };
        if needed > self.search.memory || needed as u64 > MAX_BYTES {
            let message = "counting these anagrams needs more memory than the limit allows; raise it, or shorten the phrase";
            return Err(Error::new(ErrorKind::Limit, message));
        }
        Ok(())
    }
}

pub(super) fn stopped() -> Error {
    Error::new(ErrorKind::Limit, "the count was stopped before it was done")
}

/// Adds a row, times a weight, to the sums for so many more words.
#[inline]
fn add_row(sums: &mut Vec<i128>, more_words: usize, row: &[i128], weight: i128) -> Result<()> {
    sums.resize(sums.len().max(row.len() + more_words), 0);
    for (sum, &cell) in sums[more_words..].iter_mut().zip(row) {
        *sum = add_product(*sum, cell, weight)?;
    }
    Ok(())
}

#[inline]
fn add_product(sum: i128, a: i128, b: i128) -> Result<i128> {
    let product = match (i64::try_from(a), i64::try_from(b)) {
        (Ok(a), Ok(b)) => Some(i128::from(a) * i128::from(b)),
        _ => a.checked_mul(b),
    };
    product.and_then(|product| sum.checked_add(product)).ok_or_else(|| {
        Error::new(ErrorKind::Limit, "there are too many anagrams to count in 127 bits")
    })
}

/// The ways to slip groups of like things in among `placed` that are already in a row.
fn arrangements(mut placed: usize, groups: &[usize]) -> Result<i128> {
    let mut ways = 1;
    for nth in groups.iter().flat_map(|&size| 1..=size) {
        placed += 1;
        ways = add_product(0, ways, placed as i128)? / nth as i128;
    }
    Ok(ways)
}
