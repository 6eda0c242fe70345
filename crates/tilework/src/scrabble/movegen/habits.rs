//! Where in its words a list tends to have each letter.

use crate::Lexicon;
use crate::scrabble::model::KINDS;

/// Habits are counted in so many words, at even steps through the list, of which only the short ones are used.
const SAMPLED_WORDS: usize = 4000;
const LONGEST_WORD: usize = 8;

/// Where a letter stands in a word.
pub(crate) const FIRST: usize = 0;
pub(crate) const MIDDLE: usize = 1;
pub(crate) const LAST: usize = 2;

/// By letter, its share of the first, the middle and the last letters of words.
pub(crate) struct Habits(pub(crate) [[f32; 3]; KINDS]);

impl Habits {
    pub(crate) fn new(lexicon: &Lexicon) -> Self {
        let mut counts = [[0.0; 3]; KINDS];
        let mut totals = [1.0; 3];
        let ids = (0..lexicon.len()).step_by(lexicon.len() / SAMPLED_WORDS + 1);
        let words = ids.filter_map(|id| lexicon.word(id as u32));
        for word in words.filter(|word| word.len() <= LONGEST_WORD) {
            for (at, letter) in word.iter().enumerate() {
                let place = match at {
                    0 => FIRST,
                    _ if at + 1 == word.len() => LAST,
                    _ => MIDDLE,
                };
                counts[letter.index()][place] += 1.0;
                totals[place] += 1.0;
            }
        }
        Self(counts.map(|count| [FIRST, MIDDLE, LAST].map(|place| count[place] / totals[place])))
    }
}
