//! The compiled word list that all three games share.

mod builder;
mod compile;
mod graph;
mod image;
mod list;
#[cfg(test)]
mod tests;

pub use builder::LexiconBuilder;
pub(crate) use graph::{Edge, Graph, Node};
pub use list::Lexicon;
