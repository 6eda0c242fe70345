//! Finds words by rack, pattern, length and familiarity, and sorts them for study.

use std::cmp::Reverse;

use super::pattern::Pattern;
use crate::anagram::difference;
use crate::scrabble::{Rules, Tile};
use crate::{Error, ErrorKind, Familiarity, Letter, Lexicon, Result, Word};

const MAX_RACK_BYTES: usize = 4096;

/// A search of one list. With no conditions it finds every word; the conditions all combine.
///
/// ```
/// use tilework::Lexicon;
/// use tilework::words::Finder;
///
/// let lexicon = Lexicon::built_in();
/// let found = Finder::new(&lexicon).from_letters("retina?", true)?.matching("*s")?.words();
/// assert!(found.contains(&lexicon.alphabet().read("retains")?));
/// # Ok::<(), tilework::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Finder {
    lexicon: Lexicon,
    /// The letters, and the number of blanks.
    rack: Option<(Word, usize)>,
    patterns: Vec<Pattern>,
    lengths: (usize, usize),
    required: Word,
    least_familiar: Familiarity,
    absent_from: Option<Lexicon>,
}

/// An order for words. Ties are alphabetical.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Order {
    /// The longest first.
    Length,
    /// The highest face value first, by these rules' tiles.
    Score(Rules),
    /// The likeliest to be [drawn](draws) first.
    Probability(Rules),
    /// The best known first.
    Familiarity,
}

impl Finder {
    /// A search with no conditions.
    pub fn new(lexicon: &Lexicon) -> Self {
        Self {
            lexicon: lexicon.clone(),
            rack: None,
            patterns: Vec::new(),
            lengths: (0, usize::MAX),
            required: Word::default(),
            least_familiar: Familiarity::new(0),
            absent_from: None,
        }
    }

    /// Keeps to words that these letters can make, with `?` for a blank; with `all`, to those that use every one.
    ///
    /// # Errors
    /// If a letter is not in the alphabet.
    pub fn from_letters(mut self, letters: &str, all: bool) -> Result<Self> {
        if letters.len() > MAX_RACK_BYTES {
            return Err(Error::new(
                ErrorKind::Limit,
                format!("the letters can take at most {MAX_RACK_BYTES} bytes"),
            ));
        }
        let (known, blanks) = (
            self.lexicon.alphabet().read_phrase(letters)?,
            letters.matches(['?', '_', '*']).count(),
        );
        let least = if all { known.len() + blanks } else { 0 };
        self.rack = Some((known, blanks));
        Ok(self.with_lengths(least, usize::MAX))
    }

    /// Keeps to words that match a pattern: `?` is one letter, `*` any run, and `[abc]`, `[a-e]` or `[^abc]` a choice.
    ///
    /// # Errors
    /// If the pattern is malformed.
    pub fn matching(mut self, pattern: &str) -> Result<Self> {
        self.patterns.push(Pattern::parse(pattern, self.lexicon.alphabet())?);
        Ok(self)
    }

    /// Keeps to words of `least` to `most` letters.
    #[must_use]
    pub fn with_lengths(mut self, least: usize, most: usize) -> Self {
        self.lengths = (self.lengths.0.max(least), self.lengths.1.min(most));
        self
    }

    /// Keeps to words that hold all of these letters, in any order.
    #[must_use]
    pub fn containing(mut self, letters: &[Letter]) -> Self {
        self.required = letters.into();
        self
    }

    /// Keeps to words that are at least this well known, if the list can tell.
    #[must_use]
    pub fn as_familiar_as(mut self, least: Familiarity) -> Self {
        self.least_familiar = least;
        self
    }

    /// Keeps to words that another list lacks.
    ///
    /// # Errors
    /// If it has another alphabet.
    pub fn absent_from(mut self, other: &Lexicon) -> Result<Self> {
        if other.alphabet() != self.lexicon.alphabet() {
            return Err(Error::new(
                ErrorKind::Alphabet,
                "the two lists have different alphabets; choose one for both",
            ));
        }
        self.absent_from = Some(other.clone());
        Ok(self)
    }

    /// The words, alphabetically.
    pub fn words(&self) -> Vec<Word> {
        let mut words = Vec::new();
        let mut visit = |word: &[Letter]| words.extend(self.admits(word).then(|| word.into()));
        match (&self.rack, self.patterns.first()) {
            (Some((letters, blanks)), _) => {
                self.lexicon.each_word_from(letters, *blanks, &mut visit)
            }
            (_, Some(pattern)) => pattern.each_word(&self.lexicon, &mut visit),
            _ => self.lexicon.each_word_from(&[], self.lengths.1, &mut visit),
        }
        words
    }

    /// The words, in another order.
    ///
    /// # Errors
    /// If the order's tiles are in another alphabet.
    pub fn words_by(&self, order: &Order) -> Result<Vec<Word>> {
        if let Order::Score(rules) | Order::Probability(rules) = order {
            rules.check_lexicon(&self.lexicon)?;
        }
        let mut words = self.words();
        words.sort_by_cached_key(|word| {
            Reverse(match order {
                Order::Length => word.len() as u64,
                Order::Score(rules) => {
                    word.iter().map(|&letter| rules.value(Tile::of(letter)) as u64).sum()
                }
                // A chance is not negative, so its bits sort as it does.
                Order::Probability(rules) => {
                    (draws(word, rules) / ways(rules.tile_count(), word.len()).max(1.0)).to_bits()
                }
                Order::Familiarity => {
                    self.lexicon.familiarity(word).unwrap_or_default().score().into()
                }
            })
        });
        Ok(words)
    }

    fn admits(&self, word: &[Letter]) -> bool {
        (self.lengths.0..=self.lengths.1).contains(&word.len())
            && self.patterns.iter().all(|pattern| pattern.matches(word))
            && (self.required.is_empty() || difference(&self.required, word)[0].is_empty())
            && (self.least_familiar.score() == 0
                || self.lexicon.familiarity(word).is_none_or(|level| level >= self.least_familiar))
            && self.absent_from.as_ref().is_none_or(|other| !other.contains(word))
    }
}

/// The number of ways to draw a word's tiles from a full bag, blanks included.
pub fn draws(word: &[Letter], rules: &Rules) -> f64 {
    let (mut sorted, blanks) = (word.to_vec(), rules.count(Tile::BLANK).min(word.len()));
    sorted.sort_unstable();
    // By the number of letters left to blanks.
    let mut totals = vec![0.0; blanks + 1];
    totals[0] = 1.0;
    for same in sorted.chunk_by(|a, b| a == b) {
        for used in (0..=blanks).rev() {
            totals[used] = (0..=used.min(same.len()))
                .map(|here| {
                    totals[used - here] * ways(rules.count(Tile::of(same[0])), same.len() - here)
                })
                .sum();
        }
    }
    totals
        .iter()
        .enumerate()
        .map(|(used, total)| total * ways(rules.count(Tile::BLANK), used))
        .sum()
}

fn ways(from: usize, chosen: usize) -> f64 {
    (0..chosen).fold(1.0, |ways, n| ways * from.saturating_sub(n) as f64 / (n + 1) as f64)
}

/// The letters that make a word when put in front of these, and those that do when put behind.
pub fn hooks(word: &[Letter], lexicon: &Lexicon) -> [Vec<Letter>; 2] {
    let fit = |join: &dyn Fn(Letter) -> Vec<Letter>| {
        lexicon.alphabet().letters().filter(|&letter| lexicon.contains(&join(letter))).collect()
    };
    [fit(&|letter| [&[letter], word].concat()), fit(&|letter| [word, &[letter]].concat())]
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::Alphabet;

    fn glob(pattern: &[u8], word: &[u8]) -> bool {
        match (pattern, word) {
            ([b'*', rest @ ..], _) => (0..=word.len()).any(|skipped| glob(rest, &word[skipped..])),
            ([b'[', x, y, b']', rest @ ..], [letter, tail @ ..]) => {
                (letter == x || letter == y) && glob(rest, tail)
            }
            ([sign, rest @ ..], [letter, tail @ ..]) => {
                (*sign == b'?' || sign == letter) && glob(rest, tail)
            }
            _ => pattern.is_empty() && word.is_empty(),
        }
    }

    proptest! {
        #![proptest_config(crate::run::seeded_cases(300))]

        #[test]
        fn every_condition_is_a_filter_on_the_list(
            list in prop::collection::btree_set("[abc]{1,5}", 1..60),
            pattern in r"([abc?*]|\[[abc]{2}\]|\*){1,4}",
            rack in prop::option::of("[abc?]{1,6}"),
            required in "[abc]{0,2}",
            most in 1..7_usize,
        ) {
            let english = Alphabet::english();
            let lexicon = Lexicon::of(&english, &list.iter().cloned().collect::<Vec<_>>().join(" "));
            let mut finder = Finder::new(&lexicon).matching(&pattern).unwrap().with_lengths(2, most).containing(&english.read(&required).unwrap());
            if let Some(rack) = &rack {
                finder = finder.from_letters(rack, false).unwrap();
            }
            let lacking = |word: &str, stock: &str| "abc".chars().map(|c| word.matches(c).count().saturating_sub(stock.matches(c).count())).sum::<usize>();
            let wanted = list.iter().filter(|word| {
                glob(pattern.as_bytes(), word.as_bytes()) && (2..=most).contains(&word.len()) && lacking(&required, word) == 0
                    && rack.as_ref().is_none_or(|rack| lacking(word, rack) <= rack.matches('?').count())
            });
            prop_assert!(finder.words().iter().map(|word| english.spell(word)).eq(wanted.cloned()));
        }
    }

    #[test]
    fn draws_count_the_blanks_and_hooks_go_both_ways() {
        let (rules, lexicon) =
            (Rules::english(), Lexicon::of(&Alphabet::english(), "at cat oat ate"));
        let word = |text| lexicon.alphabet().read(text).unwrap();
        assert_eq!(
            (draws(&word("qi"), &rules), draws(&word("zzz"), &rules)),
            (9.0 + 2.0 * 10.0 + 1.0, 1.0)
        );
        assert_eq!(hooks(&word("at"), &lexicon), [word("co").to_vec(), word("e").to_vec()]);
        assert_eq!(Finder::new(&lexicon).matching("[^a-c]*").unwrap().words(), [word("oat")]);
    }
}
