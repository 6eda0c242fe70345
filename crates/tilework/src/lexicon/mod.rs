//! The compiled word list that all three games share.

mod annotations;
mod builder;
mod compile;
mod familiarity;
mod fitting;
mod graph;
mod image;
mod list;
#[cfg(test)]
mod tests;

pub(crate) use annotations::Annotations;
pub use builder::LexiconBuilder;
pub use familiarity::Familiarity;
pub(crate) use graph::{Edge, Graph, Node};
pub use list::Lexicon;
