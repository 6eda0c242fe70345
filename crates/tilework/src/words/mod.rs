//! Word lists: reading the ones that people own, and finding words in them.

mod import;

pub use import::{Import, Imported};
