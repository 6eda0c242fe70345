//! Anagrams, Scrabble and Boggle over one shared lexicon, with a word list included.
//!
//! ```
//! use tilework::Lexicon;
//!
//! let lexicon = Lexicon::built_in();
//! let word = lexicon.alphabet().read("Bizarre")?;
//! assert!(lexicon.contains(&word));
//! # Ok::<(), tilework::Error>(())
//! ```
//!
//! Text becomes [`Letter`]s once, through an [`Alphabet`]. A [`Lexicon`] holds the words, and
//! [`anagram`], [`boggle`], [`scrabble`] and [`words`] search it, and [`meaning`] defines them.
//! Long searches take a [`Control`].
//! The library never prints, and reads neither files nor the environment.

pub mod anagram;
mod bisect;
pub mod boggle;
mod error;
mod host;
mod letters;
mod lexicon;
pub mod meaning;
mod names;
mod run;
pub mod scrabble;
mod sheet;
mod text;
pub mod words;

pub use error::{Error, ErrorKind, Result};
#[cfg(supplied)]
pub use host::Host;
pub use letters::{Alphabet, Letter, Word};
pub use lexicon::{Familiarity, Lexicon, LexiconBuilder};
pub use run::{Cancel, Control, Seed, Stop};
pub use text::{DecodedText, decode_text};
