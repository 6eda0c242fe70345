//! Judges moves by playing a few turns on from each, over many deals.
//!
//! `rounds` gives every candidate a chance of winning, and a `race` only chooses one.

mod arm;
mod deal;
mod endings;
mod options;
mod playout;
mod race;
mod report;
mod rounds;
#[cfg(test)]
mod tests;
mod trial;

pub(crate) use deal::Dealer;
pub use options::SimOptions;
pub(crate) use race::choose;
pub use report::{SimMove, Simulation};
pub(crate) use rounds::simulate;
pub(crate) use trial::try_out;
