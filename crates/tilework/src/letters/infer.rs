//! An alphabet from the words that use it.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::scan::plain_spelling;
use super::{Alphabet, Letter};
use crate::Result;

impl Alphabet {
    /// The letters that `words` use, an accented one after its plain form. Of more than 63, the
    /// commonest. Words within A to Z get all of those letters, under the name `latin`.
    pub(crate) fn infer<'a>(words: impl Iterator<Item = &'a str>) -> Result<Self> {
        let mut letters = by_frequency(words);
        letters.truncate(Letter::MAX);
        if letters.iter().all(char::is_ascii) {
            return Self::new("latin", ('a'..='z').map(String::from));
        }
        letters.sort_by_key(|&letter| (plain_form(letter), letter));
        Self::new("list's own", letters.into_iter().map(String::from))
    }
}

/// The lower-case letters of `words`, commonest first.
fn by_frequency<'a>(words: impl Iterator<Item = &'a str>) -> Vec<char> {
    let mut typed: HashMap<char, u32> = HashMap::new();
    for character in words.flat_map(UnicodeNormalization::nfc) {
        *typed.entry(character).or_default() += 1;
    }
    let mut counts: HashMap<char, u32> = HashMap::new();
    for (character, times) in typed.into_iter().filter(|(typed, _)| typed.is_alphabetic()) {
        // Through upper case and back, so that forms of one letter meet: ß is s, and ς is σ.
        let letter = character
            .to_lowercase()
            .flat_map(char::to_uppercase)
            .flat_map(char::to_lowercase)
            .next();
        *counts.entry(letter.unwrap_or(character)).or_default() += times;
    }
    let mut letters: Vec<char> = counts.keys().copied().collect();
    letters.sort_by_key(|letter| (std::cmp::Reverse(counts[letter]), *letter));
    letters
}

fn plain_form(letter: char) -> Option<char> {
    let spelling = plain_spelling(letter).and_then(|plain| plain.chars().next());
    spelling.or_else(|| letter.nfd().next())
}
