//! Letters, words and alphabets. Text becomes letters here, once, at the edge.

mod alphabet;
mod infer;
mod letter;
mod scan;
mod set;
#[cfg(test)]
mod tests;

pub use alphabet::Alphabet;
pub use letter::{Letter, Word};
pub(crate) use scan::{Case, Token};
pub(crate) use set::LetterSet;
