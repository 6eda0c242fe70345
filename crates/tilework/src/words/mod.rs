//! Word lists: reading the ones that people own, and finding words in them.

mod finder;
mod import;
mod pattern;

pub use finder::{Finder, Order, draws, hooks};
pub use import::{Import, Imported};
