//! What equity is blind to: the unseen tiles, the end of the bag, the score, and what a move opens.
//!
//! The `pool` says what the opponent may hold, and `openings` what each line of the board offers
//! such tiles. `features` puts those beside the `tiles` and the score, for a small `network`. That
//! gives a `judgement`. Nothing names a letter or a square, so one `model` can serve other rules.

mod features;
mod judgement;
mod model;
mod network;
mod openings;
mod pool;
#[cfg(test)]
mod tests;
mod tiles;

pub(crate) use features::{Describer, Features};
pub(crate) use judgement::{Judgement, judge_best};
pub use model::Model;
pub(crate) use network::{HIDDEN, INPUTS, Network};
