//! Tiles, moves and positions as text.

mod cgp;
mod grid;
mod notation;
#[cfg(test)]
mod tests;
mod tiles;
mod typed;

pub(crate) use notation::{Notation, coordinate};
