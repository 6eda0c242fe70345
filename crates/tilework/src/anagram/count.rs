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

use std::ops::Range;

use super::leftover::Leftover;
use super::pool::Pool;
use super::search::Search;
use crate::run::hash::KeyMap;
use crate::{Error, ErrorKind, Result};

/// A count that needs no more rows than this is never refused on a forecast.
const TRIAL_ROWS: usize = 20_000;

struct Counter<'a> {
    search: &'a mut Search,
    pool: &'a Pool,
    /// Whether rows count sequences. If not, they count sets.
    sequences: bool,
    /// 1 if a row has a cell for each number of words, and 0 if it has one cell for all.
    step: usize,
    /// The required words, if they are to be placed apart from the others.
    apart: Vec<(u32, usize)>,
    rows: KeyMap<u128, (u32, u32)>,
    cells: Vec<i128>,
    /// The bytes that a count which is not soon over can be expected to need.
    forecast: usize,
}

pub(super) fn count(search: &mut Search) -> Result<u128> {
    search.forget();
    let pool = &search.pool.clone();
    let (sequences, mut required) = (pool.ordered && !pool.distinct, pool.required.clone());
    required.sort_unstable();
    let apart = required
        .chunk_by(|a, b| a == b)
        .filter(|_| sequences)
        .map(|same| (same[0], same.len()))
        .collect();
    let step = usize::from(pool.ordered || pool.most_words.is_some());
    // Real lists reach over a fiftieth of a phrase's leftovers, at 150 bytes each.
    let leftovers = (0..pool.layout.order.len())
        .map(|place| pool.layout.copies(pool.root, place) as usize + 1)
        .fold(1, usize::saturating_mul);
    let forecast = if pool.most_words.is_some() { 0 } else { leftovers.saturating_mul(3) };
    let mut counter = Counter {
        search,
        pool,
        sequences,
        step,
        apart,
        rows: KeyMap::default(),
        cells: vec![1],
        forecast,
    };
    counter.rows.insert(0, (0, 1));

    let mut total = 0;
    for root in pool.layout.settlements(pool.root) {
        total = add_product(total, counter.total(root, &mut Vec::new())?, 1)?;
    }
    // Every arrangement of the pattern's lengths has as many solutions as any other.
    let mut lengths = if pool.ordered { pool.lengths.clone() } else { Vec::new() };
    lengths.sort_unstable();
    let groups: Vec<_> = lengths.chunk_by(|a, b| a == b).map(<[_]>::len).collect();
    Ok((total / arrangements(0, &groups)?) as u128)
}

impl Counter<'_> {
    /// The solutions in which the first few of the words set apart come as often as `copies` says.
    fn total(&mut self, mut rest: Leftover, copies: &mut Vec<usize>) -> Result<i128> {
        let (pool, mut total) = (self.pool, 0);
        if let Some(&(word, least)) = self.apart.get(copies.len()) {
            for count in least.. {
                copies.push(count);
                total = add_product(total, self.total(rest, copies)?, 1)?;
                copies.pop();
                let Some(less) = pool.layout.minus(rest, pool.keys[word as usize]) else { break };
                rest = less;
            }
            return Ok(total);
        }
        let extra = copies.iter().sum::<usize>().saturating_sub(pool.required.len());
        for (words, cell) in self
            .row(rest)?
            .enumerate()
            .filter(|(words, _)| pool.most_words.is_none_or(|most| words + extra <= most))
        {
            let orders = match (pool.ordered && self.cells[cell] > 0, self.sequences) {
                (false, _) => 1,
                (true, true) => arrangements(words, copies)?,
                (true, false) => arrangements(0, &vec![1; words + pool.required.len()])?,
            };
            total = add_product(total, self.cells[cell], orders)?;
        }
        Ok(total)
    }

    /// Where in `cells` a leftover's row lies.
    fn row(&mut self, rest: Leftover) -> Result<Range<usize>> {
        if let Some(&(start, end)) = self.rows.get(&rest.counts) {
            return Ok(start as usize..end as usize);
        } else if !self.search.visit() {
            return Err(Error::new(ErrorKind::Limit, "the count was stopped before it was done"));
        }
        let (pool, mut sums) = (self.pool, Vec::new());
        self.search.stats.comparisons += pool.file(rest).len() as u64;
        for class in pool.file(rest) {
            let (mut left, mut times) = (rest, 0);
            while let Some(less) =
                pool.layout.minus(left, class.key).filter(|_| times == 0 || !self.sequences)
            {
                (left, times) = (less, times + 1);
                let words = pool
                    .members(class)
                    .iter()
                    .filter(|word| self.apart.iter().all(|(apart, _)| apart != *word))
                    .count();
                let sign = if pool.distinct && times % 2 == 0 { -1 } else { 1 };
                let weight = sign
                    * words as i128
                    * i128::from(pool.layout.copies(class.key, pool.layout.pivot(rest)));
                let (row, shift) = (self.row(left)?, times * self.step);
                sums.resize(sums.len().max(row.len() + shift), 0);
                for (sum, &cell) in sums[shift..].iter_mut().zip(&self.cells[row]) {
                    *sum = add_product(*sum, cell, weight)?;
                }
            }
        }
        sums.truncate(pool.most_words.map_or(usize::MAX, |most| most + 1));
        sums.truncate(sums.iter().rposition(|&sum| sum != 0).map_or(0, |last| last + 1));

        // Allowing for the room that a growing table and vector take.
        let needed = (115 * self.rows.len() + 32 * self.cells.len())
            .max(if self.rows.len() > TRIAL_ROWS { self.forecast } else { 0 });
        if needed > self.search.memory.min(32 << 30) {
            return Err(Error::new(
                ErrorKind::Limit,
                "counting these anagrams needs more memory than the limit allows; raise it, or shorten the phrase",
            ));
        }
        let start = self.cells.len();
        for (words, sum) in sums.into_iter().enumerate() {
            let marked = add_product(0, sum, if self.sequences { words as i128 } else { 1 })?;
            self.cells.push(marked / i128::from(pool.layout.copies(rest, pool.layout.pivot(rest))));
        }
        self.rows.insert(rest.counts, (start as u32, self.cells.len() as u32));
        Ok(start..self.cells.len())
    }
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
