//! Anagrams.

use tilework::{Alphabet, Word};

shapes! {
    struct Solution {
        words: Vec<String>,
    }

    /// What is left after the words chosen so far.
    struct NextWords {
        letters: String,
        next: Vec<String>,
    }

    /// The letters that each of two phrases has over the other.
    struct Comparison {
        anagrams: bool,
        first: String,
        second: String,
    }
}

pub(crate) fn spelled(words: &[Word], alphabet: &Alphabet) -> Vec<String> {
    words.iter().map(|word| alphabet.spell(word)).collect()
}

impl Comparison {
    pub(crate) fn new(first: &str, second: &str, alphabet: &Alphabet) -> tilework::Result<Self> {
        let [first, second] = tilework::anagram::difference(
            &alphabet.read_phrase(first)?,
            &alphabet.read_phrase(second)?,
        )
        .map(|over| alphabet.spell(&over));
        Ok(Self { anagrams: first.is_empty() && second.is_empty(), first, second })
    }
}
