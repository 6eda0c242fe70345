//! Lists every board at or above a score, by dividing all boards into classes and bounding each.
//!
//! A `job` gives each cell one of a few `buckets` of letters, which makes a class. To `bound` it,
//! its cells are put in an `order`, and every `spelling` is laid along all its `routes`. Each way is
//! one of the `terms`: a number, with a `layout` of digits. After a `radix` sort they make a `tree`,
//! whose small branches are only bounded, by their best `chain`. The `search` then prunes by the tree.

mod bound;
mod buckets;
mod chain;
mod job;
mod layout;
mod order;
mod radix;
mod routes;
mod search;
mod spelling;
mod terms;
#[cfg(test)]
mod tests;
mod tree;

pub use job::Proof;

const MAX_CELLS: usize = 16;
/// More than there are letters, so that a letter's digit, which counts from 1, is less.
const DIGITS: usize = 32;

/// The letters that a cell may hold, by their ranks, from 1, in an order that keeps each bucket together.
type Ranks = std::ops::Range<u8>;
