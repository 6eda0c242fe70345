//! Judging a move without looking ahead: its static equity, and the chance of winning that follows.

mod engine;
mod plan;
mod playout;
mod policy;
mod query;
mod ranked;
mod spares;
#[cfg(test)]
mod tests;

pub use engine::Engine;
pub(crate) use plan::{Close, plan};
pub(crate) use playout::{Finish, Playout};
pub(crate) use policy::{best_move, best_moves, best_plays, joined};
pub use query::{Generator, MoveQuery, PlayCount};
pub use ranked::RankedMove;
