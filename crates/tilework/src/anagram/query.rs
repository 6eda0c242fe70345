//! A phrase, and which of its anagrams are wanted.

use std::collections::BTreeSet;

use super::phrase_model::{PhraseModel, WordKind};
use crate::letters::{Case, Token};
use crate::{Alphabet, Error, ErrorKind, Letter, Lexicon, Result, Word};

pub(super) const MAX_LETTERS: usize = 120;
/// Three unknown letters already stand for over 3,000 phrases in English.
const MAX_UNKNOWN: usize = 3;
/// Longer text is refused unread: it would be 99 parts in 100 punctuation.
const MAX_TEXT_BYTES: usize = 100 * MAX_LETTERS;
const DEFAULT_MEMORY: usize = 512 << 20;
const MIN_MEMORY: usize = 32 << 20;

/// A way of listing anagrams. All give the same solutions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// Solves each set of leftover letters once.
    #[default]
    Fast,
    /// Backtracks letter by letter over a [de la Briandais trie](super::Dlb).
    Dlb,
    /// Backtracks letter by letter over a sorted array.
    Sorted,
}

/// The letters to rearrange, and the conditions on a solution. The conditions all combine.
#[derive(Clone, Debug)]
pub struct Query {
    /// Sorted.
    pub(super) letters: Vec<Letter>,
    pub(super) unknown: usize,
    pub(super) own_words: Vec<Word>,
    pub(super) ordered: bool,
    pub(super) include: Vec<Word>,
    exclude: Vec<Word>,
    /// Words besides the list's, the favoured ones included. Only those that fit the phrase are kept.
    pub(super) added: BTreeSet<Word>,
    pub(super) favoured: BTreeSet<Word>,
    pub(super) names: bool,
    min_len: usize,
    max_len: usize,
    pub(super) max_words: Option<usize>,
    pub(super) lengths: Vec<usize>,
    pub(super) distinct: bool,
    common: bool,
    pub(super) slurs: bool,
    pub(super) memory: usize,
    pub(super) engine: Engine,
}

impl Query {
    /// Every anagram of a phrase, in every word order. Spaces and punctuation are skipped, and `?` is any letter.
    ///
    /// # Errors
    /// If it has no letters, more than 120, more than three unknown, or a character that the alphabet lacks.
    pub fn new(phrase: &str, alphabet: &Alphabet) -> Result<Self> {
        let too_long = |count| {
            Error::new(
                ErrorKind::Limit,
                format!("the phrase has {count} letters, and the limit is {MAX_LETTERS}"),
            )
        };
        if phrase.len() > MAX_TEXT_BYTES {
            return Err(too_long(phrase.chars().count()));
        }
        let mut letters = alphabet.read_phrase(phrase)?.to_vec();
        let unknown = alphabet
            .scan(phrase, Case::Ignored)
            .into_iter()
            .filter(|&token| token == Token::Other('?'))
            .count();
        letters.sort_unstable();
        match letters.len() + unknown {
            0 => return Err(Error::new(ErrorKind::Query, "the phrase has no letters")),
            count if count > MAX_LETTERS => return Err(too_long(count)),
            _ if unknown > MAX_UNKNOWN => {
                return Err(Error::new(
                    ErrorKind::Limit,
                    format!("a phrase can have at most {MAX_UNKNOWN} unknown letters"),
                ));
            }
            _ => {}
        }
        Ok(Self {
            letters,
            unknown,
            own_words: phrase
                .split_whitespace()
                .filter_map(|word| alphabet.read_phrase(word).ok())
                .collect(),
            ordered: true,
            include: Vec::new(),
            exclude: Vec::new(),
            added: BTreeSet::new(),
            favoured: BTreeSet::new(),
            names: false,
            min_len: 1,
            max_len: usize::MAX,
            max_words: None,
            lengths: Vec::new(),
            distinct: false,
            common: false,
            slurs: true,
            memory: DEFAULT_MEMORY,
            engine: Engine::Fast,
        })
    }

    /// Gives each set of words once, not in every order.
    #[must_use]
    pub fn sets(mut self) -> Self {
        self.ordered = false;
        self
    }

    /// Requires a word, which need not be in the list. Naming it twice requires it twice.
    #[must_use]
    pub fn including(mut self, word: &[Letter]) -> Self {
        self.include.push(word.into());
        self
    }

    /// Allows these words as well as the list's, such as [those of another list](Lexicon::words).
    #[must_use]
    pub fn adding(mut self, words: impl IntoIterator<Item = Word>) -> Self {
        let fitting = self.fitting(words);
        self.added.extend(fitting);
        self
    }

    /// Allows these words too, and ranks the solutions that have them far higher.
    #[must_use]
    pub fn favouring(mut self, words: impl IntoIterator<Item = Word>) -> Self {
        let fitting = self.fitting(words);
        self.favoured.extend(fitting.iter().cloned());
        self.added.extend(fitting);
        self
    }

    /// Whether, in English, common names and contractions count as words: "Diana", "Paris" and "I'm".
    /// Only [`best_lines`](super::Anagrams::best_lines) writes the apostrophes.
    #[must_use]
    pub fn with_names(mut self, wanted: bool) -> Self {
        self.names = wanted;
        self
    }

    /// Forbids a word.
    #[must_use]
    pub fn excluding(mut self, word: &[Letter]) -> Self {
        self.exclude.push(word.into());
        self
    }

    /// Forbids the words of the phrase itself.
    #[must_use]
    pub fn excluding_own_words(mut self) -> Self {
        self.exclude.extend(self.own_words.iter().cloned());
        self
    }

    /// Keeps to words of at least so many letters.
    #[must_use]
    pub fn with_min_len(mut self, letters: usize) -> Self {
        self.min_len = letters;
        self
    }

    /// Keeps to words of at most so many letters.
    #[must_use]
    pub fn with_max_len(mut self, letters: usize) -> Self {
        self.max_len = letters;
        self
    }

    /// Keeps to solutions of at most so many words.
    #[must_use]
    pub fn with_max_words(mut self, words: usize) -> Self {
        self.max_words = Some(words);
        self
    }

    /// Requires words of exactly these lengths: in this order, unless the solutions are sets.
    #[must_use]
    pub fn with_lengths(mut self, lengths: &[usize]) -> Self {
        self.lengths = lengths.to_vec();
        self
    }

    /// Whether no word may come twice in a solution.
    #[must_use]
    pub fn without_repeats(mut self, wanted: bool) -> Self {
        self.distinct = wanted;
        self
    }

    /// Whether to keep to [everyday](Lexicon::is_everyday) words, besides those that are required or favoured.
    #[must_use]
    pub fn common_only(mut self, wanted: bool) -> Self {
        self.common = wanted;
        self
    }

    /// Whether [slurs](Lexicon::is_slur) may be used. The default is that they may.
    /// If not, obscenities also rank low.
    #[must_use]
    pub fn allowing_slurs(mut self, allowed: bool) -> Self {
        self.slurs = allowed;
        self
    }

    /// Caps what a search remembers, in bytes. The default is 512 MB, and the least is 32 MB.
    #[must_use]
    pub fn with_memory_limit(mut self, bytes: usize) -> Self {
        self.memory = bytes.max(MIN_MEMORY);
        self
    }

    /// Lists and counts with another engine.
    #[must_use]
    pub fn with_engine(mut self, engine: Engine) -> Self {
        self.engine = engine;
        self
    }

    /// The letters of the phrase, unknown ones included.
    pub(super) fn len(&self) -> usize {
        self.letters.len() + self.unknown
    }

    /// Those of these words that the phrase has the letters for.
    fn fitting(&self, words: impl IntoIterator<Item = Word>) -> Vec<Word> {
        let stock = letter_counts(&self.letters);
        let fits = |word: &Word| {
            let needs = letter_counts(word);
            let lacking = needs.iter().zip(stock).map(|(needed, held)| needed.saturating_sub(held));
            !word.is_empty() && lacking.sum::<usize>() <= self.unknown
        };
        words.into_iter().filter(fits).collect()
    }

    /// The words that fit the phrase and may be used, though the list lacks them.
    pub(super) fn extra_words(&self, lexicon: &Lexicon) -> BTreeSet<Word> {
        let mut extras = self.added.clone();
        extras.extend(self.fitting(self.include.iter().cloned()));
        if self.names
            && let Some(model) = PhraseModel::of(lexicon.alphabet())
        {
            for kind in [WordKind::Name, WordKind::Contraction] {
                extras
                    .extend(self.fitting(model.all_of_kind(kind).map(|word| model.letters(word))));
            }
        }
        extras.retain(|word| !lexicon.contains(word));
        extras
    }

    /// Whether a word may be part of a solution.
    pub(super) fn admits_word(&self, word: &[Letter], lexicon: &Lexicon) -> bool {
        let is_among = |words: &[Word]| words.iter().any(|other| **other == *word);
        let is_fit = || {
            let is_known = !self.common || lexicon.is_everyday(word) || self.is_favoured(word);
            is_known && (self.slurs || !lexicon.is_slur(word))
        };
        (self.min_len..=self.max_len).contains(&word.len())
            && (self.lengths.is_empty() || self.lengths.contains(&word.len()))
            && !is_among(&self.exclude)
            && (is_among(&self.include) || is_fit())
    }

    pub(super) fn is_favoured(&self, word: &[Letter]) -> bool {
        !self.favoured.is_empty() && self.favoured.contains(&Word::from(word))
    }

    /// Whether admitted words that use up the letters meet the conditions on a whole solution.
    pub(super) fn admits(&self, words: &[Word]) -> bool {
        let copies =
            |words: &[Word], word: &Word| words.iter().filter(|&other| other == word).count();
        self.include.iter().all(|word| copies(words, word) >= copies(&self.include, word))
            && (self.lengths.is_empty() || self.has_the_lengths(words))
            && (!self.distinct || words.iter().all(|word| copies(words, word) == 1))
    }

    fn has_the_lengths(&self, words: &[Word]) -> bool {
        let mut found: Vec<_> = words.iter().map(|word| word.len()).collect();
        let mut wanted = self.lengths.clone();
        if !self.ordered {
            found.sort_unstable();
            wanted.sort_unstable();
        }
        found == wanted
    }
}

/// The letters that each phrase has and the other lacks, sorted. Both are empty for anagrams.
pub fn difference(first: &[Letter], second: &[Letter]) -> [Word; 2] {
    [surplus(first, second), surplus(second, first)]
}

fn surplus(ours: &[Letter], theirs: &[Letter]) -> Word {
    let ours = letter_counts(ours);
    let theirs = letter_counts(theirs);
    let spare = |index: usize| {
        std::iter::repeat_n(Letter::new(index as u8), ours[index].saturating_sub(theirs[index]))
    };
    (1..=Letter::MAX).flat_map(spare).collect()
}

/// By the index of each letter, how often it comes.
pub(super) fn letter_counts(letters: &[Letter]) -> [usize; Letter::MAX + 1] {
    let mut counts = [0; _];
    for letter in letters {
        counts[letter.index()] += 1;
    }
    counts
}
