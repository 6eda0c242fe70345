//! Computer players. They are shown a [`Position`](super::Position), so they know only what a person in their seat would.

mod casual;
mod expert;
mod learned;
mod player;
mod strategy;
#[cfg(test)]
mod tests;

pub use player::Bot;
pub use strategy::Strategy;
