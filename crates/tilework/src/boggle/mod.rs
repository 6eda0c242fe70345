//! Boggle: solving boards, playing rounds, and searching for the best board of all.
//!
//! ```
//! use tilework::Lexicon;
//! use tilework::boggle::{Grid, Rules, Solver};
//!
//! let lexicon = Lexicon::built_in();
//! let grid = Grid::parse("oaan/etri/ihkr/iflv", lexicon.alphabet(), None)?;
//! let words = Solver::new(&lexicon, Rules::new()).solve(&grid);
//! assert!(words.iter().any(|found| lexicon.alphabet().spell(found.word()) == "earth"));
//! # Ok::<(), tilework::Error>(())
//! ```

mod anneal;
mod batch;
mod dice;
mod frequency;
mod grid;
mod parse;
mod paste;
mod places;
mod plain;
mod proof;
mod round;
mod rules;
mod score;
mod solve;
#[cfg(test)]
mod tests;
mod trie;
mod walk;

pub use anneal::{BestBoard, Goal};
pub use dice::Dice;
pub use grid::{Grid, Size};
pub use proof::Proof;
pub use round::{Round, Standing, Verdict};
pub use rules::Rules;
pub use score::{Found, Score};
pub use solve::{Engine, Scorer, Solver};
