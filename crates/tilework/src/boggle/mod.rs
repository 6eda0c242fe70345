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
mod bound;
mod dice;
mod grid;
mod parse;
mod plain;
mod prove;
mod queue;
mod round;
mod rules;
mod solve;
mod table;
mod terms;
#[cfg(test)]
mod tests;

pub use anneal::{BestBoard, Goal};
pub use dice::Dice;
pub use grid::{Grid, Size};
pub use prove::Proof;
pub use round::{Round, Standing, Verdict};
pub use rules::Rules;
pub use solve::{Engine, Found, Score, Scorer, Solver};
